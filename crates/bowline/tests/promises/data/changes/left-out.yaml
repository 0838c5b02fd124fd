---
home: tee6740de
taken: "2026-12-31T11:40:06Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:39:46Z"
  labels:
    kubernetes.io/metadata.name: tee6740de
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T11:39:46Z"
  name: tee6740de
  uid: 18c2d7ae-3ce5-4c20-8410-8f31fdc7af33
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/installation: tee6740de
    bowline.dev/observed-generation: "1"
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"keys\",\"namespace\":\"tee6740de\",\"via\":\"SecretStore tee6740de/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"tee6740de\"},{\"kind\":\"Secrets Manager\",\"name\":\"eu-west-1\",\"remote\":true},{\"kind\":\"Secrets Manager\",\"name\":\"tee6740de/a, version 5b34ce35-eb02-46e1-8e03-89ebccdc610d\",\"remote\":true},{\"kind\":\"Secrets Manager\",\"name\":\"tee6740de/b, version f8c3add0-eda5-46fb-b585-56411190d9c8\",\"remote\":true},{\"kind\":\"Secrets Manager\",\"name\":\"tee6740de/d, version dcf008eb-d531-4d3a-8bd7-d63b1f252c2f\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T11:39:47Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:deletionPolicy\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T11:39:47Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/observed-generation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T11:40:04Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T11:40:04Z"
  name: found
  namespace: tee6740de
  uid: ac48837b-a424-43c3-90a4-c9821a26485d
spec:
  dataFrom:
  - find:
      name:
        regexp: tee6740de/
      path: tee6740de
    rewrite:
    - merge: {}
  refreshInterval: 1s
  secretStoreRef:
    name: vault
  target:
    creationPolicy: Owner
    deletionPolicy: Delete
status:
  binding:
    name: found
  conditions:
  - lastTransitionTime: "2026-12-31T11:40:03Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-31T11:40:04Z"
  syncedResourceVersion: 1-c0fbb24e.34ebc35cdddfd5fc57d41e46.e9516e57e3e5b0b2507f5022
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/installation: tee6740de
    bowline.dev/observed-generation: "1"
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"keys\",\"namespace\":\"tee6740de\",\"via\":\"SecretStore tee6740de/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"tee6740de\"},{\"kind\":\"Secrets Manager\",\"name\":\"eu-west-1\",\"remote\":true},{\"kind\":\"Secrets Manager\",\"name\":\"tee6740de/a, version 5b34ce35-eb02-46e1-8e03-89ebccdc610d\",\"remote\":true},{\"kind\":\"Secrets Manager\",\"name\":\"tee6740de/b, version f8c3add0-eda5-46fb-b585-56411190d9c8\",\"remote\":true},{\"kind\":\"Secrets Manager\",\"name\":\"tee6740de/d, version dcf008eb-d531-4d3a-8bd7-d63b1f252c2f\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T11:40:03Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T11:40:03Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/observed-generation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T11:40:04Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T11:40:04Z"
  name: later
  namespace: tee6740de
  uid: d1a323a0-aa02-4bc6-8c80-302c92b699cc
spec:
  dataFrom:
  - find:
      name:
        regexp: tee6740de/
      path: tee6740de
    rewrite:
    - merge: {}
  refreshInterval: 1s
  secretStoreRef:
    name: vault
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: later
  conditions:
  - lastTransitionTime: "2026-12-31T11:40:03Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-31T11:40:04Z"
  syncedResourceVersion: 1-c0fbb24e.34ebc35cdddfd5fc57d41e46.d1674be598172152534893e3
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/installation: tee6740de
    bowline.dev/observed-generation: "1"
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"keys\",\"namespace\":\"tee6740de\",\"via\":\"SecretStore tee6740de/vault\"},{\"kind\":\"SecretStore\",\"name\":\"vault\",\"namespace\":\"tee6740de\"},{\"kind\":\"Secrets Manager\",\"name\":\"eu-west-1\",\"remote\":true},{\"kind\":\"Secrets Manager\",\"name\":\"tee6740de/a, version 5b34ce35-eb02-46e1-8e03-89ebccdc610d\",\"remote\":true},{\"kind\":\"Secrets Manager\",\"name\":\"tee6740de/b, version f8c3add0-eda5-46fb-b585-56411190d9c8\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T11:39:47Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:name\":{}},\"f:target\":{\"f:deletionPolicy\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T11:39:47Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T11:40:03Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/observed-generation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T11:40:04Z"
  name: named
  namespace: tee6740de
  uid: 33fed0c7-b938-4c0c-bf1f-47442eea1ea3
spec:
  dataFrom:
  - extract:
      key: a
  - extract:
      key: b
  - extract:
      key: c
  refreshInterval: 1s
  secretStoreRef:
    name: vault
  target:
    creationPolicy: Owner
    deletionPolicy: Delete
status:
  binding:
    name: named
  conditions:
  - lastTransitionTime: "2026-12-31T11:40:03Z"
    message: "SourceMissing: spec.dataFrom[2].extract: tee6740de/c: it is scheduled for deletion; restore it with `aws secretsmanager restore-secret`, or name another"
    reason: SecretSyncedError
    status: "False"
    type: Ready
  refreshTime: "2026-12-31T11:39:48Z"
  syncedResourceVersion: 1-c0fbb24e.34ebc35cdddfd5fc57d41e46.4a1a0c5d500133f228e5cac1
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  annotations:
    bowline.dev/installation: tee6740de
    bowline.dev/observed-generation: "1"
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"keys\",\"namespace\":\"tee6740de\"},{\"kind\":\"Secrets Manager\",\"name\":\"eu-west-1\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T11:39:47Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:aws\":{\"f:auth\":{\"f:secretRef\":{\"f:accessKeyIDSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:secretAccessKeySecretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:prefix\":{},\"f:region\":{},\"f:service\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T11:39:47Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/observed-generation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T11:39:48Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T11:39:48Z"
  name: vault
  namespace: tee6740de
  uid: f0d04dda-b6fe-46dd-9237-e6ad3263bb73
spec:
  controller: bowline
  provider:
    aws:
      auth:
        secretRef:
          accessKeyIDSecretRef:
            key: id
            name: keys
          secretAccessKeySecretRef:
            key: secret
            name: keys
      prefix: tee6740de/
      region: eu-west-1
      service: SecretsManager
status:
  capabilities: ReadWrite
  conditions:
  - lastTransitionTime: "2026-12-31T11:39:48Z"
    message: Secrets Manager accepts the store
    reason: Valid
    status: "True"
    type: Ready
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T11:39:48Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T11:39:48Z"
  name: bowline-identity
  namespace: tee6740de
  uid: 2a4180ed-0664-4938-99f4-e01740936293
stringData:
  cluster-id: 8894ec19a9e0e465
  digest-key: bncE71oKqd-1AK4-r0aJXuJR-c-y1XQV
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/left-out: tee6740de/c
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/left-out\"],\"object\":\"tee6740de/found\",\"owner\":\"ExternalSecret.external-secrets.io/tee6740de/found\"}"
  creationTimestamp: "2026-12-31T11:39:48Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:a\":{},\"f:b\":{},\"f:d\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/left-out\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"ac48837b-a424-43c3-90a4-c9821a26485d\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T11:40:04Z"
  name: found
  namespace: tee6740de
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: found
    uid: ac48837b-a424-43c3-90a4-c9821a26485d
  uid: 6d268469-7d22-498a-abb9-c3b07318bf9f
stringData:
  a: "2"
  b: "1"
  d: "1"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T11:39:47Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:id\":{},\"f:secret\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T11:39:47Z"
  name: keys
  namespace: tee6740de
  uid: f1801e26-4bb0-4dda-8361-d49aacff9844
stringData:
  id: AKIA7969CE1CCB4D4C6A
  secret: 6f2389f927404d7586b2c6c2ddf98695da44b759
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/left-out: tee6740de/c
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/left-out\"],\"object\":\"tee6740de/later\",\"owner\":\"ExternalSecret.external-secrets.io/tee6740de/later\"}"
  creationTimestamp: "2026-12-31T11:40:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:a\":{},\"f:b\":{},\"f:d\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/left-out\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"d1a323a0-aa02-4bc6-8c80-302c92b699cc\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T11:40:04Z"
  name: later
  namespace: tee6740de
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: later
    uid: d1a323a0-aa02-4bc6-8c80-302c92b699cc
  uid: 5eff4aff-195c-4f06-a45d-7c162d15775a
stringData:
  a: "2"
  b: "1"
  d: "1"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"tee6740de/named\",\"owner\":\"ExternalSecret.external-secrets.io/tee6740de/named\"}"
  creationTimestamp: "2026-12-31T11:39:48Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:a\":{},\"f:b\":{},\"f:c\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"33fed0c7-b938-4c0c-bf1f-47442eea1ea3\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T11:39:48Z"
  name: named
  namespace: tee6740de
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: named
    uid: 33fed0c7-b938-4c0c-bf1f-47442eea1ea3
  uid: ccb5a27e-c1ca-4a19-b53f-150d4e1d46a4
stringData:
  a: "1"
  b: "1"
  c: "1"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T11:39:46Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T11:39:46Z"
  name: token
  namespace: tee6740de
  uid: d4873c75-d6f0-4c3a-aa06-00c9703d0a54
stringData:
  token: |
    hvs.CAESIONXJbSrjvxJlXmlT9uxILiZCjCF5VTLlO0xk5iEHApvGh4KHGh2cy5aZmlsWVlQMjk0aVhxMTFyVTFwODNnaUk
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T11:39:47Z"
  labels:
    app.kubernetes.io/instance: bowline
    app.kubernetes.io/name: bowline
    app.kubernetes.io/version: "0.1.0"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/version\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T11:39:47Z"
  name: bowline-tee6740de-aws
  namespace: tee6740de
  uid: 8791c51c-0380-44e6-bb58-1646c54faabe
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T11:39:46Z"
  name: default
  namespace: tee6740de
  uid: 3b3903bf-b286-4482-b635-9c593a04b616
