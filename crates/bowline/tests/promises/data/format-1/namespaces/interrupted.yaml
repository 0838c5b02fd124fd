---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/mysql,Secret/databases/mysql
    bowline.dev/remembered: "{\"created\":true,\"database\":\"interrupted-mysql-preparing-d56ab7bd15\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T14:56:39Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:39Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:40Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T14:56:46Z"
  name: mysql-preparing
  namespace: interrupted
  uid: e614dc27-21be-4265-b4ad-3d3de704bf97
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
  - lastTransitionTime: "2026-12-25T14:56:40Z"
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
  creationTimestamp: "2026-12-25T14:56:40Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:40Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:40Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:46Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T14:56:46Z"
  name: mysql-retiring
  namespace: interrupted
  uid: 59ad659b-ca0e-4f5d-8c9d-deee9d57f7ca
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
  - lastTransitionTime: "2026-12-25T14:56:41Z"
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
  creationTimestamp: "2026-12-25T14:56:29Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:29Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:30Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:30Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T14:56:45Z"
  name: postgres-preparing
  namespace: interrupted
  uid: 266271ea-900f-4a96-b23e-b3b626828819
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
  - lastTransitionTime: "2026-12-25T14:56:30Z"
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
  creationTimestamp: "2026-12-25T14:56:30Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:30Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:31Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T14:56:45Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:46Z"
  name: postgres-retiring
  namespace: interrupted
  uid: 090c6bc2-c184-44cb-aa81-409441852dbf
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
  - lastTransitionTime: "2026-12-25T14:56:31Z"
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
    bowline.dev/lineage: "{\"e614dc27-21be-4265-b4ad-3d3de704bf97\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/mysql-preparing\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-preparing\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"e614dc27-21be-4265-b4ad-3d3de704bf97\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:40Z"
  name: mysql-preparing
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-preparing
    uid: e614dc27-21be-4265-b4ad-3d3de704bf97
  uid: c50bb381-1884-4626-a3e2-0470682e7342
stringData:
  database: interrupted-mysql-preparing-d56ab7bd15
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/interrupted-mysql-preparing-d56ab7bd15?user=interrupted-mys-owner-7c7188ecf4&password=YIBlmWPboSVBYZ8G-S45FS76Eg2bUZz1&sslMode=REQUIRED
  password: YIBlmWPboSVBYZ8G-S45FS76Eg2bUZz1
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://interrupted-mys-owner-7c7188ecf4:YIBlmWPboSVBYZ8G-S45FS76Eg2bUZz1@localhost:63306/interrupted-mysql-preparing-d56ab7bd15?ssl-mode=REQUIRED
  username: interrupted-mys-owner-7c7188ecf4
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/mysql-preparing-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-preparing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:39Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:46Z"
  name: mysql-preparing-databaseclaim-state
  namespace: interrupted
  uid: 67a0fb64-9dbb-409f-b8d0-c1c04c1f3274
stringData:
  password.owner.1: YIBlmWPboSVBYZ8G-S45FS76Eg2bUZz1
  password.owner.2: riVebSGMnFzPPqbU-yqEhCyqcOrGys2J
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T14:56:39.956713276Z\",\"lastRotated\":null,\"phase\":\"Preparing\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"59ad659b-ca0e-4f5d-8c9d-deee9d57f7ca\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/mysql-retiring\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-retiring\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"59ad659b-ca0e-4f5d-8c9d-deee9d57f7ca\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:46Z"
  name: mysql-retiring
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-retiring
    uid: 59ad659b-ca0e-4f5d-8c9d-deee9d57f7ca
  uid: e9c9e3fe-db8c-453a-aea7-6e65449f3145
stringData:
  database: interrupted-mysql-retiring-8ac16d40c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/interrupted-mysql-retiring-8ac16d40c3?user=interrupted-mys-owner-005b1f9ef7&password=okxN7Z9QtPTjQgnm-aVeApehyj2mQ16d&sslMode=REQUIRED
  password: okxN7Z9QtPTjQgnm-aVeApehyj2mQ16d
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://interrupted-mys-owner-005b1f9ef7:okxN7Z9QtPTjQgnm-aVeApehyj2mQ16d@localhost:63306/interrupted-mysql-retiring-8ac16d40c3?ssl-mode=REQUIRED
  username: interrupted-mys-owner-005b1f9ef7
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/mysql-retiring-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-retiring\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:46Z"
  name: mysql-retiring-databaseclaim-state
  namespace: interrupted
  uid: cc55f33a-887a-4508-b126-3a844f6790e3
stringData:
  password.owner.1: w7p3TZxdKS5tKFXJ-T1nA3MvDLboE8Dl
  password.owner.2: okxN7Z9QtPTjQgnm-aVeApehyj2mQ16d
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T14:56:40.740055135Z\",\"lastRotated\":null,\"phase\":\"Retiring\",\"published\":\"2026-12-25T14:56:46.68673379Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"266271ea-900f-4a96-b23e-b3b626828819\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/postgres-preparing\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-preparing\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:30Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"266271ea-900f-4a96-b23e-b3b626828819\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:30Z"
  name: postgres-preparing
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-preparing
    uid: 266271ea-900f-4a96-b23e-b3b626828819
  uid: c6f4b68e-307c-44eb-bc49-9e2444906c31
stringData:
  database: interrupted_postgres_preparing_198321ffcf
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/interrupted_postgres_preparing_198321ffcf?user=interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a&password=hBDXXPYKKs3k6pC2-X7qauEUncLVAM12&sslmode=require
  password: hBDXXPYKKs3k6pC2-X7qauEUncLVAM12
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a:hBDXXPYKKs3k6pC2-X7qauEUncLVAM12@localhost:65432/interrupted_postgres_preparing_198321ffcf?sslmode=require
  username: interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/postgres-preparing-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-preparing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:30Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:45Z"
  name: postgres-preparing-databaseclaim-state
  namespace: interrupted
  uid: efbe6eef-4fee-491b-9700-4b672a185fc7
stringData:
  password.owner.1: hBDXXPYKKs3k6pC2-X7qauEUncLVAM12
  password.owner.2: nG9xhjkya9NrDiJ6-joRoySiz3IA15wb
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T14:56:30.411737912Z\",\"lastRotated\":null,\"phase\":\"Preparing\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"090c6bc2-c184-44cb-aa81-409441852dbf\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/postgres-retiring\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-retiring\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:31Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"090c6bc2-c184-44cb-aa81-409441852dbf\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:46Z"
  name: postgres-retiring
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-retiring
    uid: 090c6bc2-c184-44cb-aa81-409441852dbf
  uid: f861e3a6-d204-472e-b00d-61158e0d68a5
stringData:
  database: interrupted_postgres_retiring_6f77356aad
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/interrupted_postgres_retiring_6f77356aad?user=interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b&password=9QTcFBMLQEESuJUj-7rjDiYlG1j7vxXQ&sslmode=require
  password: 9QTcFBMLQEESuJUj-7rjDiYlG1j7vxXQ
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b:9QTcFBMLQEESuJUj-7rjDiYlG1j7vxXQ@localhost:65432/interrupted_postgres_retiring_6f77356aad?sslmode=require
  username: interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/postgres-retiring-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-retiring\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:31Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:46Z"
  name: postgres-retiring-databaseclaim-state
  namespace: interrupted
  uid: cdf1e2a7-9e61-4623-966e-0a06f3e30601
stringData:
  password.owner.1: i4MusXOW3OmpKD6a-1y800SceOoKihpd
  password.owner.2: 9QTcFBMLQEESuJUj-7rjDiYlG1j7vxXQ
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T14:56:31.339698155Z\",\"lastRotated\":null,\"phase\":\"Retiring\",\"published\":\"2026-12-25T14:56:46.099794434Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
