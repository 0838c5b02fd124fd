---
home: t78f50ac6
taken: "2026-12-31T04:49:31Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:25Z"
  labels:
    kubernetes.io/metadata.name: t78f50ac6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:25Z"
  name: t78f50ac6
  uid: d0a5fdb4-833c-445e-ad60-b3ed879f029e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:25Z"
  labels:
    kubernetes.io/metadata.name: t78f50ac6-edge
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:25Z"
  name: t78f50ac6-edge
  uid: a6f02976-6687-4d14-b43b-89debd06297d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2026-12-31T04:49:26Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:26Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:26Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:26Z"
  name: main
  namespace: t78f50ac6
  uid: 0467c6ce-8117-49c2-9cb8-80de9ed50a8c
spec:
  credentialsSecretRef:
    name: admin
  engine: MySQL
  host: "127.0.0.1"
  port: 1
  tls:
    mode: Disable
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:49:26Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t78f50ac6
  observedGeneration: 1
  sources:
  - kind: MySQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t78f50ac6
  version: "8.4.2"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/installation: t78f50ac6
    bowline.dev/needs: DatabaseServer.bowline.dev/t78f50ac6/main,Secret/t78f50ac6/admin
    bowline.dev/remembered: "{\"created\":true,\"database\":\"t78f50ac6-orders-64b1a983f8\"}"
  creationTimestamp: "2026-12-31T04:49:28Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}}},\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{}},\"f:target\":{\"f:name\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"writer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{},\"f:target\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}},\"f:name\":{}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:28Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:28Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{},\"f:resumeWith\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:28Z"
  name: orders
  namespace: t78f50ac6
  uid: 05de04bb-36aa-49e1-9bb9-f18760b581a8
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
        bowline.dev/share-with: t78f50ac6-edge
      name: orders-writer
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:49:28Z"
    message: "its state (edition 1) is older than the server's (edition 2), as after a restore, so nothing is changed. To go forward with new passwords, which cuts no running Pod off: kubectl annotate --overwrite -n t78f50ac6 databaseclaim/orders bowline.dev/rotate=past-edition-2"
    observedGeneration: 1
    reason: StaleState
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:49:28Z"
    message: "its state (edition 1) is older than the server's (edition 2), as after a restore, so nothing is changed. To go forward with new passwords, which cuts no running Pod off: kubectl annotate --overwrite -n t78f50ac6 databaseclaim/orders bowline.dev/rotate=past-edition-2"
    observedGeneration: 1
    reason: StaleState
    status: "True"
    type: Stalled
  observedGeneration: 1
  rotation:
    edition: 1
    phase: Steady
    resumeWith: past-edition-2
  sources:
  - kind: DatabaseServer
    name: main
    namespace: t78f50ac6
  - kind: MySQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t78f50ac6
    via: DatabaseServer t78f50ac6/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:26Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:26Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:26Z"
  name: admin
  namespace: t78f50ac6
  uid: eb7d7017-43c6-4eb1-8259-2ba215214725
stringData:
  password: Pw-286f4c09e8c560c2
  username: admin4caa497c
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:26Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:26Z"
  name: bowline-identity
  namespace: t78f50ac6
  uid: 55477dac-f921-474d-9dd6-d91295e5c6e7
stringData:
  cluster-id: a42f86ff79ca9576
  digest-key: Vfhog41RlgnvAT0d-DuCaF8R3hyQVpSS
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t78f50ac6/orders-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/t78f50ac6/orders\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T04:49:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:password.owner.1\":{},\"f:password.writer.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:28Z"
  name: orders-databaseclaim-state
  namespace: t78f50ac6
  uid: 10da74cf-a6f8-40e2-a557-64b8c2e1ed46
stringData:
  password.owner.1: GgPMWJzL1t8JeU1k-MZvFaP9l3uDvald
  password.writer.1: B2s239lzHLAFqHG2-nySDXCiqygpjMa4
  rotation: "{\"edition\":1,\"issued\":\"2026-12-31T04:49:26.292355679Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"bb126e71-aafe-4b17-8eb3-269f2de5bd3a\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"t78f50ac6/orders-db\",\"owner\":\"DatabaseClaim.bowline.dev/t78f50ac6/orders\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-31T04:49:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}}},\"f:type\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:28Z"
  name: orders-db
  namespace: t78f50ac6
  uid: e504f974-c933-40e9-bbdb-c9094584da2c
stringData:
  database: t78f50ac6-orders-64b1a983f8
  host: "127.0.0.1"
  jdbc-url: jdbc:mysql://127.0.0.1:1/t78f50ac6-orders-64b1a983f8?user=t78f50ac6-order-owner-56d1776eed&password=GgPMWJzL1t8JeU1k-MZvFaP9l3uDvald&sslMode=DISABLED&allowPublicKeyRetrieval=true
  password: GgPMWJzL1t8JeU1k-MZvFaP9l3uDvald
  port: "1"
  provider: bowline
  type: mysql
  uri: mysql://t78f50ac6-order-owner-56d1776eed:GgPMWJzL1t8JeU1k-MZvFaP9l3uDvald@127.0.0.1:1/t78f50ac6-orders-64b1a983f8
  username: t78f50ac6-order-owner-56d1776eed
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"bb126e71-aafe-4b17-8eb3-269f2de5bd3a\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\",\"bowline.dev/share-with\"],\"object\":\"t78f50ac6/orders-writer\",\"owner\":\"DatabaseClaim.bowline.dev/t78f50ac6/orders\"}"
    bowline.dev/rollout: auto
    bowline.dev/share-with: t78f50ac6-edge
  creationTimestamp: "2026-12-31T04:49:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{},\"f:bowline.dev/share-with\":{}}},\"f:type\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:28Z"
  name: orders-writer
  namespace: t78f50ac6
  uid: 1ea3bd96-bf11-4c4b-897b-9405227f2537
stringData:
  database: t78f50ac6-orders-64b1a983f8
  host: "127.0.0.1"
  jdbc-url: jdbc:mysql://127.0.0.1:1/t78f50ac6-orders-64b1a983f8?user=t78f50ac6-orde-writer-1400fe77a7&password=B2s239lzHLAFqHG2-nySDXCiqygpjMa4&sslMode=DISABLED&allowPublicKeyRetrieval=true
  password: B2s239lzHLAFqHG2-nySDXCiqygpjMa4
  port: "1"
  provider: bowline
  type: mysql
  uri: mysql://t78f50ac6-orde-writer-1400fe77a7:B2s239lzHLAFqHG2-nySDXCiqygpjMa4@127.0.0.1:1/t78f50ac6-orders-64b1a983f8
  username: t78f50ac6-orde-writer-1400fe77a7
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:25Z"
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
    time: "2026-12-31T04:49:25Z"
  name: bowline-t78f50ac6-merge-sql-rollout
  namespace: t78f50ac6
  uid: 520eadef-1c4c-4aa3-a508-eb0ec9542346
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:25Z"
  name: default
  namespace: t78f50ac6
  uid: a15e7864-42d6-4cd8-8db8-310de95710c5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:25Z"
  name: default
  namespace: t78f50ac6-edge
  uid: 0b3e30ec-206b-4d2c-8e87-b080f6fe92c6
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/installation: t78f50ac6
    bowline.dev/rollout: never
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/orders-db\"],\"pending\":{\"podsBefore\":\"2026-12-31T04:49:29Z\",\"certain\":true},\"waitingSince\":\"2026-12-31T04:49:28Z\",\"sources\":{\"Secret/orders-db\":\"23c2c48f:0957c6fccd22b3bb3ce2186b\"},\"template\":\"6a00f5d6d1cc7ddfed2a8a17\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T04:49:27Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{},\"f:client\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:terminationGracePeriodSeconds\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:27Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T04:49:29Z"
  name: app
  namespace: t78f50ac6
  uid: c10873fb-9f4b-49a4-9fe5-69807273a80f
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: app
      client: plain
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: app
        client: plain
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
  - lastTransitionTime: "2026-12-31T04:49:27Z"
    lastUpdateTime: "2026-12-31T04:49:27Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:49:27Z"
    lastUpdateTime: "2026-12-31T04:49:27Z"
    message: ReplicaSet "app-564d6f597b" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/installation: t78f50ac6
    bowline.dev/rollout: never
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/orders-db\"],\"pending\":{\"podsBefore\":\"2026-12-31T04:49:29Z\",\"certain\":true},\"waitingSince\":\"2026-12-31T04:49:28Z\",\"sources\":{\"Secret/orders-db\":\"23c2c48f:0957c6fccd22b3bb3ce2186b\"},\"template\":\"6a00f5d6d1cc7ddfed2a8a17\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T04:49:27Z"
  generation: 1
  labels:
    app: app
    client: plain
    pod-template-hash: 564d6f597b
  name: app-564d6f597b
  namespace: t78f50ac6
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: app
    uid: c10873fb-9f4b-49a4-9fe5-69807273a80f
  uid: 0ad48bf2-1cf1-4cd4-87e5-493aeee25b8a
spec:
  replicas: 1
  selector:
    matchLabels:
      app: app
      client: plain
      pod-template-hash: 564d6f597b
  template:
    metadata:
      labels:
        app: app
        client: plain
        pod-template-hash: 564d6f597b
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
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T04:49:27Z"
  generateName: app-564d6f597b-
  generation: 1
  labels:
    app: app
    client: plain
    pod-template-hash: 564d6f597b
  name: app-564d6f597b-qx4nd
  namespace: t78f50ac6
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: app-564d6f597b
    uid: 0ad48bf2-1cf1-4cd4-87e5-493aeee25b8a
  uid: b8b82373-1916-4080-a6f7-70155dfd1b45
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
      name: kube-api-access-xg5gp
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
  - name: kube-api-access-xg5gp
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
    lastTransitionTime: "2026-12-31T04:49:27Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:27Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:27Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:27Z"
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
        startedAt: "2026-12-31T04:49:27Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:49:27Z"
