---
home: t4fac0bc2
taken: "2026-12-31T04:48:47Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:48:40Z"
  labels:
    kubernetes.io/metadata.name: t4fac0bc2
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:48:40Z"
  name: t4fac0bc2
  uid: b3d784bf-4ebb-4fe3-b17c-b87c38bbfa3a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:48:40Z"
  labels:
    kubernetes.io/metadata.name: t4fac0bc2-edge
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:48:40Z"
  name: t4fac0bc2-edge
  uid: 7fcff2df-11d2-4ddf-b2a1-6a123d30f0d0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2026-12-31T04:48:40Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:48:40Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:48:40Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:48:40Z"
  name: main
  namespace: t4fac0bc2
  uid: 2e2acc38-56b9-426d-88a9-855533f38436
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
  - lastTransitionTime: "2026-12-31T04:48:40Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t4fac0bc2
  observedGeneration: 1
  sources:
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t4fac0bc2
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/installation: t4fac0bc2
    bowline.dev/needs: DatabaseServer.bowline.dev/t4fac0bc2/main,Secret/t4fac0bc2/admin
    bowline.dev/remembered: "{\"created\":true,\"database\":\"t4fac0bc2_orders_997042d653\"}"
    bowline.dev/revoke: "2026-12-31T04:48:44.037762057Z"
  creationTimestamp: "2026-12-31T04:48:40Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 2
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:serverRef\":{\"f:name\":{}},\"f:target\":{\"f:name\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"writer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{},\"f:target\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}},\"f:name\":{}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:48:40Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:48:41Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/revoke\":{}}}}"
    manager: bowline-cli
    operation: Update
    time: "2026-12-31T04:48:44Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:lastRotated\":{},\"f:lockedOut\":{},\"f:phase\":{},\"f:revocation\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:48:46Z"
  name: orders
  namespace: t4fac0bc2
  uid: 48839980-a354-46df-9499-546ea3455550
spec:
  serverRef:
    name: main
  target:
    name: orders-db
  users:
  - access: ReadWrite
    name: writer
    target:
      annotations:
        bowline.dev/share-with: t4fac0bc2-edge
      name: orders-writer
status:
  binding:
    name: orders-db
  conditions:
  - lastTransitionTime: "2026-12-31T04:48:41Z"
    message: Up to date
    observedGeneration: 2
    reason: Reconciled
    status: "True"
    type: Ready
  database: t4fac0bc2_orders_997042d653
  observedGeneration: 2
  rotation:
    edition: 2
    lastRotated: "2026-12-31T04:48:44Z"
    lockedOut:
    - "Pod t4fac0bc2/debug (started before Secret t4fac0bc2/orders-db changed): Bowline never restarts a bare Pod; replace it"
    - "Pod t4fac0bc2/import-nbmvh (started before Secret t4fac0bc2/orders-db changed): Bowline never restarts a Job; run it again"
    - "Pod t4fac0bc2/pinned-77b486698b-6b6hk (started before Secret t4fac0bc2/orders-db changed): its workload has opted out; restart it"
    phase: Steady
    revocation: "2026-12-31T04:48:44.037762057Z"
  sources:
  - kind: DatabaseServer
    name: main
    namespace: t4fac0bc2
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t4fac0bc2
    via: DatabaseServer t4fac0bc2/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:48:40Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:48:40Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:48:40Z"
  name: admin
  namespace: t4fac0bc2
  uid: 3ecf0ec9-f700-4e11-9902-b2f30ea8bab8
stringData:
  password: Pw-32082703112fb395
  username: admind5febfe3
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:48:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:48:40Z"
  name: bowline-identity
  namespace: t4fac0bc2
  uid: aae05063-0e8f-49b2-bd8e-df659e1a947e
stringData:
  cluster-id: e18a47eb858c39a3
  digest-key: SidfQMWwlDtv1wxz-WmtXw5Qt2OmaeS5
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t4fac0bc2/orders-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/t4fac0bc2/orders\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T04:48:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.2\":{},\"f:password.writer.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:48:44Z"
  name: orders-databaseclaim-state
  namespace: t4fac0bc2
  uid: 98bf0c5b-3819-4cad-9f4d-3f4a47f45249
stringData:
  password.owner.2: xZyDm8M3AFIV0uhw-Hglsah1oBtKqvZE
  password.writer.2: EzY62UNnJ5bv9Cvd-ywIVWO7QlRqyZkT
  rotation: "{\"cause\":\"revocation\",\"cutShort\":true,\"edition\":2,\"issued\":\"2026-12-31T04:48:44.313150813Z\",\"lastRotated\":\"2026-12-31T04:48:44.313150813Z\",\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":\"2026-12-31T04:48:44.037762057Z\",\"served\":\"2026-12-31T04:48:44.037762057Z\",\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"48839980-a354-46df-9499-546ea3455550\":{\"cause\":\"revocation\",\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"],\"kubelets\":{\"used\":true},\"since\":\"2026-12-31T04:48:44Z\"}}"
    bowline.dev/managed: "{\"object\":\"t4fac0bc2/orders-db\",\"owner\":\"DatabaseClaim.bowline.dev/t4fac0bc2/orders\"}"
    bowline.dev/revoked: "true"
  creationTimestamp: "2026-12-31T04:48:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/revoked\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"48839980-a354-46df-9499-546ea3455550\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:48:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:48:45Z"
  name: orders-db
  namespace: t4fac0bc2
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: orders
    uid: 48839980-a354-46df-9499-546ea3455550
  uid: c8766612-3eb0-43b1-a5d7-4f17e6384511
stringData:
  database: t4fac0bc2_orders_997042d653
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t4fac0bc2_orders_997042d653?user=t4fac0bc2_orders_997042d653_owner_bdf199f409_b&password=xZyDm8M3AFIV0uhw-Hglsah1oBtKqvZE&sslmode=disable
  password: xZyDm8M3AFIV0uhw-Hglsah1oBtKqvZE
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t4fac0bc2_orders_997042d653_owner_bdf199f409_b:xZyDm8M3AFIV0uhw-Hglsah1oBtKqvZE@127.0.0.1:1/t4fac0bc2_orders_997042d653?sslmode=disable
  username: t4fac0bc2_orders_997042d653_owner_bdf199f409_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"48839980-a354-46df-9499-546ea3455550\":{\"cause\":\"revocation\",\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"],\"kubelets\":{},\"since\":\"2026-12-31T04:48:44Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/share-with\"],\"object\":\"t4fac0bc2/orders-writer\",\"owner\":\"DatabaseClaim.bowline.dev/t4fac0bc2/orders\"}"
    bowline.dev/revoked: "true"
    bowline.dev/share-with: t4fac0bc2-edge
  creationTimestamp: "2026-12-31T04:48:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/revoked\":{},\"f:bowline.dev/share-with\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"48839980-a354-46df-9499-546ea3455550\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:48:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:48:44Z"
  name: orders-writer
  namespace: t4fac0bc2
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: orders
    uid: 48839980-a354-46df-9499-546ea3455550
  uid: 8943c29b-a82e-4444-a58f-e96605b27ef7
stringData:
  database: t4fac0bc2_orders_997042d653
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t4fac0bc2_orders_997042d653?user=t4fac0bc2_orders_997042d653_writer_81a65a7959_b&password=EzY62UNnJ5bv9Cvd-ywIVWO7QlRqyZkT&sslmode=disable
  password: EzY62UNnJ5bv9Cvd-ywIVWO7QlRqyZkT
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t4fac0bc2_orders_997042d653_writer_81a65a7959_b:EzY62UNnJ5bv9Cvd-ywIVWO7QlRqyZkT@127.0.0.1:1/t4fac0bc2_orders_997042d653?sslmode=disable
  username: t4fac0bc2_orders_997042d653_writer_81a65a7959_b
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:48:40Z"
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
    time: "2026-12-31T04:48:40Z"
  name: bowline-t4fac0bc2-merge-sql-rollout
  namespace: t4fac0bc2
  uid: 53ad53c5-e31a-4248-91c9-5a8ce43b9cae
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:48:40Z"
  name: default
  namespace: t4fac0bc2
  uid: 7152c01f-d30d-490b-afa9-2b2ca44cfd00
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:48:40Z"
  name: default
  namespace: t4fac0bc2-edge
  uid: 71a17a58-36aa-44d4-b8f6-0e0e408b80af
---
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: "2026-12-31T04:48:42Z"
  generation: 1
  labels:
    app: import
    batch.kubernetes.io/controller-uid: 3a69a683-fa64-4027-9ee8-24a8bfa5ae26
    batch.kubernetes.io/job-name: import
    controller-uid: 3a69a683-fa64-4027-9ee8-24a8bfa5ae26
    job-name: import
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:restartPolicy\":{},\"f:terminationGracePeriodSeconds\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:48:42Z"
  name: import
  namespace: t4fac0bc2
  uid: 3a69a683-fa64-4027-9ee8-24a8bfa5ae26
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 3a69a683-fa64-4027-9ee8-24a8bfa5ae26
  suspend: false
  template:
    metadata:
      labels:
        app: import
        batch.kubernetes.io/controller-uid: 3a69a683-fa64-4027-9ee8-24a8bfa5ae26
        batch.kubernetes.io/job-name: import
        controller-uid: 3a69a683-fa64-4027-9ee8-24a8bfa5ae26
        job-name: import
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: orders-db
        image: app
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 600
status:
  active: 1
  ready: 1
  startTime: "2026-12-31T04:48:42Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/installation: t4fac0bc2
    bowline.dev/rollout: never
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/orders-db\"],\"pending\":{\"podsBefore\":\"2026-12-31T04:48:45Z\",\"certain\":true},\"waitingSince\":\"2026-12-31T04:48:44Z\",\"revoked\":true,\"sources\":{\"Secret/orders-db\":\"d2361775:12bcb22088e8331df34f395b\"},\"template\":\"527f394713a16b6f4fdd6170\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T04:48:41Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:terminationGracePeriodSeconds\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:48:41Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T04:48:44Z"
  name: pinned
  namespace: t4fac0bc2
  uid: 1052660c-9861-4ee5-85d8-f6a6d1678c9b
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pinned
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: pinned
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: orders-db
        image: app
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 600
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T04:48:42Z"
    lastUpdateTime: "2026-12-31T04:48:42Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:48:41Z"
    lastUpdateTime: "2026-12-31T04:48:42Z"
    message: ReplicaSet "pinned-77b486698b" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/installation: t4fac0bc2
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/orders-db\"],\"rotated\":\"2026-12-31T04:48:44Z\",\"trial\":{\"outcome\":\"passed\",\"sources\":[\"Secret/orders-db\"],\"at\":\"2026-12-31T04:48:45Z\",\"since\":\"2026-12-31T04:48:45Z\",\"available\":1},\"sources\":{},\"standby\":{\"Secret/orders-db\":\"2af09786:214537fffc7a119bdff9a9d7\"},\"template\":\"d7397119c6f8d4df98a952a0\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T04:48:41Z"
  generation: 4
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:terminationGracePeriodSeconds\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:48:41Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T04:48:45Z"
  name: web
  namespace: t4fac0bc2
  uid: d700d299-3d87-4b1e-a961-ec51a2c8b8c2
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 8dab2e476aaa8be895321234
      labels:
        app: web
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: orders-db
        image: app
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 600
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T04:48:41Z"
    lastUpdateTime: "2026-12-31T04:48:41Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:48:41Z"
    lastUpdateTime: "2026-12-31T04:48:45Z"
    message: ReplicaSet "web-76f8486774" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 4
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/installation: t4fac0bc2
    bowline.dev/rollout: never
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/orders-db\"],\"pending\":{\"podsBefore\":\"2026-12-31T04:48:45Z\",\"certain\":true},\"waitingSince\":\"2026-12-31T04:48:44Z\",\"revoked\":true,\"sources\":{\"Secret/orders-db\":\"d2361775:12bcb22088e8331df34f395b\"},\"template\":\"527f394713a16b6f4fdd6170\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T04:48:41Z"
  generation: 1
  labels:
    app: pinned
    pod-template-hash: 77b486698b
  name: pinned-77b486698b
  namespace: t4fac0bc2
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pinned
    uid: 1052660c-9861-4ee5-85d8-f6a6d1678c9b
  uid: 7f4f2020-2330-4c36-a413-f5f726335a6b
spec:
  replicas: 1
  selector:
    matchLabels:
      app: pinned
      pod-template-hash: 77b486698b
  template:
    metadata:
      labels:
        app: pinned
        pod-template-hash: 77b486698b
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: orders-db
        image: app
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 600
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/installation: t4fac0bc2
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/orders-db\"],\"rotated\":\"2026-12-31T04:48:44Z\",\"trial\":{\"outcome\":\"passed\",\"sources\":[\"Secret/orders-db\"],\"at\":\"2026-12-31T04:48:45Z\",\"since\":\"2026-12-31T04:48:45Z\",\"available\":1},\"sources\":{},\"standby\":{\"Secret/orders-db\":\"2af09786:214537fffc7a119bdff9a9d7\"},\"template\":\"d7397119c6f8d4df98a952a0\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T04:48:45Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 76f8486774
  name: web-76f8486774
  namespace: t4fac0bc2
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: d700d299-3d87-4b1e-a961-ec51a2c8b8c2
  uid: f3ba81a3-187a-4faf-9a10-30fcd3ecc601
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 76f8486774
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 8dab2e476aaa8be895321234
      labels:
        app: web
        pod-template-hash: 76f8486774
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: orders-db
        image: app
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 600
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/installation: t4fac0bc2
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it waits for its turn to roll\",\"cause\":[\"Secret/orders-db\"],\"pending\":{\"podsBefore\":\"2026-12-31T04:48:45Z\",\"certain\":true,\"credentialOnly\":true},\"revoked\":true,\"sources\":{},\"standby\":{\"Secret/orders-db\":\"2af09786:214537fffc7a119bdff9a9d7\"},\"template\":\"a4fd20b23ba8b03c4875da13\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T04:48:41Z"
  generation: 2
  labels:
    app: web
    pod-template-hash: 777c59b654
  name: web-777c59b654
  namespace: t4fac0bc2
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: d700d299-3d87-4b1e-a961-ec51a2c8b8c2
  uid: 814bbf20-ef71-4381-8fe7-32e37c684404
spec:
  replicas: 0
  selector:
    matchLabels:
      app: web
      pod-template-hash: 777c59b654
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 777c59b654
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: orders-db
        image: app
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 600
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T04:48:43Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:terminationGracePeriodSeconds\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:48:43Z"
  name: debug
  namespace: t4fac0bc2
  uid: 8ba5e83a-680a-431d-abe4-ba87fcfa9ce9
spec:
  containers:
  - envFrom:
    - secretRef:
        name: orders-db
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-gld8b
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 600
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: kube-api-access-gld8b
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:43Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:43Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:43Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:43Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: app
    imageID: ""
    lastState: {}
    name: app
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-31T04:48:43Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:48:43Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T04:48:42Z"
  finalizers:
  - batch.kubernetes.io/job-tracking
  generateName: import-
  generation: 1
  labels:
    app: import
    batch.kubernetes.io/controller-uid: 3a69a683-fa64-4027-9ee8-24a8bfa5ae26
    batch.kubernetes.io/job-name: import
    controller-uid: 3a69a683-fa64-4027-9ee8-24a8bfa5ae26
    job-name: import
  name: import-nbmvh
  namespace: t4fac0bc2
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: import
    uid: 3a69a683-fa64-4027-9ee8-24a8bfa5ae26
  uid: 74497733-d24b-42f5-bcc0-daaee668e739
spec:
  containers:
  - envFrom:
    - secretRef:
        name: orders-db
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-28dk5
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 600
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: kube-api-access-28dk5
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:42Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:42Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:42Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:42Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: app
    imageID: ""
    lastState: {}
    name: app
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-31T04:48:42Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:48:42Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T04:48:41Z"
  generateName: pinned-77b486698b-
  generation: 1
  labels:
    app: pinned
    pod-template-hash: 77b486698b
  name: pinned-77b486698b-6b6hk
  namespace: t4fac0bc2
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: pinned-77b486698b
    uid: 7f4f2020-2330-4c36-a413-f5f726335a6b
  uid: b42cafc1-539f-4862-961f-86722d754790
spec:
  containers:
  - envFrom:
    - secretRef:
        name: orders-db
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9vsmd
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 600
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: kube-api-access-9vsmd
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:41Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:42Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:42Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:41Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: app
    imageID: ""
    lastState: {}
    name: app
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-31T04:48:41Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:48:41Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 8dab2e476aaa8be895321234
  creationTimestamp: "2026-12-31T04:48:45Z"
  generateName: web-76f8486774-
  generation: 1
  labels:
    app: web
    pod-template-hash: 76f8486774
  name: web-76f8486774-42282
  namespace: t4fac0bc2
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-76f8486774
    uid: f3ba81a3-187a-4faf-9a10-30fcd3ecc601
  uid: 08d2e0e2-412b-4ad1-9839-832495984937
spec:
  containers:
  - envFrom:
    - secretRef:
        name: orders-db
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-h5rzx
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 600
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: kube-api-access-h5rzx
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:45Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:45Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:45Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:48:45Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: app
    imageID: ""
    lastState: {}
    name: app
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-31T04:48:45Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:48:45Z"
