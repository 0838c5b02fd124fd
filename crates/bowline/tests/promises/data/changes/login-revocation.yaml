---
home: t1e4b7f2d
taken: "2026-12-31T04:49:08Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:03Z"
  labels:
    kubernetes.io/metadata.name: t1e4b7f2d
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:03Z"
  name: t1e4b7f2d
  uid: 6a7a64ee-3d90-4da9-b269-06617c3be053
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:49:03Z"
  labels:
    kubernetes.io/metadata.name: t1e4b7f2d-edge
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:03Z"
  name: t1e4b7f2d-edge
  uid: cf6d5e20-0060-4f9e-a313-ac830fde112e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2026-12-31T04:49:03Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:03Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:03Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:03Z"
  name: main
  namespace: t1e4b7f2d
  uid: 26a72bb1-eff5-4a54-b47c-ffb892ab3fbe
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
  - lastTransitionTime: "2026-12-31T04:49:03Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t1e4b7f2d
  observedGeneration: 1
  sources:
  - kind: MySQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t1e4b7f2d
  version: "8.4.2"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/installation: t1e4b7f2d
    bowline.dev/needs: DatabaseServer.bowline.dev/t1e4b7f2d/main,Secret/t1e4b7f2d/admin
    bowline.dev/remembered: "{\"created\":true,\"database\":\"t1e4b7f2d-orders-0c27ff95ef\"}"
    bowline.dev/revoke.writer: "2026-12-31T04:49:05.626012469Z"
  creationTimestamp: "2026-12-31T04:49:03Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{}},\"f:target\":{\"f:name\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"writer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{},\"f:target\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}},\"f:name\":{}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:03Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:04Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/revoke.writer\":{}}}}"
    manager: bowline-cli
    operation: Update
    time: "2026-12-31T04:49:05Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:loginRevocations\":{\".\":{},\"f:writer\":{}},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:49:05Z"
  name: orders
  namespace: t1e4b7f2d
  uid: be470bc5-2ef6-4ffb-929a-2a7453f1dad7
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
        bowline.dev/share-with: t1e4b7f2d-edge
      name: orders-writer
status:
  binding:
    name: orders-db
  conditions:
  - lastTransitionTime: "2026-12-31T04:49:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: t1e4b7f2d-orders-0c27ff95ef
  observedGeneration: 1
  rotation:
    edition: 3
    loginRevocations:
      writer: "2026-12-31T04:49:05.626012469Z"
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: main
    namespace: t1e4b7f2d
  - kind: MySQL
    name: 127.0.0.1:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t1e4b7f2d
    via: DatabaseServer t1e4b7f2d/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:03Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:03Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:49:03Z"
  name: admin
  namespace: t1e4b7f2d
  uid: 4027ab1f-8976-4dfb-8849-e1af116c568e
stringData:
  password: Pw-1e0685da505e3c1e
  username: adminfbafe32d
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:49:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:03Z"
  name: bowline-identity
  namespace: t1e4b7f2d
  uid: 06a7d346-cbed-44af-bf91-2b1d90cdada2
stringData:
  cluster-id: 3be5781a4c6cc1b9
  digest-key: g0zFbjVxS7lGnqzw-v3tMkecZGIDy1wA
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t1e4b7f2d/orders-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/t1e4b7f2d/orders\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T04:49:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.3\":{},\"f:password.writer.3\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:08Z"
  name: orders-databaseclaim-state
  namespace: t1e4b7f2d
  uid: f86f6e77-e5ff-4af8-9a55-98a77236ef5b
stringData:
  password.owner.3: nktAS3jowYY4s9dg-0aiJgMpIrMRT1MP
  password.writer.3: VKK5JrUVOF8RiRMy-o6KShxwMh8BjMQr
  rotation: "{\"cause\":\"revocation\",\"edition\":3,\"issued\":\"2026-12-31T04:49:04.059062095Z\",\"lastRotated\":null,\"loginRevocations\":{\"writer\":{\"queued\":null,\"seen\":\"2026-12-31T04:49:05.626012469Z\",\"served\":\"2026-12-31T04:49:05.626012469Z\",\"serving\":null}},\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"be470bc5-2ef6-4ffb-929a-2a7453f1dad7\":{\"edition\":3,\"since\":\"1970-01-01T00:00:00Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"t1e4b7f2d/orders-db\",\"owner\":\"DatabaseClaim.bowline.dev/t1e4b7f2d/orders\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-31T04:49:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"be470bc5-2ef6-4ffb-929a-2a7453f1dad7\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:04Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:05Z"
  name: orders-db
  namespace: t1e4b7f2d
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: orders
    uid: be470bc5-2ef6-4ffb-929a-2a7453f1dad7
  uid: f07da52c-8827-4c55-acd4-5255b6858e5a
stringData:
  database: t1e4b7f2d-orders-0c27ff95ef
  host: "127.0.0.1"
  jdbc-url: jdbc:mysql://127.0.0.1:1/t1e4b7f2d-orders-0c27ff95ef?user=t1e4b7f2d-order-owner-ca8dadb4fd&password=nktAS3jowYY4s9dg-0aiJgMpIrMRT1MP&sslMode=DISABLED&allowPublicKeyRetrieval=true
  password: nktAS3jowYY4s9dg-0aiJgMpIrMRT1MP
  port: "1"
  provider: bowline
  type: mysql
  uri: mysql://t1e4b7f2d-order-owner-ca8dadb4fd:nktAS3jowYY4s9dg-0aiJgMpIrMRT1MP@127.0.0.1:1/t1e4b7f2d-orders-0c27ff95ef
  username: t1e4b7f2d-order-owner-ca8dadb4fd
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"be470bc5-2ef6-4ffb-929a-2a7453f1dad7\":{\"cause\":\"revocation\",\"edition\":3,\"keys\":[\"jdbc-url\",\"password\",\"uri\"],\"kubelets\":{\"used\":true},\"since\":\"2026-12-31T04:49:05Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\",\"bowline.dev/share-with\"],\"object\":\"t1e4b7f2d/orders-writer\",\"owner\":\"DatabaseClaim.bowline.dev/t1e4b7f2d/orders\"}"
    bowline.dev/revoked: "true"
    bowline.dev/rollout: auto
    bowline.dev/share-with: t1e4b7f2d-edge
  creationTimestamp: "2026-12-31T04:49:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/revoked\":{},\"f:bowline.dev/rollout\":{},\"f:bowline.dev/share-with\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"be470bc5-2ef6-4ffb-929a-2a7453f1dad7\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:49:05Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:49:06Z"
  name: orders-writer
  namespace: t1e4b7f2d
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: orders
    uid: be470bc5-2ef6-4ffb-929a-2a7453f1dad7
  uid: f5a481f2-7779-4c7a-9dbf-20b5455b9aff
stringData:
  database: t1e4b7f2d-orders-0c27ff95ef
  host: "127.0.0.1"
  jdbc-url: jdbc:mysql://127.0.0.1:1/t1e4b7f2d-orders-0c27ff95ef?user=t1e4b7f2d-orde-writer-34dcb61a7e&password=VKK5JrUVOF8RiRMy-o6KShxwMh8BjMQr&sslMode=DISABLED&allowPublicKeyRetrieval=true
  password: VKK5JrUVOF8RiRMy-o6KShxwMh8BjMQr
  port: "1"
  provider: bowline
  type: mysql
  uri: mysql://t1e4b7f2d-orde-writer-34dcb61a7e:VKK5JrUVOF8RiRMy-o6KShxwMh8BjMQr@127.0.0.1:1/t1e4b7f2d-orders-0c27ff95ef
  username: t1e4b7f2d-orde-writer-34dcb61a7e
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:03Z"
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
    time: "2026-12-31T04:49:03Z"
  name: bowline-t1e4b7f2d-merge-sql-rollout
  namespace: t1e4b7f2d
  uid: f977adb0-f4ff-460a-afd5-8b9ba429e5a6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:03Z"
  name: default
  namespace: t1e4b7f2d
  uid: ca1d6797-6239-436b-a8d6-97847dc23ca3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:49:03Z"
  name: default
  namespace: t1e4b7f2d-edge
  uid: 09800edb-c058-4dc1-92c6-b1a99ba425a6
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/installation: t1e4b7f2d
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/orders-db\":\"93170232:e75959f6c7e8712cd9b366f0\"},\"template\":\"2d87270809bb862568a22201\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T04:49:04Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{},\"f:client\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:terminationGracePeriodSeconds\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:04Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T04:49:04Z"
  name: web
  namespace: t1e4b7f2d
  uid: 5c3b2bea-62fe-4b32-b6fe-b6d23b95195a
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
      client: pooled
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
        client: pooled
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
  - lastTransitionTime: "2026-12-31T04:49:04Z"
    lastUpdateTime: "2026-12-31T04:49:04Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:49:04Z"
    lastUpdateTime: "2026-12-31T04:49:04Z"
    message: ReplicaSet "web-55cd549c8" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/installation: t1e4b7f2d
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/orders-writer\"],\"rotated\":\"2026-12-31T04:49:05Z\",\"trial\":{\"outcome\":\"passed\",\"sources\":[\"Secret/orders-writer\"],\"at\":\"2026-12-31T04:49:06Z\",\"since\":\"2026-12-31T04:49:06Z\",\"available\":1},\"sources\":{\"Secret/orders-writer\":\"0ddad4a4:489f27b2d7bee1a8d85d6023\"},\"template\":\"06e20081d5c4ed29e6a12b24\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T04:49:04Z"
  generation: 5
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}},\"f:terminationGracePeriodSeconds\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:49:04Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T04:49:07Z"
  name: worker
  namespace: t1e4b7f2d
  uid: 47eeb5ef-05d3-430d-86b2-d7490a2c0990
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: worker
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: d4f4126812da09ba5fda56bf
      labels:
        app: worker
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: orders-writer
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
  - lastTransitionTime: "2026-12-31T04:49:05Z"
    lastUpdateTime: "2026-12-31T04:49:05Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:49:04Z"
    lastUpdateTime: "2026-12-31T04:49:07Z"
    message: ReplicaSet "worker-c7895bff9" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 5
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/installation: t1e4b7f2d
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/orders-db\":\"93170232:e75959f6c7e8712cd9b366f0\"},\"template\":\"2d87270809bb862568a22201\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T04:49:04Z"
  generation: 1
  labels:
    app: web
    client: pooled
    pod-template-hash: 55cd549c8
  name: web-55cd549c8
  namespace: t1e4b7f2d
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: 5c3b2bea-62fe-4b32-b6fe-b6d23b95195a
  uid: a19d7bee-bacb-456b-a24f-ec75ced56462
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      client: pooled
      pod-template-hash: 55cd549c8
  template:
    metadata:
      labels:
        app: web
        client: pooled
        pod-template-hash: 55cd549c8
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
    bowline.dev/installation: t1e4b7f2d
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it waits for its turn to roll\",\"cause\":[\"Secret/orders-writer\"],\"pending\":{\"podsBefore\":\"2026-12-31T04:49:06Z\",\"certain\":true},\"waitingSince\":\"2026-12-31T04:49:05Z\",\"revoked\":true,\"sources\":{\"Secret/orders-writer\":\"0ddad4a4:489f27b2d7bee1a8d85d6023\"},\"template\":\"f3ff0088110ae1c3e17a3776\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T04:49:04Z"
  generation: 2
  labels:
    app: worker
    pod-template-hash: 7d98567d4f
  name: worker-7d98567d4f
  namespace: t1e4b7f2d
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: worker
    uid: 47eeb5ef-05d3-430d-86b2-d7490a2c0990
  uid: 3d328c57-8679-4f4d-abf4-f1440a11f674
spec:
  replicas: 0
  selector:
    matchLabels:
      app: worker
      pod-template-hash: 7d98567d4f
  template:
    metadata:
      labels:
        app: worker
        pod-template-hash: 7d98567d4f
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: orders-writer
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
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/installation: t1e4b7f2d
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/orders-writer\"],\"rotated\":\"2026-12-31T04:49:05Z\",\"trial\":{\"outcome\":\"passed\",\"sources\":[\"Secret/orders-writer\"],\"at\":\"2026-12-31T04:49:06Z\",\"since\":\"2026-12-31T04:49:06Z\",\"available\":1},\"sources\":{\"Secret/orders-writer\":\"0ddad4a4:489f27b2d7bee1a8d85d6023\"},\"template\":\"06e20081d5c4ed29e6a12b24\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T04:49:06Z"
  generation: 1
  labels:
    app: worker
    pod-template-hash: c7895bff9
  name: worker-c7895bff9
  namespace: t1e4b7f2d
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: worker
    uid: 47eeb5ef-05d3-430d-86b2-d7490a2c0990
  uid: da9c2cfb-692f-40ce-9918-fe4f20b8c334
spec:
  replicas: 1
  selector:
    matchLabels:
      app: worker
      pod-template-hash: c7895bff9
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: d4f4126812da09ba5fda56bf
      labels:
        app: worker
        pod-template-hash: c7895bff9
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: orders-writer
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
  creationTimestamp: "2026-12-31T04:49:04Z"
  generateName: web-55cd549c8-
  generation: 1
  labels:
    app: web
    client: pooled
    pod-template-hash: 55cd549c8
  name: web-55cd549c8-n7b8q
  namespace: t1e4b7f2d
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-55cd549c8
    uid: a19d7bee-bacb-456b-a24f-ec75ced56462
  uid: d9d82253-83ec-4dfc-b156-2c479e82e766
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
      name: kube-api-access-gzckv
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
  - name: kube-api-access-gzckv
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
    lastTransitionTime: "2026-12-31T04:49:04Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:04Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:04Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:04Z"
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
        startedAt: "2026-12-31T04:49:04Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:49:04Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: d4f4126812da09ba5fda56bf
  creationTimestamp: "2026-12-31T04:49:07Z"
  generateName: worker-c7895bff9-
  generation: 1
  labels:
    app: worker
    pod-template-hash: c7895bff9
  name: worker-c7895bff9-8wvwk
  namespace: t1e4b7f2d
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: worker-c7895bff9
    uid: da9c2cfb-692f-40ce-9918-fe4f20b8c334
  uid: 3899713f-207f-4082-8fe1-0b6dae4b8075
spec:
  containers:
  - envFrom:
    - secretRef:
        name: orders-writer
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-vp7mc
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
  - name: kube-api-access-vp7mc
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
    lastTransitionTime: "2026-12-31T04:49:07Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T04:49:07Z"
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
        startedAt: "2026-12-31T04:49:07Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T04:49:07Z"
