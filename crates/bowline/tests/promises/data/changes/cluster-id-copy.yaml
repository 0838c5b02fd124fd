---
home: t053bb502
taken: "2026-12-31T04:49:41Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:37Z"
  labels:
    kubernetes.io/metadata.name: t053bb502
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:37Z"
  name: t053bb502
  uid: d007d0d5-53c0-48f2-9220-cef6ab1656f9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:38Z"
  labels:
    kubernetes.io/metadata.name: t053bb502-edge
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:38Z"
  name: t053bb502-edge
  uid: 0aded371-1432-48a8-a7d8-187d7961e8b9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-31T04:49:41Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:41Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:41Z"
  name: derived
  namespace: t053bb502-edge
  uid: 228e34b3-0838-4904-9f99-746b2ce3a3f6
spec:
  onConflict: Error
  sources:
  - kind: Secret
    name: orders-writer
    namespace: t053bb502
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:49:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t053bb502
  keys: 9
  observedGeneration: 1
  secretName: derived
  sources:
  - kind: Secret
    name: orders-writer
    namespace: t053bb502
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2026-12-31T04:49:38Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:38Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:39Z"
  name: main
  namespace: t053bb502
  uid: 6f2ebf7f-122d-462a-b749-c66d1ee8cc2e
spec:
  credentialsSecretRef:
    name: admin
  engine: PostgreSQL
  host: "127.0.0.1"
  port: 1
  tls:
    mode: Disable
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:49:39Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t053bb502
  observedGeneration: 1
  sources:
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t053bb502
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/carriers: t053bb502-edge/derived/6760980cbcafea56437f9bbb
    bowline.dev/installation: t053bb502
    bowline.dev/needs: DatabaseServer.bowline.dev/t053bb502/main,Secret/t053bb502/admin
    bowline.dev/remembered: "{\"created\":true,\"database\":\"t053bb502_orders_f7185871b8\"}"
  creationTimestamp: "2026-12-31T04:49:39Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{}},\"f:target\":{\"f:name\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"writer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{},\"f:target\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}},\"f:name\":{}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/carriers\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:41Z"
  name: orders
  namespace: t053bb502
  uid: 0e3b7820-fbab-4c21-bb32-886ab65861a6
spec:
  rotation:
    minOverlap: 0s
  serverRef:
    name: main
  target:
    name: orders-db
  users:
  - access: ReadWrite
    name: writer
    target:
      annotations:
        bowline.dev/share-with: t053bb502-edge
      name: orders-writer
status:
  binding:
    name: orders-db
  conditions:
  - lastTransitionTime: "2026-12-31T04:49:39Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: t053bb502_orders_f7185871b8
  observedGeneration: 1
  rotation:
    edition: 1
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: main
    namespace: t053bb502
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t053bb502
    via: DatabaseServer t053bb502/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:38Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:38Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:39Z"
  name: admin
  namespace: t053bb502
  uid: c6266258-9c15-4426-b585-d43c96c22194
stringData:
  password: Pw-f15cd90c378ec419
  username: admin60974f18
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:39Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:39Z"
  name: bowline-identity
  namespace: t053bb502
  uid: 732b6c78-c727-472e-a94d-a756f9b4a49d
stringData:
  cluster-id: 60db75e09da01ff3
  digest-key: AedwQqecrpZixWhu-ZPKykvSRFZ1w9zO
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t053bb502/orders-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/t053bb502/orders\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T04:49:39Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.writer.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:39Z"
  name: orders-databaseclaim-state
  namespace: t053bb502
  uid: 0a1d1906-f465-4bbd-bf1d-b42d2334b559
stringData:
  password.owner.1: xMOBKlUu0GoVF4WF-BWF32PcqK74U6bO
  password.writer.1: JClsoQ9LVO3dCBHE-CAA5LUtoxTyFvAX
  rotation: "{\"edition\":1,\"issued\":\"2026-12-31T04:49:39.371440127Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"0e3b7820-fbab-4c21-bb32-886ab65861a6\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"t053bb502/orders-db\",\"owner\":\"DatabaseClaim.bowline.dev/t053bb502/orders\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-31T04:49:39Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"0e3b7820-fbab-4c21-bb32-886ab65861a6\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:39Z"
  name: orders-db
  namespace: t053bb502
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: orders
    uid: 0e3b7820-fbab-4c21-bb32-886ab65861a6
  uid: 6b3cefb7-2708-4b62-b20a-1e91e475feeb
stringData:
  database: t053bb502_orders_f7185871b8
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t053bb502_orders_f7185871b8?user=t053bb502_orders_f7185871b8_owner_6f55f5dd6c_a&password=xMOBKlUu0GoVF4WF-BWF32PcqK74U6bO&sslmode=disable
  password: xMOBKlUu0GoVF4WF-BWF32PcqK74U6bO
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t053bb502_orders_f7185871b8_owner_6f55f5dd6c_a:xMOBKlUu0GoVF4WF-BWF32PcqK74U6bO@127.0.0.1:1/t053bb502_orders_f7185871b8?sslmode=disable
  username: t053bb502_orders_f7185871b8_owner_6f55f5dd6c_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"0e3b7820-fbab-4c21-bb32-886ab65861a6\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\",\"bowline.dev/share-with\"],\"object\":\"t053bb502/orders-writer\",\"owner\":\"DatabaseClaim.bowline.dev/t053bb502/orders\"}"
    bowline.dev/rollout: auto
    bowline.dev/share-with: t053bb502-edge
  creationTimestamp: "2026-12-31T04:49:39Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{},\"f:bowline.dev/share-with\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"0e3b7820-fbab-4c21-bb32-886ab65861a6\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:39Z"
  name: orders-writer
  namespace: t053bb502
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: orders
    uid: 0e3b7820-fbab-4c21-bb32-886ab65861a6
  uid: 8d628755-c63d-4afa-b810-ec560af5bb09
stringData:
  database: t053bb502_orders_f7185871b8
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t053bb502_orders_f7185871b8?user=t053bb502_orders_f7185871b8_writer_e1faea080b_a&password=JClsoQ9LVO3dCBHE-CAA5LUtoxTyFvAX&sslmode=disable
  password: JClsoQ9LVO3dCBHE-CAA5LUtoxTyFvAX
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t053bb502_orders_f7185871b8_writer_e1faea080b_a:JClsoQ9LVO3dCBHE-CAA5LUtoxTyFvAX@127.0.0.1:1/t053bb502_orders_f7185871b8?sslmode=disable
  username: t053bb502_orders_f7185871b8_writer_e1faea080b_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"0e3b7820-fbab-4c21-bb32-886ab65861a6\":{\"edition\":1}}"
    bowline.dev/managed: "{\"object\":\"t053bb502-edge/derived\",\"owner\":\"SecretMerge.bowline.dev/t053bb502-edge/derived\"}"
  creationTimestamp: "2026-12-31T04:49:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"228e34b3-0838-4904-9f99-746b2ce3a3f6\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:41Z"
  name: derived
  namespace: t053bb502-edge
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: derived
    uid: 228e34b3-0838-4904-9f99-746b2ce3a3f6
  uid: 3656d324-a3b4-4911-9aee-1b93838be402
stringData:
  database: t053bb502_orders_f7185871b8
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t053bb502_orders_f7185871b8?user=t053bb502_orders_f7185871b8_writer_e1faea080b_a&password=JClsoQ9LVO3dCBHE-CAA5LUtoxTyFvAX&sslmode=disable
  password: JClsoQ9LVO3dCBHE-CAA5LUtoxTyFvAX
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t053bb502_orders_f7185871b8_writer_e1faea080b_a:JClsoQ9LVO3dCBHE-CAA5LUtoxTyFvAX@127.0.0.1:1/t053bb502_orders_f7185871b8?sslmode=disable
  username: t053bb502_orders_f7185871b8_writer_e1faea080b_a
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:38Z"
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
    time: "2026-12-31T04:49:38Z"
  name: bowline-t053bb502-merge-sql-rollout
  namespace: t053bb502
  uid: 425dc387-1823-4672-ac65-8ced95b320bf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:37Z"
  name: default
  namespace: t053bb502
  uid: 98337baf-d5ba-4986-b67a-0b062cb55715
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:38Z"
  name: default
  namespace: t053bb502-edge
  uid: 779c90db-a482-4c07-a9cf-f9ec9b3a5d8d
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    bowline.dev/cluster-id: 60db75e09da01ff3
  creationTimestamp: "2026-12-31T04:49:39Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/cluster-id\":{}}},\"f:spec\":{\"f:acquireTime\":{},\"f:holderIdentity\":{},\"f:leaseDurationSeconds\":{},\"f:renewTime\":{}}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:41Z"
  name: bowline-t053bb502-merge-sql-rollout
  namespace: t053bb502
  uid: 001d2e2c-1a77-4a7b-8ea5-ca541628d0fe
spec:
  acquireTime: "2026-12-31T04:49:39.002997Z"
  holderIdentity: bowline_7d09c47e
  leaseDurationSeconds: 15
  renewTime: "2026-12-31T04:49:41.014520Z"
