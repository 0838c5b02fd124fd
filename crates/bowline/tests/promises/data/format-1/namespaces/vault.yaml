---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T15:04:31Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshPolicy\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:31Z"
  name: once
  namespace: vault
  uid: 4a30f243-5509-49e6-ae0f-a26a3d513ca3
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
  - lastTransitionTime: "2026-12-25T15:04:31Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T15:04:31Z"
  syncedResourceVersion: 1-7cd9606d.3cc422dd4083327a61d99e99.3dd7a47e6e170e613e73b4f5
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T15:04:31Z"
  generation: 1
  labels:
    team: shop
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:team\":{}}},\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:31Z"
  name: periodic
  namespace: vault
  uid: 139fb5c0-b904-4513-9d52-cc63c61e1998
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
  - lastTransitionTime: "2026-12-25T15:04:31Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T15:04:31Z"
  syncedResourceVersion: 1-7cd9606d.bd374ed0f350a47574635a4b.898156178eef007ed37933b4
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T15:04:31Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:data\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:31Z"
  name: shared-password
  namespace: vault
  uid: d94d21dd-3b38-4ed3-80f5-35ac6127bdac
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
  - lastTransitionTime: "2026-12-25T15:04:31Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T15:04:31Z"
  syncedResourceVersion: 1-7cd9606d.3cc422dd4083327a61d99e99.074847ffb34d64ea2d945041
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T15:04:31Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:data\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:31Z"
  name: shared-user
  namespace: vault
  uid: 00a36b7d-d103-4277-b2b9-2b30d739c029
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
  - lastTransitionTime: "2026-12-25T15:04:31Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T15:04:31Z"
  syncedResourceVersion: 1-7cd9606d.3cc422dd4083327a61d99e99.e0fdee6a520e49dba99c7210
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  annotations:
    bowline.dev/refused-login: 90bbd739c0ce8c268d1e6555 f356747a00cd61931518caaf 1 2026-12-25T15:04:31.928672721Z
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"approle\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T15:04:31Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/refused-login\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:31Z"
  name: refused
  namespace: vault
  uid: 5674aef5-5994-4a5d-aa76-31a7418c3078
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
  - lastTransitionTime: "2026-12-25T15:04:31Z"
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
  creationTimestamp: "2026-12-25T15:04:31Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:tokenSecretRef\":{\"f:key\":{},\"f:name\":{}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:31Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:31Z"
  name: vault
  namespace: vault
  uid: 66e23eb9-4953-4133-995c-f0ea29acc62b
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
  - lastTransitionTime: "2026-12-25T15:04:31Z"
    message: Vault accepts the store
    reason: Valid
    status: "True"
    type: Ready
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:31Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:id\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:31Z"
  name: approle
  namespace: vault
  uid: 6c1e09fb-ffa1-4562-83ec-551f20aaeeca
stringData:
  id: expired
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"vault/once\",\"owner\":\"ExternalSecret.external-secrets.io/vault/once\"}"
  creationTimestamp: "2026-12-25T15:04:31Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:seed\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"4a30f243-5509-49e6-ae0f-a26a3d513ca3\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:31Z"
  name: once
  namespace: vault
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: once
    uid: 4a30f243-5509-49e6-ae0f-a26a3d513ca3
  uid: fd2b8db0-c369-4b4a-a61e-183aa9fc156f
stringData:
  seed: first
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"team\"],\"object\":\"vault/periodic\",\"owner\":\"ExternalSecret.external-secrets.io/vault/periodic\"}"
  creationTimestamp: "2026-12-25T15:04:31Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"139fb5c0-b904-4513-9d52-cc63c61e1998\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:31Z"
  name: periodic
  namespace: vault
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: periodic
    uid: 139fb5c0-b904-4513-9d52-cc63c61e1998
  uid: c47994e6-ec79-4d50-8f1b-413ac4f4ce90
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
  creationTimestamp: "2026-12-25T15:04:31Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:host\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:31Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/contributors\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:31Z"
  name: shared
  namespace: vault
  uid: 1921b745-e4bc-45b4-9989-8c9a817aa78d
stringData:
  host: db.example.com
  password: kept
  user: shop
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:31Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T15:04:31Z"
  name: token
  namespace: vault
  uid: 34efc52a-20c3-4bf8-89ee-2f2dc2b9ce10
stringData:
  token: testkit-root
type: Opaque
