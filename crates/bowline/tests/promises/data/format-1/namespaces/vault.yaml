---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T14:56:20Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshPolicy\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:20Z"
  name: once
  namespace: vault
  uid: e1f887c5-e895-48c6-a666-360a3644942e
spec:
  dataFrom:
  - extract:
      key: once
  refreshPolicy: OnChange
  secretStoreRef:
    name: vault
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: once
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:20Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T14:56:20Z"
  syncedResourceVersion: 1-edb2f7e9.983cf74b8b5888af4c241fe5.d53056c9355ffaeddf88f4d6
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T14:56:20Z"
  generation: 1
  labels:
    team: shop
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:team\":{}}},\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:20Z"
  name: periodic
  namespace: vault
  uid: a8ef5aae-8f79-4fa9-baff-0903eb47408f
spec:
  dataFrom:
  - extract:
      key: db
  refreshInterval: 1s
  secretStoreRef:
    name: vault
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: periodic
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:20Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T14:56:20Z"
  syncedResourceVersion: 1-edb2f7e9.621657f81ea40f83df3b3072.0e14f7d7a7f67759d7a0893f
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T14:56:20Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:data\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:20Z"
  name: shared-password
  namespace: vault
  uid: f34a028f-a539-4f4a-859a-2f99a5d3c89f
spec:
  data:
  - remoteRef:
      key: db
      property: password
    secretKey: password
  secretStoreRef:
    name: vault
  target:
    creationPolicy: Merge
    deletionPolicy: Retain
    name: shared
status:
  binding:
    name: shared
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:20Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T14:56:20Z"
  syncedResourceVersion: 1-edb2f7e9.983cf74b8b5888af4c241fe5.9fc0715520151f02b106835a
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T14:56:20Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:data\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:20Z"
  name: shared-user
  namespace: vault
  uid: b36eaa03-e243-4402-a5a4-06100fed3a78
spec:
  data:
  - remoteRef:
      key: db
      property: user
    secretKey: user
  secretStoreRef:
    name: vault
  target:
    creationPolicy: Merge
    deletionPolicy: Retain
    name: shared
status:
  binding:
    name: shared
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:20Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T14:56:20Z"
  syncedResourceVersion: 1-edb2f7e9.983cf74b8b5888af4c241fe5.ff93b848a00ed8ebff654062
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  annotations:
    bowline.dev/refused-login: b9d28997383e5da66ef24abd 8eb941ab4a29f096ca7fe56f 1 2026-12-25T14:56:20.987607366Z
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"approle\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T14:56:20Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/refused-login\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:21Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:21Z"
  name: refused
  namespace: vault
  uid: a92fdfaf-0ea4-4fe6-8103-44a486b07b6f
spec:
  controller: bowline
  provider:
    vault:
      auth:
        appRole:
          path: approle
          roleId: shop
          secretRef:
            key: id
            name: approle
      path: shop
      server: http://localhost:1
status:
  capabilities: ReadOnly
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:20Z"
    message: "AuthFailed: Vault at http://localhost:1 refuses the role ID or the secret ID at auth/approle; store a valid one, which is tried at once. This one is tried every 16 minutes, so that Vault does not lock the role"
    reason: InvalidProviderConfig
    status: "False"
    type: Ready
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T14:56:19Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:tokenSecretRef\":{\"f:key\":{},\"f:name\":{}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:19Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:20Z"
  name: vault
  namespace: vault
  uid: 1b9f5f44-0a27-4844-8999-7798d0ef4d47
spec:
  controller: bowline
  provider:
    vault:
      auth:
        tokenSecretRef:
          key: token
          name: token
      path: shop
      server: http://localhost:1
status:
  capabilities: ReadOnly
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:20Z"
    message: Vault accepts the store
    reason: Valid
    status: "True"
    type: Ready
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:20Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:id\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:20Z"
  name: approle
  namespace: vault
  uid: bb79cc6c-c920-48f0-8ca6-1c2f574e7248
stringData:
  id: expired
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"vault/once\",\"owner\":\"ExternalSecret.external-secrets.io/vault/once\"}"
  creationTimestamp: "2026-12-25T14:56:20Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:seed\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"e1f887c5-e895-48c6-a666-360a3644942e\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:20Z"
  name: once
  namespace: vault
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: once
    uid: e1f887c5-e895-48c6-a666-360a3644942e
  uid: b820bb8e-925f-47da-8fe5-1ea726c59d12
stringData:
  seed: first
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"team\"],\"object\":\"vault/periodic\",\"owner\":\"ExternalSecret.external-secrets.io/vault/periodic\"}"
  creationTimestamp: "2026-12-25T14:56:20Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"a8ef5aae-8f79-4fa9-baff-0903eb47408f\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:20Z"
  name: periodic
  namespace: vault
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: periodic
    uid: a8ef5aae-8f79-4fa9-baff-0903eb47408f
  uid: 2a03db41-fc53-4be6-b953-763674dd0a96
stringData:
  password: kept
  user: shop
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/contributors: "{\"ExternalSecret.external-secrets.io/vault/shared-password\":{\"keys\":[\"password\"]},\"ExternalSecret.external-secrets.io/vault/shared-user\":{\"keys\":[\"user\"]}}"
  creationTimestamp: "2026-12-25T14:56:20Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:host\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:20Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/contributors\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:20Z"
  name: shared
  namespace: vault
  uid: fa57aedb-09bc-405e-be46-3c216b366360
stringData:
  host: db.example.com
  password: kept
  user: shop
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T14:56:19Z"
  name: token
  namespace: vault
  uid: cbf03065-b827-42d8-a22f-fbd667830dfe
stringData:
  token: testkit-root
type: Opaque
