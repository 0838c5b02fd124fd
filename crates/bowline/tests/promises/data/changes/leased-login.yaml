---
home: t20ba591a
taken: "2026-12-31T09:39:48Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:39:09Z"
  labels:
    kubernetes.io/metadata.name: t20ba591a
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:39:09Z"
  name: t20ba591a
  uid: 4500cdb9-32fe-4e57-8cb8-2b5d9c18b1d7
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/installation: t20ba591a
    bowline.dev/min-overlap: 0s
    bowline.dev/needs: Secret/t20ba591a/db-externalsecret-state
    bowline.dev/rotation-status: "{\"edition\":1,\"nextRotation\":\"2026-12-31T10:39:13Z\",\"phase\":\"Steady\"}"
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"approle\",\"namespace\":\"t20ba591a\",\"via\":\"VaultDynamicSecret t20ba591a/db\"},{\"kind\":\"Vault\",\"name\":\"http://127.0.0.1:1\",\"remote\":true},{\"kind\":\"VaultDynamicSecret\",\"name\":\"db\",\"namespace\":\"t20ba591a\"}]"
  creationTimestamp: "2026-12-31T09:39:10Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/min-overlap\":{}}},\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:39:10Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/rotation-status\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:39:14Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:39:17Z"
  name: db
  namespace: t20ba591a
  uid: fe40f004-112b-4da2-abcc-7f7c7ec3c3fd
spec:
  dataFrom:
  - sourceRef:
      generatorRef:
        kind: VaultDynamicSecret
        name: db
  refreshInterval: 1h
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: db
  conditions:
  - lastTransitionTime: "2026-12-31T09:39:17Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-31T09:39:14Z"
  syncedResourceVersion: 1-94761de0.61a4502a599a64b831abd0f9.964bc087f5251f70c41d4b2e
---
apiVersion: generators.external-secrets.io/v1alpha1
kind: VaultDynamicSecret
metadata:
  creationTimestamp: "2026-12-31T09:39:10Z"
  generation: 1
  managedFields:
  - apiVersion: generators.external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:path\":{},\"f:provider\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:server\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:39:10Z"
  name: db
  namespace: t20ba591a
  uid: a0f3bda0-3321-44d1-bfda-2e3ecedfbc88
spec:
  controller: bowline
  path: t20ba591a-v1/creds/app
  provider:
    auth:
      appRole:
        path: t20ba591a
        roleId: shop-role-id
        secretRef:
          key: id
          name: approle
    server: http://127.0.0.1:1
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:39:10Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:id\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:39:10Z"
  name: approle
  namespace: t20ba591a
  uid: f50621cb-c5f6-4e40-8d6c-d1fc929de357
stringData:
  id: 128a1da6-5773-96b8-03cc-bde8df389a19
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:39:13Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T09:39:13Z"
  name: bowline-identity
  namespace: t20ba591a
  uid: 08414d3e-5523-411c-97d4-f3bbd9296594
stringData:
  cluster-id: b8e0068ef3774b42
  digest-key: ecri7gBR7TSWqlO8xEQkvkERck---C5-
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"fe40f004-112b-4da2-abcc-7f7c7ec3c3fd\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"t20ba591a/db\",\"owner\":\"ExternalSecret.external-secrets.io/t20ba591a/db\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-31T09:39:14Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"fe40f004-112b-4da2-abcc-7f7c7ec3c3fd\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T09:39:14Z"
  name: db
  namespace: t20ba591a
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: db
    uid: fe40f004-112b-4da2-abcc-7f7c7ec3c3fd
  uid: 5052fcf9-941b-4f27-81c7-0f1244af981a
stringData:
  password: 4S5PDVqou-tBRoh1a084
  username: v-t20ba591-app-ucguRtjiyH6sANXWzY1j-1798709953
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t20ba591a/db-externalsecret-state\",\"owner\":\"ExternalSecret.external-secrets.io/t20ba591a/db\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T09:39:13Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:39:13Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:own.leases\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T09:39:14Z"
  name: db-externalsecret-state
  namespace: t20ba591a
  uid: c0679f8a-7756-445f-af6e-59abc5f833da
stringData:
  own.leases: "{\"leases\":[{\"edition\":1,\"ends\":\"2027-02-01T09:39:13.218903372Z\",\"generator\":\"VaultDynamicSecret\",\"handle\":{\"certificate\":null,\"child\":null,\"endpoint\":{\"authNamespace\":null,\"caPem\":null,\"clientPem\":null,\"headers\":{},\"namespace\":null,\"readsOwnWrites\":false,\"server\":\"http://127.0.0.1:1\"},\"lease\":{\"id\":\"t20ba591a-v1/creds/app/3baUHMrzRKxHzY2aPn8ACYt9\",\"term\":{\"isRenewable\":true,\"seconds\":30,\"since\":\"2026-12-31T09:39:13.847824088Z\"}},\"token\":{\"isOwn\":true,\"secret\":\"hvs.CAESIAjTkcMyBx-g4CS15HF8IRGmVm3_sA6Q0hkocYnZkSsxGh4KHGh2cy40dDBBb0NVaWs3cno1ZlBxdnM3V2lkWUQ\",\"term\":{\"isRenewable\":true,\"seconds\":30,\"since\":\"2026-12-31T09:39:13.726775419Z\"}}},\"losses\":0,\"made\":\"2026-12-31T09:39:13.743590976Z\",\"position\":0,\"revokesCertificate\":false,\"subject\":\"53dae135e501aad0\",\"values\":{\"password\":\"NFM1UERWcW91LXRCUm9oMWEwODQ=\",\"username\":\"di10MjBiYTU5MS1hcHAtdWNndVJ0aml5SDZzQU5YV3pZMWotMTc5ODcwOTk1Mw==\"}}],\"leftToExpire\":false}"
  rotation: "{\"edition\":1,\"issued\":\"2026-12-31T09:39:13.48948023Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:39:09Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:39:09Z"
  name: token
  namespace: t20ba591a
  uid: 05e699c1-1ec0-4033-b8a9-304a83d331c8
stringData:
  token: |
    hvs.CAESIL8Y0inTrXyGsyjPUWGigrCCGPnVo5xVrUlANzEypm7sGh4KHGh2cy5VSWduZUxMME9MY05pY3lsTVpxSTZ3bHo
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:39:11Z"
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
    time: "2026-12-31T09:39:11Z"
  name: bowline-t20ba591a-vault-rollout
  namespace: t20ba591a
  uid: 9140e068-cb87-4e15-b802-c560d8918005
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:39:09Z"
  name: default
  namespace: t20ba591a
  uid: 42bb8787-ed07-4ce4-b3b3-e5c17ca5e9f8
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/installation: t20ba591a
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/db\":\"9e9bb468:30e7f153cd2f1aaa1ccac158\"},\"template\":\"e6be1d7d79ca52c8503736cf\"}"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T09:39:14Z"
  generation: 2
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:39:14Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/rollout-status\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T09:39:14Z"
  name: app
  namespace: t20ba591a
  uid: 620d6e32-c569-4399-b442-a6ecc2e77903
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: app
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: app
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: db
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
  - lastTransitionTime: "2026-12-31T09:39:14Z"
    lastUpdateTime: "2026-12-31T09:39:14Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:39:14Z"
    lastUpdateTime: "2026-12-31T09:39:14Z"
    message: ReplicaSet "app-5f95dbb6f4" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/installation: t20ba591a
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/db\":\"9e9bb468:30e7f153cd2f1aaa1ccac158\"},\"template\":\"e6be1d7d79ca52c8503736cf\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T09:39:14Z"
  generation: 1
  labels:
    app: app
    pod-template-hash: 5f95dbb6f4
  name: app-5f95dbb6f4
  namespace: t20ba591a
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: app
    uid: 620d6e32-c569-4399-b442-a6ecc2e77903
  uid: a6cb9674-2bd3-49ad-b178-546034f3de83
spec:
  replicas: 1
  selector:
    matchLabels:
      app: app
      pod-template-hash: 5f95dbb6f4
  template:
    metadata:
      labels:
        app: app
        pod-template-hash: 5f95dbb6f4
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: db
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
  creationTimestamp: "2026-12-31T09:39:14Z"
  generateName: app-5f95dbb6f4-
  generation: 1
  labels:
    app: app
    pod-template-hash: 5f95dbb6f4
  name: app-5f95dbb6f4-76qpm
  namespace: t20ba591a
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: app-5f95dbb6f4
    uid: a6cb9674-2bd3-49ad-b178-546034f3de83
  uid: a0fafaa9-deae-4f25-b929-cd0a64f78790
spec:
  containers:
  - envFrom:
    - secretRef:
        name: db
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5tmwq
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
  - name: kube-api-access-5tmwq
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
    lastTransitionTime: "2026-12-31T09:39:14Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T09:39:14Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T09:39:14Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T09:39:14Z"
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
        startedAt: "2026-12-31T09:39:14Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T09:39:14Z"
