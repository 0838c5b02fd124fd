---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:44Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:value\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:value\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:45Z"
  name: held
  namespace: workloads
  uid: 5d3d37df-054d-4129-925b-ec8d71b5ec84
stringData:
  value: second
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:44Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:value\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:value\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:45Z"
  name: settings
  namespace: workloads
  uid: a3f77bd1-30a3-438e-9bbd-74033cd26c5b
stringData:
  value: second
type: Opaque
---
apiVersion: v1
data:
  colour: blue
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:15:44Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:colour\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  name: settings
  namespace: workloads
  uid: 592346df-6a0b-41ed-bd8b-622907948b78
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"18f262dc:cf2683178096d320c3552b38\",\"Secret/settings\":\"18f262dc:38d9a6371ee2229df40cbe0c\"},\"template\":\"ef091d6541e703b2ee401766\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 4
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:15:47Z"
  name: rolled
  namespace: workloads
  uid: a43fe8a0-4792-4d9a-8cc7-ed2d1eaff512
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: deployment-rolled
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 4c9193ab7d1196609f03589a
      labels:
        app: deployment-rolled
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: settings
        - configMapRef:
            name: settings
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
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:45Z"
    lastUpdateTime: "2026-12-25T18:15:45Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:44Z"
    lastUpdateTime: "2026-12-25T18:15:47Z"
    message: ReplicaSet "rolled-64dfb864d" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 4
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T18:15:46Z\",\"sources\":{\"Secret/settings\":\"f8c64d0c:b1a5161b1446f55549b0f0bc\"},\"template\":\"a5d7eddb79195195a971e7b3\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FAILS_WITH\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:15:46Z"
  name: rolling
  namespace: workloads
  uid: 2e7692dd-f8f7-41c6-aa9b-53111ac89bb4
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: deployment-rolling
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 4e9ad9561e49ebde138eed40
      labels:
        app: deployment-rolling
    spec:
      containers:
      - env:
        - name: FAILS_WITH
          valueFrom:
            secretKeyRef:
              key: value
              name: settings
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
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:45Z"
    lastUpdateTime: "2026-12-25T18:15:45Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:45Z"
    lastUpdateTime: "2026-12-25T18:15:46Z"
    message: ReplicaSet "rolling-7cfdcdcfd9" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 3
  readyReplicas: 1
  replicas: 2
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: never
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/held\"],\"pending\":{\"podsBefore\":\"2026-12-25T18:15:46Z\",\"certain\":true},\"sources\":{\"Secret/held\":\"dd212c70:5997eebe1fdf02044b3f4c2a\"},\"template\":\"c4f8be75808282a2e743eba5\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:15:46Z"
  name: stale
  namespace: workloads
  uid: 93b720e0-958c-4543-8e4a-4b0fc8113e92
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: deployment-stale
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: deployment-stale
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: held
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
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:45Z"
    lastUpdateTime: "2026-12-25T18:15:45Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:45Z"
    lastUpdateTime: "2026-12-25T18:15:45Z"
    message: ReplicaSet "stale-794f9b6455" has successfully progressed.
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
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"stalled\",\"message\":\"Secret lost does not exist, so no new Pod could start; restore it\",\"sources\":{\"Secret/lost\":\"d63fddbf:18f7c4c032b57b9c02f74337\"},\"template\":\"b12efed75f11cc190d026ea7\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:15:45Z"
  name: stalled
  namespace: workloads
  uid: 576fae3d-8460-4b9b-be04-a418f9c726db
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: deployment-stalled
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: deployment-stalled
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: lost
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
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:45Z"
    lastUpdateTime: "2026-12-25T18:15:45Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:45Z"
    lastUpdateTime: "2026-12-25T18:15:45Z"
    message: ReplicaSet "stalled-5b78c98b44" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"5f4fc86a:335d5f8173a79144d908ae90\",\"Secret/settings\":\"5f4fc86a:dbf84755c238bb6d360edd0b\"},\"template\":\"77490dc272459bdb477b0089\"}"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:15:47Z"
  name: rolled
  namespace: workloads
  uid: c27e685f-4e47-4a72-8ead-7d1fe0584866
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: statefulset-rolled
  serviceName: ""
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 0ce3468cbd8e7f8d85256cd4
      labels:
        app: statefulset-rolled
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: settings
        - configMapRef:
            name: settings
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
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
status:
  availableReplicas: 1
  collisionCount: 0
  currentReplicas: 1
  currentRevision: rolled-c5db75767
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updateRevision: rolled-c5db75767
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    bowline.dev/rollout: never
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/held\"],\"pending\":{\"podsBefore\":\"2026-12-25T18:15:46Z\",\"certain\":false},\"sources\":{\"Secret/held\":\"25c6a1fb:2bcbc5e9ec982f79fc677e20\"},\"template\":\"e0d0ae92beb6537509af97f7\"}"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}},\"f:updateStrategy\":{\"f:type\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:15:47Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:edited\":{}}}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:47Z"
  name: stale
  namespace: workloads
  uid: 7f51c43c-a987-483b-a28c-935bfedac5df
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: statefulset-stale
  serviceName: ""
  template:
    metadata:
      labels:
        app: statefulset-stale
        edited: "yes"
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: held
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
      terminationGracePeriodSeconds: 30
  updateStrategy:
    type: OnDelete
status:
  availableReplicas: 1
  collisionCount: 0
  currentReplicas: 1
  currentRevision: stale-64d56689f
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updateRevision: stale-f4d649699
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"bd250684:f78c4707c7b765d278cdff3a\",\"Secret/settings\":\"bd250684:e0ab399a5daf3d9f9ff1fd52\"},\"template\":\"66cd77b9248a1e0cbd019b58\"}"
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:15:47Z"
  name: rolled
  namespace: workloads
  uid: e1773179-a402-4c54-86cd-75717b5ae71f
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: daemonset-rolled
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 8ded23ce213a7302413aee02
      labels:
        app: daemonset-rolled
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: settings
        - configMapRef:
            name: settings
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
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 1
  desiredNumberScheduled: 1
  numberAvailable: 1
  numberMisscheduled: 0
  numberReady: 1
  observedGeneration: 2
  updatedNumberScheduled: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"ConfigMap/settings\":\"18f262dc:cf2683178096d320c3552b38\",\"Secret/settings\":\"18f262dc:3ccc1c1dea32b6b52e43c1aa\"},\"template\":\"165418552f893b72c5a2f390\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 2
  labels:
    app: deployment-rolled
    pod-template-hash: 5f4f774797
  name: rolled-5f4f774797
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolled
    uid: a43fe8a0-4792-4d9a-8cc7-ed2d1eaff512
  uid: d20c37f2-5999-4f3d-813c-8a78a5287a2a
spec:
  replicas: 0
  selector:
    matchLabels:
      app: deployment-rolled
      pod-template-hash: 5f4f774797
  template:
    metadata:
      labels:
        app: deployment-rolled
        pod-template-hash: 5f4f774797
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: settings
        - configMapRef:
            name: settings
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
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"18f262dc:cf2683178096d320c3552b38\",\"Secret/settings\":\"18f262dc:38d9a6371ee2229df40cbe0c\"},\"template\":\"ef091d6541e703b2ee401766\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:46Z"
  generation: 1
  labels:
    app: deployment-rolled
    pod-template-hash: 64dfb864d
  name: rolled-64dfb864d
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolled
    uid: a43fe8a0-4792-4d9a-8cc7-ed2d1eaff512
  uid: 146c7267-323b-4b39-b262-3f87aa6a25e3
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-rolled
      pod-template-hash: 64dfb864d
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 4c9193ab7d1196609f03589a
      labels:
        app: deployment-rolled
        pod-template-hash: 64dfb864d
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: settings
        - configMapRef:
            name: settings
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
      terminationGracePeriodSeconds: 30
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
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/settings\":\"f8c64d0c:a9af08e1b951a72886b46550\"},\"template\":\"7ece354e7712e3f5a8be0e42\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 5677645b6c
  name: rolling-5677645b6c
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolling
    uid: 2e7692dd-f8f7-41c6-aa9b-53111ac89bb4
  uid: 1756c72a-92da-473b-9a96-0f5189916584
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-rolling
      pod-template-hash: 5677645b6c
  template:
    metadata:
      labels:
        app: deployment-rolling
        pod-template-hash: 5677645b6c
    spec:
      containers:
      - env:
        - name: FAILS_WITH
          valueFrom:
            secretKeyRef:
              key: value
              name: settings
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
      terminationGracePeriodSeconds: 30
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
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T18:15:46Z\",\"sources\":{\"Secret/settings\":\"f8c64d0c:b1a5161b1446f55549b0f0bc\"},\"template\":\"a5d7eddb79195195a971e7b3\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:46Z"
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 7cfdcdcfd9
  name: rolling-7cfdcdcfd9
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolling
    uid: 2e7692dd-f8f7-41c6-aa9b-53111ac89bb4
  uid: 94db31fd-6249-49e0-8b62-753a87dfb4ac
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-rolling
      pod-template-hash: 7cfdcdcfd9
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 4e9ad9561e49ebde138eed40
      labels:
        app: deployment-rolling
        pod-template-hash: 7cfdcdcfd9
    spec:
      containers:
      - env:
        - name: FAILS_WITH
          valueFrom:
            secretKeyRef:
              key: value
              name: settings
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
      terminationGracePeriodSeconds: 30
status:
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/rollout: never
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/held\"],\"pending\":{\"podsBefore\":\"2026-12-25T18:15:46Z\",\"certain\":true},\"sources\":{\"Secret/held\":\"dd212c70:5997eebe1fdf02044b3f4c2a\"},\"template\":\"c4f8be75808282a2e743eba5\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 1
  labels:
    app: deployment-stale
    pod-template-hash: 794f9b6455
  name: stale-794f9b6455
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: stale
    uid: 93b720e0-958c-4543-8e4a-4b0fc8113e92
  uid: 547d9fa7-b743-461b-af15-157d576b6f88
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-stale
      pod-template-hash: 794f9b6455
  template:
    metadata:
      labels:
        app: deployment-stale
        pod-template-hash: 794f9b6455
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: held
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
      terminationGracePeriodSeconds: 30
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
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"stalled\",\"message\":\"Secret lost does not exist, so no new Pod could start; restore it\",\"sources\":{\"Secret/lost\":\"d63fddbf:18f7c4c032b57b9c02f74337\"},\"template\":\"b12efed75f11cc190d026ea7\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 1
  labels:
    app: deployment-stalled
    pod-template-hash: 5b78c98b44
  name: stalled-5b78c98b44
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: stalled
    uid: 576fae3d-8460-4b9b-be04-a418f9c726db
  uid: bf93a473-7503-4fb0-b2af-0cab82c5d1f4
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-stalled
      pod-template-hash: 5b78c98b44
  template:
    metadata:
      labels:
        app: deployment-stalled
        pod-template-hash: 5b78c98b44
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: lost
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
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: statefulset-rolled
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: settings
          - configMapRef:
              name: settings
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
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  annotations:
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:44Z"
  labels:
    app: statefulset-rolled
    controller.kubernetes.io/hash: 57749d4b5c
  name: rolled-57749d4b5c
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: rolled
    uid: c27e685f-4e47-4a72-8ead-7d1fe0584866
  uid: 51148820-bf2a-457c-a0dd-29fc32a23c64
revision: 1
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        annotations:
          bowline.dev/rollout-stamp: 8ded23ce213a7302413aee02
        labels:
          app: daemonset-rolled
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: settings
          - configMapRef:
              name: settings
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
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T18:15:46Z\",\"sources\":{\"ConfigMap/settings\":\"bd250684:f78c4707c7b765d278cdff3a\",\"Secret/settings\":\"bd250684:e0ab399a5daf3d9f9ff1fd52\"},\"template\":\"66cd77b9248a1e0cbd019b58\"}"
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T18:15:46Z"
  labels:
    app: daemonset-rolled
    controller-revision-hash: 74b69b984b
  name: rolled-74b69b984b
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: rolled
    uid: e1773179-a402-4c54-86cd-75717b5ae71f
  uid: 9e788637-47d5-4c87-b15c-05d57206d744
revision: 2
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: daemonset-rolled
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: settings
          - configMapRef:
              name: settings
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
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  annotations:
    bowline.dev/rollout: auto
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T18:15:44Z"
  labels:
    app: daemonset-rolled
    controller-revision-hash: 85b6f7746b
  name: rolled-85b6f7746b
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: rolled
    uid: e1773179-a402-4c54-86cd-75717b5ae71f
  uid: a2793300-534a-447f-9ffe-35ae4d16214d
revision: 1
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        annotations:
          bowline.dev/rollout-stamp: 0ce3468cbd8e7f8d85256cd4
        labels:
          app: statefulset-rolled
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: settings
          - configMapRef:
              name: settings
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
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T18:15:46Z\",\"sources\":{\"ConfigMap/settings\":\"5f4fc86a:335d5f8173a79144d908ae90\",\"Secret/settings\":\"5f4fc86a:dbf84755c238bb6d360edd0b\"},\"template\":\"77490dc272459bdb477b0089\"}"
  creationTimestamp: "2026-12-25T18:15:46Z"
  labels:
    app: statefulset-rolled
    controller.kubernetes.io/hash: c5db75767
  name: rolled-c5db75767
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: rolled
    uid: c27e685f-4e47-4a72-8ead-7d1fe0584866
  uid: ee003441-e8a9-4bcc-a97b-c25952ace6e5
revision: 2
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: statefulset-stale
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: held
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
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  annotations:
    bowline.dev/rollout: never
  creationTimestamp: "2026-12-25T18:15:44Z"
  labels:
    app: statefulset-stale
    controller.kubernetes.io/hash: 64d56689f
  name: stale-64d56689f
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: stale
    uid: 7f51c43c-a987-483b-a28c-935bfedac5df
  uid: 44019e97-0932-46df-b2ec-d5805c0c9b6d
revision: 1
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: statefulset-stale
          edited: "yes"
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: held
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
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  annotations:
    bowline.dev/rollout: never
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/held\"],\"pending\":{\"podsBefore\":\"2026-12-25T18:15:46Z\",\"certain\":true},\"sources\":{\"Secret/held\":\"25c6a1fb:2bcbc5e9ec982f79fc677e20\"},\"template\":\"920a8557d6a8e99c8af1736c\"}"
  creationTimestamp: "2026-12-25T18:15:47Z"
  labels:
    app: statefulset-stale
    controller.kubernetes.io/hash: f4d649699
    edited: "yes"
  name: stale-f4d649699
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: stale
    uid: 7f51c43c-a987-483b-a28c-935bfedac5df
  uid: 710dd466-c2eb-4258-acf5-bfd1382d950f
revision: 2
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 0ce3468cbd8e7f8d85256cd4
  creationTimestamp: "2026-12-25T18:15:47Z"
  generateName: rolled-
  generation: 1
  labels:
    app: statefulset-rolled
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: rolled-c5db75767
    statefulset.kubernetes.io/pod-name: rolled-0
  name: rolled-0
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: rolled
    uid: c27e685f-4e47-4a72-8ead-7d1fe0584866
  uid: 56fd64b7-4252-4fe8-aa4a-f8830b6a81bc
spec:
  containers:
  - envFrom:
    - secretRef:
        name: settings
    - configMapRef:
        name: settings
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-z8qnw
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: rolled-0
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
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
  - name: kube-api-access-z8qnw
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
    lastTransitionTime: "2026-12-25T18:15:47Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:47Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:47Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:47Z"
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
        startedAt: "2026-12-25T18:15:47Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 4c9193ab7d1196609f03589a
  creationTimestamp: "2026-12-25T18:15:46Z"
  generateName: rolled-64dfb864d-
  generation: 1
  labels:
    app: deployment-rolled
    pod-template-hash: 64dfb864d
  name: rolled-64dfb864d-cfhqv
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolled-64dfb864d
    uid: 146c7267-323b-4b39-b262-3f87aa6a25e3
  uid: b2da60e4-5297-42a3-a6f8-0096604672d7
spec:
  containers:
  - envFrom:
    - secretRef:
        name: settings
    - configMapRef:
        name: settings
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dxwgq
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
  terminationGracePeriodSeconds: 30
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
  - name: kube-api-access-dxwgq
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
    lastTransitionTime: "2026-12-25T18:15:46Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:46Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:46Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:46Z"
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
        startedAt: "2026-12-25T18:15:46Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 8ded23ce213a7302413aee02
  creationTimestamp: "2026-12-25T18:15:46Z"
  generateName: rolled-
  generation: 1
  labels:
    app: daemonset-rolled
    controller-revision-hash: 74b69b984b
    pod-template-generation: "2"
  name: rolled-mpqsz
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: rolled
    uid: e1773179-a402-4c54-86cd-75717b5ae71f
  uid: f595327c-b0bc-44e3-9cac-3c97d9d52b14
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - stand-in
  containers:
  - envFrom:
    - secretRef:
        name: settings
    - configMapRef:
        name: settings
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-m55l7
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
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/disk-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/memory-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/pid-pressure
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/unschedulable
    operator: Exists
  volumes:
  - name: kube-api-access-m55l7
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
    lastTransitionTime: "2026-12-25T18:15:46Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:47Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:47Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:46Z"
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
        startedAt: "2026-12-25T18:15:46Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:15:44Z"
  generateName: rolling-5677645b6c-
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 5677645b6c
  name: rolling-5677645b6c-zh8hd
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolling-5677645b6c
    uid: 1756c72a-92da-473b-9a96-0f5189916584
  uid: 246c5d1b-cdac-42cf-9941-3c79a3e3fc7c
spec:
  containers:
  - env:
    - name: FAILS_WITH
      valueFrom:
        secretKeyRef:
          key: value
          name: settings
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5jl42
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
  terminationGracePeriodSeconds: 30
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
  - name: kube-api-access-5jl42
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
    lastTransitionTime: "2026-12-25T18:15:44Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:44Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:44Z"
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
        startedAt: "2026-12-25T18:15:44Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:44Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 4e9ad9561e49ebde138eed40
  creationTimestamp: "2026-12-25T18:15:46Z"
  generateName: rolling-7cfdcdcfd9-
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 7cfdcdcfd9
  name: rolling-7cfdcdcfd9-24njd
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolling-7cfdcdcfd9
    uid: 94db31fd-6249-49e0-8b62-753a87dfb4ac
  uid: ae041a81-1217-4e57-a424-3bb65c30f27a
spec:
  containers:
  - env:
    - name: FAILS_WITH
      valueFrom:
        secretKeyRef:
          key: value
          name: settings
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qcwzw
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
  terminationGracePeriodSeconds: 30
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
  - name: kube-api-access-qcwzw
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
    lastTransitionTime: "2026-12-25T18:15:46Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:46Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:46Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:46Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: app
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:15:46Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:15:44Z"
  generateName: stale-
  generation: 1
  labels:
    app: statefulset-stale
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: stale-64d56689f
    statefulset.kubernetes.io/pod-name: stale-0
  name: stale-0
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: stale
    uid: 7f51c43c-a987-483b-a28c-935bfedac5df
  uid: 073c0a3d-25eb-4048-891c-36707f5d375f
spec:
  containers:
  - envFrom:
    - secretRef:
        name: held
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-p25rf
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostname: stale-0
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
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
  - name: kube-api-access-p25rf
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
    lastTransitionTime: "2026-12-25T18:15:44Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:45Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:45Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:44Z"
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
        startedAt: "2026-12-25T18:15:44Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:44Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:15:44Z"
  generateName: stale-794f9b6455-
  generation: 1
  labels:
    app: deployment-stale
    pod-template-hash: 794f9b6455
  name: stale-794f9b6455-knvbj
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: stale-794f9b6455
    uid: 547d9fa7-b743-461b-af15-157d576b6f88
  uid: 29f09501-2b07-4979-a7a7-7b6ec2a41239
spec:
  containers:
  - envFrom:
    - secretRef:
        name: held
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-jtxk8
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
  terminationGracePeriodSeconds: 30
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
  - name: kube-api-access-jtxk8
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
    lastTransitionTime: "2026-12-25T18:15:44Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:44Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:44Z"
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
        startedAt: "2026-12-25T18:15:44Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:44Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:15:44Z"
  generateName: stalled-5b78c98b44-
  generation: 1
  labels:
    app: deployment-stalled
    pod-template-hash: 5b78c98b44
  name: stalled-5b78c98b44-l9fc7
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: stalled-5b78c98b44
    uid: bf93a473-7503-4fb0-b2af-0cab82c5d1f4
  uid: ac1a048f-ff4a-4b89-8727-7c1d23b0872a
spec:
  containers:
  - envFrom:
    - secretRef:
        name: lost
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-scpn5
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
  terminationGracePeriodSeconds: 30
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
  - name: kube-api-access-scpn5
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
    lastTransitionTime: "2026-12-25T18:15:45Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:45Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:45Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:45Z"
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
        startedAt: "2026-12-25T18:15:45Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:45Z"
