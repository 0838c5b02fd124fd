---
home: t2367975e
taken: "2026-12-30T06:46:43Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T06:46:40Z"
  labels:
    kubernetes.io/metadata.name: t2367975e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T06:46:40Z"
  name: t2367975e
  uid: c6d5652a-d0ed-41da-926e-5b9bfd4ea772
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: aiven.io/v1alpha1
kind: MySQL
metadata:
  annotations:
    bowline.dev/aiven-applied: "{\"fields\":{\"migrationSecretSource\":\"74234e98afe7\",\"plan\":\"df99d24b6b1e\",\"powered\":\"b5bea41b6c62\"},\"generation\":2,\"inputs\":{\"migrationSecretSource.content\":\"3d676697:e9ffac095eabfb46ff97347d\"},\"processed\":2,\"stage\":\"Served\"}"
    bowline.dev/aiven-resource: shop/db
    bowline.dev/needs: Secret/t2367975e/aiven-token
    bowline.dev/remembered: "{\"synced\":true}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:1\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"t2367975e\"},{\"kind\":\"Secret\",\"name\":\"old\",\"namespace\":\"t2367975e\"}]"
    controllers.aiven.io/generation-was-processed: "2"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-30T06:46:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 2
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:migrationSecretSource\":{\"f:deleteAfterMigration\":{},\"f:name\":{}},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-30T06:46:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-applied\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T06:46:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-30T06:46:42Z"
  name: db
  namespace: t2367975e
  uid: 0814eaf9-a726-40bd-887b-737f20cfdd36
spec:
  authSecretRef:
    key: token
    name: aiven-token
  migrationSecretSource:
    deleteAfterMigration: true
    name: old
  plan: business-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-30T06:46:41Z"
    message: Up to date
    observedGeneration: 2
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T06:46:40Z"
    message: It exists at Aiven
    observedGeneration: 2
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-30T06:46:40Z"
    message: It is ready at Aiven
    observedGeneration: 2
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-30T06:46:41Z"
    message: The migration is syncing
    observedGeneration: 2
    reason: MigrationInProgress
    status: "False"
    type: MigrationComplete
  state: RUNNING
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T06:46:40Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T06:46:40Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T06:46:40Z"
  name: aiven-token
  namespace: t2367975e
  uid: b0699bc8-d355-4069-9a69-ffb357023c3b
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T06:46:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-30T06:46:40Z"
  name: bowline-identity
  namespace: t2367975e
  uid: f814bd00-9006-47f0-8e81-076a7ddd5fe3
stringData:
  cluster-id: 0ea3457c7ad7892d
  digest-key: uyt8lJ7gzEMHPOys-NpiANp8Ztie2RA1
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"MYSQL_CA_CERT\",\"MYSQL_DATABASE\",\"MYSQL_HOST\",\"MYSQL_PASSWORD\",\"MYSQL_PORT\",\"MYSQL_REPLICA_URI\",\"MYSQL_SSL_MODE\",\"MYSQL_URI\",\"MYSQL_USER\"],\"object\":\"t2367975e/db\",\"owner\":\"MySQL.aiven.io/t2367975e/db\"}"
  creationTimestamp: "2026-12-30T06:46:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:MYSQL_CA_CERT\":{},\"f:MYSQL_DATABASE\":{},\"f:MYSQL_HOST\":{},\"f:MYSQL_PASSWORD\":{},\"f:MYSQL_PORT\":{},\"f:MYSQL_REPLICA_URI\":{},\"f:MYSQL_SSL_MODE\":{},\"f:MYSQL_URI\":{},\"f:MYSQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"0814eaf9-a726-40bd-887b-737f20cfdd36\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-30T06:46:40Z"
  name: db
  namespace: t2367975e
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: MySQL
    name: db
    uid: 0814eaf9-a726-40bd-887b-737f20cfdd36
  uid: 64f13318-f47a-4d41-8705-918c3848833c
stringData:
  MYSQL_CA_CERT: |
    -----BEGIN CERTIFICATE-----
    MIIBqjCCAVCgAwIBAgIUW2Qcrf03x0uY0fM++11yA5EaH+UwCgYIKoZIzj0EAwIw
    OjE4MDYGA1UEAwwvNzYzODU5NjQtNDRkNC00MGUxLWFiMTAtZTYxOTY4MDFjZWVk
    IFByb2plY3QgQ0EwIBcNNzUwMTAxMDAwMDAwWhgPNDA5NjAxMDEwMDAwMDBaMDox
    ODA2BgNVBAMMLzc2Mzg1OTY0LTQ0ZDQtNDBlMS1hYjEwLWU2MTk2ODAxY2VlZCBQ
    cm9qZWN0IENBMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEpl4YUwH4tM1p6wm1
    PowOELC5WyoTSv+VFNix7rqr+gtQ1YbUOnp6P8giuVXHaGBWpU8A2FBpLS6C5xGS
    oIqQH6MyMDAwHQYDVR0OBBYEFITrkoKH25yXGaKXhmVVYwaLvyWMMA8GA1UdEwEB
    /wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIgEQDNCeM1YRZz3QYjBYLGkwTEQr6u
    ud0QM/ccMkBg4PkCIQDGGqzJMXGymKBQaaYTJHWNBCBHJta6J87BAhqr1YueJQ==
    -----END CERTIFICATE-----
  MYSQL_DATABASE: defaultdb
  MYSQL_HOST: db-shop.aiven.example
  MYSQL_PASSWORD: AVNS_a38b218471ca3183d302
  MYSQL_PORT: "12691"
  MYSQL_REPLICA_URI: mysql://avnadmin:AVNS_a38b218471ca3183d302@replica-db-shop.aiven.example:12691/defaultdb?ssl-mode=REQUIRED
  MYSQL_SSL_MODE: REQUIRED
  MYSQL_URI: mysql://avnadmin:AVNS_a38b218471ca3183d302@db-shop.aiven.example:12691/defaultdb?ssl-mode=REQUIRED
  MYSQL_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T06:46:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:host\":{},\"f:method\":{},\"f:port\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T06:46:40Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:password\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-30T06:46:41Z"
  name: old
  namespace: t2367975e
  uid: 427961e5-da2f-4701-bd1c-35f258179ec3
stringData:
  host: old.example
  method: replication
  password: second
  port: "1"
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-30T06:46:40Z"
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
    time: "2026-12-30T06:46:40Z"
  name: bowline-t2367975e-aiven
  namespace: t2367975e
  uid: 8b478f4a-fe1a-4c21-b003-0b9e07163e1e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-30T06:46:40Z"
  name: default
  namespace: t2367975e
  uid: c9b2fb8e-e25d-4ad3-b880-2b28f2823452
