---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:value\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:value\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:07Z"
  name: held
  namespace: workloads
  uid: 5637d1cc-c167-4b46-bcc5-b44cfdb3d80f
stringData:
  value: second
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:value\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:value\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:07Z"
  name: settings
  namespace: workloads
  uid: 38381683-9b67-4809-b2d9-68a08b8d3b83
stringData:
  value: second
type: Opaque
---
apiVersion: v1
data:
  colour: blue
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:02:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:colour\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  name: settings
  namespace: workloads
  uid: 5f96a8fd-eb36-4a1b-9d66-a192ad927a29
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"20107c4c:4e84d5b637760def544510c1\",\"Secret/settings\":\"20107c4c:2faf15e30d00f06df79b5095\"},\"template\":\"47153f1ccb606906244a3e59\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:02:06Z"
  generation: 4
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:02:10Z"
  name: rolled
  namespace: workloads
  uid: 3f468f56-379b-44c9-bec1-2700af57edbd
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
        bowline.dev/rollout-stamp: 86a9794ce26fcfee995f1c69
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
  - lastTransitionTime: "2026-12-25T18:02:07Z"
    lastUpdateTime: "2026-12-25T18:02:07Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:02:06Z"
    lastUpdateTime: "2026-12-25T18:02:09Z"
    message: ReplicaSet "rolled-58f66cc45b" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T18:02:09Z\",\"sources\":{\"Secret/settings\":\"1ea1d1be:60324de35d8b4e4976fe588a\"},\"template\":\"44df84073ae93625cb636d88\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:02:06Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FAILS_WITH\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:02:09Z"
  name: rolling
  namespace: workloads
  uid: 51166171-19b2-4b20-925d-237dd9387fc0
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
        bowline.dev/rollout-stamp: 5ddd6884980027db090f7bd5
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
  - lastTransitionTime: "2026-12-25T18:02:07Z"
    lastUpdateTime: "2026-12-25T18:02:07Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:02:06Z"
    lastUpdateTime: "2026-12-25T18:02:09Z"
    message: ReplicaSet "rolling-65577479f" is progressing.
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
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/held\"],\"pending\":{\"podsBefore\":\"2026-12-25T18:02:08Z\",\"certain\":true},\"sources\":{\"Secret/held\":\"9c34589e:9de697aeb94f595c591f0234\"},\"template\":\"aaf930d19dcf1fab62ae95a5\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:02:06Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:02:09Z"
  name: stale
  namespace: workloads
  uid: fa21c24a-4176-40f0-bc35-271096a71d30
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
  - lastTransitionTime: "2026-12-25T18:02:07Z"
    lastUpdateTime: "2026-12-25T18:02:07Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:02:06Z"
    lastUpdateTime: "2026-12-25T18:02:07Z"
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
    bowline.dev/rollout-status: "{\"state\":\"stalled\",\"message\":\"Secret lost does not exist, so no new Pod could start; restore it\",\"sources\":{\"Secret/lost\":\"14737c84:ad347495b4c03acf098dec77\"},\"template\":\"3aedd4d94f3c263aaf8cb66e\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:02:07Z"
  generation: 3
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:07Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:02:07Z"
  name: stalled
  namespace: workloads
  uid: 22b5b579-1c59-48b6-8874-77c4b7586cdc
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
  - lastTransitionTime: "2026-12-25T18:02:07Z"
    lastUpdateTime: "2026-12-25T18:02:07Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:02:07Z"
    lastUpdateTime: "2026-12-25T18:02:07Z"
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"eaf15ac3:afac6ae7929f70104fbf7c7a\",\"Secret/settings\":\"eaf15ac3:b6ffb2b865a4bfe266f766c6\"},\"template\":\"a07fc252fb148d16a17533d3\"}"
  creationTimestamp: "2026-12-25T18:02:06Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:02:10Z"
  name: rolled
  namespace: workloads
  uid: 36e811ff-dca4-4914-b8dd-eb4a691ae08a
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
        bowline.dev/rollout-stamp: 92a8e90f5d2957a1129431a5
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
  currentRevision: rolled-8594fd5b44
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updateRevision: rolled-8594fd5b44
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    bowline.dev/rollout: never
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/held\"],\"pending\":{\"podsBefore\":\"2026-12-25T18:02:08Z\",\"certain\":false},\"sources\":{\"Secret/held\":\"56557d6e:d8ec4b1b2cfdec7c9220958f\"},\"template\":\"2770409cda375268f7c895d3\"}"
  creationTimestamp: "2026-12-25T18:02:06Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}},\"f:updateStrategy\":{\"f:type\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:02:10Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:edited\":{}}}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:10Z"
  name: stale
  namespace: workloads
  uid: e5fd4a60-533d-451e-98f2-0af2b3b9bbbf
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"489c5655:2c386437be905000032f7ae2\",\"Secret/settings\":\"489c5655:522aa167f7e1c1575ea1bee8\"},\"template\":\"46c130817838f2ebc5ca38e0\"}"
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T18:02:06Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:06Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:02:09Z"
  name: rolled
  namespace: workloads
  uid: a491bbc4-297b-44f6-a1c8-d5b8dd05a4e8
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: daemonset-rolled
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: a9ec147b158d4f7773951752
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/settings\"],\"sources\":{\"ConfigMap/settings\":\"20107c4c:4e84d5b637760def544510c1\",\"Secret/settings\":\"20107c4c:2faf15e30d00f06df79b5095\"},\"template\":\"47153f1ccb606906244a3e59\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:02:09Z"
  generation: 1
  labels:
    app: deployment-rolled
    pod-template-hash: 58f66cc45b
  name: rolled-58f66cc45b
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolled
    uid: 3f468f56-379b-44c9-bec1-2700af57edbd
  uid: 750ef98b-f373-4e10-a44f-b1f172deaf38
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-rolled
      pod-template-hash: 58f66cc45b
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 86a9794ce26fcfee995f1c69
      labels:
        app: deployment-rolled
        pod-template-hash: 58f66cc45b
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"ConfigMap/settings\":\"20107c4c:4e84d5b637760def544510c1\",\"Secret/settings\":\"20107c4c:0cc642b626640d83b44fcbda\"},\"template\":\"6e7084150c20d49280cb3887\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:02:06Z"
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
    uid: 3f468f56-379b-44c9-bec1-2700af57edbd
  uid: d934713f-2053-4258-9c0b-fa629a4be015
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/settings\":\"1ea1d1be:db9e5ef24ecf57249a686679\"},\"template\":\"97239e89a7b208c9ac5fbada\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:02:06Z"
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
    uid: 51166171-19b2-4b20-925d-237dd9387fc0
  uid: c9c1c99e-1153-4580-a02c-028c51482aad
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T18:02:09Z\",\"sources\":{\"Secret/settings\":\"1ea1d1be:60324de35d8b4e4976fe588a\"},\"template\":\"44df84073ae93625cb636d88\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:02:09Z"
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 65577479f
  name: rolling-65577479f
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: rolling
    uid: 51166171-19b2-4b20-925d-237dd9387fc0
  uid: 1ab1c8a8-106d-471e-8970-bb1094d7bb0d
spec:
  replicas: 1
  selector:
    matchLabels:
      app: deployment-rolling
      pod-template-hash: 65577479f
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 5ddd6884980027db090f7bd5
      labels:
        app: deployment-rolling
        pod-template-hash: 65577479f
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
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/held\"],\"pending\":{\"podsBefore\":\"2026-12-25T18:02:08Z\",\"certain\":true},\"sources\":{\"Secret/held\":\"9c34589e:9de697aeb94f595c591f0234\"},\"template\":\"aaf930d19dcf1fab62ae95a5\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:02:06Z"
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
    uid: fa21c24a-4176-40f0-bc35-271096a71d30
  uid: 28779d9a-080c-4ce8-90ef-b9141da82dd3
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
    bowline.dev/rollout-status: "{\"state\":\"stalled\",\"message\":\"Secret lost does not exist, so no new Pod could start; restore it\",\"sources\":{\"Secret/lost\":\"14737c84:ad347495b4c03acf098dec77\"},\"template\":\"3aedd4d94f3c263aaf8cb66e\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:02:07Z"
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
    uid: 22b5b579-1c59-48b6-8874-77c4b7586cdc
  uid: 67467ad7-84df-44be-9cae-b927110b7c11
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
        annotations:
          bowline.dev/rollout-stamp: a9ec147b158d4f7773951752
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T18:02:09Z\",\"sources\":{\"ConfigMap/settings\":\"489c5655:2c386437be905000032f7ae2\",\"Secret/settings\":\"489c5655:522aa167f7e1c1575ea1bee8\"},\"template\":\"46c130817838f2ebc5ca38e0\"}"
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T18:02:09Z"
  labels:
    app: daemonset-rolled
    controller-revision-hash: 56b98f94fc
  name: rolled-56b98f94fc
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: rolled
    uid: a491bbc4-297b-44f6-a1c8-d5b8dd05a4e8
  uid: ab19ae23-4c06-4f96-ba63-125169777fe2
revision: 2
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
  creationTimestamp: "2026-12-25T18:02:06Z"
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
    uid: 36e811ff-dca4-4914-b8dd-eb4a691ae08a
  uid: ba7f8ec9-3bb4-4fa9-a6b2-4bdfa36414d6
revision: 1
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        annotations:
          bowline.dev/rollout-stamp: 92a8e90f5d2957a1129431a5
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
    bowline.dev/rollout-status: "{\"state\":\"rolling\",\"cause\":[\"Secret/settings\"],\"restartedAt\":\"2026-12-25T18:02:09Z\",\"sources\":{\"ConfigMap/settings\":\"eaf15ac3:afac6ae7929f70104fbf7c7a\",\"Secret/settings\":\"eaf15ac3:b6ffb2b865a4bfe266f766c6\"},\"template\":\"a07fc252fb148d16a17533d3\"}"
  creationTimestamp: "2026-12-25T18:02:09Z"
  labels:
    app: statefulset-rolled
    controller.kubernetes.io/hash: 8594fd5b44
  name: rolled-8594fd5b44
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: rolled
    uid: 36e811ff-dca4-4914-b8dd-eb4a691ae08a
  uid: 2f26a454-8fe4-442a-85a0-195f14564218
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
  creationTimestamp: "2026-12-25T18:02:06Z"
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
    uid: a491bbc4-297b-44f6-a1c8-d5b8dd05a4e8
  uid: 586aa138-46b8-44d4-b2ac-272d1b12747f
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
  creationTimestamp: "2026-12-25T18:02:07Z"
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
    uid: e5fd4a60-533d-451e-98f2-0af2b3b9bbbf
  uid: 0cc3d316-c0d0-4847-96e2-8dfbf654ef99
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
    bowline.dev/rollout-status: "{\"state\":\"stale\",\"message\":\"it is annotated bowline.dev/rollout=never; restart it when it suits you\",\"cause\":[\"Secret/held\"],\"pending\":{\"podsBefore\":\"2026-12-25T18:02:08Z\",\"certain\":true},\"sources\":{\"Secret/held\":\"56557d6e:d8ec4b1b2cfdec7c9220958f\"},\"template\":\"7b27e2473f973229c464b4ac\"}"
  creationTimestamp: "2026-12-25T18:02:10Z"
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
    uid: e5fd4a60-533d-451e-98f2-0af2b3b9bbbf
  uid: 0a298341-3932-49f7-8bea-3c35939ae7d0
revision: 2
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 92a8e90f5d2957a1129431a5
  creationTimestamp: "2026-12-25T18:02:09Z"
  generateName: rolled-
  generation: 1
  labels:
    app: statefulset-rolled
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: rolled-8594fd5b44
    statefulset.kubernetes.io/pod-name: rolled-0
  name: rolled-0
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: rolled
    uid: 36e811ff-dca4-4914-b8dd-eb4a691ae08a
  uid: f349ead3-c192-4d87-b85c-929113073ffa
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
      name: kube-api-access-z4rmj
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
  - name: kube-api-access-z4rmj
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
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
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
        startedAt: "2026-12-25T18:02:09Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:09Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 86a9794ce26fcfee995f1c69
  creationTimestamp: "2026-12-25T18:02:09Z"
  generateName: rolled-58f66cc45b-
  generation: 1
  labels:
    app: deployment-rolled
    pod-template-hash: 58f66cc45b
  name: rolled-58f66cc45b-q5rpm
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolled-58f66cc45b
    uid: 750ef98b-f373-4e10-a44f-b1f172deaf38
  uid: eb5ee961-09de-4787-92c9-0034d092b6e3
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
      name: kube-api-access-qbdtn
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
  - name: kube-api-access-qbdtn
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
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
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
        startedAt: "2026-12-25T18:02:09Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:09Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: a9ec147b158d4f7773951752
  creationTimestamp: "2026-12-25T18:02:09Z"
  generateName: rolled-
  generation: 1
  labels:
    app: daemonset-rolled
    controller-revision-hash: 56b98f94fc
    pod-template-generation: "2"
  name: rolled-zkcvq
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: rolled
    uid: a491bbc4-297b-44f6-a1c8-d5b8dd05a4e8
  uid: 622273fc-8a30-4138-ae79-c62af19f7957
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
      name: kube-api-access-xw445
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
  - name: kube-api-access-xw445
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
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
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
        startedAt: "2026-12-25T18:02:09Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:09Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:02:06Z"
  generateName: rolling-5677645b6c-
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 5677645b6c
  name: rolling-5677645b6c-p9vt9
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolling-5677645b6c
    uid: c9c1c99e-1153-4580-a02c-028c51482aad
  uid: e58d72a4-4ebb-449d-8372-5c518e156614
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
      name: kube-api-access-76zh9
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
  - name: kube-api-access-76zh9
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
    lastTransitionTime: "2026-12-25T18:02:06Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:06Z"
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
        startedAt: "2026-12-25T18:02:07Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:06Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 5ddd6884980027db090f7bd5
  creationTimestamp: "2026-12-25T18:02:09Z"
  generateName: rolling-65577479f-
  generation: 1
  labels:
    app: deployment-rolling
    pod-template-hash: 65577479f
  name: rolling-65577479f-6w9xq
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: rolling-65577479f
    uid: 1ab1c8a8-106d-471e-8970-bb1094d7bb0d
  uid: 52235206-a515-48d2-b5b1-1354c2e5cb55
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
      name: kube-api-access-8p7xl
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
  - name: kube-api-access-8p7xl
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
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:09Z"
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
        startedAt: "2026-12-25T18:02:09Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:09Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:02:07Z"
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
    uid: e5fd4a60-533d-451e-98f2-0af2b3b9bbbf
  uid: 2443f248-9f52-4370-9430-42a70384689b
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
      name: kube-api-access-kspd2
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
  - name: kube-api-access-kspd2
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
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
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
        startedAt: "2026-12-25T18:02:07Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:07Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:02:07Z"
  generateName: stale-794f9b6455-
  generation: 1
  labels:
    app: deployment-stale
    pod-template-hash: 794f9b6455
  name: stale-794f9b6455-9j9r2
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: stale-794f9b6455
    uid: 28779d9a-080c-4ce8-90ef-b9141da82dd3
  uid: 675e87ef-4c58-4fd3-9f29-8b9334c595c5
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
      name: kube-api-access-sbc6m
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
  - name: kube-api-access-sbc6m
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
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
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
        startedAt: "2026-12-25T18:02:07Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:07Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:02:07Z"
  generateName: stalled-5b78c98b44-
  generation: 1
  labels:
    app: deployment-stalled
    pod-template-hash: 5b78c98b44
  name: stalled-5b78c98b44-m52z4
  namespace: workloads
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: stalled-5b78c98b44
    uid: 67467ad7-84df-44be-9cae-b927110b7c11
  uid: 3441512b-4640-4d2a-bf85-979310d7d2fe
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
      name: kube-api-access-qqn5h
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
  - name: kube-api-access-qqn5h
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
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:07Z"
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
        startedAt: "2026-12-25T18:02:07Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:07Z"
