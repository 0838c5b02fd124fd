---
home: td2a9033e
taken: "2026-12-31T20:42:34Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T20:42:14Z"
  labels:
    kubernetes.io/metadata.name: td2a9033e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T20:42:14Z"
  name: td2a9033e
  uid: ab3dff6b-3acb-4756-ad80-a9db59a63e2a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T20:42:14Z"
  labels:
    kubernetes.io/metadata.name: td2a9033e-vault
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T20:42:14Z"
  name: td2a9033e-vault
  uid: b3a5865f-db1d-4c15-a655-8aae3e18519e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-31T20:42:15Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T20:42:15Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T20:42:15Z"
  name: app
  namespace: td2a9033e
  uid: 4bd502d4-b086-4ab7-81d2-b48bd7bb47c3
spec:
  onConflict: Error
  sources:
  - kind: Secret
    name: token
    namespace: td2a9033e-vault
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T20:42:15Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: td2a9033e
  keys: 1
  observedGeneration: 1
  secretName: app
  sources:
  - kind: Secret
    name: token
    namespace: td2a9033e-vault
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"td2a9033e/app\",\"owner\":\"SecretMerge.bowline.dev/td2a9033e/app\"}"
  creationTimestamp: "2026-12-31T20:42:15Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"4bd502d4-b086-4ab7-81d2-b48bd7bb47c3\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T20:42:15Z"
  name: app
  namespace: td2a9033e
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: app
    uid: 4bd502d4-b086-4ab7-81d2-b48bd7bb47c3
  uid: 4b6a2249-d46c-4bb3-95d8-19968bb3ad9d
stringData:
  token: a-marked-secret-value
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T20:42:15Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T20:42:15Z"
  name: bowline-identity
  namespace: td2a9033e
  uid: b7e248b4-6764-45cf-9f33-879f8b221570
stringData:
  cluster-id: a6102c1d1f6e6f1f
  digest-key: Hyzh-Y-9q2IiQx-WJY6X14-t46djNJFK
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/share-with: td2a9033e
  creationTimestamp: "2026-12-31T20:42:15Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/share-with\":{}}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T20:42:15Z"
  name: token
  namespace: td2a9033e-vault
  uid: d27b1a79-99f4-43c9-aa25-779637939021
stringData:
  token: a-marked-secret-value
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T20:42:15Z"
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
    time: "2026-12-31T20:42:15Z"
  name: bowline-td2a9033e-merge-sql-rollout
  namespace: td2a9033e
  uid: 822f41a4-5ff9-4d8e-810b-aa8985aa0fc6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T20:42:14Z"
  name: default
  namespace: td2a9033e
  uid: d5e59b91-3823-458d-b8d9-03d0de753e5f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T20:42:14Z"
  name: default
  namespace: td2a9033e-vault
  uid: f34d9223-dda2-48bb-89dd-e5b990101977
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    bowline.dev/cluster-id: a6102c1d1f6e6f1f
    bowline.dev/operator: "{\"version\":\"0.1.0\",\"modules\":[\"merge\",\"sql\",\"rollout\"],\"namespaces\":[\"td2a9033e\",\"td2a9033e-vault\"],\"flags\":{\"kubelet-lag\":[\"2s\"],\"poll-interval\":[\"1s\"],\"rollout-debounce\":[\"0s\"]},\"addressed\":[]}"
  creationTimestamp: "2026-12-31T20:42:15Z"
  labels:
    bowline.dev/operator: "true"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/cluster-id\":{},\"f:bowline.dev/operator\":{}},\"f:labels\":{\".\":{},\"f:bowline.dev/operator\":{}}},\"f:spec\":{\"f:acquireTime\":{},\"f:holderIdentity\":{},\"f:leaseDurationSeconds\":{},\"f:renewTime\":{}}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T20:42:33Z"
  name: bowline-td2a9033e-merge-sql-rollout
  namespace: td2a9033e
  uid: 3780a1f7-bcb6-43b8-8538-e9673a5047a2
spec:
  acquireTime: "2026-12-31T20:42:15.401385Z"
  holderIdentity: bowline_21d0976a
  leaseDurationSeconds: 15
  renewTime: "2026-12-31T20:42:33.785302Z"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/installation: td2a9033e
    bowline.dev/rollout: auto
    bowline.dev/rollout-continue: please
    bowline.dev/rollout-status: "{\"state\":\"current\",\"invalid\":\"annotation bowline.dev/rollout-continue: write the time that the stopped change's message gives, such as 2030-01-31T12:00:00Z\",\"sources\":{\"Secret/app\":\"6a372a83:0ea2c83fb45bf39843815b52\"},\"template\":\"eb25aebb3d2cfa2309d95d8d\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T20:42:15Z"
  generation: 6
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T20:42:15Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T20:42:27Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{},\"f:bowline.dev/rollout-continue\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T20:42:27Z"
  name: web
  namespace: td2a9033e
  uid: ec5fca2d-15c1-4e9a-84a2-a8244a223b1a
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
      labels:
        app: web
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: app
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
  - lastTransitionTime: "2026-12-31T20:42:15Z"
    lastUpdateTime: "2026-12-31T20:42:15Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T20:42:15Z"
    lastUpdateTime: "2026-12-31T20:42:15Z"
    message: ReplicaSet "web-5b6bb7d984" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 6
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/installation: td2a9033e
    bowline.dev/rollout: auto
    bowline.dev/rollout-continue: please
    bowline.dev/rollout-status: "{\"state\":\"current\",\"invalid\":\"annotation bowline.dev/rollout-continue: write the time that the stopped change's message gives, such as 2030-01-31T12:00:00Z\",\"sources\":{\"Secret/app\":\"6a372a83:0ea2c83fb45bf39843815b52\"},\"template\":\"eb25aebb3d2cfa2309d95d8d\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T20:42:15Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 5b6bb7d984
  name: web-5b6bb7d984
  namespace: td2a9033e
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: ec5fca2d-15c1-4e9a-84a2-a8244a223b1a
  uid: f7a19233-ac77-4659-94d7-8f5b6ef2487d
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 5b6bb7d984
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 5b6bb7d984
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: app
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
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T20:42:15Z"
  generateName: web-5b6bb7d984-
  generation: 1
  labels:
    app: web
    pod-template-hash: 5b6bb7d984
  name: web-5b6bb7d984-8spm5
  namespace: td2a9033e
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-5b6bb7d984
    uid: f7a19233-ac77-4659-94d7-8f5b6ef2487d
  uid: 1d45aa10-2bec-45e9-92e6-2086109f1c22
spec:
  containers:
  - envFrom:
    - secretRef:
        name: app
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-b7np2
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
  - name: kube-api-access-b7np2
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
    lastTransitionTime: "2026-12-31T20:42:15Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T20:42:15Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T20:42:15Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T20:42:15Z"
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
        startedAt: "2026-12-31T20:42:15Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T20:42:15Z"
