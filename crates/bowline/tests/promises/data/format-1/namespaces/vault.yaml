---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshPolicy\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:43Z"
  name: no-secret
  namespace: vault
  uid: c69f3ac5-e1a7-4280-94d7-f9f4b578d519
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
  - lastTransitionTime: "2026-12-25T18:15:43Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:15:43Z"
  syncedResourceVersion: 1-bcbd3c4d.d0a565418beac3e7ce13b5ba.
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshPolicy\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:43Z"
  name: once
  namespace: vault
  uid: 70357c9d-a35d-44d9-9218-051fce477126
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
  - lastTransitionTime: "2026-12-25T18:15:43Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:15:43Z"
  syncedResourceVersion: 1-bcbd3c4d.d0a565418beac3e7ce13b5ba.ca22b9520a5f982329c5b956
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  labels:
    team: shop
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:team\":{}}},\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:43Z"
  name: periodic
  namespace: vault
  uid: 859f21d2-04d9-47c8-9e25-bb4de21c92f6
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
  - lastTransitionTime: "2026-12-25T18:15:43Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:15:43Z"
  syncedResourceVersion: 1-bcbd3c4d.357ed928fab63014a4df49ff.b35e89ddeee4446a8861b9a4
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:data\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:43Z"
  name: shared-password
  namespace: vault
  uid: 48673db6-04e7-4dc2-b2e4-64c0c9328712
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
  - lastTransitionTime: "2026-12-25T18:15:43Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:15:43Z"
  syncedResourceVersion: 1-bcbd3c4d.d0a565418beac3e7ce13b5ba.61770be2f7014ff2bc76cae6
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\",\"via\":\"SecretStore vault/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:data\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:name\":{},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:example.com/from\":{}},\"f:labels\":{\"f:team\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:43Z"
  name: shared-user
  namespace: vault
  uid: e3703202-b7cf-4f09-87fc-3e9edc0e02d8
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
  - lastTransitionTime: "2026-12-25T18:15:43Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-25T18:15:43Z"
  syncedResourceVersion: 1-bcbd3c4d.d0a565418beac3e7ce13b5ba.8d83b5465f6f549784aa94ea
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  annotations:
    bowline.dev/refused-login: ba06cb830f13dcd0337aa94d - 4 2026-12-25T18:15:43.796759557Z
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"guesses\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/refused-login\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:43Z"
  name: held-back
  namespace: vault
  uid: b05cd496-f093-45e5-8095-b8749b6ad8b3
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
  - lastTransitionTime: "2026-12-25T18:15:43Z"
    message: "AuthFailed: Vault at http://localhost:1 refused four secret IDs of this role, and a fifth would lock it; the next is tried 16 minutes after the last"
    reason: InvalidProviderConfig
    status: "False"
    type: Ready
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  annotations:
    bowline.dev/refused-login: 33ecd74c0301286b1f372af3 c57b778047c3e54de509fdcf 1 2026-12-25T18:15:43.535320925Z
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"approle\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/refused-login\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:43Z"
  name: refused
  namespace: vault
  uid: 2747459c-163f-4266-8aec-7408ea20f058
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
  - lastTransitionTime: "2026-12-25T18:15:43Z"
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
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:tokenSecretRef\":{\"f:key\":{},\"f:name\":{}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:43Z"
  name: vault
  namespace: vault
  uid: 7138a5e7-cad3-4973-8163-8152f69e688f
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
  - lastTransitionTime: "2026-12-25T18:15:43Z"
    message: Vault accepts the store
    reason: Valid
    status: "True"
    type: Ready
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:43Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:id\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  name: approle
  namespace: vault
  uid: d44cd9f6-58c6-4bf6-9fb2-73f236cbcd30
stringData:
  id: expired
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:43Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:id\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:id\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:43Z"
  name: guesses
  namespace: vault
  uid: 4ac0b9f5-c1e5-4ff8-897e-0f2bc68acc8d
stringData:
  id: wrong-5
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"vault/once\",\"owner\":\"ExternalSecret.external-secrets.io/vault/once\"}"
  creationTimestamp: "2026-12-25T18:15:43Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:seed\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"70357c9d-a35d-44d9-9218-051fce477126\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:43Z"
  name: once
  namespace: vault
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: once
    uid: 70357c9d-a35d-44d9-9218-051fce477126
  uid: e8f6fda1-d5e5-47df-ad08-dbad116b504c
stringData:
  seed: first
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"team\"],\"object\":\"vault/periodic\",\"owner\":\"ExternalSecret.external-secrets.io/vault/periodic\"}"
  creationTimestamp: "2026-12-25T18:15:43Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"859f21d2-04d9-47c8-9e25-bb4de21c92f6\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:43Z"
  name: periodic
  namespace: vault
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: periodic
    uid: 859f21d2-04d9-47c8-9e25-bb4de21c92f6
  uid: d742cb69-48fe-4cb7-b36e-48463a7eb68c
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
  creationTimestamp: "2026-12-25T18:15:43Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:host\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:password\":{},\"f:user\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/contributors\":{},\"f:example.com/from\":{}},\"f:labels\":{\".\":{},\"f:team\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:43Z"
  name: shared
  namespace: vault
  uid: cf489527-eaf1-4066-8a25-a7439d4f2ce3
stringData:
  host: db.example.com
  password: kept
  user: shop
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:43Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:15:43Z"
  name: token
  namespace: vault
  uid: c1c07658-fb68-43ae-8b2d-ef4ee1c8823d
stringData:
  token: testkit-root
type: Opaque
