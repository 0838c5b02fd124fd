---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:21Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:value\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:21Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:value\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T14:56:23Z"
  name: settings
  namespace: workloads
  uid: 2f1d675e-b227-474e-9c2f-55505c77fe48
stringData:
  value: second
type: Opaque
---
apiVersion: v1
data:
  colour: blue
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:56:21Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:colour\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:21Z"
  name: settings
  namespace: workloads
  uid: f594879c-f35b-4264-a7df-452a9a70323a
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"d172417f:caf18a941bfb977cd595a75d\",\"Secret/settings\":\"d172417f:9d089ec48fc14d459a507a7c\"},\"template\":\"1a1d8cc74a6365139bf22fca\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T14:56:21Z"
  generation: 4
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:21Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T14:56:25Z"
  name: rolled
  namespace: workloads
  uid: 928dd6df-b049-4977-9197-ae6fad3552a2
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
        bowline.dev/rollout-stamp: af5b3bb166c762fa12b18d0f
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
  - lastTransitionTime: "2026-12-25T14:56:21Z"
    lastUpdateTime: "2026-12-25T14:56:21Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:56:21Z"
    lastUpdateTime: "2026-12-25T14:56:25Z"
    message: ReplicaSet "rolled-59bf794586" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T14:56:24Z\",\"sources\":{\"Secret/settings\":\"f2d107b1:3ac75855b0f851050d02b2b5\"},\"template\":\"504869dbbc9c6189756c3fb6\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T14:56:21Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FAILS_WITH\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:21Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T14:56:24Z"
  name: rolling
  namespace: workloads
  uid: b42c9c1a-85b6-4b93-9c7e-a2d265dfbe88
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
        bowline.dev/rollout-stamp: 428477664341b6619c650419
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
  - lastTransitionTime: "2026-12-25T14:56:22Z"
    lastUpdateTime: "2026-12-25T14:56:22Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:56:21Z"
    lastUpdateTime: "2026-12-25T14:56:24Z"
    message: Created new replica set "rolling-d5f5d57d7"
    reason: NewReplicaSetCreated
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
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/settings\"],\"pending\":{\"podsBefore\":\"2026-12-25T14:56:24Z\",\"certain\":true},\"sources\":{\"ConfigMap/settings\":\"e102d7bd:169b0efe4b398a61fccdfe14\",\"Secret/settings\":\"e102d7bd:961874b3c0dca36a6945490e\"},\"template\":\"2f929c21f2e4b700be52a760\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:21Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:21Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T14:56:24Z"
  name: stale
  namespace: workloads
  uid: 1013db97-8cc1-4391-8594-ede2fc78b53f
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
  - lastTransitionTime: "2026-12-25T14:56:22Z"
    lastUpdateTime: "2026-12-25T14:56:22Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:56:21Z"
    lastUpdateTime: "2026-12-25T14:56:22Z"
    message: ReplicaSet "stale-5fb668db56" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"3800fc57:b0d8a9e300fbe65e320b16aa\",\"Secret/settings\":\"3800fc57:79db734d08c687b587e1f0e3\"},\"template\":\"c1d3ad707640e7e50e65c17c\"}"
  creationTimestamp: "2026-12-25T14:56:21Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:21Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T14:56:25Z"
  name: rolled
  namespace: workloads
  uid: 0f7d5d4c-d13c-42c3-ab1f-f3ed88994aa4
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
        bowline.dev/rollout-stamp: 031a0d8423f561dfda759e6b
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
  currentRevision: rolled-654cb579f
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updateRevision: rolled-654cb579f
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"10e5203b:1fdeecaebd4e2b2d06dcad17\",\"Secret/settings\":\"10e5203b:baf922c1a4ea2d75526d592a\"},\"template\":\"2cb4bdda2238ef166b4becb1\"}"
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T14:56:21Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:21Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T14:56:25Z"
  name: rolled
  namespace: workloads
  uid: 1bbd62b2-f7f4-409b-ba46-5bbe78a648af
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: daemonset-rolled
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: c668c844cf8fd074f9bc95d4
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"d172417f:caf18a941bfb977cd595a75d\",\"Secret/settings\":\"d172417f:9d089ec48fc14d459a507a7c\"},\"template\":\"1a1d8cc74a6365139bf22fca\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T14:56:24Z"
  generation: 1
  labels:
    app: deployment-rolled
    pod-template-hash: 59bf794586
  name: rolled-59bf794586
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolled
    uid: 928dd6df-b049-4977-9197-ae6fad3552a2
  uid: d4d1f0f3-a223-4d14-b0a0-f15825c56c58
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-rolled
      pod-template-hash: 59bf794586
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: af5b3bb166c762fa12b18d0f
      labels:
        app: deployment-rolled
        pod-template-hash: 59bf794586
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"ConfigMap/settings\":\"d172417f:caf18a941bfb977cd595a75d\",\"Secret/settings\":\"d172417f:f9728a8eeb9f0bb16dcb86bb\"},\"template\":\"78b10b7303e36ec59b332b41\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:21Z"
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
    uid: 928dd6df-b049-4977-9197-ae6fad3552a2
  uid: 3ab3e837-8969-4c59-9e33-4b7c3ba79d84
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/settings\":\"f2d107b1:3320b648d4fdf03455f01492\"},\"template\":\"4fe5b72744c27aad0c9622cc\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:21Z"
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
    uid: b42c9c1a-85b6-4b93-9c7e-a2d265dfbe88
  uid: 34b56ebe-658a-45da-984c-6d70b440c8b9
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T14:56:24Z\",\"sources\":{\"Secret/settings\":\"f2d107b1:3ac75855b0f851050d02b2b5\"},\"template\":\"504869dbbc9c6189756c3fb6\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T14:56:24Z"
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: d5f5d57d7
  name: rolling-d5f5d57d7
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolling
    uid: b42c9c1a-85b6-4b93-9c7e-a2d265dfbe88
  uid: 219ef42e-311b-4aad-ba9b-9579bdef56b2
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-rolling
      pod-template-hash: d5f5d57d7
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 428477664341b6619c650419
      labels:
        app: deployment-rolling
        pod-template-hash: d5f5d57d7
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
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/settings\"],\"pending\":{\"podsBefore\":\"2026-12-25T14:56:24Z\",\"certain\":true},\"sources\":{\"ConfigMap/settings\":\"e102d7bd:169b0efe4b398a61fccdfe14\",\"Secret/settings\":\"e102d7bd:961874b3c0dca36a6945490e\"},\"template\":\"2f929c21f2e4b700be52a760\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:21Z"
  generation: 1
  labels:
    app: deployment-stale
    pod-template-hash: 5fb668db56
  name: stale-5fb668db56
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: stale
    uid: 1013db97-8cc1-4391-8594-ede2fc78b53f
  uid: 5c30f389-05f1-409e-ad7e-91c68bfc01a6
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-stale
      pod-template-hash: 5fb668db56
  template:
    metadata:
      labels:
        app: deployment-stale
        pod-template-hash: 5fb668db56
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
  creationTimestamp: "2026-12-25T14:56:21Z"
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
    uid: 0f7d5d4c-d13c-42c3-ab1f-f3ed88994aa4
  uid: 0e98e2a6-f7b4-4931-bdd3-670eea9ba104
revision: 1
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        annotations:
          bowline.dev/rollout-stamp: 031a0d8423f561dfda759e6b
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T14:56:24Z\",\"sources\":{\"ConfigMap/settings\":\"3800fc57:b0d8a9e300fbe65e320b16aa\",\"Secret/settings\":\"3800fc57:79db734d08c687b587e1f0e3\"},\"template\":\"c1d3ad707640e7e50e65c17c\"}"
  creationTimestamp: "2026-12-25T14:56:24Z"
  labels:
    app: statefulset-rolled
    controller.kubernetes.io/hash: 654cb579f
  name: rolled-654cb579f
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: rolled
    uid: 0f7d5d4c-d13c-42c3-ab1f-f3ed88994aa4
  uid: 533f4bff-b586-4cf7-b8bf-46bef890e808
revision: 2
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        annotations:
          bowline.dev/rollout-stamp: c668c844cf8fd074f9bc95d4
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T14:56:24Z\",\"sources\":{\"ConfigMap/settings\":\"10e5203b:1fdeecaebd4e2b2d06dcad17\",\"Secret/settings\":\"10e5203b:baf922c1a4ea2d75526d592a\"},\"template\":\"2cb4bdda2238ef166b4becb1\"}"
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T14:56:24Z"
  labels:
    app: daemonset-rolled
    controller-revision-hash: 6cb5d7f594
  name: rolled-6cb5d7f594
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: rolled
    uid: 1bbd62b2-f7f4-409b-ba46-5bbe78a648af
  uid: d555f544-d674-4fab-b20a-f18576146bcb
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
  creationTimestamp: "2026-12-25T14:56:21Z"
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
    uid: 1bbd62b2-f7f4-409b-ba46-5bbe78a648af
  uid: 49086ea2-0ca3-490d-b8b0-c499ea37dce9
revision: 1
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 031a0d8423f561dfda759e6b
  creationTimestamp: "2026-12-25T14:56:25Z"
  generateName: rolled-
  generation: 1
  labels:
    app: statefulset-rolled
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: rolled-654cb579f
    statefulset.kubernetes.io/pod-name: rolled-0
  name: rolled-0
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: rolled
    uid: 0f7d5d4c-d13c-42c3-ab1f-f3ed88994aa4
  uid: 9447c0d8-81e7-47cd-948c-b54d513ae4cb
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
      name: kube-api-access-2bwbb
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
  - name: kube-api-access-2bwbb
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
    lastTransitionTime: "2026-12-25T14:56:25Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:25Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:25Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:25Z"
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
        startedAt: "2026-12-25T14:56:25Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:25Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: af5b3bb166c762fa12b18d0f
  creationTimestamp: "2026-12-25T14:56:24Z"
  generateName: rolled-59bf794586-
  generation: 1
  labels:
    app: deployment-rolled
    pod-template-hash: 59bf794586
  name: rolled-59bf794586-p9trq
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolled-59bf794586
    uid: d4d1f0f3-a223-4d14-b0a0-f15825c56c58
  uid: 65d012d7-1b72-47fb-b2e2-71a5057d1c19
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
      name: kube-api-access-tlmlw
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
  - name: kube-api-access-tlmlw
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
    lastTransitionTime: "2026-12-25T14:56:24Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:25Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:25Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:24Z"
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
        startedAt: "2026-12-25T14:56:24Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:24Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: c668c844cf8fd074f9bc95d4
  creationTimestamp: "2026-12-25T14:56:24Z"
  generateName: rolled-
  generation: 1
  labels:
    app: daemonset-rolled
    controller-revision-hash: 6cb5d7f594
    pod-template-generation: "2"
  name: rolled-8xb5w
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: rolled
    uid: 1bbd62b2-f7f4-409b-ba46-5bbe78a648af
  uid: 6e00a495-f8f2-41c6-9e77-10473b67851d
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
      name: kube-api-access-zxfws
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
  - name: kube-api-access-zxfws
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
    lastTransitionTime: "2026-12-25T14:56:25Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:25Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:25Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:25Z"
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
        startedAt: "2026-12-25T14:56:25Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:25Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:56:21Z"
  generateName: rolling-5677645b6c-
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 5677645b6c
  name: rolling-5677645b6c-mnzjc
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolling-5677645b6c
    uid: 34b56ebe-658a-45da-984c-6d70b440c8b9
  uid: 1656fe56-2232-40b6-ae58-7277b9ad030f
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
      name: kube-api-access-dgvf7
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
  - name: kube-api-access-dgvf7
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
    lastTransitionTime: "2026-12-25T14:56:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:22Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:22Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:21Z"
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
        startedAt: "2026-12-25T14:56:22Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 428477664341b6619c650419
  creationTimestamp: "2026-12-25T14:56:24Z"
  generateName: rolling-d5f5d57d7-
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: d5f5d57d7
  name: rolling-d5f5d57d7-sqcdx
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolling-d5f5d57d7
    uid: 219ef42e-311b-4aad-ba9b-9579bdef56b2
  uid: e2bc5879-7aa6-4036-9029-c0f9ee2d3718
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
      name: kube-api-access-kd62k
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
  - name: kube-api-access-kd62k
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
    lastTransitionTime: "2026-12-25T14:56:24Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:24Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:24Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:24Z"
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
        startedAt: "2026-12-25T14:56:24Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:24Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:56:21Z"
  generateName: stale-5fb668db56-
  generation: 1
  labels:
    app: deployment-stale
    pod-template-hash: 5fb668db56
  name: stale-5fb668db56-vh4l7
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: stale-5fb668db56
    uid: 5c30f389-05f1-409e-ad7e-91c68bfc01a6
  uid: 97237c76-124c-448e-888c-7aefac794c47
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
      name: kube-api-access-mgglf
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
  - name: kube-api-access-mgglf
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
    lastTransitionTime: "2026-12-25T14:56:22Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:22Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:22Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:22Z"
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
        startedAt: "2026-12-25T14:56:22Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:22Z"
