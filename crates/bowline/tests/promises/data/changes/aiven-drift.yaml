---
home: te20d1368
taken: "2026-12-30T06:45:43Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T06:45:39Z"
  labels:
    kubernetes.io/metadata.name: te20d1368
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T06:45:39Z"
  name: te20d1368
  uid: fb2a5955-c45e-4a92-ba1d-9a9c7de9888e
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
    bowline.dev/aiven-applied: "{\"fields\":{\"disk_space\":\"42e471d26664\",\"plan\":\"02a24afd6258\",\"powered\":\"b5bea41b6c62\",\"userConfig.backup_hour\":\"ef2d127de37b\"},\"generation\":1,\"processed\":1,\"stage\":\"Served\"}"
    bowline.dev/aiven-resource: shop/db
    bowline.dev/needs: Secret/te20d1368/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:1\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"te20d1368\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-30T06:45:39Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:disk_space\":{},\"f:plan\":{},\"f:project\":{},\"f:userConfig\":{\"f:backup_hour\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-30T06:45:39Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-applied\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T06:45:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-30T06:45:42Z"
  name: db
  namespace: te20d1368
  uid: c1d3f531-c551-4305-b621-deb9819f16c5
spec:
  authSecretRef:
    key: token
    name: aiven-token
  disk_space: 90GiB
  plan: startup-4
  powered: true
  project: shop
  userConfig:
    backup_hour: 5
status:
  conditions:
  - lastTransitionTime: "2026-12-30T06:45:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T06:45:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-30T06:45:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-30T06:45:42Z"
    message: Aiven differs from the spec in disk_space, plan. disk_space is 90GiB in the spec and 200GiB at Aiven. plan is "startup-4" in the spec and "business-8" at Aiven. A repair could do harm. Change the spec to what Aiven has, or give the annotation bowline.dev/enforce a new value to apply the spec
    observedGeneration: 1
    reason: Harmful
    status: "True"
    type: Drifted
  state: RUNNING
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T06:45:39Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T06:45:39Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T06:45:40Z"
  name: aiven-token
  namespace: te20d1368
  uid: 30d6169f-6f06-4fed-8574-5d8ab968f7c0
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\",\"POSTGRESQL_CA_CERT\",\"POSTGRESQL_DATABASE\",\"POSTGRESQL_DATABASE_URI\",\"POSTGRESQL_HOST\",\"POSTGRESQL_PASSWORD\",\"POSTGRESQL_PORT\",\"POSTGRESQL_SSLMODE\",\"POSTGRESQL_USER\"],\"object\":\"te20d1368/db\",\"owner\":\"PostgreSQL.aiven.io/te20d1368/db\"}"
  creationTimestamp: "2026-12-30T06:45:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"c1d3f531-c551-4305-b621-deb9819f16c5\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-30T06:45:43Z"
  name: db
  namespace: te20d1368
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: db
    uid: c1d3f531-c551-4305-b621-deb9819f16c5
  uid: 0124fe37-9195-4dad-9b93-b88eacaff31d
stringData:
  DATABASE_URI: postgres://avnadmin:AVNS_e4bf11a2a9f18c7278be@db-shop.aiven.example:12691/defaultdb?sslmode=require
  PGDATABASE: defaultdb
  PGHOST: db-shop.aiven.example
  PGPASSWORD: AVNS_e4bf11a2a9f18c7278be
  PGPORT: "12691"
  PGSSLMODE: require
  PGUSER: avnadmin
  POSTGRESQL_CA_CERT: |
    -----BEGIN CERTIFICATE-----
    MIIBqjCCAVCgAwIBAgIUaUWStzLiMQ0WCdnCkIbOCy/1zrcwCgYIKoZIzj0EAwIw
    OjE4MDYGA1UEAwwvNDU0ZWUwMDQtMDY3Yi00MzUxLWFkMDYtNGNhM2NlMGQzMjM1
    IFByb2plY3QgQ0EwIBcNNzUwMTAxMDAwMDAwWhgPNDA5NjAxMDEwMDAwMDBaMDox
    ODA2BgNVBAMMLzQ1NGVlMDA0LTA2N2ItNDM1MS1hZDA2LTRjYTNjZTBkMzIzNSBQ
    cm9qZWN0IENBMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEOD2G/yTZBdeuDfTs
    jIbtlB4qvbbP5Dbigp7zUL/T/Zg0J1bhJOWU7lW9aBEsCmhAEV+14oCTE5VMNtgO
    fHV41KMyMDAwHQYDVR0OBBYEFDHav4TmbRxe5//0wLBlx3DFzizGMA8GA1UdEwEB
    /wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIgIOtneTSOWHOUbu0P5TkhuBFbv4lz
    aVi5nAiV6g22o+ACIQDJ84D45JvpejRqlxlva6U7zrTApVuLgcxs9+3PiRal5Q==
    -----END CERTIFICATE-----
  POSTGRESQL_DATABASE: defaultdb
  POSTGRESQL_DATABASE_URI: postgres://avnadmin:AVNS_e4bf11a2a9f18c7278be@db-shop.aiven.example:12691/defaultdb?sslmode=require
  POSTGRESQL_HOST: db-shop.aiven.example
  POSTGRESQL_PASSWORD: AVNS_e4bf11a2a9f18c7278be
  POSTGRESQL_PORT: "12691"
  POSTGRESQL_SSLMODE: require
  POSTGRESQL_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-30T06:45:39Z"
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
    time: "2026-12-30T06:45:39Z"
  name: bowline-te20d1368-aiven
  namespace: te20d1368
  uid: aa0fa2ad-8945-4c12-9dbc-2f0a4bc201ff
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-30T06:45:39Z"
  name: default
  namespace: te20d1368
  uid: a907931d-141e-4667-9cab-c2362da54555
