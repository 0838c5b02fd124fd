---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"ClusterSecretStore\",\"name\":\"everyone\"},{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"ClusterSecretStore everyone\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:02:06Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:secretStoreRef\":{\"f:kind\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:06Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:06Z"
  name: everyone
  namespace: tenant
  uid: 46359c83-e83b-4e10-a0bc-d2f47f574957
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
  - lastTransitionTime: "2026-12-25T18:02:06Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:02:06Z"
  syncedResourceVersion: 1-59296471.8bbf2969ae08053cf45ac26d.a6fd3cad1015e1535af32d14
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/refused-login: 25f0334685f64374dd2d33ad 3b5e367a7b5ca948e0bc5463 1 2026-12-25T18:02:06.488797018Z
    bowline.dev/sources: "[{\"kind\":\"ClusterSecretStore\",\"name\":\"refused\"},{\"kind\":\"Secret\",\"name\":\"approle\",\"namespace\":\"tenant\",\"via\":\"ClusterSecretStore refused\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:02:06Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:secretStoreRef\":{\"f:kind\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/refused-login\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:06Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:06Z"
  name: refused
  namespace: tenant
  uid: 9e6705fd-3046-4aa4-9b92-a6f8b35ee398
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
  - lastTransitionTime: "2026-12-25T18:02:06Z"
    message: "AuthFailed: ClusterSecretStore refused: Vault at http://localhost:1 refuses the role ID or the secret ID at auth/approle; store a valid one, which is tried at once. This one is tried every 16 minutes, so that Vault does not lock the role"
    reason: SecretSyncedError
    status: "False"
    type: Ready
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:id\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  name: approle
  namespace: tenant
  uid: 16dbdf68-6323-4297-b9a1-fa4164730fb5
stringData:
  id: expired
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"tenant/everyone\",\"owner\":\"ExternalSecret.external-secrets.io/tenant/everyone\"}"
  creationTimestamp: "2026-12-25T18:02:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"46359c83-e83b-4e10-a0bc-d2f47f574957\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:06Z"
  name: everyone
  namespace: tenant
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: everyone
    uid: 46359c83-e83b-4e10-a0bc-d2f47f574957
  uid: c19b1ea5-4f63-4a3b-be32-d988fe8c4fc0
stringData:
  password: kept
  user: shop
type: Opaque
