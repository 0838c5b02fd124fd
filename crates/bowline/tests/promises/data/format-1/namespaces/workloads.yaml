---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:32Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:value\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:32Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:value\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T15:04:33Z"
  name: settings
  namespace: workloads
  uid: f3581d2b-acdd-4817-90e0-9631fb280a1c
stringData:
  value: second
type: Opaque
---
apiVersion: v1
data:
  colour: blue
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T15:04:32Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:colour\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:32Z"
  name: settings
  namespace: workloads
  uid: d99fda07-2052-4175-91f7-131735bfcd23
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"58944016:c5a19841bbfc7878568c2b42\",\"Secret/settings\":\"58944016:eeebad6baad5bc61d87e0f77\"},\"template\":\"fbcd4bf1eaaf5497d8426cd1\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T15:04:32Z"
  generation: 4
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:32Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T15:04:35Z"
  name: rolled
  namespace: workloads
  uid: b0f24496-db25-40a7-af28-fd3562eabceb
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
        bowline.dev/rollout-stamp: f498a30fe50c1a37a8dd861e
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
  - lastTransitionTime: "2026-12-25T15:04:33Z"
    lastUpdateTime: "2026-12-25T15:04:33Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:04:32Z"
    lastUpdateTime: "2026-12-25T15:04:35Z"
    message: ReplicaSet "rolled-699cb946db" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T15:04:34Z\",\"sources\":{\"Secret/settings\":\"0ba1aeb6:272db668a6e78b3732ecf3ce\"},\"template\":\"6923bf238048aebb9078a573\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T15:04:32Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FAILS_WITH\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:32Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T15:04:34Z"
  name: rolling
  namespace: workloads
  uid: 0070759a-6c84-48ae-9d34-b2f736c39939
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
        bowline.dev/rollout-stamp: d7de21cd4e272b9c9ccb365d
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
  - lastTransitionTime: "2026-12-25T15:04:33Z"
    lastUpdateTime: "2026-12-25T15:04:33Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:04:33Z"
    lastUpdateTime: "2026-12-25T15:04:35Z"
    message: ReplicaSet "rolling-7cbcb4b55b" is progressing.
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
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/settings\"],\"pending\":{\"podsBefore\":\"2026-12-25T15:04:34Z\",\"certain\":true},\"sources\":{\"ConfigMap/settings\":\"337ecfd0:3f6ecdf12a10d7ba2c99a2f6\",\"Secret/settings\":\"337ecfd0:5fef13f8da1ae198420046a9\"},\"template\":\"53ad23f5ca436d49bbf9e0e2\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:32Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:32Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T15:04:34Z"
  name: stale
  namespace: workloads
  uid: 35226902-3596-471f-ae04-30cbd642fe2e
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
  - lastTransitionTime: "2026-12-25T15:04:33Z"
    lastUpdateTime: "2026-12-25T15:04:33Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:04:32Z"
    lastUpdateTime: "2026-12-25T15:04:33Z"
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"dc679590:6585aa43275ab8034dcd97e1\",\"Secret/settings\":\"dc679590:443dbd7850c9d6216b0e2cda\"},\"template\":\"0211265ce33429c2056a7a10\"}"
  creationTimestamp: "2026-12-25T15:04:32Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:32Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T15:04:35Z"
  name: rolled
  namespace: workloads
  uid: cfea96b3-a94e-4a5b-8518-78f1e0931f52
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
        bowline.dev/rollout-stamp: 20248668ae4d09eb30a9f374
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
  currentRevision: rolled-d8d74b8c9
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updateRevision: rolled-d8d74b8c9
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"dd3b49a3:4bcb22bd0c0bb9397424f956\",\"Secret/settings\":\"dd3b49a3:1684fe413fc5c0fc49677acf\"},\"template\":\"3aec5bf7758385e09eca104f\"}"
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T15:04:32Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:32Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T15:04:35Z"
  name: rolled
  namespace: workloads
  uid: 69d50897-32a7-4ffb-8367-f9830e0e6f95
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: daemonset-rolled
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 5dfddf4611dd5cbf758aa2ae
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"ConfigMap/settings\":\"58944016:c5a19841bbfc7878568c2b42\",\"Secret/settings\":\"58944016:29939543e4fef3015ca72f5b\"},\"template\":\"c88ef32838984fd032bc9b3d\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:32Z"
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
    uid: b0f24496-db25-40a7-af28-fd3562eabceb
  uid: 0ea49abd-bfc3-4687-8040-d6d5505a43e8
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"58944016:c5a19841bbfc7878568c2b42\",\"Secret/settings\":\"58944016:eeebad6baad5bc61d87e0f77\"},\"template\":\"fbcd4bf1eaaf5497d8426cd1\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T15:04:34Z"
  generation: 1
  labels:
    app: deployment-rolled
    pod-template-hash: 699cb946db
  name: rolled-699cb946db
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolled
    uid: b0f24496-db25-40a7-af28-fd3562eabceb
  uid: b36f8e65-083f-4f1f-af72-7855f5bcce7a
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-rolled
      pod-template-hash: 699cb946db
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: f498a30fe50c1a37a8dd861e
      labels:
        app: deployment-rolled
        pod-template-hash: 699cb946db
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/settings\":\"0ba1aeb6:847fc21c68ed895eee438dd2\"},\"template\":\"17cd918b1e5374257bb53f42\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:32Z"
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
    uid: 0070759a-6c84-48ae-9d34-b2f736c39939
  uid: 7f16fe72-177c-419f-a4d2-5e20f91c9c26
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T15:04:34Z\",\"sources\":{\"Secret/settings\":\"0ba1aeb6:272db668a6e78b3732ecf3ce\"},\"template\":\"6923bf238048aebb9078a573\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T15:04:34Z"
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 7cbcb4b55b
  name: rolling-7cbcb4b55b
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolling
    uid: 0070759a-6c84-48ae-9d34-b2f736c39939
  uid: af3feaec-d359-407c-9108-d7d2f5673faf
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-rolling
      pod-template-hash: 7cbcb4b55b
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: d7de21cd4e272b9c9ccb365d
      labels:
        app: deployment-rolling
        pod-template-hash: 7cbcb4b55b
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
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/settings\"],\"pending\":{\"podsBefore\":\"2026-12-25T15:04:34Z\",\"certain\":true},\"sources\":{\"ConfigMap/settings\":\"337ecfd0:3f6ecdf12a10d7ba2c99a2f6\",\"Secret/settings\":\"337ecfd0:5fef13f8da1ae198420046a9\"},\"template\":\"53ad23f5ca436d49bbf9e0e2\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:32Z"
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
    uid: 35226902-3596-471f-ae04-30cbd642fe2e
  uid: 5b03b70b-99b9-41c3-9441-8b9efaa981c6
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
  creationTimestamp: "2026-12-25T15:04:32Z"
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
    uid: cfea96b3-a94e-4a5b-8518-78f1e0931f52
  uid: 9a1a4d96-cf70-46a5-9b04-e54036477a81
revision: 1
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        annotations:
          bowline.dev/rollout-stamp: 5dfddf4611dd5cbf758aa2ae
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T15:04:34Z\",\"sources\":{\"ConfigMap/settings\":\"dd3b49a3:4bcb22bd0c0bb9397424f956\",\"Secret/settings\":\"dd3b49a3:1684fe413fc5c0fc49677acf\"},\"template\":\"3aec5bf7758385e09eca104f\"}"
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T15:04:34Z"
  labels:
    app: daemonset-rolled
    controller-revision-hash: 7c857cb5c
  name: rolled-7c857cb5c
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: rolled
    uid: 69d50897-32a7-4ffb-8367-f9830e0e6f95
  uid: 7aa55718-b738-47c9-ab75-c0a8bef859bd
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
  creationTimestamp: "2026-12-25T15:04:32Z"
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
    uid: 69d50897-32a7-4ffb-8367-f9830e0e6f95
  uid: c7b0bbaa-22c1-42cb-8838-8cfbcce861d2
revision: 1
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        annotations:
          bowline.dev/rollout-stamp: 20248668ae4d09eb30a9f374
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T15:04:34Z\",\"sources\":{\"ConfigMap/settings\":\"dc679590:6585aa43275ab8034dcd97e1\",\"Secret/settings\":\"dc679590:443dbd7850c9d6216b0e2cda\"},\"template\":\"0211265ce33429c2056a7a10\"}"
  creationTimestamp: "2026-12-25T15:04:34Z"
  labels:
    app: statefulset-rolled
    controller.kubernetes.io/hash: d8d74b8c9
  name: rolled-d8d74b8c9
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: rolled
    uid: cfea96b3-a94e-4a5b-8518-78f1e0931f52
  uid: 8b313718-f31a-4d18-a243-ec98738d28d9
revision: 2
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 20248668ae4d09eb30a9f374
  creationTimestamp: "2026-12-25T15:04:35Z"
  generateName: rolled-
  generation: 1
  labels:
    app: statefulset-rolled
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: rolled-d8d74b8c9
    statefulset.kubernetes.io/pod-name: rolled-0
  name: rolled-0
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: rolled
    uid: cfea96b3-a94e-4a5b-8518-78f1e0931f52
  uid: a79e6c46-c941-4c05-be83-55d57ee72c05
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
      name: kube-api-access-l478v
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
  - name: kube-api-access-l478v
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
    lastTransitionTime: "2026-12-25T15:04:35Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:35Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:35Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:35Z"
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
        startedAt: "2026-12-25T15:04:35Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:35Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: f498a30fe50c1a37a8dd861e
  creationTimestamp: "2026-12-25T15:04:34Z"
  generateName: rolled-699cb946db-
  generation: 1
  labels:
    app: deployment-rolled
    pod-template-hash: 699cb946db
  name: rolled-699cb946db-w7mpd
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolled-699cb946db
    uid: b36f8e65-083f-4f1f-af72-7855f5bcce7a
  uid: 41054218-89cc-42f6-8c39-f92a35ac8122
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
      name: kube-api-access-k9kwq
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
  - name: kube-api-access-k9kwq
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
    lastTransitionTime: "2026-12-25T15:04:34Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:35Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:35Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:34Z"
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
        startedAt: "2026-12-25T15:04:35Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 5dfddf4611dd5cbf758aa2ae
  creationTimestamp: "2026-12-25T15:04:35Z"
  generateName: rolled-
  generation: 1
  labels:
    app: daemonset-rolled
    controller-revision-hash: 7c857cb5c
    pod-template-generation: "2"
  name: rolled-fss97
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: rolled
    uid: 69d50897-32a7-4ffb-8367-f9830e0e6f95
  uid: 2aa7757a-1c41-4eb3-aeae-193d06bb863a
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
      name: kube-api-access-sxww5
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
  - name: kube-api-access-sxww5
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
    lastTransitionTime: "2026-12-25T15:04:35Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:35Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:35Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:35Z"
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
        startedAt: "2026-12-25T15:04:35Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:35Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T15:04:32Z"
  generateName: rolling-5677645b6c-
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 5677645b6c
  name: rolling-5677645b6c-9k2cx
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolling-5677645b6c
    uid: 7f16fe72-177c-419f-a4d2-5e20f91c9c26
  uid: 5e9bbbf7-73e6-4022-afe9-b3fd06cae51a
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
      name: kube-api-access-lglrh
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
  - name: kube-api-access-lglrh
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
    lastTransitionTime: "2026-12-25T15:04:32Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:33Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:33Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:32Z"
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
        startedAt: "2026-12-25T15:04:32Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:32Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: d7de21cd4e272b9c9ccb365d
  creationTimestamp: "2026-12-25T15:04:34Z"
  generateName: rolling-7cbcb4b55b-
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 7cbcb4b55b
  name: rolling-7cbcb4b55b-5n6th
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolling-7cbcb4b55b
    uid: af3feaec-d359-407c-9108-d7d2f5673faf
  uid: 26ca83e4-6d7d-412a-b752-e7bdd523ea9f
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
      name: kube-api-access-whfm6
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
  - name: kube-api-access-whfm6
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
    lastTransitionTime: "2026-12-25T15:04:34Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:34Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:34Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:34Z"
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
        startedAt: "2026-12-25T15:04:34Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T15:04:32Z"
  generateName: stale-5fb668db56-
  generation: 1
  labels:
    app: deployment-stale
    pod-template-hash: 5fb668db56
  name: stale-5fb668db56-x9sg6
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: stale-5fb668db56
    uid: 5b03b70b-99b9-41c3-9441-8b9efaa981c6
  uid: 769a46a6-37b5-4d59-99f2-885161853900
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
      name: kube-api-access-tbgqs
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
  - name: kube-api-access-tbgqs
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
    lastTransitionTime: "2026-12-25T15:04:32Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:33Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:33Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:32Z"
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
        startedAt: "2026-12-25T15:04:33Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:32Z"
