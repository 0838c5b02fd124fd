---
home: t9666a045
taken: "2026-12-30T00:20:13Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T00:20:09Z"
  labels:
    kubernetes.io/metadata.name: t9666a045
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T00:20:09Z"
  name: t9666a045
  uid: 14fe42fe-7684-4ac0-a06c-19806396f696
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2026-12-30T00:20:09Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:caSecretRef\":{\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-30T00:20:09Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T00:20:10Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-30T00:20:10Z"
  name: main
  namespace: t9666a045
  uid: c2aefd0b-71c5-45cf-bbb1-203ab6f56750
spec:
  credentialsSecretRef:
    name: admin
  engine: PostgreSQL
  host: localhost
  port: 1
  tls:
    caSecretRef:
      name: ca
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:20:09Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  observedGeneration: 1
  sources:
  - kind: PostgreSQL
    name: localhost:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t9666a045
  - kind: Secret
    name: ca
    namespace: t9666a045
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/t9666a045/main,Secret/t9666a045/admin,Secret/t9666a045/ca
    bowline.dev/remembered: "{\"created\":true,\"database\":\"t9666a045_app_37a5244888\"}"
  creationTimestamp: "2026-12-30T00:20:09Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:serverRef\":{\"f:name\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"lowered\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"removed\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-30T00:20:09Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T00:20:10Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-30T00:20:11Z"
  name: app
  namespace: t9666a045
  uid: 6e31fd24-2c79-4a13-87d2-2a030606d512
spec:
  serverRef:
    name: main
  users:
  - access: ReadWrite
    name: lowered
  - access: ReadOnly
    name: removed
status:
  binding:
    name: app
  conditions:
  - lastTransitionTime: "2026-12-30T00:20:11Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: t9666a045_app_37a5244888
  observedGeneration: 1
  rotation:
    edition: 1
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: main
    namespace: t9666a045
  - kind: PostgreSQL
    name: localhost:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t9666a045
    via: DatabaseServer t9666a045/main
  - kind: Secret
    name: ca
    namespace: t9666a045
    via: DatabaseServer t9666a045/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T00:20:09Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T00:20:09Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T00:20:10Z"
  name: admin
  namespace: t9666a045
  uid: 86a0b5a6-ebca-40bb-8324-550451a2e45e
stringData:
  password: Pw-091483b1502c5e4b
  username: admin4c11ae4e
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"6e31fd24-2c79-4a13-87d2-2a030606d512\":{\"edition\":1}}"
    bowline.dev/managed: "{\"object\":\"t9666a045/app\",\"owner\":\"DatabaseClaim.bowline.dev/t9666a045/app\"}"
  creationTimestamp: "2026-12-30T00:20:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:certificates\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6e31fd24-2c79-4a13-87d2-2a030606d512\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-30T00:20:11Z"
  name: app
  namespace: t9666a045
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: app
    uid: 6e31fd24-2c79-4a13-87d2-2a030606d512
  uid: 3471f4a9-a091-44ad-81d1-aa57a9a2b396
stringData:
  certificates: |
    -----BEGIN CERTIFICATE-----
    MIIBtzCCAT2gAwIBAgIUDaG4afDzoWGZU8uAPRKYDdrNOGIwCgYIKoZIzj0EAwMw
    GzEZMBcGA1UEAwwQVGVzdCBDQSA3M2E2NjIxNzAeFw0yNjEyMjkwMDAwMDBaFw0y
    NzAzMzAwMDAwMDBaMBsxGTAXBgNVBAMMEFRlc3QgQ0EgNzNhNjYyMTcwdjAQBgcq
    hkjOPQIBBgUrgQQAIgNiAAQHMj8pEP2MJVJhbCNgkqABXjR89q6J6ByqJ2tXe5tC
    cFyBVknINiXLu8NsiVQC/F8XUUOe7RIMdBxI/MxER+ZF7gOQp911E9/+TAauWnOp
    chEnsFTf+M/Qz3GLRt7STlSjQjBAMA4GA1UdDwEB/wQEAwIBBjAdBgNVHQ4EFgQU
    3SYGi+LIpQ6j7VOhLMFXHgwuRfMwDwYDVR0TAQH/BAUwAwEB/zAKBggqhkjOPQQD
    AwNoADBlAjAVEiUM6B+7aUoejEAfnGirmw+EZJGkMITR4x32TJFFXbddl9iog74n
    Mo0jvpKRzsgCMQD7AnGflrrhn9YyARVV/ZCKd6bCEcHI05JPrwRnaqIGCU5ZcTWX
    7YZVm2HBKQbqStI=
    -----END CERTIFICATE-----
  database: t9666a045_app_37a5244888
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:1/t9666a045_app_37a5244888?user=t9666a045_app_37a5244888_owner_d3a4812506_a&password=goEbweaCypezq4ip-UOaVRILDSiT36Gq&sslmode=verify-full
  password: goEbweaCypezq4ip-UOaVRILDSiT36Gq
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t9666a045_app_37a5244888_owner_d3a4812506_a:goEbweaCypezq4ip-UOaVRILDSiT36Gq@localhost:1/t9666a045_app_37a5244888?sslmode=verify-full
  username: t9666a045_app_37a5244888_owner_d3a4812506_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t9666a045/app-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/t9666a045/app\",\"permanent\":true}"
  creationTimestamp: "2026-12-30T00:20:10Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.lowered.1\":{},\"f:password.owner.1\":{},\"f:password.removed.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-30T00:20:10Z"
  name: app-databaseclaim-state
  namespace: t9666a045
  uid: aeeb04db-eea8-4165-bd73-2386d9420e09
stringData:
  password.lowered.1: jofhotDB8QGotEET-OisWBv47zQgnwDn
  password.owner.1: goEbweaCypezq4ip-UOaVRILDSiT36Gq
  password.removed.1: uLowdx7a9HXNiioH-t3JcpuN2p521wCP
  rotation: "{\"edition\":1,\"issued\":\"2026-12-30T00:20:10.727240354Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"6e31fd24-2c79-4a13-87d2-2a030606d512\":{\"edition\":1}}"
    bowline.dev/managed: "{\"object\":\"t9666a045/app-lowered\",\"owner\":\"DatabaseClaim.bowline.dev/t9666a045/app\"}"
  creationTimestamp: "2026-12-30T00:20:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:certificates\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6e31fd24-2c79-4a13-87d2-2a030606d512\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-30T00:20:11Z"
  name: app-lowered
  namespace: t9666a045
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: app
    uid: 6e31fd24-2c79-4a13-87d2-2a030606d512
  uid: 872c41d9-d2f7-4f45-b296-7710238bac45
stringData:
  certificates: |
    -----BEGIN CERTIFICATE-----
    MIIBtzCCAT2gAwIBAgIUDaG4afDzoWGZU8uAPRKYDdrNOGIwCgYIKoZIzj0EAwMw
    GzEZMBcGA1UEAwwQVGVzdCBDQSA3M2E2NjIxNzAeFw0yNjEyMjkwMDAwMDBaFw0y
    NzAzMzAwMDAwMDBaMBsxGTAXBgNVBAMMEFRlc3QgQ0EgNzNhNjYyMTcwdjAQBgcq
    hkjOPQIBBgUrgQQAIgNiAAQHMj8pEP2MJVJhbCNgkqABXjR89q6J6ByqJ2tXe5tC
    cFyBVknINiXLu8NsiVQC/F8XUUOe7RIMdBxI/MxER+ZF7gOQp911E9/+TAauWnOp
    chEnsFTf+M/Qz3GLRt7STlSjQjBAMA4GA1UdDwEB/wQEAwIBBjAdBgNVHQ4EFgQU
    3SYGi+LIpQ6j7VOhLMFXHgwuRfMwDwYDVR0TAQH/BAUwAwEB/zAKBggqhkjOPQQD
    AwNoADBlAjAVEiUM6B+7aUoejEAfnGirmw+EZJGkMITR4x32TJFFXbddl9iog74n
    Mo0jvpKRzsgCMQD7AnGflrrhn9YyARVV/ZCKd6bCEcHI05JPrwRnaqIGCU5ZcTWX
    7YZVm2HBKQbqStI=
    -----END CERTIFICATE-----
  database: t9666a045_app_37a5244888
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:1/t9666a045_app_37a5244888?user=t9666a045_app_37a5244888_lowered_118cfba04a_a&password=jofhotDB8QGotEET-OisWBv47zQgnwDn&sslmode=verify-full
  password: jofhotDB8QGotEET-OisWBv47zQgnwDn
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t9666a045_app_37a5244888_lowered_118cfba04a_a:jofhotDB8QGotEET-OisWBv47zQgnwDn@localhost:1/t9666a045_app_37a5244888?sslmode=verify-full
  username: t9666a045_app_37a5244888_lowered_118cfba04a_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"6e31fd24-2c79-4a13-87d2-2a030606d512\":{\"edition\":1}}"
    bowline.dev/managed: "{\"object\":\"t9666a045/app-removed\",\"owner\":\"DatabaseClaim.bowline.dev/t9666a045/app\"}"
  creationTimestamp: "2026-12-30T00:20:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:certificates\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6e31fd24-2c79-4a13-87d2-2a030606d512\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-30T00:20:11Z"
  name: app-removed
  namespace: t9666a045
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: app
    uid: 6e31fd24-2c79-4a13-87d2-2a030606d512
  uid: 9d6dba59-ed8d-42c5-bcbd-0e3d1da41612
stringData:
  certificates: |
    -----BEGIN CERTIFICATE-----
    MIIBtzCCAT2gAwIBAgIUDaG4afDzoWGZU8uAPRKYDdrNOGIwCgYIKoZIzj0EAwMw
    GzEZMBcGA1UEAwwQVGVzdCBDQSA3M2E2NjIxNzAeFw0yNjEyMjkwMDAwMDBaFw0y
    NzAzMzAwMDAwMDBaMBsxGTAXBgNVBAMMEFRlc3QgQ0EgNzNhNjYyMTcwdjAQBgcq
    hkjOPQIBBgUrgQQAIgNiAAQHMj8pEP2MJVJhbCNgkqABXjR89q6J6ByqJ2tXe5tC
    cFyBVknINiXLu8NsiVQC/F8XUUOe7RIMdBxI/MxER+ZF7gOQp911E9/+TAauWnOp
    chEnsFTf+M/Qz3GLRt7STlSjQjBAMA4GA1UdDwEB/wQEAwIBBjAdBgNVHQ4EFgQU
    3SYGi+LIpQ6j7VOhLMFXHgwuRfMwDwYDVR0TAQH/BAUwAwEB/zAKBggqhkjOPQQD
    AwNoADBlAjAVEiUM6B+7aUoejEAfnGirmw+EZJGkMITR4x32TJFFXbddl9iog74n
    Mo0jvpKRzsgCMQD7AnGflrrhn9YyARVV/ZCKd6bCEcHI05JPrwRnaqIGCU5ZcTWX
    7YZVm2HBKQbqStI=
    -----END CERTIFICATE-----
  database: t9666a045_app_37a5244888
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:1/t9666a045_app_37a5244888?user=t9666a045_app_37a5244888_removed_892ba3e986_a&password=uLowdx7a9HXNiioH-t3JcpuN2p521wCP&sslmode=verify-full
  password: uLowdx7a9HXNiioH-t3JcpuN2p521wCP
  port: "1"
  provider: bowline
  type: postgresql
  uri: postgresql://t9666a045_app_37a5244888_removed_892ba3e986_a:uLowdx7a9HXNiioH-t3JcpuN2p521wCP@localhost:1/t9666a045_app_37a5244888?sslmode=verify-full
  username: t9666a045_app_37a5244888_removed_892ba3e986_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T00:20:09Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-30T00:20:09Z"
  name: bowline-identity
  namespace: t9666a045
  uid: ba792a6c-4b8c-4d27-b693-2ca1a5cb298b
stringData:
  cluster-id: 9b6e39a12c322a0a
  digest-key: su67Xmyqgv22dyNX-nwZ38BRE9h8yjDY
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T00:20:09Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:ca.crt\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T00:20:09Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T00:20:10Z"
  name: ca
  namespace: t9666a045
  uid: c9ec5ad7-24ed-471f-abfd-a4c2bf1916fa
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBtzCCAT2gAwIBAgIUDaG4afDzoWGZU8uAPRKYDdrNOGIwCgYIKoZIzj0EAwMw
    GzEZMBcGA1UEAwwQVGVzdCBDQSA3M2E2NjIxNzAeFw0yNjEyMjkwMDAwMDBaFw0y
    NzAzMzAwMDAwMDBaMBsxGTAXBgNVBAMMEFRlc3QgQ0EgNzNhNjYyMTcwdjAQBgcq
    hkjOPQIBBgUrgQQAIgNiAAQHMj8pEP2MJVJhbCNgkqABXjR89q6J6ByqJ2tXe5tC
    cFyBVknINiXLu8NsiVQC/F8XUUOe7RIMdBxI/MxER+ZF7gOQp911E9/+TAauWnOp
    chEnsFTf+M/Qz3GLRt7STlSjQjBAMA4GA1UdDwEB/wQEAwIBBjAdBgNVHQ4EFgQU
    3SYGi+LIpQ6j7VOhLMFXHgwuRfMwDwYDVR0TAQH/BAUwAwEB/zAKBggqhkjOPQQD
    AwNoADBlAjAVEiUM6B+7aUoejEAfnGirmw+EZJGkMITR4x32TJFFXbddl9iog74n
    Mo0jvpKRzsgCMQD7AnGflrrhn9YyARVV/ZCKd6bCEcHI05JPrwRnaqIGCU5ZcTWX
    7YZVm2HBKQbqStI=
    -----END CERTIFICATE-----
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-30T00:20:09Z"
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
    time: "2026-12-30T00:20:09Z"
  name: bowline-t9666a045-sql
  namespace: t9666a045
  uid: e7046db4-6ce2-4e8d-a881-4a4491f385a3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-30T00:20:09Z"
  name: default
  namespace: t9666a045
  uid: b2382af4-51ee-4a57-af21-333dcf78593e
