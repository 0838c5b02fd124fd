---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"ClusterSecretStore\",\"name\":\"everyone\"},{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"ClusterSecretStore everyone\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:secretStoreRef\":{\"f:kind\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:44Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:44Z"
  name: everyone
  namespace: tenant
  uid: 89304ef8-aed6-4043-81b9-97d2771c06ea
spec:
  dataFrom:
  - extract:
      key: db
  secretStoreRef:
    kind: ClusterSecretStore
    name: everyone
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: everyone
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:44Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:15:44Z"
  syncedResourceVersion: 1-bcbd3c4d.d0a565418beac3e7ce13b5ba.2092a4dcb1a5a236a5542369
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/refused-login: ea9f1f17f44ed0bd00a63c80 e1d7e00c99c5034d24aa4918 1 2026-12-25T18:15:44.14161623Z
    bowline.dev/sources: "[{\"kind\":\"ClusterSecretStore\",\"name\":\"refused\"},{\"kind\":\"Secret\",\"name\":\"approle\",\"namespace\":\"tenant\",\"via\":\"ClusterSecretStore refused\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:secretStoreRef\":{\"f:kind\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/refused-login\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:44Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:44Z"
  name: refused
  namespace: tenant
  uid: bc798a3a-f613-45a8-bb38-5267db359666
spec:
  dataFrom:
  - extract:
      key: db
  secretStoreRef:
    kind: ClusterSecretStore
    name: refused
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:44Z"
    message: "AuthFailed: ClusterSecretStore refused: Vault at http://localhost:1 refuses the role ID or the secret ID at auth/approle; store a valid one, which is tried at once. This one is tried every 16 minutes, so that Vault does not lock the role"
    reason: SecretSyncedError
    status: "False"
    type: Ready
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:44Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:id\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  name: approle
  namespace: tenant
  uid: 3ea7294e-1f74-460b-acdd-573b3a6237da
stringData:
  id: expired
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"tenant/everyone\",\"owner\":\"ExternalSecret.external-secrets.io/tenant/everyone\"}"
  creationTimestamp: "2026-12-25T18:15:43Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"89304ef8-aed6-4043-81b9-97d2771c06ea\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:43Z"
  name: everyone
  namespace: tenant
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: everyone
    uid: 89304ef8-aed6-4043-81b9-97d2771c06ea
  uid: a2355d0a-45d1-4450-9e76-7e6c4a144b5c
stringData:
  password: kept
  user: shop
type: Opaque
