---
home: t2b5ecc0a
taken: "2027-01-01T07:33:10Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2027-01-01T07:32:58Z"
  labels:
    kubernetes.io/metadata.name: t2b5ecc0a
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2027-01-01T07:32:58Z"
  name: t2b5ecc0a
  uid: efae6678-7f7e-447e-bfad-11ee00eef250
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2027-01-01T07:32:59Z"
  labels:
    kubernetes.io/metadata.name: t2b5ecc0a-edge
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2027-01-01T07:32:59Z"
  name: t2b5ecc0a-edge
  uid: 966e18fa-4770-4178-86a3-952014b4afac
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2027-01-01T07:33:02Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2027-01-01T07:33:02Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2027-01-01T07:33:02Z"
  name: derived
  namespace: t2b5ecc0a-edge
  uid: 3bae9339-93f0-45ae-b9a7-873333fcf8d3
spec:
  onConflict: Error
  sources:
  - kind: Secret
    name: orders-writer
    namespace: t2b5ecc0a
    optional: false
  - kind: Secret
    name: other
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:33:02Z"
    message: "spec.sources[1]: Secret t2b5ecc0a-edge/other does not exist; create it, or correct the reference"
    observedGeneration: 1
    reason: SourceMissing
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-01T07:33:02Z"
    message: "spec.sources[1]: Secret t2b5ecc0a-edge/other does not exist; create it, or correct the reference"
    observedGeneration: 1
    reason: SourceMissing
    status: "True"
    type: Reconciling
  installation: t2b5ecc0a
  keys: 11
  observedGeneration: 1
  secretName: derived
  sources:
  - kind: Secret
    missing: true
    name: other
    namespace: t2b5ecc0a-edge
  - kind: Secret
    name: orders-writer
    namespace: t2b5ecc0a
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2027-01-01T07:32:59Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2027-01-01T07:32:59Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2027-01-01T07:33:00Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:33:03Z"
  name: main
  namespace: t2b5ecc0a
  uid: e13eef71-ad5b-45be-8525-e781f036c51a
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
  - lastTransitionTime: "2027-01-01T07:33:00Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t2b5ecc0a
  observedGeneration: 1
  sources:
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t2b5ecc0a
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/carriers: "@/9c1880c2-ab05-4be9-aaa1-24497d26907f/feeca298d2a01223d0ef4816,t2b5ecc0a-edge/derived/8694a213e16c42fcc2a29cc2"
    bowline.dev/installation: t2b5ecc0a
    bowline.dev/needs: DatabaseServer.bowline.dev/t2b5ecc0a/main,Secret/t2b5ecc0a/admin
    bowline.dev/remembered: "{\"created\":true,\"database\":\"t2b5ecc0a_orders_f547890907\"}"
  creationTimestamp: "2027-01-01T07:33:03Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:deletionPolicy\":{},\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{}},\"f:target\":{\"f:name\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"writer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{},\"f:target\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}},\"f:name\":{}}}}}}"
    manager: testkit
    operation: Apply
    time: "2027-01-01T07:33:03Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/carriers\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:33:04Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2027-01-01T07:33:04Z"
  name: orders
  namespace: t2b5ecc0a
  uid: 311769fb-0c72-4df2-9160-a4450a64f3e4
spec:
  deletionPolicy: Orphan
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
        bowline.dev/share-with: t2b5ecc0a-edge
      name: orders-writer
status:
  binding:
    name: orders-db
  conditions:
  - lastTransitionTime: "2027-01-01T07:33:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: t2b5ecc0a_orders_f547890907
  observedGeneration: 1
  rotation:
    edition: 1
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: main
    namespace: t2b5ecc0a
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t2b5ecc0a
    via: DatabaseServer t2b5ecc0a/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:32:59Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2027-01-01T07:32:59Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:33:03Z"
  name: admin
  namespace: t2b5ecc0a
  uid: 27c364ed-8912-4f6b-a13a-ce79ba6e6695
stringData:
  password: Pw-6b02981154b60760
  username: adminab77c92a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:33:00Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:33:00Z"
  name: bowline-identity
  namespace: t2b5ecc0a
  uid: 1b20e4af-a2af-4d08-be5a-19122154d9bc
stringData:
  cluster-id: 884414d39fd44cc2
  digest-key: AX4gIa-R-4vjfb8-5IPkE-47t08ipcHR
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/carriers: "@/9c1880c2-ab05-4be9-aaa1-24497d26907f/feeca298d2a01223d0ef4816,t2b5ecc0a-edge/derived/8694a213e16c42fcc2a29cc2"
    bowline.dev/managed: "{\"object\":\"t2b5ecc0a/orders-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/t2b5ecc0a/orders\",\"permanent\":true}"
  creationTimestamp: "2027-01-01T07:33:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.writer.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:33:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/carriers\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:33:02Z"
  name: orders-databaseclaim-state
  namespace: t2b5ecc0a
  uid: d257c40b-c860-43e3-b3ef-f0bde0c9c494
stringData:
  password.owner.1: FBxU12Ky-4-eCaP-pR73MQxN-FrvlmvL
  password.writer.1: 3NGwMGAs2-D8c96-pa-Nb-2xwAEzZMXr
  rotation: "{\"edition\":1,\"issued\":\"2027-01-01T07:33:01.301645773Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"311769fb-0c72-4df2-9160-a4450a64f3e4\":{\"edition\":1,\"since\":\"2027-01-01T07:33:02Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"t2b5ecc0a/orders-db\",\"outlives\":true,\"owner\":\"DatabaseClaim.bowline.dev/t2b5ecc0a/orders\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2027-01-01T07:33:02Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:role\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:33:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:33:03Z"
  name: orders-db
  namespace: t2b5ecc0a
  uid: 581ae030-bd79-4aff-829c-2f5a46f882d6
stringData:
  database: t2b5ecc0a_orders_f547890907
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t2b5ecc0a_orders_f547890907?user=t2b5ecc0a_orders_f547890907_owner_3b934c9b6f_a&password=FBxU12Ky-4-eCaP-pR73MQxN-FrvlmvL&sslmode=disable
  password: FBxU12Ky-4-eCaP-pR73MQxN-FrvlmvL
  port: "1"
  provider: bowline
  role: t2b5ecc0a_orders_f547890907_owner_3b934c9b6f
  type: postgresql
  uri: postgresql://t2b5ecc0a_orders_f547890907_owner_3b934c9b6f_a:FBxU12Ky-4-eCaP-pR73MQxN-FrvlmvL@127.0.0.1:1/t2b5ecc0a_orders_f547890907?sslmode=disable
  username: t2b5ecc0a_orders_f547890907_owner_3b934c9b6f_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"311769fb-0c72-4df2-9160-a4450a64f3e4\":{\"edition\":1,\"since\":\"2027-01-01T07:33:02Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\",\"bowline.dev/share-with\"],\"object\":\"t2b5ecc0a/orders-writer\",\"outlives\":true,\"owner\":\"DatabaseClaim.bowline.dev/t2b5ecc0a/orders\"}"
    bowline.dev/rollout: auto
    bowline.dev/share-with: t2b5ecc0a-edge
  creationTimestamp: "2027-01-01T07:33:02Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:role\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{},\"f:bowline.dev/share-with\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:33:02Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:33:04Z"
  name: orders-writer
  namespace: t2b5ecc0a
  uid: 3f8a7f1f-6d30-463a-a50e-7d3b2e6d7869
stringData:
  database: t2b5ecc0a_orders_f547890907
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t2b5ecc0a_orders_f547890907?user=t2b5ecc0a_orders_f547890907_writer_17da3e7770_a&password=3NGwMGAs2-D8c96-pa-Nb-2xwAEzZMXr&sslmode=disable
  password: 3NGwMGAs2-D8c96-pa-Nb-2xwAEzZMXr
  port: "1"
  provider: bowline
  role: t2b5ecc0a_orders_f547890907_writer_17da3e7770
  type: postgresql
  uri: postgresql://t2b5ecc0a_orders_f547890907_writer_17da3e7770_a:3NGwMGAs2-D8c96-pa-Nb-2xwAEzZMXr@127.0.0.1:1/t2b5ecc0a_orders_f547890907?sslmode=disable
  username: t2b5ecc0a_orders_f547890907_writer_17da3e7770_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"9c1880c2-ab05-4be9-aaa1-24497d26907f\":{\"edition\":1}}"
    bowline.dev/managed: "{\"object\":\"t2b5ecc0a-edge/derived\",\"owner\":\"SecretMerge.bowline.dev/t2b5ecc0a-edge/derived\"}"
  creationTimestamp: "2027-01-01T07:33:02Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:flag\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:role\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"3bae9339-93f0-45ae-b9a7-873333fcf8d3\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:33:02Z"
  name: derived
  namespace: t2b5ecc0a-edge
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: derived
    uid: 3bae9339-93f0-45ae-b9a7-873333fcf8d3
  uid: 829a16eb-8c76-4de7-b114-046c248b18da
stringData:
  database: t2b5ecc0a_orders_f547890907
  flag: "on"
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t2b5ecc0a_orders_f547890907?user=t2b5ecc0a_orders_f547890907_writer_17da3e7770_a&password=3NGwMGAs2-D8c96-pa-Nb-2xwAEzZMXr&sslmode=disable
  password: 3NGwMGAs2-D8c96-pa-Nb-2xwAEzZMXr
  port: "1"
  provider: bowline
  role: t2b5ecc0a_orders_f547890907_writer_17da3e7770
  type: postgresql
  uri: postgresql://t2b5ecc0a_orders_f547890907_writer_17da3e7770_a:3NGwMGAs2-D8c96-pa-Nb-2xwAEzZMXr@127.0.0.1:1/t2b5ecc0a_orders_f547890907?sslmode=disable
  username: t2b5ecc0a_orders_f547890907_writer_17da3e7770_a
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:32:59Z"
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
    time: "2027-01-01T07:32:59Z"
  name: bowline-t2b5ecc0a-merge-sql-rollout
  namespace: t2b5ecc0a
  uid: 2ef08cf8-62dd-4337-ae9c-75e862c76a76
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:32:59Z"
  name: default
  namespace: t2b5ecc0a
  uid: f34952dc-11a8-4162-992e-0ad8b5b2ef4e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:32:59Z"
  name: default
  namespace: t2b5ecc0a-edge
  uid: 8332f9a5-05cb-409d-928f-bd0824ce848d
