---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T14:56:36Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:38Z"
  name: mysql-env
  namespace: shop
  uid: 70746268-96c5-437c-a337-9656b3d7f1b8
spec:
  onConflict: Error
  sources:
  - keys:
      password: PASSWORD
    kind: Secret
    name: mysql-overlap
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:38Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  keys: 1
  observedGeneration: 1
  secretName: mysql-env
  sources:
  - kind: Secret
    name: mysql-overlap
    namespace: shop
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T14:56:26Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:26Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:28Z"
  name: postgres-env
  namespace: shop
  uid: 00a94ffc-a4a0-4123-b46e-ddcf3b05833a
spec:
  onConflict: Error
  sources:
  - keys:
      password: PASSWORD
    kind: Secret
    name: postgres-overlap
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  keys: 1
  observedGeneration: 1
  secretName: postgres-env
  sources:
  - kind: Secret
    name: postgres-overlap
    namespace: shop
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/mysql,Secret/databases/mysql
    bowline.dev/remembered: "{\"created\":true,\"database\":\"shop-mysql-overlap-ef853434c3\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T14:56:36Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"importer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"reports\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:37Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T14:56:42Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:44Z"
  name: mysql-overlap
  namespace: shop
  uid: 71bf0262-b60f-4099-9853-02a25e484c66
spec:
  rotation:
    interval: 720h
    minOverlap: 0s
  serverRef:
    name: mysql
    namespace: databases
  users:
  - access: ReadOnly
    name: reports
  - access: ReadWrite
    name: importer
status:
  binding:
    name: mysql-overlap
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:38Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: shop-mysql-overlap-ef853434c3
  observedGeneration: 1
  rotation:
    blockedBy:
    - Pod shop/mysql-holder (started before Secret shop/mysql-env changed)
    deadline: "2026-12-26T14:56:43Z"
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
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/mysql,Secret/databases/mysql
    bowline.dev/remembered: "{\"created\":true,\"database\":\"steady\"}"
  creationTimestamp: "2026-12-25T14:56:36Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:databaseName\":{},\"f:deletionPolicy\":{},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:target\":{\"f:labels\":{\"f:team\":{}},\"f:template\":{\"f:DATABASE_URL\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:37Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:37Z"
  name: mysql-steady
  namespace: shop
  uid: 73e48a6f-3990-47e7-a45f-d10d695d611c
spec:
  databaseName: steady
  deletionPolicy: Delete
  serverRef:
    name: mysql
    namespace: databases
  target:
    labels:
      team: shop
    template:
      DATABASE_URL: "{{ .uri }}"
status:
  binding:
    name: mysql-steady
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:37Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: steady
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
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/postgres,Secret/databases/postgres
    bowline.dev/remembered: "{\"created\":true,\"database\":\"shop_postgres_overlap_8a602ed5f8\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T14:56:26Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"importer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"reports\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:26Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:27Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T14:56:32Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:35Z"
  name: postgres-overlap
  namespace: shop
  uid: 6014645d-f78d-4e22-899b-157ebecc34c1
spec:
  rotation:
    interval: 720h
    minOverlap: 0s
  serverRef:
    name: postgres
    namespace: databases
  users:
  - access: ReadOnly
    name: reports
  - access: ReadWrite
    name: importer
status:
  binding:
    name: postgres-overlap
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: shop_postgres_overlap_8a602ed5f8
  observedGeneration: 1
  rotation:
    blockedBy:
    - Pod shop/postgres-holder (started before Secret shop/postgres-env changed)
    deadline: "2026-12-26T14:56:33Z"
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
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/postgres,Secret/databases/postgres
    bowline.dev/remembered: "{\"created\":true,\"database\":\"steady\"}"
  creationTimestamp: "2026-12-25T14:56:26Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:databaseName\":{},\"f:deletionPolicy\":{},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:target\":{\"f:labels\":{\"f:team\":{}},\"f:template\":{\"f:DATABASE_URL\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:26Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:27Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:28Z"
  name: postgres-steady
  namespace: shop
  uid: 7f8b007e-2757-4da8-9a21-d959a54f670d
spec:
  databaseName: steady
  deletionPolicy: Delete
  serverRef:
    name: postgres
    namespace: databases
  target:
    labels:
      team: shop
    template:
      DATABASE_URL: "{{ .uri }}"
status:
  binding:
    name: postgres-steady
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: steady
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
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"71bf0262-b60f-4099-9853-02a25e484c66\":{\"edition\":2,\"keys\":[\"PASSWORD\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/mysql-env\",\"owner\":\"SecretMerge.bowline.dev/shop/mysql-env\"}"
  creationTimestamp: "2026-12-25T14:56:38Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PASSWORD\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"70746268-96c5-437c-a337-9656b3d7f1b8\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:43Z"
  name: mysql-env
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: mysql-env
    uid: 70746268-96c5-437c-a337-9656b3d7f1b8
  uid: 9020afc4-fd23-45a7-bff9-e8918f046a89
stringData:
  PASSWORD: yqspZB1awb1QtjHn-sYRm3Rr66d5iCSp
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"71bf0262-b60f-4099-9853-02a25e484c66\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:38Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"71bf0262-b60f-4099-9853-02a25e484c66\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:43Z"
  name: mysql-overlap
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 71bf0262-b60f-4099-9853-02a25e484c66
  uid: 2b43ed68-8404-4075-af95-5081604a83ec
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-over-owner-7d99618993&password=yqspZB1awb1QtjHn-sYRm3Rr66d5iCSp&sslMode=REQUIRED
  password: yqspZB1awb1QtjHn-sYRm3Rr66d5iCSp
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-over-owner-7d99618993:yqspZB1awb1QtjHn-sYRm3Rr66d5iCSp@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-over-owner-7d99618993
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/mysql-overlap-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.importer.1\":{},\"f:password.importer.2\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:password.reports.1\":{},\"f:password.reports.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:43Z"
  name: mysql-overlap-databaseclaim-state
  namespace: shop
  uid: 29e22f56-46f2-4d6d-acc9-3f88270885b0
stringData:
  password.importer.1: cNlUaO4PxicioByv-XmzmMBddYleBEUY
  password.importer.2: HQJN3aVei0Mz03uM-WZm7NQpoY1nsYKD
  password.owner.1: UqCufs8yaIPCOkht-WmH3gl15ZzdR9Vo
  password.owner.2: yqspZB1awb1QtjHn-sYRm3Rr66d5iCSp
  password.reports.1: JveFduS3xCm6Fv8g-lhEtclYdxMwVMnG
  password.reports.2: 53uvkwuUkOlzUDQJ-P3DhVBzs5XEKxPb
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T14:56:37.386895008Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T14:56:43.283088729Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T14:56:37.386895008Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"71bf0262-b60f-4099-9853-02a25e484c66\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap-importer\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:38Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"71bf0262-b60f-4099-9853-02a25e484c66\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:43Z"
  name: mysql-overlap-importer
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 71bf0262-b60f-4099-9853-02a25e484c66
  uid: 8a173747-c2c2-4260-b07a-9141b651b015
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-o-importer-2b510f9090&password=HQJN3aVei0Mz03uM-WZm7NQpoY1nsYKD&sslMode=REQUIRED
  password: HQJN3aVei0Mz03uM-WZm7NQpoY1nsYKD
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-o-importer-2b510f9090:HQJN3aVei0Mz03uM-WZm7NQpoY1nsYKD@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-o-importer-2b510f9090
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"71bf0262-b60f-4099-9853-02a25e484c66\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap-reports\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:38Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"71bf0262-b60f-4099-9853-02a25e484c66\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:43Z"
  name: mysql-overlap-reports
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 71bf0262-b60f-4099-9853-02a25e484c66
  uid: 57c1246a-d43c-4c45-b231-45a2daaf0235
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-ov-reports-ddfa4d1a11&password=53uvkwuUkOlzUDQJ-P3DhVBzs5XEKxPb&sslMode=REQUIRED
  password: 53uvkwuUkOlzUDQJ-P3DhVBzs5XEKxPb
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-ov-reports-ddfa4d1a11:53uvkwuUkOlzUDQJ-P3DhVBzs5XEKxPb@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-ov-reports-ddfa4d1a11
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"73e48a6f-3990-47e7-a45f-d10d695d611c\":{\"edition\":1}}"
    bowline.dev/managed: "{\"labels\":[\"team\"],\"object\":\"shop/mysql-steady\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-steady\"}"
  creationTimestamp: "2026-12-25T14:56:37Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"73e48a6f-3990-47e7-a45f-d10d695d611c\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:37Z"
  name: mysql-steady
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-steady
    uid: 73e48a6f-3990-47e7-a45f-d10d695d611c
  uid: 9db89aef-95b1-4d78-9e2d-43ccf32b3ece
stringData:
  DATABASE_URL: mysql://steady-owner-2d7720ab02:rWztjpyQskher4s3-ZBPGL3YRSQlku3r@localhost:63306/steady?ssl-mode=REQUIRED
  database: steady
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/steady?user=steady-owner-2d7720ab02&password=rWztjpyQskher4s3-ZBPGL3YRSQlku3r&sslMode=REQUIRED
  password: rWztjpyQskher4s3-ZBPGL3YRSQlku3r
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://steady-owner-2d7720ab02:rWztjpyQskher4s3-ZBPGL3YRSQlku3r@localhost:63306/steady?ssl-mode=REQUIRED
  username: steady-owner-2d7720ab02
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/mysql-steady-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-steady\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:37Z"
  name: mysql-steady-databaseclaim-state
  namespace: shop
  uid: 43ea8433-1339-4e3c-9d3e-315eb745d25b
stringData:
  password.owner.1: rWztjpyQskher4s3-ZBPGL3YRSQlku3r
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T14:56:37.398033722Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"6014645d-f78d-4e22-899b-157ebecc34c1\":{\"edition\":2,\"keys\":[\"PASSWORD\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/postgres-env\",\"owner\":\"SecretMerge.bowline.dev/shop/postgres-env\"}"
  creationTimestamp: "2026-12-25T14:56:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PASSWORD\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"00a94ffc-a4a0-4123-b46e-ddcf3b05833a\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:33Z"
  name: postgres-env
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: postgres-env
    uid: 00a94ffc-a4a0-4123-b46e-ddcf3b05833a
  uid: 7f9e60af-1b3a-45e7-9459-483fbdb0ade1
stringData:
  PASSWORD: PIhYr9YesMiQcJG6-rvFBZNKbgNIE3DM
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"6014645d-f78d-4e22-899b-157ebecc34c1\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6014645d-f78d-4e22-899b-157ebecc34c1\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:33Z"
  name: postgres-overlap
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: 6014645d-f78d-4e22-899b-157ebecc34c1
  uid: 55f10809-f6af-43df-a1ad-545ce137f96d
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_owner_0442125415_b&password=PIhYr9YesMiQcJG6-rvFBZNKbgNIE3DM&sslmode=require
  password: PIhYr9YesMiQcJG6-rvFBZNKbgNIE3DM
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_owner_0442125415_b:PIhYr9YesMiQcJG6-rvFBZNKbgNIE3DM@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_owner_0442125415_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/postgres-overlap-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:27Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.importer.1\":{},\"f:password.importer.2\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:password.reports.1\":{},\"f:password.reports.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:33Z"
  name: postgres-overlap-databaseclaim-state
  namespace: shop
  uid: c5ec47da-2f86-4583-9595-db6d39e4888b
stringData:
  password.importer.1: OvgA8t3KJsyOF92F-pdF7CFuNtkuFbZK
  password.importer.2: qLCiCZPSAJoGSUkw-2rn4MZkTeoN0q8D
  password.owner.1: 0SgwM7gLoISvMLiN-Gy1DajYePjMo805
  password.owner.2: PIhYr9YesMiQcJG6-rvFBZNKbgNIE3DM
  password.reports.1: igCLMApokjrkdFOq-Sb6aHB6EGNxNiBQ
  password.reports.2: ZnZbuuUkpddWS2Xh-h7orQtXtKPy3zc9
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T14:56:27.659769085Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T14:56:33.736984939Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T14:56:27.659769085Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"6014645d-f78d-4e22-899b-157ebecc34c1\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap-importer\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6014645d-f78d-4e22-899b-157ebecc34c1\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:33Z"
  name: postgres-overlap-importer
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: 6014645d-f78d-4e22-899b-157ebecc34c1
  uid: a4146b86-c3a1-4cbf-af54-ab35af038aac
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b&password=qLCiCZPSAJoGSUkw-2rn4MZkTeoN0q8D&sslmode=require
  password: qLCiCZPSAJoGSUkw-2rn4MZkTeoN0q8D
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b:qLCiCZPSAJoGSUkw-2rn4MZkTeoN0q8D@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"6014645d-f78d-4e22-899b-157ebecc34c1\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap-reports\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6014645d-f78d-4e22-899b-157ebecc34c1\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:33Z"
  name: postgres-overlap-reports
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: 6014645d-f78d-4e22-899b-157ebecc34c1
  uid: 0db9ef03-3c17-43f4-a6f7-c99155530a3d
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b&password=ZnZbuuUkpddWS2Xh-h7orQtXtKPy3zc9&sslmode=require
  password: ZnZbuuUkpddWS2Xh-h7orQtXtKPy3zc9
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b:ZnZbuuUkpddWS2Xh-h7orQtXtKPy3zc9@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"7f8b007e-2757-4da8-9a21-d959a54f670d\":{\"edition\":1}}"
    bowline.dev/managed: "{\"labels\":[\"team\"],\"object\":\"shop/postgres-steady\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-steady\"}"
  creationTimestamp: "2026-12-25T14:56:28Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"7f8b007e-2757-4da8-9a21-d959a54f670d\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:28Z"
  name: postgres-steady
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-steady
    uid: 7f8b007e-2757-4da8-9a21-d959a54f670d
  uid: ae9870f8-f3f6-4161-a5e1-acdf5387f657
stringData:
  DATABASE_URL: postgresql://steady_owner_2d7720ab02_a:4BKo8UySy6xttYoy-CdqhCiOUtNIy0DX@localhost:65432/steady?sslmode=require
  database: steady
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/steady?user=steady_owner_2d7720ab02_a&password=4BKo8UySy6xttYoy-CdqhCiOUtNIy0DX&sslmode=require
  password: 4BKo8UySy6xttYoy-CdqhCiOUtNIy0DX
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://steady_owner_2d7720ab02_a:4BKo8UySy6xttYoy-CdqhCiOUtNIy0DX@localhost:65432/steady?sslmode=require
  username: steady_owner_2d7720ab02_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/postgres-steady-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-steady\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:27Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:27Z"
  name: postgres-steady-databaseclaim-state
  namespace: shop
  uid: 6d3108ca-aaea-468e-a5ae-1d71ca6e73e2
stringData:
  password.owner.1: 4BKo8UySy6xttYoy-CdqhCiOUtNIy0DX
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T14:56:27.832249153Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/mysql-env\"],\"sources\":{\"Secret/mysql-env\":\"ad19ceea:69e9c1a8d6391285576d9c4f\"},\"template\":\"063033c0aa11becc36aa5767\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T14:56:36Z"
  generation: 5
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:36Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T14:56:45Z"
  name: mysql-overlap
  namespace: shop
  uid: e55a6c5f-a5d7-411e-891d-8179c77b01ba
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: mysql
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: e54d791a362699b08fa3beae
      labels:
        app: mysql
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: mysql-env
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
  - lastTransitionTime: "2026-12-25T14:56:38Z"
    lastUpdateTime: "2026-12-25T14:56:38Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:56:36Z"
    lastUpdateTime: "2026-12-25T14:56:44Z"
    message: ReplicaSet "mysql-overlap-5d996bc859" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 5
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/postgres-env\"],\"sources\":{\"Secret/postgres-env\":\"a3e69734:e17e0886f05742e826bc1ad9\"},\"template\":\"5096b55e471a287a3e4c2dec\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T14:56:26Z"
  generation: 5
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:26Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T14:56:35Z"
  name: postgres-overlap
  namespace: shop
  uid: 191f097b-da46-472c-b319-f725e53de5a8
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: postgres
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 704dc30e57a82a83ca4bc4aa
      labels:
        app: postgres
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: postgres-env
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
  - lastTransitionTime: "2026-12-25T14:56:29Z"
    lastUpdateTime: "2026-12-25T14:56:29Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:56:27Z"
    lastUpdateTime: "2026-12-25T14:56:35Z"
    message: ReplicaSet "postgres-overlap-788b668b5c" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 5
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/mysql-env\":\"ad19ceea:9f1c8f00874b581058b4706f\"},\"template\":\"b981696a6e60f34f0d26ebf4\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:36Z"
  generation: 2
  labels:
    app: mysql
    pod-template-hash: 5c8d67959f
  name: mysql-overlap-5c8d67959f
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: mysql-overlap
    uid: e55a6c5f-a5d7-411e-891d-8179c77b01ba
  uid: d1a5f6b6-9e4e-43bf-ba10-62ecf236d2ce
spec:
  replicas: 0
  selector:
    matchLabels:
      app: mysql
      pod-template-hash: 5c8d67959f
  template:
    metadata:
      labels:
        app: mysql
        pod-template-hash: 5c8d67959f
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: mysql-env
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
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/mysql-env\"],\"sources\":{\"Secret/mysql-env\":\"ad19ceea:69e9c1a8d6391285576d9c4f\"},\"template\":\"063033c0aa11becc36aa5767\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T14:56:44Z"
  generation: 1
  labels:
    app: mysql
    pod-template-hash: 5d996bc859
  name: mysql-overlap-5d996bc859
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: mysql-overlap
    uid: e55a6c5f-a5d7-411e-891d-8179c77b01ba
  uid: c2facfee-3cd8-4b93-b10c-b0d1e08e141c
spec:
  replicas: 1
  selector:
    matchLabels:
      app: mysql
      pod-template-hash: 5d996bc859
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: e54d791a362699b08fa3beae
      labels:
        app: mysql
        pod-template-hash: 5d996bc859
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: mysql-env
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
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/postgres-env\":\"a3e69734:3f8a0a74891e651530bfe445\"},\"template\":\"07b4e282fcecaa1a76bde5db\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:26Z"
  generation: 2
  labels:
    app: postgres
    pod-template-hash: 59d769d77c
  name: postgres-overlap-59d769d77c
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: postgres-overlap
    uid: 191f097b-da46-472c-b319-f725e53de5a8
  uid: 05661c6b-66dd-4b57-8ef8-3a50835771e9
spec:
  replicas: 0
  selector:
    matchLabels:
      app: postgres
      pod-template-hash: 59d769d77c
  template:
    metadata:
      labels:
        app: postgres
        pod-template-hash: 59d769d77c
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: postgres-env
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
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/postgres-env\"],\"sources\":{\"Secret/postgres-env\":\"a3e69734:e17e0886f05742e826bc1ad9\"},\"template\":\"5096b55e471a287a3e4c2dec\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T14:56:34Z"
  generation: 1
  labels:
    app: postgres
    pod-template-hash: 788b668b5c
  name: postgres-overlap-788b668b5c
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: postgres-overlap
    uid: 191f097b-da46-472c-b319-f725e53de5a8
  uid: bedc79f4-2bbb-4f62-9162-008a01dbc553
spec:
  replicas: 1
  selector:
    matchLabels:
      app: postgres
      pod-template-hash: 788b668b5c
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 704dc30e57a82a83ca4bc4aa
      labels:
        app: postgres
        pod-template-hash: 788b668b5c
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: postgres-env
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
  creationTimestamp: "2026-12-25T14:56:36Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:36Z"
  name: mysql-holder
  namespace: shop
  uid: c5d23eb4-8a20-496b-96fd-a5f041d6ff77
spec:
  containers:
  - envFrom:
    - secretRef:
        name: mysql-env
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-t2gqh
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
  - name: kube-api-access-t2gqh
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
    lastTransitionTime: "2026-12-25T14:56:36Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:38Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:38Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:36Z"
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
        startedAt: "2026-12-25T14:56:38Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:36Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: e54d791a362699b08fa3beae
  creationTimestamp: "2026-12-25T14:56:44Z"
  generateName: mysql-overlap-5d996bc859-
  generation: 1
  labels:
    app: mysql
    pod-template-hash: 5d996bc859
  name: mysql-overlap-5d996bc859-hlvrk
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: mysql-overlap-5d996bc859
    uid: c2facfee-3cd8-4b93-b10c-b0d1e08e141c
  uid: 1f787d54-0f66-4f58-9166-183eb898b757
spec:
  containers:
  - envFrom:
    - secretRef:
        name: mysql-env
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7v9st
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
  - name: kube-api-access-7v9st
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
    lastTransitionTime: "2026-12-25T14:56:44Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:44Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:44Z"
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
        startedAt: "2026-12-25T14:56:44Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:44Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:56:26Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:26Z"
  name: postgres-holder
  namespace: shop
  uid: f70d95f4-beb0-4041-8f0b-5431990d0866
spec:
  containers:
  - envFrom:
    - secretRef:
        name: postgres-env
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-kvvt6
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
  - name: kube-api-access-kvvt6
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
    lastTransitionTime: "2026-12-25T14:56:26Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:28Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:28Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:26Z"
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
        startedAt: "2026-12-25T14:56:28Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:26Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 704dc30e57a82a83ca4bc4aa
  creationTimestamp: "2026-12-25T14:56:34Z"
  generateName: postgres-overlap-788b668b5c-
  generation: 1
  labels:
    app: postgres
    pod-template-hash: 788b668b5c
  name: postgres-overlap-788b668b5c-9c6f4
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: postgres-overlap-788b668b5c
    uid: bedc79f4-2bbb-4f62-9162-008a01dbc553
  uid: d4a3c95c-1cdc-45c6-9d1b-4df161ed09cc
spec:
  containers:
  - envFrom:
    - secretRef:
        name: postgres-env
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6nqjd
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
  - name: kube-api-access-6nqjd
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
    lastTransitionTime: "2026-12-25T14:56:34Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:35Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:35Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:34Z"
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
        startedAt: "2026-12-25T14:56:34Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:34Z"
