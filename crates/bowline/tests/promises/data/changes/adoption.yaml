---
home: t3de38e7f
taken: "2026-12-31T05:45:08Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T05:45:05Z"
  labels:
    kubernetes.io/metadata.name: t3de38e7f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T05:45:05Z"
  name: t3de38e7f
  uid: b6bdcc40-5e4b-4681-a0de-95492edc0c33
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  creationTimestamp: "2026-12-31T05:45:06Z"
  finalizers:
  - bowline.dev/in-use
  generation: 2
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:caSecretRef\":{\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T05:45:06Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:06Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T05:45:06Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:allowAdoption\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T05:45:06Z"
  name: main
  namespace: t3de38e7f
  uid: 16888261-ba46-403b-b17d-6553627e4be0
spec:
  allowAdoption:
  - database: t3de38e7fold
    namespace: t3de38e7f
    retireLogins:
    - t3de38e7fapp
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
  - lastTransitionTime: "2026-12-31T05:45:06Z"
    message: Up to date
    observedGeneration: 2
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t3de38e7f
  observedGeneration: 2
  sources:
  - kind: PostgreSQL
    name: localhost:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t3de38e7f
  - kind: Secret
    name: ca
    namespace: t3de38e7f
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/installation: t3de38e7f
    bowline.dev/needs: DatabaseServer.bowline.dev/t3de38e7f/main,Secret/t3de38e7f/admin,Secret/t3de38e7f/ca
    bowline.dev/remembered: "{\"adopted\":true,\"adoptedSecrets\":true,\"created\":true,\"database\":\"t3de38e7fold\"}"
  creationTimestamp: "2026-12-31T05:45:06Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 3
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:adopt\":{},\"f:adoptSecrets\":{},\"f:databaseName\":{},\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T05:45:06Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:07Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{},\"f:stillWorking\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T05:45:07Z"
  name: old
  namespace: t3de38e7f
  uid: a965a69a-205a-4f26-a11d-47817a928daa
spec:
  adopt: true
  adoptSecrets: true
  databaseName: t3de38e7fold
  rotation:
    minOverlap: 0s
  serverRef:
    name: main
status:
  binding:
    name: old
  conditions:
  - lastTransitionTime: "2026-12-31T05:45:07Z"
    message: Up to date
    observedGeneration: 3
    reason: Reconciled
    status: "True"
    type: Ready
  database: t3de38e7fold
  observedGeneration: 3
  rotation:
    blockedBy:
    - key DB_USER of Secret old, which names an old login; add it to target.template
    deadline: "2027-01-01T05:45:07Z"
    edition: 2
    phase: Overlap
    stillWorking:
    - t3de38e7fapp
  sources:
  - kind: DatabaseServer
    name: main
    namespace: t3de38e7f
  - kind: PostgreSQL
    name: localhost:1
    remote: true
  - kind: Secret
    name: admin
    namespace: t3de38e7f
    via: DatabaseServer t3de38e7f/main
  - kind: Secret
    name: ca
    namespace: t3de38e7f
    via: DatabaseServer t3de38e7f/main
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T05:45:05Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T05:45:05Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:06Z"
  name: admin
  namespace: t3de38e7f
  uid: e9ecf693-877d-4b78-b94d-9a243ce4dae9
stringData:
  password: Pw-916aa0b91b4f7953
  username: adminbe85c02b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T05:45:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T05:45:06Z"
  name: bowline-identity
  namespace: t3de38e7f
  uid: bf48fd34-9abe-4176-a5f4-501b5f6b093b
stringData:
  cluster-id: 95b077588c4106c8
  digest-key: 7Ws-B7w9WFdj3-HF5iRf08D-9EJit0-O
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T05:45:05Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:ca.crt\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T05:45:05Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:06Z"
  name: ca
  namespace: t3de38e7f
  uid: a37acc6e-c701-4db1-8837-265d4ced59f9
stringData:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIBtjCCAT2gAwIBAgIUHBKgjsFEwTuXRh7Pv/11mF408TwwCgYIKoZIzj0EAwMw
    GzEZMBcGA1UEAwwQVGVzdCBDQSBhMTFhY2VhZTAeFw0yNjEyMzAwMDAwMDBaFw0y
    NzAzMzEwMDAwMDBaMBsxGTAXBgNVBAMMEFRlc3QgQ0EgYTExYWNlYWUwdjAQBgcq
    hkjOPQIBBgUrgQQAIgNiAAS6puR+gaDXj4+jZiHo17hARb66h5lgibnE9GrFx7D4
    jMv8dl71/eEMf06W8gpbPjvGjNjcnOOioMC7dRA4bPODrVHccTKMDsiB0FdyWSLu
    OJ6nj2mg1QaCFZHhjDxOpmyjQjBAMA4GA1UdDwEB/wQEAwIBBjAdBgNVHQ4EFgQU
    DoMBuSzkix7UMyZjjfiv9xTmD2YwDwYDVR0TAQH/BAUwAwEB/zAKBggqhkjOPQQD
    AwNnADBkAjADnpnogUWXHwwh5tPEME5s1Dm6k2PT05I1lMhuQ/hH/PXVAjU1SJQe
    MBF/fPSMl+QCMGAIq6ZKpMbV7GCE0ARj6zCTV6ZusX/ZCD+z7fQpBRuMxY7CGHZ3
    wn5sizhVgC91FQ==
    -----END CERTIFICATE-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"a965a69a-205a-4f26-a11d-47817a928daa\":{\"edition\":2,\"keys\":[\"certificates\",\"database\",\"host\",\"jdbc-url\",\"password\",\"port\",\"provider\",\"role\",\"type\",\"uri\",\"username\"],\"kubelets\":{},\"since\":\"2026-12-31T05:45:07Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"keys\":[\"certificates\",\"database\",\"host\",\"jdbc-url\",\"password\",\"port\",\"provider\",\"role\",\"type\",\"uri\",\"username\"],\"object\":\"t3de38e7f/old\",\"owner\":\"DatabaseClaim.bowline.dev/t3de38e7f/old\",\"permanent\":true}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-31T05:45:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:API_KEY\":{},\"f:DB_PASSWORD\":{},\"f:DB_USER\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T05:45:06Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:certificates\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:role\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T05:45:07Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T05:45:07Z"
  name: old
  namespace: t3de38e7f
  uid: b9836437-ac27-412d-8efd-631eb51537e6
stringData:
  API_KEY: kept
  DB_PASSWORD: An-old-pass-w0rd-99
  DB_USER: t3de38e7fapp
  certificates: |
    -----BEGIN CERTIFICATE-----
    MIIBtjCCAT2gAwIBAgIUHBKgjsFEwTuXRh7Pv/11mF408TwwCgYIKoZIzj0EAwMw
    GzEZMBcGA1UEAwwQVGVzdCBDQSBhMTFhY2VhZTAeFw0yNjEyMzAwMDAwMDBaFw0y
    NzAzMzEwMDAwMDBaMBsxGTAXBgNVBAMMEFRlc3QgQ0EgYTExYWNlYWUwdjAQBgcq
    hkjOPQIBBgUrgQQAIgNiAAS6puR+gaDXj4+jZiHo17hARb66h5lgibnE9GrFx7D4
    jMv8dl71/eEMf06W8gpbPjvGjNjcnOOioMC7dRA4bPODrVHccTKMDsiB0FdyWSLu
    OJ6nj2mg1QaCFZHhjDxOpmyjQjBAMA4GA1UdDwEB/wQEAwIBBjAdBgNVHQ4EFgQU
    DoMBuSzkix7UMyZjjfiv9xTmD2YwDwYDVR0TAQH/BAUwAwEB/zAKBggqhkjOPQQD
    AwNnADBkAjADnpnogUWXHwwh5tPEME5s1Dm6k2PT05I1lMhuQ/hH/PXVAjU1SJQe
    MBF/fPSMl+QCMGAIq6ZKpMbV7GCE0ARj6zCTV6ZusX/ZCD+z7fQpBRuMxY7CGHZ3
    wn5sizhVgC91FQ==
    -----END CERTIFICATE-----
  database: t3de38e7fold
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:1/t3de38e7fold?user=t3de38e7fold_owner_74215b5497_b&password=PMc-uWCySIDmEicFK--J20xCcn8-xNx1&sslmode=verify-full
  password: PMc-uWCySIDmEicFK--J20xCcn8-xNx1
  port: "1"
  provider: bowline
  role: t3de38e7fold_owner_74215b5497
  type: postgresql
  uri: postgresql://t3de38e7fold_owner_74215b5497_b:PMc-uWCySIDmEicFK--J20xCcn8-xNx1@localhost:1/t3de38e7fold?sslmode=verify-full
  username: t3de38e7fold_owner_74215b5497_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t3de38e7f/old-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/t3de38e7f/old\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T05:45:07Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T05:45:07Z"
  name: old-databaseclaim-state
  namespace: t3de38e7f
  uid: 225d68d0-7735-4bad-a942-9335d5185be4
stringData:
  password.owner.2: PMc-uWCySIDmEicFK--J20xCcn8-xNx1
  rotation: "{\"edition\":2,\"issued\":\"2026-12-31T05:45:07.227016824Z\",\"lastRotated\":null,\"lost\":{\"1\":[\"password.owner\"]},\"phase\":\"Overlap\",\"published\":\"2026-12-31T05:45:07.605935444Z\",\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T05:45:05Z"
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
    time: "2026-12-31T05:45:05Z"
  name: bowline-t3de38e7f-sql
  namespace: t3de38e7f
  uid: aafc5ecc-7566-4a34-90e4-822ebade9a52
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T05:45:05Z"
  name: default
  namespace: t3de38e7f
  uid: a32ea9c3-0230-4d34-892c-5cf84490e721
