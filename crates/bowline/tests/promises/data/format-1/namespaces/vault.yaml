---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:02:05Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshPolicy\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:05Z"
  name: no-secret
  namespace: vault
  uid: ede97ea8-fd6a-49a3-95f9-c2a686cd9dfb
spec:
  dataFrom:
  - extract:
      key: once
  refreshPolicy: OnChange
  secretStoreRef:
    name: vault
  target:
    creationPolicy: None
    deletionPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:05Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:02:05Z"
  syncedResourceVersion: 1-59296471.8bbf2969ae08053cf45ac26d.
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:02:05Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshPolicy\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:05Z"
  name: once
  namespace: vault
  uid: b38d98a1-263c-414d-80b3-d093d12d61af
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
  - lastTransitionTime: "2026-12-25T18:02:05Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:02:05Z"
  syncedResourceVersion: 1-59296471.8bbf2969ae08053cf45ac26d.9a3ba795d93cdee1aeb690da
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:02:05Z"
  generation: 1
  labels:
    team: shop
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:team\":{}}},\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:05Z"
  name: periodic
  namespace: vault
  uid: 72e56097-d60e-437d-bc85-59dffccb7cfd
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
  - lastTransitionTime: "2026-12-25T18:02:05Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:02:05Z"
  syncedResourceVersion: 1-59296471.126982949f87f609b2381861.9c40d6a5ec9b7c3a643b5ac9
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:02:05Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:data\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:05Z"
  name: shared-password
  namespace: vault
  uid: 144a9318-b01d-4113-82b8-bd3c190a7ec5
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
  - lastTransitionTime: "2026-12-25T18:02:05Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:02:05Z"
  syncedResourceVersion: 1-59296471.8bbf2969ae08053cf45ac26d.8f6b856a4beabc9d787ef1e6
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:02:05Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:data\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:name\":{},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:example.com/from\":{}},\"f:labels\":{\"f:team\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:05Z"
  name: shared-user
  namespace: vault
  uid: c4722835-f4ab-4c07-93e3-b3f95e699f82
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
    template:
      metadata:
        annotations:
          example.com/from: vault
        labels:
          team: shop
status:
  binding:
    name: shared
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:05Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:02:05Z"
  syncedResourceVersion: 1-59296471.8bbf2969ae08053cf45ac26d.d49f464f382987c3cbad68b2
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  annotations:
    bowline.dev/refused-login: d1041cf588433063add7fe70 - 4 2026-12-25T18:02:06.15747282Z
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"guesses\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:02:05Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/refused-login\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:06Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:06Z"
  name: held-back
  namespace: vault
  uid: 52ed81b4-b71b-4dcb-825f-327239931d42
spec:
  controller: bowline
  provider:
    vault:
      auth:
        appRole:
          path: approle
          roleId: guessed
          secretRef:
            key: id
            name: guesses
      path: shop
      server: http://localhost:1
status:
  capabilities: ReadOnly
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:05Z"
    message: "AuthFailed: Vault at http://localhost:1 refused four secret IDs of this role, and a fifth would lock it; the next is tried 16 minutes after the last"
    reason: InvalidProviderConfig
    status: "False"
    type: Ready
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  annotations:
    bowline.dev/refused-login: 13661422e55aaf8f746b3d69 beda463d7f330e95b3d2c060 1 2026-12-25T18:02:05.830218838Z
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"approle\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:02:05Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/refused-login\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:05Z"
  name: refused
  namespace: vault
  uid: f596f823-dca5-4662-b69a-4f9472680ca4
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
  - lastTransitionTime: "2026-12-25T18:02:05Z"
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
  creationTimestamp: "2026-12-25T18:02:05Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:tokenSecretRef\":{\"f:key\":{},\"f:name\":{}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:05Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:05Z"
  name: vault
  namespace: vault
  uid: 8f2c16df-41fc-47e3-aa3e-5f64ede28b11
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
  - lastTransitionTime: "2026-12-25T18:02:05Z"
    message: Vault accepts the store
    reason: Valid
    status: "True"
    type: Ready
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:05Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:id\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  name: approle
  namespace: vault
  uid: 654864ad-278e-4b3c-883e-98fcc4c330f9
stringData:
  id: expired
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:05Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:id\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:id\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:06Z"
  name: guesses
  namespace: vault
  uid: 48f6c03a-c5f8-4862-8baf-812bf1592139
stringData:
  id: wrong-5
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"vault/once\",\"owner\":\"ExternalSecret.external-secrets.io/vault/once\"}"
  creationTimestamp: "2026-12-25T18:02:05Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:seed\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"b38d98a1-263c-414d-80b3-d093d12d61af\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:05Z"
  name: once
  namespace: vault
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: once
    uid: b38d98a1-263c-414d-80b3-d093d12d61af
  uid: 4e63ace0-bed7-4f8f-b54c-728b5bd14d57
stringData:
  seed: first
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"team\"],\"object\":\"vault/periodic\",\"owner\":\"ExternalSecret.external-secrets.io/vault/periodic\"}"
  creationTimestamp: "2026-12-25T18:02:05Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"72e56097-d60e-437d-bc85-59dffccb7cfd\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:05Z"
  name: periodic
  namespace: vault
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: periodic
    uid: 72e56097-d60e-437d-bc85-59dffccb7cfd
  uid: c83e2c3d-8a31-4ef3-b3d2-aff31f0e6b9b
stringData:
  password: kept
  user: shop
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/contributors: "{\"ExternalSecret.external-secrets.io/vault/shared-password\":{\"keys\":[\"password\"]},\"ExternalSecret.external-secrets.io/vault/shared-user\":{\"annotations\":[\"example.com/from\"],\"keys\":[\"user\"],\"labels\":[\"team\"]}}"
    example.com/from: vault
  creationTimestamp: "2026-12-25T18:02:05Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:host\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:05Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/contributors\":{},\"f:example.com/from\":{}},\"f:labels\":{\".\":{},\"f:team\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:05Z"
  name: shared
  namespace: vault
  uid: 0f4a2cb1-9b53-4447-b457-50c72d74d8be
stringData:
  host: db.example.com
  password: kept
  user: shop
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:05Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:02:05Z"
  name: token
  namespace: vault
  uid: 6ace5096-bcc7-4115-83aa-1387f86ac436
stringData:
  token: testkit-root
type: Opaque
