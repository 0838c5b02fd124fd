---
home: tc767b771
taken: "2026-12-31T05:45:27Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T05:45:17Z"
  labels:
    kubernetes.io/metadata.name: tc767b771
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T05:45:17Z"
  name: tc767b771
  uid: e455335e-b2a8-4e9e-8ba3-8f9e49e8590c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  annotations:
    bowline.dev/installation: tc767b771
    bowline.dev/rotate: writes
  creationTimestamp: "2026-12-31T05:45:18Z"
  finalizers:
  - bowline.dev/in-use
  - bowline.dev/cleanup
  generation: 2
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T05:45:18Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:19Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}},\"f:spec\":{\"f:rotation\":{\".\":{},\"f:interval\":{},\"f:minOverlap\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T05:45:23Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:lastRotated\":{},\"f:nextRotation\":{},\"f:phase\":{},\"f:request\":{}},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T05:45:25Z"
  name: main
  namespace: tc767b771
  uid: 743069f2-c797-4d39-90fc-baa9b23de0a5
spec:
  credentialsSecretRef:
    name: admin
  engine: PostgreSQL
  host: localhost
  port: 1
  rotation:
    interval: 90d
    minOverlap: 0s
  tls:
    mode: Disable
status:
  conditions:
  - lastTransitionTime: "2026-12-31T05:45:19Z"
    message: Up to date
    observedGeneration: 2
    reason: Reconciled
    status: "True"
    type: Ready
  observedGeneration: 2
  rotation:
    edition: 6
    lastRotated: "2026-12-31T05:45:24Z"
    nextRotation: "2027-03-25T18:46:00Z"
    phase: Steady
    request: writes
  sources:
  - kind: DatabaseServer
    name: main
    namespace: tc767b771
  - kind: PostgreSQL
    name: localhost:1
    remote: true
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/installation: tc767b771
    bowline.dev/needs: DatabaseServer.bowline.dev/tc767b771/main,Secret/tc767b771/admin
    bowline.dev/remembered: "{\"created\":true,\"database\":\"tc767b771_app_ab5cf91fb8\"}"
  creationTimestamp: "2026-12-31T05:45:18Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:serverRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T05:45:18Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:19Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T05:45:19Z"
  name: app
  namespace: tc767b771
  uid: 833e2b0c-f5df-4fe7-9506-eff6d707c7c3
spec:
  serverRef:
    name: main
status:
  binding:
    name: app
  conditions:
  - lastTransitionTime: "2026-12-31T05:45:19Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: tc767b771_app_ab5cf91fb8
  observedGeneration: 1
  rotation:
    edition: 1
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: main
    namespace: tc767b771
  - kind: PostgreSQL
    name: localhost:1
    remote: true
  - kind: Secret
    name: admin
    namespace: tc767b771
    via: DatabaseServer tc767b771/main
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"password\"],\"object\":\"tc767b771/admin\",\"owner\":\"DatabaseServer.bowline.dev/tc767b771/main\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T05:45:18Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T05:45:18Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:19Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T05:45:24Z"
  name: admin
  namespace: tc767b771
  uid: 36b1fe14-6c93-4bf1-9cdb-5bc37be82b84
stringData:
  password: 3hyRnOiNzvZH89m-S2T-Y29m-KVI-ctZ
  username: admind930a6a8
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"833e2b0c-f5df-4fe7-9506-eff6d707c7c3\":{\"edition\":1}}"
    bowline.dev/managed: "{\"object\":\"tc767b771/app\",\"owner\":\"DatabaseClaim.bowline.dev/tc767b771/app\"}"
  creationTimestamp: "2026-12-31T05:45:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:role\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"833e2b0c-f5df-4fe7-9506-eff6d707c7c3\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T05:45:19Z"
  name: app
  namespace: tc767b771
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: app
    uid: 833e2b0c-f5df-4fe7-9506-eff6d707c7c3
  uid: 64a53c16-7e60-4f23-90bd-e0564ee1773a
stringData:
  database: tc767b771_app_ab5cf91fb8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:1/tc767b771_app_ab5cf91fb8?user=tc767b771_app_ab5cf91fb8_owner_685bd0fe4e_a&password=XIrkk-qv8-eHA63-F-2OpFeEs5drPM6m&sslmode=disable
  password: XIrkk-qv8-eHA63-F-2OpFeEs5drPM6m
  port: "1"
  provider: bowline
  role: tc767b771_app_ab5cf91fb8_owner_685bd0fe4e
  type: postgresql
  uri: postgresql://tc767b771_app_ab5cf91fb8_owner_685bd0fe4e_a:XIrkk-qv8-eHA63-F-2OpFeEs5drPM6m@localhost:1/tc767b771_app_ab5cf91fb8?sslmode=disable
  username: tc767b771_app_ab5cf91fb8_owner_685bd0fe4e_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"tc767b771/app-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/tc767b771/app\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T05:45:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T05:45:19Z"
  name: app-databaseclaim-state
  namespace: tc767b771
  uid: 74acd2f3-2080-4117-9c2f-612ffc53a60e
stringData:
  password.owner.1: XIrkk-qv8-eHA63-F-2OpFeEs5drPM6m
  rotation: "{\"edition\":1,\"issued\":\"2026-12-31T05:45:19.541674979Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T05:45:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T05:45:19Z"
  name: bowline-identity
  namespace: tc767b771
  uid: db77a9b9-cb50-4087-9c4a-13eeaf063534
stringData:
  cluster-id: d34944032779b3a5
  digest-key: MRzV-OIhW-P27EA9vB--XMsOmdmj0Pmj
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T05:45:18Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:ca.crt\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T05:45:18Z"
  name: ca
  namespace: tc767b771
  uid: deacc06d-4ba4-4889-aeef-813b89975375
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBtzCCAT2gAwIBAgIUVq8V18mfl68vhOWfIEC0tNPumLcwCgYIKoZIzj0EAwMw
    GzEZMBcGA1UEAwwQVGVzdCBDQSAzZjYxNjRmMTAeFw0yNjEyMzAwMDAwMDBaFw0y
    NzAzMzEwMDAwMDBaMBsxGTAXBgNVBAMMEFRlc3QgQ0EgM2Y2MTY0ZjEwdjAQBgcq
    hkjOPQIBBgUrgQQAIgNiAASF0hKLhcpgSNYrZY6NA64ntwomyaAccT/DfnJPLEMY
    A8/daKEzAPODv/w9/RREnOD+GMykkxGPXoa9a+l6xp9/12TtUQB5gJGEDxlyFk0r
    FwDqAGuJhzhsLnkecVzkmi+jQjBAMA4GA1UdDwEB/wQEAwIBBjAdBgNVHQ4EFgQU
    Ff7xWGRj7+VmLnB6KYoIdJUepSMwDwYDVR0TAQH/BAUwAwEB/zAKBggqhkjOPQQD
    AwNoADBlAjBAauJLjiGTNisbZ6ha8qztRwAN9ZI5DpmhwfJdFyeaF3ad/cc6r64k
    v++nYTGUwtICMQDNJRK90sy11WahxLhKZ30taBM2B6C7GUkVD0BtlFIX/QaCzVmH
    BcvxZQ0Uig01hpY=
    -----END CERTIFICATE-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"tc767b771/main-databaseserver-state\",\"owner\":\"DatabaseServer.bowline.dev/tc767b771/main\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T05:45:22Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.6\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T05:45:25Z"
  name: main-databaseserver-state
  namespace: tc767b771
  uid: 11ab531c-ea16-41d3-8f5c-c3500ebaf04a
stringData:
  password.6: 3hyRnOiNzvZH89m-S2T-Y29m-KVI-ctZ
  rotation: "{\"edition\":6,\"issued\":\"2026-12-31T05:45:24.829245004Z\",\"lastRotated\":\"2026-12-31T05:45:24.829245004Z\",\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"writes\",\"served\":\"writes\",\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":7776000,\"since\":\"2026-12-31T05:45:22.456365269Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T05:45:18Z"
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
    time: "2026-12-31T05:45:18Z"
  name: bowline-tc767b771-sql
  namespace: tc767b771
  uid: ff4e5221-7c79-4fc8-ae7b-a0fc342008ec
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T05:45:17Z"
  name: default
  namespace: tc767b771
  uid: 96fff62f-d9ed-4bd3-8fb3-fc1b85325de0
