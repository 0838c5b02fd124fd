---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T18:02:27Z"
  generation: 2
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:28Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:28Z"
  name: mixed
  namespace: shop
  uid: cd773003-cc8d-4873-9ae5-f1813caf247a
spec:
  onConflict: Error
  sources:
  - keys:
      password: KEPT
    kind: Secret
    name: postgres-steady
    optional: false
  - kind: Secret
    name: extra
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:27Z"
    message: Up to date
    observedGeneration: 2
    reason: Reconciled
    status: "True"
    type: Ready
  keys: 2
  observedGeneration: 2
  secretName: mixed
  sources:
  - kind: Secret
    name: extra
    namespace: shop
  - kind: Secret
    name: postgres-steady
    namespace: shop
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T18:02:18Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:18Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:20Z"
  name: mysql-env
  namespace: shop
  uid: d9ca4528-f13c-40a3-a011-9fa44fb2d886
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
  - lastTransitionTime: "2026-12-25T18:02:20Z"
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
  creationTimestamp: "2026-12-25T18:02:10Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:10Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:12Z"
  name: postgres-env
  namespace: shop
  uid: 41330db3-42d4-451d-96f8-a0a594c288fe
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
  - lastTransitionTime: "2026-12-25T18:02:12Z"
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
  creationTimestamp: "2026-12-25T18:02:18Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"importer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"reports\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:18Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:19Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:25Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:27Z"
  name: mysql-overlap
  namespace: shop
  uid: 9915e009-43c7-4055-ac63-eb43d46bfc3b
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
  - lastTransitionTime: "2026-12-25T18:02:20Z"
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
    deadline: "2026-12-26T18:02:25Z"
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
    bowline.dev/revoke: "1"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T18:02:18Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:databaseName\":{},\"f:deletionPolicy\":{},\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:target\":{\"f:labels\":{\"f:team\":{}},\"f:template\":{\"f:DATABASE_URL\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:18Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:19Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/revoke\":{},\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:21Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:lastRotated\":{},\"f:nextRotation\":{},\"f:phase\":{},\"f:request\":{},\"f:revocation\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:22Z"
  name: mysql-steady
  namespace: shop
  uid: a2563c82-f0a3-4095-8409-41b5b02b83c6
spec:
  databaseName: steady
  deletionPolicy: Delete
  rotation:
    interval: 720h
    minOverlap: 0s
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
  - lastTransitionTime: "2026-12-25T18:02:20Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: steady
  observedGeneration: 1
  rotation:
    edition: 3
    lastRotated: "2026-12-25T18:02:22Z"
    nextRotation: "2027-01-18T20:27:11Z"
    phase: Steady
    request: "1"
    revocation: "1"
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
    bowline.dev/remembered: "{\"created\":true,\"database\":\"shop_overdue_5376ff4bd2\"}"
    bowline.dev/rotate: "2"
  creationTimestamp: "2026-12-25T18:02:27Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:deadline\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:27Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:28Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:29Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:29Z"
  name: overdue
  namespace: shop
  uid: 9cdc0ca9-418e-439b-b834-bdae6d68630e
spec:
  rotation:
    deadline: 0s
    minOverlap: 0s
  serverRef:
    name: postgres
    namespace: databases
status:
  binding:
    name: overdue
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: shop_overdue_5376ff4bd2
  observedGeneration: 1
  rotation:
    blockedBy:
    - Pod shop/overdue-holder (started before Secret shop/overdue changed)
    deadline: "2026-12-25T18:02:29Z"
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
    bowline.dev/remembered: "{\"created\":true,\"database\":\"shop_postgres_overlap_8a602ed5f8\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T18:02:10Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"importer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"reports\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:10Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:11Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:16Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:18Z"
  name: postgres-overlap
  namespace: shop
  uid: 17c9bbd1-6073-448e-9850-ecd645770fd7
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
  - lastTransitionTime: "2026-12-25T18:02:12Z"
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
    deadline: "2026-12-26T18:02:16Z"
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
    bowline.dev/revoke: "1"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T18:02:10Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:databaseName\":{},\"f:deletionPolicy\":{},\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:target\":{\"f:labels\":{\"f:team\":{}},\"f:template\":{\"f:DATABASE_URL\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:10Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:11Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:lastRotated\":{},\"f:nextRotation\":{},\"f:phase\":{},\"f:request\":{},\"f:revocation\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:13Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/revoke\":{},\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:13Z"
  name: postgres-steady
  namespace: shop
  uid: 2b40ea22-0c8e-43da-b1c3-4d732d2451d3
spec:
  databaseName: steady
  deletionPolicy: Delete
  rotation:
    interval: 720h
    minOverlap: 0s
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
  - lastTransitionTime: "2026-12-25T18:02:11Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: steady
  observedGeneration: 1
  rotation:
    edition: 3
    lastRotated: "2026-12-25T18:02:13Z"
    nextRotation: "2027-01-22T11:46:22Z"
    phase: Steady
    request: "1"
    revocation: "1"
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
  creationTimestamp: "2026-12-25T18:02:27Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:colour\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:27Z"
  name: extra
  namespace: shop
  uid: 912f9302-4bc9-44d7-b55b-1673b3c0dea6
stringData:
  colour: blue
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"2b40ea22-0c8e-43da-b1c3-4d732d2451d3\":{\"edition\":3,\"since\":\"2026-12-25T18:02:27Z\"},\"a2563c82-f0a3-4095-8409-41b5b02b83c6\":{\"keys\":[\"DROPPED\",\"colour\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/mixed\",\"owner\":\"SecretMerge.bowline.dev/shop/mixed\"}"
  creationTimestamp: "2026-12-25T18:02:27Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:KEPT\":{},\"f:colour\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"cd773003-cc8d-4873-9ae5-f1813caf247a\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:28Z"
  name: mixed
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: mixed
    uid: cd773003-cc8d-4873-9ae5-f1813caf247a
  uid: 9bf824f5-7077-49a5-aefb-c82eb7d7ce52
stringData:
  KEPT: jJXSH4MK1TuNlLtd-eKuQ4FdqPdv2lny
  colour: blue
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"9915e009-43c7-4055-ac63-eb43d46bfc3b\":{\"edition\":2,\"keys\":[\"PASSWORD\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/mysql-env\",\"owner\":\"SecretMerge.bowline.dev/shop/mysql-env\"}"
  creationTimestamp: "2026-12-25T18:02:20Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PASSWORD\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"d9ca4528-f13c-40a3-a011-9fa44fb2d886\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:25Z"
  name: mysql-env
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: mysql-env
    uid: d9ca4528-f13c-40a3-a011-9fa44fb2d886
  uid: 32de7ff0-1952-4329-9cdf-20dde8d45235
stringData:
  PASSWORD: 3li0pOGmBf07g2Ig-oJb1BATgaLxM2De
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"9915e009-43c7-4055-ac63-eb43d46bfc3b\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:20Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"9915e009-43c7-4055-ac63-eb43d46bfc3b\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:25Z"
  name: mysql-overlap
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 9915e009-43c7-4055-ac63-eb43d46bfc3b
  uid: 635ad6d9-a97e-4a9b-8c9c-14effbd92d7a
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-over-owner-7d99618993&password=3li0pOGmBf07g2Ig-oJb1BATgaLxM2De&sslMode=REQUIRED
  password: 3li0pOGmBf07g2Ig-oJb1BATgaLxM2De
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-over-owner-7d99618993:3li0pOGmBf07g2Ig-oJb1BATgaLxM2De@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-over-owner-7d99618993
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/mysql-overlap-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.importer.1\":{},\"f:password.importer.2\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:password.reports.1\":{},\"f:password.reports.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:25Z"
  name: mysql-overlap-databaseclaim-state
  namespace: shop
  uid: c1f413f1-7086-453a-a61b-70026e2e2b72
stringData:
  password.importer.1: DMdrT91dcOtvamwE-jDA1JUaFTrwA0wn
  password.importer.2: w5ynSzDVsmhtf1o0-Z38Crp5NWnh1bf0
  password.owner.1: 1zFyK1joPJJkfAGB-5Idu6CU21jtKiCH
  password.owner.2: 3li0pOGmBf07g2Ig-oJb1BATgaLxM2De
  password.reports.1: HlrssuLpDPFjz9FI-eEIs1Wwl0w0zcMO
  password.reports.2: lYn1ZVG7oTDt7bU4-8RLchNUVmLNjNTh
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:02:19.697032443Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T18:02:25.97892361Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T18:02:19.697032443Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"9915e009-43c7-4055-ac63-eb43d46bfc3b\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap-importer\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:20Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"9915e009-43c7-4055-ac63-eb43d46bfc3b\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:25Z"
  name: mysql-overlap-importer
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 9915e009-43c7-4055-ac63-eb43d46bfc3b
  uid: e41455db-e50f-4514-9313-1b6d71cf0a11
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-o-importer-2b510f9090&password=w5ynSzDVsmhtf1o0-Z38Crp5NWnh1bf0&sslMode=REQUIRED
  password: w5ynSzDVsmhtf1o0-Z38Crp5NWnh1bf0
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-o-importer-2b510f9090:w5ynSzDVsmhtf1o0-Z38Crp5NWnh1bf0@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-o-importer-2b510f9090
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"9915e009-43c7-4055-ac63-eb43d46bfc3b\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap-reports\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:20Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"9915e009-43c7-4055-ac63-eb43d46bfc3b\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:25Z"
  name: mysql-overlap-reports
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 9915e009-43c7-4055-ac63-eb43d46bfc3b
  uid: 332a97e7-a843-48b1-8f4c-aad65cd00570
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-ov-reports-ddfa4d1a11&password=lYn1ZVG7oTDt7bU4-8RLchNUVmLNjNTh&sslMode=REQUIRED
  password: lYn1ZVG7oTDt7bU4-8RLchNUVmLNjNTh
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-ov-reports-ddfa4d1a11:lYn1ZVG7oTDt7bU4-8RLchNUVmLNjNTh@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-ov-reports-ddfa4d1a11
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"a2563c82-f0a3-4095-8409-41b5b02b83c6\":{\"edition\":3,\"keys\":[\"DATABASE_URL\",\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"labels\":[\"team\"],\"object\":\"shop/mysql-steady\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-steady\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:20Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"a2563c82-f0a3-4095-8409-41b5b02b83c6\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:22Z"
  name: mysql-steady
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-steady
    uid: a2563c82-f0a3-4095-8409-41b5b02b83c6
  uid: dd00ec09-c4c7-4bd8-8239-e9df3bd068be
stringData:
  DATABASE_URL: mysql://steady-owner-2d7720ab02:gKzYzAElsIbDvmZk-gFSYu88pDxsNWFx@localhost:63306/steady?ssl-mode=REQUIRED
  database: steady
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/steady?user=steady-owner-2d7720ab02&password=gKzYzAElsIbDvmZk-gFSYu88pDxsNWFx&sslMode=REQUIRED
  password: gKzYzAElsIbDvmZk-gFSYu88pDxsNWFx
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://steady-owner-2d7720ab02:gKzYzAElsIbDvmZk-gFSYu88pDxsNWFx@localhost:63306/steady?ssl-mode=REQUIRED
  username: steady-owner-2d7720ab02
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/mysql-steady-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-steady\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.3\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:22Z"
  name: mysql-steady-databaseclaim-state
  namespace: shop
  uid: e764a4cb-fcee-4112-b187-0bb604f3bbf4
stringData:
  password.owner.3: gKzYzAElsIbDvmZk-gFSYu88pDxsNWFx
  rotation: "{\"edition\":3,\"issued\":\"2026-12-25T18:02:22.027589191Z\",\"lastRotated\":\"2026-12-25T18:02:22.027589191Z\",\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":\"1\",\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":\"1\",\"served\":\"1\",\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T18:02:19.838859982Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"9cdc0ca9-418e-439b-b834-bdae6d68630e\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/overdue\",\"owner\":\"DatabaseClaim.bowline.dev/shop/overdue\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"9cdc0ca9-418e-439b-b834-bdae6d68630e\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:29Z"
  name: overdue
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: overdue
    uid: 9cdc0ca9-418e-439b-b834-bdae6d68630e
  uid: da79d445-62b2-4596-add6-1c84529e4f9e
stringData:
  database: shop_overdue_5376ff4bd2
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_overdue_5376ff4bd2?user=shop_overdue_5376ff4bd2_owner_1dc6d3eb31_b&password=q8Ux382yINR57LVW-NkwO1ZirphForzP&sslmode=require
  password: q8Ux382yINR57LVW-NkwO1ZirphForzP
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_overdue_5376ff4bd2_owner_1dc6d3eb31_b:q8Ux382yINR57LVW-NkwO1ZirphForzP@localhost:65432/shop_overdue_5376ff4bd2?sslmode=require
  username: shop_overdue_5376ff4bd2_owner_1dc6d3eb31_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/overdue-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/overdue\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:29Z"
  name: overdue-databaseclaim-state
  namespace: shop
  uid: 6f1b55e4-ea92-4a8b-b1cd-e60f97de204b
stringData:
  password.owner.1: vqslgnAAbpGDtdLT-hLqZPrncGhj6Jo8
  password.owner.2: q8Ux382yINR57LVW-NkwO1ZirphForzP
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:02:28.397648067Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T18:02:29.135894063Z\",\"request\":{\"queued\":\"2\",\"seen\":\"2\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":true}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"17c9bbd1-6073-448e-9850-ecd645770fd7\":{\"edition\":2,\"keys\":[\"PASSWORD\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/postgres-env\",\"owner\":\"SecretMerge.bowline.dev/shop/postgres-env\"}"
  creationTimestamp: "2026-12-25T18:02:12Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PASSWORD\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"41330db3-42d4-451d-96f8-a0a594c288fe\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:16Z"
  name: postgres-env
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: postgres-env
    uid: 41330db3-42d4-451d-96f8-a0a594c288fe
  uid: 4553a94e-d9b7-4ffa-958c-19842823296b
stringData:
  PASSWORD: igDJRBldgI8LROlG-ogoXDtIwIUnUqnS
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"17c9bbd1-6073-448e-9850-ecd645770fd7\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:12Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"17c9bbd1-6073-448e-9850-ecd645770fd7\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:16Z"
  name: postgres-overlap
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: 17c9bbd1-6073-448e-9850-ecd645770fd7
  uid: 1411836e-291e-441f-ab07-da581f9d4b28
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_owner_0442125415_b&password=igDJRBldgI8LROlG-ogoXDtIwIUnUqnS&sslmode=require
  password: igDJRBldgI8LROlG-ogoXDtIwIUnUqnS
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_owner_0442125415_b:igDJRBldgI8LROlG-ogoXDtIwIUnUqnS@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_owner_0442125415_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/postgres-overlap-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.importer.1\":{},\"f:password.importer.2\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:password.reports.1\":{},\"f:password.reports.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:16Z"
  name: postgres-overlap-databaseclaim-state
  namespace: shop
  uid: 8eecd5d2-c871-4086-9ad5-7c06deab1108
stringData:
  password.importer.1: cTWM0OzTRxnWSrMf-Ut9BhTYhXpp1FwZ
  password.importer.2: CEelnyNKNUDwVzI4-WeJ81HMH6NywwJQ
  password.owner.1: eUeVEhMcme3tJzW9-R7gXFpJ0va1Yewx
  password.owner.2: igDJRBldgI8LROlG-ogoXDtIwIUnUqnS
  password.reports.1: Vd8QPZa0i4PyrpYi-8V6wVC3sA1GP9M1
  password.reports.2: uyYs0C0SzO4nFbap-SH3POCrZLPTE5sU
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:02:11.639401569Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T18:02:16.823077207Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T18:02:11.639401569Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"17c9bbd1-6073-448e-9850-ecd645770fd7\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap-importer\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:12Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"17c9bbd1-6073-448e-9850-ecd645770fd7\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:16Z"
  name: postgres-overlap-importer
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: 17c9bbd1-6073-448e-9850-ecd645770fd7
  uid: 18a5aee6-07d8-45ef-a1cd-e7562d9d86b0
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b&password=CEelnyNKNUDwVzI4-WeJ81HMH6NywwJQ&sslmode=require
  password: CEelnyNKNUDwVzI4-WeJ81HMH6NywwJQ
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b:CEelnyNKNUDwVzI4-WeJ81HMH6NywwJQ@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"17c9bbd1-6073-448e-9850-ecd645770fd7\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap-reports\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:12Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"17c9bbd1-6073-448e-9850-ecd645770fd7\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:16Z"
  name: postgres-overlap-reports
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: 17c9bbd1-6073-448e-9850-ecd645770fd7
  uid: f2577f66-9dcc-42ac-8ae7-2cd13080942f
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b&password=uyYs0C0SzO4nFbap-SH3POCrZLPTE5sU&sslmode=require
  password: uyYs0C0SzO4nFbap-SH3POCrZLPTE5sU
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b:uyYs0C0SzO4nFbap-SH3POCrZLPTE5sU@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"2b40ea22-0c8e-43da-b1c3-4d732d2451d3\":{\"edition\":3,\"keys\":[\"DATABASE_URL\",\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"labels\":[\"team\"],\"object\":\"shop/postgres-steady\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-steady\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:11Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"2b40ea22-0c8e-43da-b1c3-4d732d2451d3\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:13Z"
  name: postgres-steady
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-steady
    uid: 2b40ea22-0c8e-43da-b1c3-4d732d2451d3
  uid: ac8f34bc-232c-4716-87bf-d4bd122f5d85
stringData:
  DATABASE_URL: postgresql://steady_owner_2d7720ab02_a:jJXSH4MK1TuNlLtd-eKuQ4FdqPdv2lny@localhost:65432/steady?sslmode=require
  database: steady
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/steady?user=steady_owner_2d7720ab02_a&password=jJXSH4MK1TuNlLtd-eKuQ4FdqPdv2lny&sslmode=require
  password: jJXSH4MK1TuNlLtd-eKuQ4FdqPdv2lny
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://steady_owner_2d7720ab02_a:jJXSH4MK1TuNlLtd-eKuQ4FdqPdv2lny@localhost:65432/steady?sslmode=require
  username: steady_owner_2d7720ab02_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/postgres-steady-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-steady\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.3\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:13Z"
  name: postgres-steady-databaseclaim-state
  namespace: shop
  uid: 22c0b489-6235-4dc8-a9e2-6be17ffaceec
stringData:
  password.owner.3: jJXSH4MK1TuNlLtd-eKuQ4FdqPdv2lny
  rotation: "{\"edition\":3,\"issued\":\"2026-12-25T18:02:13.811589579Z\",\"lastRotated\":\"2026-12-25T18:02:13.811589579Z\",\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":\"1\",\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":\"1\",\"served\":\"1\",\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T18:02:11.50746257Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/mysql-env\"],\"sources\":{\"Secret/mysql-env\":\"60088725:fa005631e2e08586144b7b76\"},\"template\":\"19bafe3ae73aecb0c053e3fd\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:02:18Z"
  generation: 5
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:18Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:02:27Z"
  name: mysql-overlap
  namespace: shop
  uid: 313d7cc9-ae51-47e8-a1e3-76b78378cbbf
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
        bowline.dev/rollout-stamp: 62ad9491c3308cbc4ba6106b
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
  - lastTransitionTime: "2026-12-25T18:02:20Z"
    lastUpdateTime: "2026-12-25T18:02:20Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:02:18Z"
    lastUpdateTime: "2026-12-25T18:02:27Z"
    message: ReplicaSet "mysql-overlap-cb4844488" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/postgres-env\"],\"sources\":{\"Secret/postgres-env\":\"0d1d6257:0a8188a93350a1f16c517e62\"},\"template\":\"9b924639f9e95b55ff43f070\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:02:10Z"
  generation: 5
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:10Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:02:18Z"
  name: postgres-overlap
  namespace: shop
  uid: 1290e72e-6f11-4b67-892c-c83e762824a5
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
        bowline.dev/rollout-stamp: ab9be9133f1bbf17ec4324a1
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
  - lastTransitionTime: "2026-12-25T18:02:12Z"
    lastUpdateTime: "2026-12-25T18:02:12Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:02:10Z"
    lastUpdateTime: "2026-12-25T18:02:18Z"
    message: ReplicaSet "postgres-overlap-765f899788" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/mysql-env\":\"60088725:b99e1ad8203341536ebd03b4\"},\"template\":\"21623c54d4cce8832602ba54\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:02:18Z"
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
    uid: 313d7cc9-ae51-47e8-a1e3-76b78378cbbf
  uid: aea593c4-db82-423f-b529-31d55b95a15e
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/mysql-env\"],\"sources\":{\"Secret/mysql-env\":\"60088725:fa005631e2e08586144b7b76\"},\"template\":\"19bafe3ae73aecb0c053e3fd\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:02:27Z"
  generation: 1
  labels:
    app: mysql
    pod-template-hash: cb4844488
  name: mysql-overlap-cb4844488
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: mysql-overlap
    uid: 313d7cc9-ae51-47e8-a1e3-76b78378cbbf
  uid: 2d063b1f-0744-4979-906c-970ffefe2dc4
spec:
  replicas: 1
  selector:
    matchLabels:
      app: mysql
      pod-template-hash: cb4844488
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 62ad9491c3308cbc4ba6106b
      labels:
        app: mysql
        pod-template-hash: cb4844488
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/postgres-env\":\"0d1d6257:66f936c93bc126a5cd1854cb\"},\"template\":\"5775430c1aa4ce376d7bf7f6\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:02:10Z"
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
    uid: 1290e72e-6f11-4b67-892c-c83e762824a5
  uid: 0c47742b-9b5b-4976-9063-3cd2c0b68b59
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/postgres-env\"],\"sources\":{\"Secret/postgres-env\":\"0d1d6257:0a8188a93350a1f16c517e62\"},\"template\":\"9b924639f9e95b55ff43f070\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:02:17Z"
  generation: 1
  labels:
    app: postgres
    pod-template-hash: 765f899788
  name: postgres-overlap-765f899788
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: postgres-overlap
    uid: 1290e72e-6f11-4b67-892c-c83e762824a5
  uid: aa8782b8-bcc8-48ba-a0ea-dbaf1f5d664d
spec:
  replicas: 1
  selector:
    matchLabels:
      app: postgres
      pod-template-hash: 765f899788
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: ab9be9133f1bbf17ec4324a1
      labels:
        app: postgres
        pod-template-hash: 765f899788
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
  creationTimestamp: "2026-12-25T18:02:18Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:18Z"
  name: mysql-holder
  namespace: shop
  uid: 2b6e2117-c7fd-498b-8015-ea28b90cd10e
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
      name: kube-api-access-48p5r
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
  - name: kube-api-access-48p5r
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
    lastTransitionTime: "2026-12-25T18:02:18Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:20Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:20Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:18Z"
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
        startedAt: "2026-12-25T18:02:20Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:18Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 62ad9491c3308cbc4ba6106b
  creationTimestamp: "2026-12-25T18:02:27Z"
  generateName: mysql-overlap-cb4844488-
  generation: 1
  labels:
    app: mysql
    pod-template-hash: cb4844488
  name: mysql-overlap-cb4844488-xrwv9
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: mysql-overlap-cb4844488
    uid: 2d063b1f-0744-4979-906c-970ffefe2dc4
  uid: 483b4b08-a108-4765-aecb-f91647306ca5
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
      name: kube-api-access-rvnk5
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
  - name: kube-api-access-rvnk5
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
    lastTransitionTime: "2026-12-25T18:02:27Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:27Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:27Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:27Z"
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
        startedAt: "2026-12-25T18:02:27Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:02:27Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:27Z"
  name: overdue-holder
  namespace: shop
  uid: 698d42ec-522b-4557-8071-a45bc860e297
spec:
  containers:
  - envFrom:
    - secretRef:
        name: overdue
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7bllh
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
  - name: kube-api-access-7bllh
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
    lastTransitionTime: "2026-12-25T18:02:27Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:28Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:28Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:27Z"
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
        startedAt: "2026-12-25T18:02:28Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:02:10Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:10Z"
  name: postgres-holder
  namespace: shop
  uid: c00f3ad2-b769-4fe1-bbca-845d4ba5cd44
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
      name: kube-api-access-jsf74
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
  - name: kube-api-access-jsf74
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
    lastTransitionTime: "2026-12-25T18:02:10Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:12Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:12Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:10Z"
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
        startedAt: "2026-12-25T18:02:12Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:10Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: ab9be9133f1bbf17ec4324a1
  creationTimestamp: "2026-12-25T18:02:17Z"
  generateName: postgres-overlap-765f899788-
  generation: 1
  labels:
    app: postgres
    pod-template-hash: 765f899788
  name: postgres-overlap-765f899788-nsx2s
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: postgres-overlap-765f899788
    uid: aa8782b8-bcc8-48ba-a0ea-dbaf1f5d664d
  uid: b48e73df-2e76-4954-922a-8ed4b508488a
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
      name: kube-api-access-hjjsd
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
  - name: kube-api-access-hjjsd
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
    lastTransitionTime: "2026-12-25T18:02:17Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:18Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:18Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:17Z"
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
        startedAt: "2026-12-25T18:02:17Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:17Z"
