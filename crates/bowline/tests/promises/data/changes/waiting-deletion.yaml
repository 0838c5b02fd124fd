---
home: t65ee94f6
taken: "2026-12-31T04:50:00Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:57Z"
  labels:
    kubernetes.io/metadata.name: t65ee94f6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:57Z"
  name: t65ee94f6
  uid: 10c6970a-57b6-4809-9b13-f6b1c0fb378d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:57Z"
  labels:
    kubernetes.io/metadata.name: t65ee94f6-edge
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:57Z"
  name: t65ee94f6-edge
  uid: 13363588-96a8-4c0b-acf8-045dfbecc134
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-31T04:49:58Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:58Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:58Z"
  name: derived
  namespace: t65ee94f6-edge
  uid: 5e051519-4fcd-4a12-a711-cf665ef05f35
spec:
  onConflict: Error
  sources:
  - kind: Secret
    name: orders-writer
    namespace: t65ee94f6
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:49:58Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t65ee94f6
  keys: 9
  observedGeneration: 1
  secretName: derived
  sources:
  - kind: Secret
    name: orders-writer
    namespace: t65ee94f6
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2026-12-31T04:49:57Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:57Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:57Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:57Z"
  name: main
  namespace: t65ee94f6
  uid: 63be5bfe-e331-4e44-abe6-4217baa916ce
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
  - lastTransitionTime: "2026-12-31T04:49:57Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t65ee94f6
  observedGeneration: 1
  sources:
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t65ee94f6
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/carriers: t65ee94f6-edge/derived/33c05107c03b837feb2df7e1
    bowline.dev/installation: t65ee94f6
    bowline.dev/needs: DatabaseServer.bowline.dev/t65ee94f6/main,Secret/t65ee94f6/admin
    bowline.dev/remembered: "{\"created\":true,\"database\":\"t65ee94f6_orders_d0d11db255\"}"
  creationTimestamp: "2026-12-31T04:49:57Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-31T04:49:58Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 3
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{}},\"f:target\":{\"f:name\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"writer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{},\"f:target\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}},\"f:name\":{}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:57Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/carriers\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:58Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:58Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:deletionPolicy\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T04:49:58Z"
  name: orders
  namespace: t65ee94f6
  uid: 480e2df1-a8b4-4683-a239-6ce88604dedc
spec:
  deletionPolicy: Delete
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
        bowline.dev/share-with: t65ee94f6-edge
      name: orders-writer
status:
  binding:
    name: orders-db
  conditions:
  - lastTransitionTime: "2026-12-31T04:49:58Z"
    message: "deletion waits: it is still used by Pod t65ee94f6-edge/relay (uses Secret t65ee94f6-edge/derived), Pod t65ee94f6/web (uses Secret t65ee94f6/orders-db). Remove those, or cut them off by giving the annotation bowline.dev/revoke a new value. To delete the claim and keep everything working, as for a Helm hook or `kubectl replace --force`, set spec.deletionPolicy to Orphan"
    observedGeneration: 3
    reason: InUse
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:49:58Z"
    message: "deletion waits: it is still used by Pod t65ee94f6-edge/relay (uses Secret t65ee94f6-edge/derived), Pod t65ee94f6/web (uses Secret t65ee94f6/orders-db). Remove those, or cut them off by giving the annotation bowline.dev/revoke a new value. To delete the claim and keep everything working, as for a Helm hook or `kubectl replace --force`, set spec.deletionPolicy to Orphan"
    observedGeneration: 3
    reason: InUse
    status: "True"
    type: Reconciling
  database: t65ee94f6_orders_d0d11db255
  observedGeneration: 3
  rotation:
    edition: 1
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: main
    namespace: t65ee94f6
  - kind: PostgreSQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t65ee94f6
    via: DatabaseServer t65ee94f6/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:57Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:57Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:57Z"
  name: admin
  namespace: t65ee94f6
  uid: 696d5bdf-0e69-4dd7-a843-d099cd446ab4
stringData:
  password: Pw-f8274834d137d414
  username: adminbaa24f8a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:57Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:57Z"
  name: bowline-identity
  namespace: t65ee94f6
  uid: 36f9eac9-63e7-455c-9121-1414264de688
stringData:
  cluster-id: ad5dc890cf967708
  digest-key: is1peHWUti0ZtZyD-dcIrsxRghMJL49N
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t65ee94f6/orders-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/t65ee94f6/orders\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T04:49:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.writer.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:58Z"
  name: orders-databaseclaim-state
  namespace: t65ee94f6
  uid: b8fd2c21-4cc7-442f-b9f6-cbc98ed331a3
stringData:
  password.owner.1: 2TNBPtM6DHTaJztl-bCOHtnWdA2aBjKc
  password.writer.1: rb3wpftyTEQvsa73-4YDj6cgKLZK98ut
  rotation: "{\"edition\":1,\"issued\":\"2026-12-31T04:49:58.033754188Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"480e2df1-a8b4-4683-a239-6ce88604dedc\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"t65ee94f6/orders-db\",\"owner\":\"DatabaseClaim.bowline.dev/t65ee94f6/orders\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-31T04:49:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"480e2df1-a8b4-4683-a239-6ce88604dedc\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:58Z"
  name: orders-db
  namespace: t65ee94f6
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: orders
    uid: 480e2df1-a8b4-4683-a239-6ce88604dedc
  uid: 54e47a50-5cc1-4cab-b95a-fdcc17fac67e
stringData:
  database: t65ee94f6_orders_d0d11db255
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t65ee94f6_orders_d0d11db255?user=t65ee94f6_orders_d0d11db255_owner_a21406b7ae_a&password=2TNBPtM6DHTaJztl-bCOHtnWdA2aBjKc&sslmode=disable
  password: 2TNBPtM6DHTaJztl-bCOHtnWdA2aBjKc
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t65ee94f6_orders_d0d11db255_owner_a21406b7ae_a:2TNBPtM6DHTaJztl-bCOHtnWdA2aBjKc@127.0.0.1:1/t65ee94f6_orders_d0d11db255?sslmode=disable
  username: t65ee94f6_orders_d0d11db255_owner_a21406b7ae_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"480e2df1-a8b4-4683-a239-6ce88604dedc\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\",\"bowline.dev/share-with\"],\"object\":\"t65ee94f6/orders-writer\",\"owner\":\"DatabaseClaim.bowline.dev/t65ee94f6/orders\"}"
    bowline.dev/rollout: auto
    bowline.dev/share-with: t65ee94f6-edge
  creationTimestamp: "2026-12-31T04:49:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{},\"f:bowline.dev/share-with\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"480e2df1-a8b4-4683-a239-6ce88604dedc\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:58Z"
  name: orders-writer
  namespace: t65ee94f6
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: orders
    uid: 480e2df1-a8b4-4683-a239-6ce88604dedc
  uid: 678bc9af-f228-48da-b419-0c116ae3f187
stringData:
  database: t65ee94f6_orders_d0d11db255
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t65ee94f6_orders_d0d11db255?user=t65ee94f6_orders_d0d11db255_writer_baa40997f1_a&password=rb3wpftyTEQvsa73-4YDj6cgKLZK98ut&sslmode=disable
  password: rb3wpftyTEQvsa73-4YDj6cgKLZK98ut
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t65ee94f6_orders_d0d11db255_writer_baa40997f1_a:rb3wpftyTEQvsa73-4YDj6cgKLZK98ut@127.0.0.1:1/t65ee94f6_orders_d0d11db255?sslmode=disable
  username: t65ee94f6_orders_d0d11db255_writer_baa40997f1_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"480e2df1-a8b4-4683-a239-6ce88604dedc\":{\"edition\":1}}"
    bowline.dev/managed: "{\"object\":\"t65ee94f6-edge/derived\",\"owner\":\"SecretMerge.bowline.dev/t65ee94f6-edge/derived\"}"
  creationTimestamp: "2026-12-31T04:49:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"5e051519-4fcd-4a12-a711-cf665ef05f35\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:58Z"
  name: derived
  namespace: t65ee94f6-edge
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: derived
    uid: 5e051519-4fcd-4a12-a711-cf665ef05f35
  uid: 6ae74ff5-c6c6-44bc-aa1a-b43ffc8820d3
stringData:
  database: t65ee94f6_orders_d0d11db255
  host: "127.0.0.1"
  jdbc-url: jdbc:postgresql://127.0.0.1:1/t65ee94f6_orders_d0d11db255?user=t65ee94f6_orders_d0d11db255_writer_baa40997f1_a&password=rb3wpftyTEQvsa73-4YDj6cgKLZK98ut&sslmode=disable
  password: rb3wpftyTEQvsa73-4YDj6cgKLZK98ut
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t65ee94f6_orders_d0d11db255_writer_baa40997f1_a:rb3wpftyTEQvsa73-4YDj6cgKLZK98ut@127.0.0.1:1/t65ee94f6_orders_d0d11db255?sslmode=disable
  username: t65ee94f6_orders_d0d11db255_writer_baa40997f1_a
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:57Z"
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
    time: "2026-12-31T04:49:57Z"
  name: bowline-t65ee94f6-merge-sql-rollout
  namespace: t65ee94f6
  uid: 34a7125d-1886-4c08-ab3a-fd748075754d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:57Z"
  name: default
  namespace: t65ee94f6
  uid: cb54dbdf-43ad-4234-9ca0-226742763fa6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:57Z"
  name: default
  namespace: t65ee94f6-edge
  uid: 64e2ab3a-cab7-45fb-8419-b2d523e9ffe1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T04:49:58Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:terminationGracePeriodSeconds\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:58Z"
  name: web
  namespace: t65ee94f6
  uid: bf743fcc-8330-455e-95f0-966966a91eea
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
      name: kube-api-access-gfcmz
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
  - name: kube-api-access-gfcmz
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
    lastTransitionTime: "2026-12-31T04:49:58Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:58Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:58Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:58Z"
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
        startedAt: "2026-12-31T04:49:58Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:49:58Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T04:49:58Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:terminationGracePeriodSeconds\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:58Z"
  name: relay
  namespace: t65ee94f6-edge
  uid: 654510e2-4750-437c-a248-fcc123430414
spec:
  containers:
  - envFrom:
    - secretRef:
        name: derived
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-lhg8c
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
  - name: kube-api-access-lhg8c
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
    lastTransitionTime: "2026-12-31T04:49:58Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:58Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:58Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:58Z"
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
        startedAt: "2026-12-31T04:49:58Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:49:58Z"
