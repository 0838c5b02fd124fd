---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T15:04:44Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:44Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:45Z"
  name: mysql-env
  namespace: shop
  uid: d176ad8f-ae2a-4139-ae4e-bf74f68c8cf0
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
  - lastTransitionTime: "2026-12-25T15:04:45Z"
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
  creationTimestamp: "2026-12-25T15:04:36Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:38Z"
  name: postgres-env
  namespace: shop
  uid: 65d0d210-b209-440b-9484-e13517928b8f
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
  - lastTransitionTime: "2026-12-25T15:04:38Z"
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
  creationTimestamp: "2026-12-25T15:04:44Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"importer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"reports\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:44Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:45Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T15:04:48Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:50Z"
  name: mysql-overlap
  namespace: shop
  uid: 438efa74-af15-4356-a622-94bf238eab1f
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
  - lastTransitionTime: "2026-12-25T15:04:45Z"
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
    deadline: "2026-12-26T15:04:49Z"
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
  creationTimestamp: "2026-12-25T15:04:44Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:databaseName\":{},\"f:deletionPolicy\":{},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:target\":{\"f:labels\":{\"f:team\":{}},\"f:template\":{\"f:DATABASE_URL\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:44Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:45Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:45Z"
  name: mysql-steady
  namespace: shop
  uid: e7700216-4dbc-4645-8779-c847bf26c682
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
  - lastTransitionTime: "2026-12-25T15:04:45Z"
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
  creationTimestamp: "2026-12-25T15:04:36Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"importer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"reports\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:37Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T15:04:41Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:43Z"
  name: postgres-overlap
  namespace: shop
  uid: 8aebf0da-45b1-4b60-b9ed-90ae72bee227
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
  - lastTransitionTime: "2026-12-25T15:04:38Z"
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
    deadline: "2026-12-26T15:04:41Z"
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
  creationTimestamp: "2026-12-25T15:04:36Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:databaseName\":{},\"f:deletionPolicy\":{},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:target\":{\"f:labels\":{\"f:team\":{}},\"f:template\":{\"f:DATABASE_URL\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:37Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:37Z"
  name: postgres-steady
  namespace: shop
  uid: a9e961ef-60b1-4a2a-b3d9-ee1984e68ba9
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
  - lastTransitionTime: "2026-12-25T15:04:37Z"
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
    bowline.dev/lineage: "{\"438efa74-af15-4356-a622-94bf238eab1f\":{\"edition\":2,\"keys\":[\"PASSWORD\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/mysql-env\",\"owner\":\"SecretMerge.bowline.dev/shop/mysql-env\"}"
  creationTimestamp: "2026-12-25T15:04:45Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PASSWORD\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"d176ad8f-ae2a-4139-ae4e-bf74f68c8cf0\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:49Z"
  name: mysql-env
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: mysql-env
    uid: d176ad8f-ae2a-4139-ae4e-bf74f68c8cf0
  uid: 248a7e70-1705-43cd-ad0e-19272ddbebc2
stringData:
  PASSWORD: rdLPfiERT2yROp0J-T5K5CjN7De0r5Nc
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"438efa74-af15-4356-a622-94bf238eab1f\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:45Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"438efa74-af15-4356-a622-94bf238eab1f\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:49Z"
  name: mysql-overlap
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 438efa74-af15-4356-a622-94bf238eab1f
  uid: 2bc59256-2626-41a1-87f5-ead6fcaf9bbc
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-over-owner-7d99618993&password=rdLPfiERT2yROp0J-T5K5CjN7De0r5Nc&sslMode=REQUIRED
  password: rdLPfiERT2yROp0J-T5K5CjN7De0r5Nc
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-over-owner-7d99618993:rdLPfiERT2yROp0J-T5K5CjN7De0r5Nc@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-over-owner-7d99618993
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/mysql-overlap-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:45Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.importer.1\":{},\"f:password.importer.2\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:password.reports.1\":{},\"f:password.reports.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:49Z"
  name: mysql-overlap-databaseclaim-state
  namespace: shop
  uid: 10c5c8d6-cc6d-4bda-8f58-eb84d5718009
stringData:
  password.importer.1: x4VdxgZEWfILmuo0-AG2b55J8zTlGlfS
  password.importer.2: BUNJ2L2HxH6NhhhE-bA5RGsbSKAExF3t
  password.owner.1: KwCgtrnUHqqoZV95-DhMqGXxGXJDAswR
  password.owner.2: rdLPfiERT2yROp0J-T5K5CjN7De0r5Nc
  password.reports.1: ZLkQh1xiyxuOzqZu-BntOXYyzTcvi3CP
  password.reports.2: JATTxbiXjNZ4vgoK-FUTQLN4PZ1dxJtq
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T15:04:45.039786561Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T15:04:49.332834115Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T15:04:45.039786561Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"438efa74-af15-4356-a622-94bf238eab1f\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap-importer\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:45Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"438efa74-af15-4356-a622-94bf238eab1f\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:49Z"
  name: mysql-overlap-importer
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 438efa74-af15-4356-a622-94bf238eab1f
  uid: b246808d-8c37-489c-b28c-02a1a9ae4e76
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-o-importer-2b510f9090&password=BUNJ2L2HxH6NhhhE-bA5RGsbSKAExF3t&sslMode=REQUIRED
  password: BUNJ2L2HxH6NhhhE-bA5RGsbSKAExF3t
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-o-importer-2b510f9090:BUNJ2L2HxH6NhhhE-bA5RGsbSKAExF3t@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-o-importer-2b510f9090
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"438efa74-af15-4356-a622-94bf238eab1f\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap-reports\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:45Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"438efa74-af15-4356-a622-94bf238eab1f\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:49Z"
  name: mysql-overlap-reports
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 438efa74-af15-4356-a622-94bf238eab1f
  uid: 5c61ec2a-c5c7-450b-8f1f-dbb1d965b14b
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-ov-reports-ddfa4d1a11&password=JATTxbiXjNZ4vgoK-FUTQLN4PZ1dxJtq&sslMode=REQUIRED
  password: JATTxbiXjNZ4vgoK-FUTQLN4PZ1dxJtq
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-ov-reports-ddfa4d1a11:JATTxbiXjNZ4vgoK-FUTQLN4PZ1dxJtq@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-ov-reports-ddfa4d1a11
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"e7700216-4dbc-4645-8779-c847bf26c682\":{\"edition\":1}}"
    bowline.dev/managed: "{\"labels\":[\"team\"],\"object\":\"shop/mysql-steady\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-steady\"}"
  creationTimestamp: "2026-12-25T15:04:45Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"e7700216-4dbc-4645-8779-c847bf26c682\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:45Z"
  name: mysql-steady
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-steady
    uid: e7700216-4dbc-4645-8779-c847bf26c682
  uid: 6162c58d-6499-41fa-a203-06bcf4132bf3
stringData:
  DATABASE_URL: mysql://steady-owner-2d7720ab02:lkY1LQD4K9UhpTDe-bBu7FLguavpidMD@localhost:63306/steady?ssl-mode=REQUIRED
  database: steady
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/steady?user=steady-owner-2d7720ab02&password=lkY1LQD4K9UhpTDe-bBu7FLguavpidMD&sslMode=REQUIRED
  password: lkY1LQD4K9UhpTDe-bBu7FLguavpidMD
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://steady-owner-2d7720ab02:lkY1LQD4K9UhpTDe-bBu7FLguavpidMD@localhost:63306/steady?ssl-mode=REQUIRED
  username: steady-owner-2d7720ab02
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/mysql-steady-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-steady\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:45Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:45Z"
  name: mysql-steady-databaseclaim-state
  namespace: shop
  uid: 81436f2d-2496-48c2-8e33-2e6520be6cb7
stringData:
  password.owner.1: lkY1LQD4K9UhpTDe-bBu7FLguavpidMD
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T15:04:45.043835536Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"8aebf0da-45b1-4b60-b9ed-90ae72bee227\":{\"edition\":2,\"keys\":[\"PASSWORD\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/postgres-env\",\"owner\":\"SecretMerge.bowline.dev/shop/postgres-env\"}"
  creationTimestamp: "2026-12-25T15:04:38Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PASSWORD\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"65d0d210-b209-440b-9484-e13517928b8f\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:41Z"
  name: postgres-env
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: postgres-env
    uid: 65d0d210-b209-440b-9484-e13517928b8f
  uid: a60e1f3d-c635-4e7e-998f-307593eac6b2
stringData:
  PASSWORD: XnsSFailq0JxtRqt-fG4W121lOelLNL2
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"8aebf0da-45b1-4b60-b9ed-90ae72bee227\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:38Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"8aebf0da-45b1-4b60-b9ed-90ae72bee227\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:41Z"
  name: postgres-overlap
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: 8aebf0da-45b1-4b60-b9ed-90ae72bee227
  uid: 37bb3b44-f5cc-4f43-b2a4-1f40d2a8da7b
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_owner_0442125415_b&password=XnsSFailq0JxtRqt-fG4W121lOelLNL2&sslmode=require
  password: XnsSFailq0JxtRqt-fG4W121lOelLNL2
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_owner_0442125415_b:XnsSFailq0JxtRqt-fG4W121lOelLNL2@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_owner_0442125415_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/postgres-overlap-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.importer.1\":{},\"f:password.importer.2\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:password.reports.1\":{},\"f:password.reports.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:41Z"
  name: postgres-overlap-databaseclaim-state
  namespace: shop
  uid: 73c7f7f4-af73-410a-82ad-19d2da14c181
stringData:
  password.importer.1: WCmnnJPCKSfWYHw9-myNgTjWiNRGQtCk
  password.importer.2: ABFXHpKcvRbYEUvX-qERb8YtLBkh4AUO
  password.owner.1: lHKh3xH3PrIzlvfs-z2rdWv7PXCTxIWk
  password.owner.2: XnsSFailq0JxtRqt-fG4W121lOelLNL2
  password.reports.1: M4lTka3O4dJMd6Yu-WizfqogOUFCqgtd
  password.reports.2: jCvFMh2T8BicQ98D-X1DaeoylMtVZpFm
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T15:04:37.747515694Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T15:04:41.965577406Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T15:04:37.747515694Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"8aebf0da-45b1-4b60-b9ed-90ae72bee227\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap-importer\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:38Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"8aebf0da-45b1-4b60-b9ed-90ae72bee227\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:41Z"
  name: postgres-overlap-importer
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: 8aebf0da-45b1-4b60-b9ed-90ae72bee227
  uid: 73ad4521-0aec-4af5-b62c-8ee94f05c1f7
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b&password=ABFXHpKcvRbYEUvX-qERb8YtLBkh4AUO&sslmode=require
  password: ABFXHpKcvRbYEUvX-qERb8YtLBkh4AUO
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b:ABFXHpKcvRbYEUvX-qERb8YtLBkh4AUO@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"8aebf0da-45b1-4b60-b9ed-90ae72bee227\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap-reports\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:38Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"8aebf0da-45b1-4b60-b9ed-90ae72bee227\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:41Z"
  name: postgres-overlap-reports
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: 8aebf0da-45b1-4b60-b9ed-90ae72bee227
  uid: 187c0220-1b89-4a23-9e29-c8169398ff30
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b&password=jCvFMh2T8BicQ98D-X1DaeoylMtVZpFm&sslmode=require
  password: jCvFMh2T8BicQ98D-X1DaeoylMtVZpFm
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b:jCvFMh2T8BicQ98D-X1DaeoylMtVZpFm@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"a9e961ef-60b1-4a2a-b3d9-ee1984e68ba9\":{\"edition\":1}}"
    bowline.dev/managed: "{\"labels\":[\"team\"],\"object\":\"shop/postgres-steady\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-steady\"}"
  creationTimestamp: "2026-12-25T15:04:37Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"a9e961ef-60b1-4a2a-b3d9-ee1984e68ba9\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:37Z"
  name: postgres-steady
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-steady
    uid: a9e961ef-60b1-4a2a-b3d9-ee1984e68ba9
  uid: 860427fb-075b-40c8-b0e2-68ca9f5ee68c
stringData:
  DATABASE_URL: postgresql://steady_owner_2d7720ab02_a:E3h0qnPCVt5DTl3m-D2FDQkDEeVqoAZH@localhost:65432/steady?sslmode=require
  database: steady
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/steady?user=steady_owner_2d7720ab02_a&password=E3h0qnPCVt5DTl3m-D2FDQkDEeVqoAZH&sslmode=require
  password: E3h0qnPCVt5DTl3m-D2FDQkDEeVqoAZH
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://steady_owner_2d7720ab02_a:E3h0qnPCVt5DTl3m-D2FDQkDEeVqoAZH@localhost:65432/steady?sslmode=require
  username: steady_owner_2d7720ab02_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/postgres-steady-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-steady\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:37Z"
  name: postgres-steady-databaseclaim-state
  namespace: shop
  uid: cdef7ef8-91bc-4e04-8448-c426e0d2e8a1
stringData:
  password.owner.1: E3h0qnPCVt5DTl3m-D2FDQkDEeVqoAZH
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T15:04:37.629421055Z\",\"lastRotated\":null,\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/mysql-env\"],\"sources\":{\"Secret/mysql-env\":\"d935737f:11e42a8f24e917ac491b3218\"},\"template\":\"d354089e39c022882dfb5ec1\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T15:04:44Z"
  generation: 5
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:44Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T15:04:50Z"
  name: mysql-overlap
  namespace: shop
  uid: a8968298-36d1-4c77-9532-cfcb2304189b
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
        bowline.dev/rollout-stamp: d144e91c4f301d73da0c9d7a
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
  - lastTransitionTime: "2026-12-25T15:04:45Z"
    lastUpdateTime: "2026-12-25T15:04:45Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:04:44Z"
    lastUpdateTime: "2026-12-25T15:04:50Z"
    message: ReplicaSet "mysql-overlap-5c7b65845f" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/postgres-env\"],\"sources\":{\"Secret/postgres-env\":\"e9f70a00:dc769d18e3f73983f3645f1e\"},\"template\":\"53dd50b70787bf88df58a4ad\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T15:04:36Z"
  generation: 5
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:36Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T15:04:43Z"
  name: postgres-overlap
  namespace: shop
  uid: c2cf12f2-0c19-4248-9abe-89f2fa3d59b2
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
        bowline.dev/rollout-stamp: 9087d8f3f9f4a66d3e5512e0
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
  - lastTransitionTime: "2026-12-25T15:04:38Z"
    lastUpdateTime: "2026-12-25T15:04:38Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:04:37Z"
    lastUpdateTime: "2026-12-25T15:04:43Z"
    message: ReplicaSet "postgres-overlap-7467c685b8" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/mysql-env\"],\"sources\":{\"Secret/mysql-env\":\"d935737f:11e42a8f24e917ac491b3218\"},\"template\":\"d354089e39c022882dfb5ec1\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T15:04:50Z"
  generation: 1
  labels:
    app: mysql
    pod-template-hash: 5c7b65845f
  name: mysql-overlap-5c7b65845f
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: mysql-overlap
    uid: a8968298-36d1-4c77-9532-cfcb2304189b
  uid: 865eac14-796f-464a-a555-11f5e851a481
spec:
  replicas: 1
  selector:
    matchLabels:
      app: mysql
      pod-template-hash: 5c7b65845f
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: d144e91c4f301d73da0c9d7a
      labels:
        app: mysql
        pod-template-hash: 5c7b65845f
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/mysql-env\":\"d935737f:216891e134f37448ae3b0dae\"},\"template\":\"6e799d967858b27e0d10c43d\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:44Z"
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
    uid: a8968298-36d1-4c77-9532-cfcb2304189b
  uid: 57f9bbd6-170b-48ed-b7e6-88e00c54eccb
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/postgres-env\":\"e9f70a00:e9b3a026c44c8d1b176ec067\"},\"template\":\"ede3d89b418a4f4f27e064a5\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:36Z"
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
    uid: c2cf12f2-0c19-4248-9abe-89f2fa3d59b2
  uid: e1fbe444-7283-461b-9141-c04909fcb1c1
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/postgres-env\"],\"sources\":{\"Secret/postgres-env\":\"e9f70a00:dc769d18e3f73983f3645f1e\"},\"template\":\"53dd50b70787bf88df58a4ad\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T15:04:43Z"
  generation: 1
  labels:
    app: postgres
    pod-template-hash: 7467c685b8
  name: postgres-overlap-7467c685b8
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: postgres-overlap
    uid: c2cf12f2-0c19-4248-9abe-89f2fa3d59b2
  uid: 55dfd587-5b13-4bd0-82f0-dd65c351f20a
spec:
  replicas: 1
  selector:
    matchLabels:
      app: postgres
      pod-template-hash: 7467c685b8
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 9087d8f3f9f4a66d3e5512e0
      labels:
        app: postgres
        pod-template-hash: 7467c685b8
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
  creationTimestamp: "2026-12-25T15:04:44Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:44Z"
  name: mysql-holder
  namespace: shop
  uid: 1f869e44-d035-4e35-b947-018d546428f3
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
      name: kube-api-access-44bsx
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
  - name: kube-api-access-44bsx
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
    lastTransitionTime: "2026-12-25T15:04:44Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:45Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:45Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:44Z"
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
        startedAt: "2026-12-25T15:04:45Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:44Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: d144e91c4f301d73da0c9d7a
  creationTimestamp: "2026-12-25T15:04:50Z"
  generateName: mysql-overlap-5c7b65845f-
  generation: 1
  labels:
    app: mysql
    pod-template-hash: 5c7b65845f
  name: mysql-overlap-5c7b65845f-znf5m
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: mysql-overlap-5c7b65845f
    uid: 865eac14-796f-464a-a555-11f5e851a481
  uid: dff4eb99-8468-49e3-aa63-9a259e906984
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
      name: kube-api-access-4kkz7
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
  - name: kube-api-access-4kkz7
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
    lastTransitionTime: "2026-12-25T15:04:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:50Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:50Z"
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
        startedAt: "2026-12-25T15:04:50Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T15:04:36Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:36Z"
  name: postgres-holder
  namespace: shop
  uid: ab4a12b3-699d-459c-8529-0183efa5c4b2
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
      name: kube-api-access-gxrcx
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
  - name: kube-api-access-gxrcx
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
    lastTransitionTime: "2026-12-25T15:04:36Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:38Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:38Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:36Z"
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
        startedAt: "2026-12-25T15:04:38Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:36Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 9087d8f3f9f4a66d3e5512e0
  creationTimestamp: "2026-12-25T15:04:43Z"
  generateName: postgres-overlap-7467c685b8-
  generation: 1
  labels:
    app: postgres
    pod-template-hash: 7467c685b8
  name: postgres-overlap-7467c685b8-5cr8s
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: postgres-overlap-7467c685b8
    uid: 55dfd587-5b13-4bd0-82f0-dd65c351f20a
  uid: ac1cdcdd-4f9b-4955-8b07-d9c24c32b011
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
      name: kube-api-access-zqqp8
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
  - name: kube-api-access-zqqp8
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
    lastTransitionTime: "2026-12-25T15:04:43Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:43Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:43Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:43Z"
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
        startedAt: "2026-12-25T15:04:43Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:43Z"
