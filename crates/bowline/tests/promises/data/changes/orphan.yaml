---
home: tcd5014f1
taken: "2026-12-31T04:49:50Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:49Z"
  labels:
    kubernetes.io/metadata.name: tcd5014f1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:49Z"
  name: tcd5014f1
  uid: de287d47-8ed9-4c88-b2ea-f5d71cb7ce85
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:49Z"
  labels:
    kubernetes.io/metadata.name: tcd5014f1-edge
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:49Z"
  name: tcd5014f1-edge
  uid: 8b9945ef-eab7-422d-9341-a43d9422bf09
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2026-12-31T04:49:49Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:49Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:49Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:49Z"
  name: main
  namespace: tcd5014f1
  uid: 2bec6bce-ef3b-4890-9303-94f33f7f5e60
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
  - lastTransitionTime: "2026-12-31T04:49:49Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: tcd5014f1
  observedGeneration: 1
  sources:
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: tcd5014f1
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/installation: tcd5014f1
    bowline.dev/needs: DatabaseServer.bowline.dev/tcd5014f1/main,Secret/tcd5014f1/admin
    bowline.dev/remembered: "{\"created\":true,\"database\":\"tcd5014f1_orders_7078b4f3bb\"}"
  creationTimestamp: "2026-12-31T04:49:49Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 2
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{}},\"f:target\":{\"f:name\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"writer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{},\"f:target\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}},\"f:name\":{}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:49Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:49Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:50Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:deletionPolicy\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T04:49:50Z"
  name: orders
  namespace: tcd5014f1
  uid: a43a5cf8-e997-49be-8461-33c598861515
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
        bowline.dev/share-with: tcd5014f1-edge
      name: orders-writer
status:
  binding:
    name: orders-db
  conditions:
  - lastTransitionTime: "2026-12-31T04:49:50Z"
    message: Up to date
    observedGeneration: 2
    reason: Reconciled
    status: "True"
    type: Ready
  database: tcd5014f1_orders_7078b4f3bb
  observedGeneration: 2
  rotation:
    edition: 1
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: main
    namespace: tcd5014f1
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: tcd5014f1
    via: DatabaseServer tcd5014f1/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:49Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:49Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:49Z"
  name: admin
  namespace: tcd5014f1
  uid: 095e5c25-e417-4973-9e44-6252431b97de
stringData:
  password: Pw-c73ee3dd2818cdb3
  username: admin2c1f1424
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:49Z"
  name: bowline-identity
  namespace: tcd5014f1
  uid: 0b1d2b79-35d0-4e17-9214-d65b87a98ea4
stringData:
  cluster-id: 49a9ccd07f2fbe55
  digest-key: d3sCNFVKUTXAcMGO-0c75p8LrMh7EGCZ
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"tcd5014f1/orders-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/tcd5014f1/orders\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T04:49:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.writer.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:50Z"
  name: orders-databaseclaim-state
  namespace: tcd5014f1
  uid: c80a2ac2-900d-4450-9cd6-bf72714d7efd
stringData:
  password.owner.1: kL8g7wB156CySoR9-r9fJpXZcUtCsz6b
  password.writer.1: lMROhhiPgkBFZfnH-fN9k3PyyhbqdzZ2
  rotation: "{\"edition\":1,\"issued\":\"2026-12-31T04:49:49.899285481Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"a43a5cf8-e997-49be-8461-33c598861515\":{\"edition\":1,\"since\":\"2026-12-31T04:49:50Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"tcd5014f1/orders-db\",\"outlives\":true,\"owner\":\"DatabaseClaim.bowline.dev/tcd5014f1/orders\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-31T04:49:50Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:50Z"
  name: orders-db
  namespace: tcd5014f1
  uid: c8824926-c594-4655-bb3a-f1e69a05718a
stringData:
  database: tcd5014f1_orders_7078b4f3bb
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/tcd5014f1_orders_7078b4f3bb?user=tcd5014f1_orders_7078b4f3bb_owner_6846efa97f_a&password=kL8g7wB156CySoR9-r9fJpXZcUtCsz6b&sslmode=disable
  password: kL8g7wB156CySoR9-r9fJpXZcUtCsz6b
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://tcd5014f1_orders_7078b4f3bb_owner_6846efa97f_a:kL8g7wB156CySoR9-r9fJpXZcUtCsz6b@127.0.0.1:1/tcd5014f1_orders_7078b4f3bb?sslmode=disable
  username: tcd5014f1_orders_7078b4f3bb_owner_6846efa97f_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"a43a5cf8-e997-49be-8461-33c598861515\":{\"edition\":1,\"since\":\"2026-12-31T04:49:50Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\",\"bowline.dev/share-with\"],\"object\":\"tcd5014f1/orders-writer\",\"outlives\":true,\"owner\":\"DatabaseClaim.bowline.dev/tcd5014f1/orders\"}"
    bowline.dev/rollout: auto
    bowline.dev/share-with: tcd5014f1-edge
  creationTimestamp: "2026-12-31T04:49:50Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{},\"f:bowline.dev/share-with\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:50Z"
  name: orders-writer
  namespace: tcd5014f1
  uid: 8ac7dddb-b856-4573-94c5-dfec0a241697
stringData:
  database: tcd5014f1_orders_7078b4f3bb
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/tcd5014f1_orders_7078b4f3bb?user=tcd5014f1_orders_7078b4f3bb_writer_bbc203c9a3_a&password=lMROhhiPgkBFZfnH-fN9k3PyyhbqdzZ2&sslmode=disable
  password: lMROhhiPgkBFZfnH-fN9k3PyyhbqdzZ2
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://tcd5014f1_orders_7078b4f3bb_writer_bbc203c9a3_a:lMROhhiPgkBFZfnH-fN9k3PyyhbqdzZ2@127.0.0.1:1/tcd5014f1_orders_7078b4f3bb?sslmode=disable
  username: tcd5014f1_orders_7078b4f3bb_writer_bbc203c9a3_a
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:49Z"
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
    time: "2026-12-31T04:49:49Z"
  name: bowline-tcd5014f1-merge-sql-rollout
  namespace: tcd5014f1
  uid: 2685b2c9-3f3d-4b87-8973-e2d7fa7ecdb7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:49Z"
  name: default
  namespace: tcd5014f1
  uid: ec2327b9-30b0-49bc-9602-beabcc047d6b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:49Z"
  name: default
  namespace: tcd5014f1-edge
  uid: 8e428102-4d4a-495d-b908-d5e1482ade17
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T04:49:50Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:terminationGracePeriodSeconds\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:50Z"
  name: web
  namespace: tcd5014f1
  uid: 3c7cb63a-e135-4b1c-8e2d-2612af6d1afd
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
      name: kube-api-access-26hst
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
  - name: kube-api-access-26hst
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
    lastTransitionTime: "2026-12-31T04:49:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:50Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:50Z"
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
        startedAt: "2026-12-31T04:49:50Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:49:50Z"
