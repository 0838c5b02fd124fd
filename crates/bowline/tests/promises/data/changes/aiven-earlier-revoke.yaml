---
home: t0e49ae66
taken: "2026-12-31T05:45:51Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T05:45:47Z"
  labels:
    kubernetes.io/metadata.name: t0e49ae66
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T05:45:47Z"
  name: t0e49ae66
  uid: 8379c360-2213-4a0b-bf09-f4ba265762fe
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: aiven.io/v1alpha1
kind: PostgreSQL
metadata:
  annotations:
    bowline.dev/aiven-applied: "{\"fields\":{\"plan\":\"02a24afd6258\",\"powered\":\"b5bea41b6c62\"},\"generation\":1,\"processed\":1,\"stage\":\"Served\"}"
    bowline.dev/aiven-earlier-revoke: now
    bowline.dev/aiven-resource: shop/db
    bowline.dev/installation: t0e49ae66
    bowline.dev/needs: Secret/t0e49ae66/aiven-token
    bowline.dev/revoke: now
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:1\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"t0e49ae66\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-31T05:45:48Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T05:45:48Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-applied\":{},\"f:bowline.dev/aiven-earlier-revoke\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:50Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T05:45:50Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/revoke\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T05:45:50Z"
  name: db
  namespace: t0e49ae66
  uid: 0649fce1-0e77-4a6e-a345-b7d9aa8e400d
spec:
  authSecretRef:
    key: token
    name: aiven-token
  plan: startup-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-31T05:45:50Z"
    message: "annotation bowline.dev/revoke: only a ServiceUserRotation replaces passwords; remove it, and reset the password at Aiven"
    observedGeneration: 1
    reason: InvalidSpec
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T05:45:49Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T05:45:49Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-31T05:45:50Z"
    message: "annotation bowline.dev/revoke: only a ServiceUserRotation replaces passwords; remove it, and reset the password at Aiven"
    observedGeneration: 1
    reason: CreateOrUpdate
    status: Unknown
    type: Error
  state: RUNNING
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T05:45:47Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T05:45:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:49Z"
  name: aiven-token
  namespace: t0e49ae66
  uid: bc6af91c-8875-45d1-a118-c4c734d465b9
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\",\"POSTGRESQL_CA_CERT\",\"POSTGRESQL_DATABASE\",\"POSTGRESQL_DATABASE_URI\",\"POSTGRESQL_HOST\",\"POSTGRESQL_PASSWORD\",\"POSTGRESQL_PORT\",\"POSTGRESQL_SSLMODE\",\"POSTGRESQL_USER\"],\"object\":\"t0e49ae66/db\",\"owner\":\"PostgreSQL.aiven.io/t0e49ae66/db\"}"
  creationTimestamp: "2026-12-31T05:45:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"0649fce1-0e77-4a6e-a345-b7d9aa8e400d\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T05:45:49Z"
  name: db
  namespace: t0e49ae66
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: db
    uid: 0649fce1-0e77-4a6e-a345-b7d9aa8e400d
  uid: 123ddf2f-66ae-4060-9564-b391794cd327
stringData:
  DATABASE_URI: postgres://avnadmin:AVNS_b3c0a6526caf29ebe571@db-shop.aiven.example:12691/defaultdb?sslmode=require
  PGDATABASE: defaultdb
  PGHOST: db-shop.aiven.example
  PGPASSWORD: AVNS_b3c0a6526caf29ebe571
  PGPORT: "12691"
  PGSSLMODE: require
  PGUSER: avnadmin
  POSTGRESQL_CA_CERT: |
    -----BEGIN CERTIFICATE-----
    MIIBqTCCAVCgAwIBAgIUd2J7JgRGsMvnDXcRtPmRoVkCUSwwCgYIKoZIzj0EAwIw
    OjE4MDYGA1UEAwwvMDc1ODA4MTktYzIzMi00ZjM3LWFjMGEtMDlmYWRjNWRiNzA0
    IFByb2plY3QgQ0EwIBcNNzUwMTAxMDAwMDAwWhgPNDA5NjAxMDEwMDAwMDBaMDox
    ODA2BgNVBAMMLzA3NTgwODE5LWMyMzItNGYzNy1hYzBhLTA5ZmFkYzVkYjcwNCBQ
    cm9qZWN0IENBMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEk6tae7gAaCfqaunH
    PzayLxRlk8OZEJQBY/7iuUy/Xz88clgK5lVC7C7up2Io3cLyg9oRSuE41FKX7mbk
    ZRg/baMyMDAwHQYDVR0OBBYEFKRHhPgwrjpRsdr2f1HoyYnDeoLpMA8GA1UdEwEB
    /wQFMAMBAf8wCgYIKoZIzj0EAwIDRwAwRAIgaFm/r4QsQnTnaokSParn6GE/cs3X
    rkB+cxwQVzBp6jECIDT/Z1ayIKfU/xPLXtxhzUF+Vleqc045OqlC3Gljd1Tp
    -----END CERTIFICATE-----
  POSTGRESQL_DATABASE: defaultdb
  POSTGRESQL_DATABASE_URI: postgres://avnadmin:AVNS_b3c0a6526caf29ebe571@db-shop.aiven.example:12691/defaultdb?sslmode=require
  POSTGRESQL_HOST: db-shop.aiven.example
  POSTGRESQL_PASSWORD: AVNS_b3c0a6526caf29ebe571
  POSTGRESQL_PORT: "12691"
  POSTGRESQL_SSLMODE: require
  POSTGRESQL_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T05:45:48Z"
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
    time: "2026-12-31T05:45:48Z"
  name: bowline-t0e49ae66-aiven
  namespace: t0e49ae66
  uid: 3ddbefb1-edb7-471d-8eb7-01c53f284fa0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T05:45:47Z"
  name: default
  namespace: t0e49ae66
  uid: 9370ca63-bbf2-4be2-b8c2-786cc7e1aeb2
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T05:45:50Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T05:45:50Z"
  name: web
  namespace: t0e49ae66
  uid: 15f06487-c640-441b-aea1-215bec0f8b43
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
      name: kube-api-access-k6phn
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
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
  - name: kube-api-access-k6phn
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
  phase: Pending
  qosClass: BestEffort
