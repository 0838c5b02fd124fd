---
home: td85b8020
taken: "2027-01-01T07:48:45Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2027-01-01T07:48:33Z"
  labels:
    kubernetes.io/metadata.name: td85b8020
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2027-01-01T07:48:33Z"
  name: td85b8020
  uid: 117e0fa6-7393-4a5b-bc8b-8dd24ece0312
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2027-01-01T07:48:33Z"
  labels:
    kubernetes.io/metadata.name: td85b8020-edge
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2027-01-01T07:48:33Z"
  name: td85b8020-edge
  uid: 16cf6057-580f-4836-a452-5d71e9b485d9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2027-01-01T07:48:37Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2027-01-01T07:48:37Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2027-01-01T07:48:37Z"
  name: derived
  namespace: td85b8020-edge
  uid: 37aaacd9-6e78-4754-bfe6-0398252721fc
spec:
  onConflict: Error
  sources:
  - kind: Secret
    name: orders-writer
    namespace: td85b8020
    optional: false
  - kind: Secret
    name: other
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:48:37Z"
    message: "spec.sources[1]: Secret td85b8020-edge/other does not exist; create it, or correct the reference"
    observedGeneration: 1
    reason: SourceMissing
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-01T07:48:37Z"
    message: "spec.sources[1]: Secret td85b8020-edge/other does not exist; create it, or correct the reference"
    observedGeneration: 1
    reason: SourceMissing
    status: "True"
    type: Reconciling
  installation: td85b8020
  keys: 11
  observedGeneration: 1
  secretName: derived
  sources:
  - kind: Secret
    missing: true
    name: other
    namespace: td85b8020-edge
  - kind: Secret
    name: orders-writer
    namespace: td85b8020
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2027-01-01T07:48:34Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2027-01-01T07:48:34Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2027-01-01T07:48:34Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:48:38Z"
  name: main
  namespace: td85b8020
  uid: a99765e2-b2b2-4791-b884-c736887a690b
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
  - lastTransitionTime: "2027-01-01T07:48:34Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: td85b8020
  observedGeneration: 1
  sources:
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: td85b8020
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/carriers: "@/7225a5bb-c256-48c5-b74b-e514693fc33c/eb6ea2abc1d4e46a8b9b3f1d,td85b8020-edge/derived/6840981a8544f39a593e3684"
    bowline.dev/installation: td85b8020
    bowline.dev/needs: DatabaseServer.bowline.dev/td85b8020/main,Secret/td85b8020/admin
    bowline.dev/remembered: "{\"created\":true,\"database\":\"td85b8020_orders_4c7167f143\"}"
  creationTimestamp: "2027-01-01T07:48:38Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:deletionPolicy\":{},\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{}},\"f:target\":{\"f:name\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"writer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{},\"f:target\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}},\"f:name\":{}}}}}}"
    manager: testkit
    operation: Apply
    time: "2027-01-01T07:48:38Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/carriers\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:48:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2027-01-01T07:48:39Z"
  name: orders
  namespace: td85b8020
  uid: fda76c03-aaec-472b-b0c1-f2a867caf6d4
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
        bowline.dev/share-with: td85b8020-edge
      name: orders-writer
status:
  binding:
    name: orders-db
  conditions:
  - lastTransitionTime: "2027-01-01T07:48:39Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: td85b8020_orders_4c7167f143
  observedGeneration: 1
  rotation:
    edition: 1
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: main
    namespace: td85b8020
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: td85b8020
    via: DatabaseServer td85b8020/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:48:34Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2027-01-01T07:48:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:48:38Z"
  name: admin
  namespace: td85b8020
  uid: b0d2f44f-780c-48b8-bb3f-fb1f93344804
stringData:
  password: Pw-5b1aba88c3dacf02
  username: adminc6ba972b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:48:35Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:48:35Z"
  name: bowline-identity
  namespace: td85b8020
  uid: d3ac2668-42c4-45c1-9ec8-9a58650fdadb
stringData:
  cluster-id: 0be9b13aa54530a2
  digest-key: c-Ey8yZrzL-gl-31q8CZ4b8qizu8p-xL
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/carriers: "@/7225a5bb-c256-48c5-b74b-e514693fc33c/eb6ea2abc1d4e46a8b9b3f1d,@/fda76c03-aaec-472b-b0c1-f2a867caf6d4/eab4129a9d99ea4d5ab8c004,orders-db,orders-writer,td85b8020-edge/derived/6840981a8544f39a593e3684"
    bowline.dev/managed: "{\"object\":\"td85b8020/orders-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/td85b8020/orders\",\"permanent\":true}"
  creationTimestamp: "2027-01-01T07:48:35Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.writer.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:48:36Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/carriers\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:48:39Z"
  name: orders-databaseclaim-state
  namespace: td85b8020
  uid: 4155c11f-c8be-423b-a15f-e4fc563420f6
stringData:
  password.owner.1: RA-G0-R8z-4bx2jh92HvOZgAYbmio-Nj
  password.writer.1: r--y-fgI0UrMkAOwIwr8Q3p4xMX-N0gP
  rotation: "{\"edition\":1,\"issued\":\"2027-01-01T07:48:35.577569099Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"fda76c03-aaec-472b-b0c1-f2a867caf6d4\":{\"edition\":1,\"since\":\"2027-01-01T07:48:36Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"td85b8020/orders-db\",\"outlives\":true,\"owner\":\"DatabaseClaim.bowline.dev/td85b8020/orders\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2027-01-01T07:48:36Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:role\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:48:37Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:48:38Z"
  name: orders-db
  namespace: td85b8020
  uid: 64b75a52-9e3f-4540-8fe1-01e20f34bb0f
stringData:
  database: td85b8020_orders_4c7167f143
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/td85b8020_orders_4c7167f143?user=td85b8020_orders_4c7167f143_owner_84bd9f3c23_a&password=RA-G0-R8z-4bx2jh92HvOZgAYbmio-Nj&sslmode=disable
  password: RA-G0-R8z-4bx2jh92HvOZgAYbmio-Nj
  port: "1"
  provider: bowline
  role: td85b8020_orders_4c7167f143_owner_84bd9f3c23
  type: postgresql
  uri: postgresql://td85b8020_orders_4c7167f143_owner_84bd9f3c23_a:RA-G0-R8z-4bx2jh92HvOZgAYbmio-Nj@127.0.0.1:1/td85b8020_orders_4c7167f143?sslmode=disable
  username: td85b8020_orders_4c7167f143_owner_84bd9f3c23_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"fda76c03-aaec-472b-b0c1-f2a867caf6d4\":{\"edition\":1,\"since\":\"2027-01-01T07:48:36Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\",\"bowline.dev/share-with\"],\"object\":\"td85b8020/orders-writer\",\"outlives\":true,\"owner\":\"DatabaseClaim.bowline.dev/td85b8020/orders\"}"
    bowline.dev/rollout: auto
    bowline.dev/share-with: td85b8020-edge
  creationTimestamp: "2027-01-01T07:48:36Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:role\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{},\"f:bowline.dev/share-with\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:48:37Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T07:48:38Z"
  name: orders-writer
  namespace: td85b8020
  uid: cde9cb65-3bc1-452c-a477-9825e276fbfa
stringData:
  database: td85b8020_orders_4c7167f143
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/td85b8020_orders_4c7167f143?user=td85b8020_orders_4c7167f143_writer_92c3b8f84a_a&password=r--y-fgI0UrMkAOwIwr8Q3p4xMX-N0gP&sslmode=disable
  password: r--y-fgI0UrMkAOwIwr8Q3p4xMX-N0gP
  port: "1"
  provider: bowline
  role: td85b8020_orders_4c7167f143_writer_92c3b8f84a
  type: postgresql
  uri: postgresql://td85b8020_orders_4c7167f143_writer_92c3b8f84a_a:r--y-fgI0UrMkAOwIwr8Q3p4xMX-N0gP@127.0.0.1:1/td85b8020_orders_4c7167f143?sslmode=disable
  username: td85b8020_orders_4c7167f143_writer_92c3b8f84a_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"7225a5bb-c256-48c5-b74b-e514693fc33c\":{\"edition\":1}}"
    bowline.dev/managed: "{\"object\":\"td85b8020-edge/derived\",\"owner\":\"SecretMerge.bowline.dev/td85b8020-edge/derived\"}"
  creationTimestamp: "2027-01-01T07:48:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:flag\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:role\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"37aaacd9-6e78-4754-bfe6-0398252721fc\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T07:48:37Z"
  name: derived
  namespace: td85b8020-edge
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: derived
    uid: 37aaacd9-6e78-4754-bfe6-0398252721fc
  uid: 14b41afe-3b60-43d7-af4f-b8f9b4df4422
stringData:
  database: td85b8020_orders_4c7167f143
  flag: "on"
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/td85b8020_orders_4c7167f143?user=td85b8020_orders_4c7167f143_writer_92c3b8f84a_a&password=r--y-fgI0UrMkAOwIwr8Q3p4xMX-N0gP&sslmode=disable
  password: r--y-fgI0UrMkAOwIwr8Q3p4xMX-N0gP
  port: "1"
  provider: bowline
  role: td85b8020_orders_4c7167f143_writer_92c3b8f84a
  type: postgresql
  uri: postgresql://td85b8020_orders_4c7167f143_writer_92c3b8f84a_a:r--y-fgI0UrMkAOwIwr8Q3p4xMX-N0gP@127.0.0.1:1/td85b8020_orders_4c7167f143?sslmode=disable
  username: td85b8020_orders_4c7167f143_writer_92c3b8f84a_a
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:48:33Z"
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
    time: "2027-01-01T07:48:33Z"
  name: bowline-td85b8020-merge-sql-rollout
  namespace: td85b8020
  uid: fc26fd13-8a6b-49da-a646-0cb1c9422bf7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:48:33Z"
  name: default
  namespace: td85b8020
  uid: edf4e6fd-354a-4f0a-bf65-9d725c74d046
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T07:48:33Z"
  name: default
  namespace: td85b8020-edge
  uid: 239c3b80-fc07-484d-8b9e-a8308a4a148d
