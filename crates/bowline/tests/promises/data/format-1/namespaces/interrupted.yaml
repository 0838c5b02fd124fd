---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/mysql,Secret/databases/mysql
    bowline.dev/remembered: "{\"created\":true,\"database\":\"interrupted-mysql-preparing-d56ab7bd15\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T15:04:46Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:46Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:46Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:47Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T15:04:52Z"
  name: mysql-preparing
  namespace: interrupted
  uid: 8a748d2a-5aaf-4f2c-96b8-29bc3ee4adcb
spec:
  rotation:
    minOverlap: 0s
  serverRef:
    name: mysql
    namespace: databases
status:
  binding:
    name: mysql-preparing
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:46Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: interrupted-mysql-preparing-d56ab7bd15
  observedGeneration: 1
  rotation:
    edition: 1
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: mysql
    namespace: databases
  - kind: MySQL
    name: localhost:63306
    remote: true
  - kind: Secret
    name: mysql
    namespace: databases
    via: DatabaseServer databases/mysql
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/mysql,Secret/databases/mysql
    bowline.dev/remembered: "{\"created\":true,\"database\":\"interrupted-mysql-retiring-8ac16d40c3\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T15:04:47Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:47Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:47Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:52Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T15:04:52Z"
  name: mysql-retiring
  namespace: interrupted
  uid: 75482655-26e8-4fb2-9046-5424409f1436
spec:
  rotation:
    minOverlap: 0s
  serverRef:
    name: mysql
    namespace: databases
status:
  binding:
    name: mysql-retiring
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:47Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: interrupted-mysql-retiring-8ac16d40c3
  observedGeneration: 1
  rotation:
    edition: 2
    phase: Overlap
  sources:
  - kind: DatabaseServer
    name: mysql
    namespace: databases
  - kind: MySQL
    name: localhost:63306
    remote: true
  - kind: Secret
    name: mysql
    namespace: databases
    via: DatabaseServer databases/mysql
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/postgres,Secret/databases/postgres
    bowline.dev/remembered: "{\"created\":true,\"database\":\"interrupted_postgres_preparing_198321ffcf\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T15:04:39Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T15:04:51Z"
  name: postgres-preparing
  namespace: interrupted
  uid: 676224c6-5445-4359-adc6-438e093fa94a
spec:
  rotation:
    minOverlap: 0s
  serverRef:
    name: postgres
    namespace: databases
status:
  binding:
    name: postgres-preparing
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:39Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: interrupted_postgres_preparing_198321ffcf
  observedGeneration: 1
  rotation:
    edition: 1
    phase: Steady
  sources:
  - kind: DatabaseServer
    name: postgres
    namespace: databases
  - kind: PostgreSQL
    name: localhost:65432
    remote: true
  - kind: Secret
    name: postgres
    namespace: databases
    via: DatabaseServer databases/postgres
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/postgres,Secret/databases/postgres
    bowline.dev/remembered: "{\"created\":true,\"database\":\"interrupted_postgres_retiring_6f77356aad\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T15:04:39Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:40Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T15:04:51Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:52Z"
  name: postgres-retiring
  namespace: interrupted
  uid: 660a40bb-91fa-46a4-9000-188fcf88879b
spec:
  rotation:
    minOverlap: 0s
  serverRef:
    name: postgres
    namespace: databases
status:
  binding:
    name: postgres-retiring
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:40Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: interrupted_postgres_retiring_6f77356aad
  observedGeneration: 1
  rotation:
    edition: 2
    phase: Overlap
  sources:
  - kind: DatabaseServer
    name: postgres
    namespace: databases
  - kind: PostgreSQL
    name: localhost:65432
    remote: true
  - kind: Secret
    name: postgres
    namespace: databases
    via: DatabaseServer databases/postgres
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"8a748d2a-5aaf-4f2c-96b8-29bc3ee4adcb\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/mysql-preparing\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-preparing\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:46Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"8a748d2a-5aaf-4f2c-96b8-29bc3ee4adcb\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:46Z"
  name: mysql-preparing
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-preparing
    uid: 8a748d2a-5aaf-4f2c-96b8-29bc3ee4adcb
  uid: 922d92a6-f62a-4c33-9b63-26899e5d49e4
stringData:
  database: interrupted-mysql-preparing-d56ab7bd15
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/interrupted-mysql-preparing-d56ab7bd15?user=interrupted-mys-owner-7c7188ecf4&password=4tqDiuMgXKtlR80o-0GDk7OrIMNQCl84&sslMode=REQUIRED
  password: 4tqDiuMgXKtlR80o-0GDk7OrIMNQCl84
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://interrupted-mys-owner-7c7188ecf4:4tqDiuMgXKtlR80o-0GDk7OrIMNQCl84@localhost:63306/interrupted-mysql-preparing-d56ab7bd15?ssl-mode=REQUIRED
  username: interrupted-mys-owner-7c7188ecf4
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/mysql-preparing-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-preparing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:46Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:52Z"
  name: mysql-preparing-databaseclaim-state
  namespace: interrupted
  uid: 09e74dfd-8e4d-49b5-9e70-ec8f9744175e
stringData:
  password.owner.1: 4tqDiuMgXKtlR80o-0GDk7OrIMNQCl84
  password.owner.2: AIYGYG9kTkSFbqlh-gvpzv9uH4v0kiLc
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T15:04:46.766266966Z\",\"lastRotated\":null,\"phase\":\"Preparing\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"75482655-26e8-4fb2-9046-5424409f1436\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/mysql-retiring\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-retiring\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:47Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"75482655-26e8-4fb2-9046-5424409f1436\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:52Z"
  name: mysql-retiring
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-retiring
    uid: 75482655-26e8-4fb2-9046-5424409f1436
  uid: 4a8ea95e-0b1f-4411-9572-6fd8b9c61461
stringData:
  database: interrupted-mysql-retiring-8ac16d40c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/interrupted-mysql-retiring-8ac16d40c3?user=interrupted-mys-owner-005b1f9ef7&password=tyTAY5RcPoWVgYs7-gvoC1EYSlAemY4L&sslMode=REQUIRED
  password: tyTAY5RcPoWVgYs7-gvoC1EYSlAemY4L
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://interrupted-mys-owner-005b1f9ef7:tyTAY5RcPoWVgYs7-gvoC1EYSlAemY4L@localhost:63306/interrupted-mysql-retiring-8ac16d40c3?ssl-mode=REQUIRED
  username: interrupted-mys-owner-005b1f9ef7
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/mysql-retiring-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-retiring\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:47Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:52Z"
  name: mysql-retiring-databaseclaim-state
  namespace: interrupted
  uid: 51e4e35f-1243-47fa-b8eb-cabc922758db
stringData:
  password.owner.1: BZHyszy7u7IMbCAZ-aep0ueQsY8R38Oe
  password.owner.2: tyTAY5RcPoWVgYs7-gvoC1EYSlAemY4L
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T15:04:47.367365803Z\",\"lastRotated\":null,\"phase\":\"Retiring\",\"published\":\"2026-12-25T15:04:52.529992656Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"676224c6-5445-4359-adc6-438e093fa94a\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/postgres-preparing\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-preparing\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:39Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"676224c6-5445-4359-adc6-438e093fa94a\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:39Z"
  name: postgres-preparing
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-preparing
    uid: 676224c6-5445-4359-adc6-438e093fa94a
  uid: 935b35f9-8ce5-4e10-8358-816551569467
stringData:
  database: interrupted_postgres_preparing_198321ffcf
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/interrupted_postgres_preparing_198321ffcf?user=interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a&password=qTz6qMfMdeMfy01u-pPTW1eP5youaIq0&sslmode=require
  password: qTz6qMfMdeMfy01u-pPTW1eP5youaIq0
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a:qTz6qMfMdeMfy01u-pPTW1eP5youaIq0@localhost:65432/interrupted_postgres_preparing_198321ffcf?sslmode=require
  username: interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/postgres-preparing-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-preparing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:39Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:51Z"
  name: postgres-preparing-databaseclaim-state
  namespace: interrupted
  uid: 5626f794-519e-49b8-88ca-76302680282a
stringData:
  password.owner.1: qTz6qMfMdeMfy01u-pPTW1eP5youaIq0
  password.owner.2: Z8UtZKfNE19fUPG2-HaJv0Ok9m2Kde58
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T15:04:39.721017587Z\",\"lastRotated\":null,\"phase\":\"Preparing\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"660a40bb-91fa-46a4-9000-188fcf88879b\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/postgres-retiring\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-retiring\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"660a40bb-91fa-46a4-9000-188fcf88879b\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:52Z"
  name: postgres-retiring
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-retiring
    uid: 660a40bb-91fa-46a4-9000-188fcf88879b
  uid: 3f978171-ce7e-4a99-98c6-db9387dc99c0
stringData:
  database: interrupted_postgres_retiring_6f77356aad
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/interrupted_postgres_retiring_6f77356aad?user=interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b&password=0bmJEenU3diIFGfz-xV9KPRWmjc2blsY&sslmode=require
  password: 0bmJEenU3diIFGfz-xV9KPRWmjc2blsY
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b:0bmJEenU3diIFGfz-xV9KPRWmjc2blsY@localhost:65432/interrupted_postgres_retiring_6f77356aad?sslmode=require
  username: interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/postgres-retiring-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-retiring\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:52Z"
  name: postgres-retiring-databaseclaim-state
  namespace: interrupted
  uid: 612f93ba-3f79-46f4-b40e-6e802fdae620
stringData:
  password.owner.1: V3IXM6y21OWZ6b7z-9nPAG1rNYYxDiHB
  password.owner.2: 0bmJEenU3diIFGfz-xV9KPRWmjc2blsY
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T15:04:40.382715439Z\",\"lastRotated\":null,\"phase\":\"Retiring\",\"published\":\"2026-12-25T15:04:52.177303961Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
