---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T18:16:01Z"
  generation: 2
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:01Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:16:01Z"
  name: mixed
  namespace: shop
  uid: 05396e78-f1c0-4829-8551-b66c018817f4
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
  - lastTransitionTime: "2026-12-25T18:16:01Z"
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
  creationTimestamp: "2026-12-25T18:15:54Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:54Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:55Z"
  name: mysql-env
  namespace: shop
  uid: 1b0e8417-fb42-4402-a9cc-49b74a93e26d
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
  - lastTransitionTime: "2026-12-25T18:15:55Z"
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
  creationTimestamp: "2026-12-25T18:15:47Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:47Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:48Z"
  name: postgres-env
  namespace: shop
  uid: 71ea44e2-daf8-4af5-9eda-c5831ce0415d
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
  - lastTransitionTime: "2026-12-25T18:15:48Z"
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
  creationTimestamp: "2026-12-25T18:15:54Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"importer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"reports\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:54Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:55Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:59Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:01Z"
  name: mysql-overlap
  namespace: shop
  uid: 5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e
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
  - lastTransitionTime: "2026-12-25T18:15:55Z"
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
    deadline: "2026-12-26T18:15:59Z"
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
  creationTimestamp: "2026-12-25T18:15:54Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:databaseName\":{},\"f:deletionPolicy\":{},\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:target\":{\"f:labels\":{\"f:team\":{}},\"f:template\":{\"f:DATABASE_URL\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:54Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:55Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:lastRotated\":{},\"f:nextRotation\":{},\"f:phase\":{},\"f:request\":{},\"f:revocation\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:56Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/revoke\":{},\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:56Z"
  name: mysql-steady
  namespace: shop
  uid: cf498b3e-4ddc-4583-9fa5-44a7b8f7d298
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
  - lastTransitionTime: "2026-12-25T18:15:55Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: steady
  observedGeneration: 1
  rotation:
    edition: 3
    lastRotated: "2026-12-25T18:15:56Z"
    nextRotation: "2027-01-18T20:40:46Z"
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
  creationTimestamp: "2026-12-25T18:16:01Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:deadline\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:01Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:01Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:02Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: overdue
  namespace: shop
  uid: 6a6e7e3a-4111-4d3e-84f9-3973237404b8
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
  - lastTransitionTime: "2026-12-25T18:16:01Z"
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
    deadline: "2026-12-25T18:16:02Z"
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
  creationTimestamp: "2026-12-25T18:15:47Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:users\":{\"k:{\\\"name\\\":\\\"importer\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"reports\\\"}\":{\".\":{},\"f:access\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:47Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:48Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:52Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:blockedBy\":{},\"f:deadline\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:54Z"
  name: postgres-overlap
  namespace: shop
  uid: ee45c21f-af9b-41df-871c-7a5cd509e965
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
  - lastTransitionTime: "2026-12-25T18:15:49Z"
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
    deadline: "2026-12-26T18:15:52Z"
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
  creationTimestamp: "2026-12-25T18:15:47Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:databaseName\":{},\"f:deletionPolicy\":{},\"f:rotation\":{\"f:interval\":{},\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}},\"f:target\":{\"f:labels\":{\"f:team\":{}},\"f:template\":{\"f:DATABASE_URL\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:47Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:48Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/revoke\":{},\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:49Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:lastRotated\":{},\"f:nextRotation\":{},\"f:phase\":{},\"f:request\":{},\"f:revocation\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:50Z"
  name: postgres-steady
  namespace: shop
  uid: ceb979b3-b97e-42dc-a624-e8f816109829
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
  - lastTransitionTime: "2026-12-25T18:15:48Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  database: steady
  observedGeneration: 1
  rotation:
    edition: 3
    lastRotated: "2026-12-25T18:15:49Z"
    nextRotation: "2027-01-22T11:59:58Z"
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
  creationTimestamp: "2026-12-25T18:16:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:colour\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:01Z"
  name: extra
  namespace: shop
  uid: e59642e8-0579-443f-984a-7ed4dfac1aee
stringData:
  colour: blue
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"ceb979b3-b97e-42dc-a624-e8f816109829\":{\"edition\":3,\"since\":\"2026-12-25T18:16:01Z\"},\"cf498b3e-4ddc-4583-9fa5-44a7b8f7d298\":{\"keys\":[\"DROPPED\",\"colour\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/mixed\",\"owner\":\"SecretMerge.bowline.dev/shop/mixed\"}"
  creationTimestamp: "2026-12-25T18:16:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:KEPT\":{},\"f:colour\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"05396e78-f1c0-4829-8551-b66c018817f4\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:01Z"
  name: mixed
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: mixed
    uid: 05396e78-f1c0-4829-8551-b66c018817f4
  uid: 2637d2b5-0d1d-46e1-8a94-678da7ed5690
stringData:
  KEPT: eDaRYPXVu93432Bm-IQ24wD3J4fvoEby
  colour: blue
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e\":{\"edition\":2,\"keys\":[\"PASSWORD\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/mysql-env\",\"owner\":\"SecretMerge.bowline.dev/shop/mysql-env\"}"
  creationTimestamp: "2026-12-25T18:15:55Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PASSWORD\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"1b0e8417-fb42-4402-a9cc-49b74a93e26d\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:59Z"
  name: mysql-env
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: mysql-env
    uid: 1b0e8417-fb42-4402-a9cc-49b74a93e26d
  uid: f454a383-8b84-4aa3-bf20-06f692447e17
stringData:
  PASSWORD: zoGigd3aBVa8IjKI-AFEteHyOE2OVLCT
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:55Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:59Z"
  name: mysql-overlap
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e
  uid: 4fd8c1c8-e783-4952-bde1-0b2a351038d5
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-over-owner-7d99618993&password=zoGigd3aBVa8IjKI-AFEteHyOE2OVLCT&sslMode=REQUIRED
  password: zoGigd3aBVa8IjKI-AFEteHyOE2OVLCT
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-over-owner-7d99618993:zoGigd3aBVa8IjKI-AFEteHyOE2OVLCT@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-over-owner-7d99618993
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/mysql-overlap-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:55Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.importer.1\":{},\"f:password.importer.2\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:password.reports.1\":{},\"f:password.reports.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:59Z"
  name: mysql-overlap-databaseclaim-state
  namespace: shop
  uid: f94f43fc-83e2-4ad7-9390-220133399703
stringData:
  password.importer.1: wrB5YXvrfYUqHOG2-0J9dg9PzebayPq2
  password.importer.2: 1A9PchqeqkTpZTB0-kOIkXVvlENdCAoh
  password.owner.1: t9GKzUUeFKmhDGAx-aKRb6UOCnmbbYUg
  password.owner.2: zoGigd3aBVa8IjKI-AFEteHyOE2OVLCT
  password.reports.1: 8is9vFTK8HoyHEyQ-hHZDZS7R2HWmHtZ
  password.reports.2: Js4v02tNaeXzzyMK-Dly0dJ3OujrB6fJ
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:15:55.313723966Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T18:15:59.6097939Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T18:15:55.313723966Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap-importer\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:55Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:59Z"
  name: mysql-overlap-importer
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e
  uid: 4e321a42-76f8-46ad-83a3-a9d687f831d7
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-o-importer-2b510f9090&password=1A9PchqeqkTpZTB0-kOIkXVvlENdCAoh&sslMode=REQUIRED
  password: 1A9PchqeqkTpZTB0-kOIkXVvlENdCAoh
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-o-importer-2b510f9090:1A9PchqeqkTpZTB0-kOIkXVvlENdCAoh@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-o-importer-2b510f9090
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/mysql-overlap-reports\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:55Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:59Z"
  name: mysql-overlap-reports
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-overlap
    uid: 5dc38f8f-c7e2-4aa9-8ed9-5adf9e1c502e
  uid: 293c2ac1-d7e7-4656-bc60-66a083ea3a77
stringData:
  database: shop-mysql-overlap-ef853434c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/shop-mysql-overlap-ef853434c3?user=shop-mysql-ov-reports-ddfa4d1a11&password=Js4v02tNaeXzzyMK-Dly0dJ3OujrB6fJ&sslMode=REQUIRED
  password: Js4v02tNaeXzzyMK-Dly0dJ3OujrB6fJ
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://shop-mysql-ov-reports-ddfa4d1a11:Js4v02tNaeXzzyMK-Dly0dJ3OujrB6fJ@localhost:63306/shop-mysql-overlap-ef853434c3?ssl-mode=REQUIRED
  username: shop-mysql-ov-reports-ddfa4d1a11
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"cf498b3e-4ddc-4583-9fa5-44a7b8f7d298\":{\"edition\":3,\"keys\":[\"DATABASE_URL\",\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"labels\":[\"team\"],\"object\":\"shop/mysql-steady\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-steady\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:55Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"cf498b3e-4ddc-4583-9fa5-44a7b8f7d298\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:56Z"
  name: mysql-steady
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-steady
    uid: cf498b3e-4ddc-4583-9fa5-44a7b8f7d298
  uid: 4f9cb513-931b-46ed-bd1f-4bf4a2997b77
stringData:
  DATABASE_URL: mysql://steady-owner-2d7720ab02:wnNEC6vrjhgIPzdA-XWzHEbjMq9KRs0X@localhost:63306/steady?ssl-mode=REQUIRED
  database: steady
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/steady?user=steady-owner-2d7720ab02&password=wnNEC6vrjhgIPzdA-XWzHEbjMq9KRs0X&sslMode=REQUIRED
  password: wnNEC6vrjhgIPzdA-XWzHEbjMq9KRs0X
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://steady-owner-2d7720ab02:wnNEC6vrjhgIPzdA-XWzHEbjMq9KRs0X@localhost:63306/steady?ssl-mode=REQUIRED
  username: steady-owner-2d7720ab02
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/mysql-steady-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/mysql-steady\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:55Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.3\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:56Z"
  name: mysql-steady-databaseclaim-state
  namespace: shop
  uid: 4aa6b6ab-28b1-4340-88ba-18068887eaf9
stringData:
  password.owner.3: wnNEC6vrjhgIPzdA-XWzHEbjMq9KRs0X
  rotation: "{\"edition\":3,\"issued\":\"2026-12-25T18:15:56.758712812Z\",\"lastRotated\":\"2026-12-25T18:15:56.758712812Z\",\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":\"1\",\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":\"1\",\"served\":\"1\",\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T18:15:55.403511926Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"6a6e7e3a-4111-4d3e-84f9-3973237404b8\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/overdue\",\"owner\":\"DatabaseClaim.bowline.dev/shop/overdue\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:16:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6a6e7e3a-4111-4d3e-84f9-3973237404b8\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: overdue
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: overdue
    uid: 6a6e7e3a-4111-4d3e-84f9-3973237404b8
  uid: 1425a358-b87c-4fe0-abd2-f0d709b2c793
stringData:
  database: shop_overdue_5376ff4bd2
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_overdue_5376ff4bd2?user=shop_overdue_5376ff4bd2_owner_1dc6d3eb31_b&password=Ia1rXZzeft4Nlgky-0tcvgM79ZXtsQxi&sslmode=require
  password: Ia1rXZzeft4Nlgky-0tcvgM79ZXtsQxi
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_overdue_5376ff4bd2_owner_1dc6d3eb31_b:Ia1rXZzeft4Nlgky-0tcvgM79ZXtsQxi@localhost:65432/shop_overdue_5376ff4bd2?sslmode=require
  username: shop_overdue_5376ff4bd2_owner_1dc6d3eb31_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/overdue-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/overdue\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: overdue-databaseclaim-state
  namespace: shop
  uid: dc8cc0cc-9174-4eca-b502-11e276c38e30
stringData:
  password.owner.1: pZdI6WoXwm7nsGgy-U802Z5QKTb73403
  password.owner.2: Ia1rXZzeft4Nlgky-0tcvgM79ZXtsQxi
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:16:01.679107282Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T18:16:02.216615862Z\",\"request\":{\"queued\":\"2\",\"seen\":\"2\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":true}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"ee45c21f-af9b-41df-871c-7a5cd509e965\":{\"edition\":2,\"keys\":[\"PASSWORD\"]}}"
    bowline.dev/managed: "{\"object\":\"shop/postgres-env\",\"owner\":\"SecretMerge.bowline.dev/shop/postgres-env\"}"
  creationTimestamp: "2026-12-25T18:15:48Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PASSWORD\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"71ea44e2-daf8-4af5-9eda-c5831ce0415d\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:52Z"
  name: postgres-env
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: postgres-env
    uid: 71ea44e2-daf8-4af5-9eda-c5831ce0415d
  uid: 369d9981-fdea-4dff-8883-943459ce0de0
stringData:
  PASSWORD: rFY4bkVGMwsYPioU-LLR7VOD0PuQwlrv
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"ee45c21f-af9b-41df-871c-7a5cd509e965\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:48Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"ee45c21f-af9b-41df-871c-7a5cd509e965\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:52Z"
  name: postgres-overlap
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: ee45c21f-af9b-41df-871c-7a5cd509e965
  uid: 49e8e807-b1e8-4f6a-a292-b4e0fd6babcf
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_owner_0442125415_b&password=rFY4bkVGMwsYPioU-LLR7VOD0PuQwlrv&sslmode=require
  password: rFY4bkVGMwsYPioU-LLR7VOD0PuQwlrv
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_owner_0442125415_b:rFY4bkVGMwsYPioU-LLR7VOD0PuQwlrv@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_owner_0442125415_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/postgres-overlap-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:48Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.importer.1\":{},\"f:password.importer.2\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:password.reports.1\":{},\"f:password.reports.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:52Z"
  name: postgres-overlap-databaseclaim-state
  namespace: shop
  uid: 1103c477-9918-43e0-b95a-5a1d19abc95b
stringData:
  password.importer.1: tbLTk9evNEZcXd65-96r0Dgi3u1hIBSV
  password.importer.2: UOTFxb1PNY3WAFMe-DHw8byF0yyGOsEE
  password.owner.1: 5HyKvVkfRo345pJ9-DreR2uEFAemUvmN
  password.owner.2: rFY4bkVGMwsYPioU-LLR7VOD0PuQwlrv
  password.reports.1: rDe66f6LpA6Fvecv-ngc82D8z6mVUyOW
  password.reports.2: 0sa2I5hWqjtBiTxn-MQOZKz6XNWeHF9Q
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:15:48.424411673Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-25T18:15:52.812389083Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T18:15:48.424411673Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"ee45c21f-af9b-41df-871c-7a5cd509e965\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap-importer\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"ee45c21f-af9b-41df-871c-7a5cd509e965\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:52Z"
  name: postgres-overlap-importer
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: ee45c21f-af9b-41df-871c-7a5cd509e965
  uid: a0b26add-caaa-42ea-af1e-cc01ab586491
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b&password=UOTFxb1PNY3WAFMe-DHw8byF0yyGOsEE&sslmode=require
  password: UOTFxb1PNY3WAFMe-DHw8byF0yyGOsEE
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b:UOTFxb1PNY3WAFMe-DHw8byF0yyGOsEE@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_importer_acb67611c4_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"ee45c21f-af9b-41df-871c-7a5cd509e965\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"shop/postgres-overlap-reports\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-overlap\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:48Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"ee45c21f-af9b-41df-871c-7a5cd509e965\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:52Z"
  name: postgres-overlap-reports
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-overlap
    uid: ee45c21f-af9b-41df-871c-7a5cd509e965
  uid: 49cf1728-2495-478c-8623-a15bb81303d4
stringData:
  database: shop_postgres_overlap_8a602ed5f8
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/shop_postgres_overlap_8a602ed5f8?user=shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b&password=0sa2I5hWqjtBiTxn-MQOZKz6XNWeHF9Q&sslmode=require
  password: 0sa2I5hWqjtBiTxn-MQOZKz6XNWeHF9Q
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b:0sa2I5hWqjtBiTxn-MQOZKz6XNWeHF9Q@localhost:65432/shop_postgres_overlap_8a602ed5f8?sslmode=require
  username: shop_postgres_overlap_8a602ed5f8_reports_8a1d398c06_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"ceb979b3-b97e-42dc-a624-e8f816109829\":{\"edition\":3,\"keys\":[\"DATABASE_URL\",\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"labels\":[\"team\"],\"object\":\"shop/postgres-steady\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-steady\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:48Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"ceb979b3-b97e-42dc-a624-e8f816109829\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:49Z"
  name: postgres-steady
  namespace: shop
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-steady
    uid: ceb979b3-b97e-42dc-a624-e8f816109829
  uid: f2701c87-6aab-4e46-907d-0bca70a8978a
stringData:
  DATABASE_URL: postgresql://steady_owner_2d7720ab02_a:eDaRYPXVu93432Bm-IQ24wD3J4fvoEby@localhost:65432/steady?sslmode=require
  database: steady
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/steady?user=steady_owner_2d7720ab02_a&password=eDaRYPXVu93432Bm-IQ24wD3J4fvoEby&sslmode=require
  password: eDaRYPXVu93432Bm-IQ24wD3J4fvoEby
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://steady_owner_2d7720ab02_a:eDaRYPXVu93432Bm-IQ24wD3J4fvoEby@localhost:65432/steady?sslmode=require
  username: steady_owner_2d7720ab02_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"shop/postgres-steady-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/shop/postgres-steady\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:48Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.3\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:50Z"
  name: postgres-steady-databaseclaim-state
  namespace: shop
  uid: 2eb863cd-3c51-4082-88bb-cc33718e03f0
stringData:
  password.owner.3: eDaRYPXVu93432Bm-IQ24wD3J4fvoEby
  rotation: "{\"edition\":3,\"issued\":\"2026-12-25T18:15:49.95893318Z\",\"lastRotated\":\"2026-12-25T18:15:49.95893318Z\",\"phase\":\"Steady\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":\"1\",\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":\"1\",\"served\":\"1\",\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-25T18:15:48.417664917Z\"},\"warned\":false}"
type: bowline.dev/state
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/rollout: auto
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/mysql-env\"],\"sources\":{\"Secret/mysql-env\":\"a166b5cc:281d25eeb6685a71d6277e7d\"},\"template\":\"bd98a9466271f82748ea3154\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:54Z"
  generation: 5
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:54Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:16:01Z"
  name: mysql-overlap
  namespace: shop
  uid: 75c7f8bb-9728-4245-8ed2-53664604d4d9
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
        bowline.dev/rollout-stamp: 1a718d7fbdf41462b95319a8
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
  - lastTransitionTime: "2026-12-25T18:15:55Z"
    lastUpdateTime: "2026-12-25T18:15:55Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:55Z"
    lastUpdateTime: "2026-12-25T18:16:00Z"
    message: ReplicaSet "mysql-overlap-5498d6fbff" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/postgres-env\"],\"sources\":{\"Secret/postgres-env\":\"65b23c2c:589ca0a417d065efa35263c9\"},\"template\":\"c2b7822aace8247541b89dcf\"}"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:47Z"
  generation: 5
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}}},\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:47Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rollout-status\":{}}},\"f:spec\":{\"f:template\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/rollout-stamp\":{}}}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-25T18:15:54Z"
  name: postgres-overlap
  namespace: shop
  uid: df42c350-b137-4f89-b24a-f8aae15f5111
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
        bowline.dev/rollout-stamp: b49de6123782a7f55c0893ce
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
  - lastTransitionTime: "2026-12-25T18:15:49Z"
    lastUpdateTime: "2026-12-25T18:15:49Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:48Z"
    lastUpdateTime: "2026-12-25T18:15:54Z"
    message: ReplicaSet "postgres-overlap-7b7f67bf59" has successfully progressed.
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/mysql-env\"],\"sources\":{\"Secret/mysql-env\":\"a166b5cc:281d25eeb6685a71d6277e7d\"},\"template\":\"bd98a9466271f82748ea3154\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:16:00Z"
  generation: 1
  labels:
    app: mysql
    pod-template-hash: 5498d6fbff
  name: mysql-overlap-5498d6fbff
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: mysql-overlap
    uid: 75c7f8bb-9728-4245-8ed2-53664604d4d9
  uid: 28e3496b-c30f-4278-90dd-e487f70c060e
spec:
  replicas: 1
  selector:
    matchLabels:
      app: mysql
      pod-template-hash: 5498d6fbff
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: 1a718d7fbdf41462b95319a8
      labels:
        app: mysql
        pod-template-hash: 5498d6fbff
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/mysql-env\":\"a166b5cc:5dd790e16f1951bb70dcec2d\"},\"template\":\"44b7039bf4a4e2b079e885ba\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:54Z"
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
    uid: 75c7f8bb-9728-4245-8ed2-53664604d4d9
  uid: b60e1bf0-6638-4588-b127-43f78eaa9078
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"sources\":{\"Secret/postgres-env\":\"65b23c2c:eaa0c7f732743ec2adf811ae\"},\"template\":\"b4e07e7738cdf6b21c7e5fe8\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:47Z"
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
    uid: df42c350-b137-4f89-b24a-f8aae15f5111
  uid: a51cecff-39ca-42d3-9452-c538071244e2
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
    bowline.dev/rollout-status: "{\"state\":\"current\",\"cause\":[\"Secret/postgres-env\"],\"sources\":{\"Secret/postgres-env\":\"65b23c2c:589ca0a417d065efa35263c9\"},\"template\":\"c2b7822aace8247541b89dcf\"}"
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:53Z"
  generation: 1
  labels:
    app: postgres
    pod-template-hash: 7b7f67bf59
  name: postgres-overlap-7b7f67bf59
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: postgres-overlap
    uid: df42c350-b137-4f89-b24a-f8aae15f5111
  uid: 24bb5af5-e019-49f8-b5f6-fd8a12a98359
spec:
  replicas: 1
  selector:
    matchLabels:
      app: postgres
      pod-template-hash: 7b7f67bf59
  template:
    metadata:
      annotations:
        bowline.dev/rollout-stamp: b49de6123782a7f55c0893ce
      labels:
        app: postgres
        pod-template-hash: 7b7f67bf59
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
  creationTimestamp: "2026-12-25T18:15:54Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:54Z"
  name: mysql-holder
  namespace: shop
  uid: 4a7566c0-5c8b-4209-80e4-55ff9f28acac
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
      name: kube-api-access-5h5jb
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
  - name: kube-api-access-5h5jb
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
    lastTransitionTime: "2026-12-25T18:15:54Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:55Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:55Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:54Z"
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
        startedAt: "2026-12-25T18:15:55Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:54Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: 1a718d7fbdf41462b95319a8
  creationTimestamp: "2026-12-25T18:16:00Z"
  generateName: mysql-overlap-5498d6fbff-
  generation: 1
  labels:
    app: mysql
    pod-template-hash: 5498d6fbff
  name: mysql-overlap-5498d6fbff-2rjtb
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: mysql-overlap-5498d6fbff
    uid: 28e3496b-c30f-4278-90dd-e487f70c060e
  uid: 10665f09-984c-4b02-9bb9-2c306d3ab069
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
      name: kube-api-access-8fz55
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
  - name: kube-api-access-8fz55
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
    lastTransitionTime: "2026-12-25T18:16:00Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:00Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:00Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:00Z"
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
        startedAt: "2026-12-25T18:16:00Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:16:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:16:01Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:01Z"
  name: overdue-holder
  namespace: shop
  uid: 7fea7dfa-03ab-4d8d-82c2-60769c88ddb6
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
      name: kube-api-access-7qvbz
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
  - name: kube-api-access-7qvbz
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
    lastTransitionTime: "2026-12-25T18:16:01Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:01Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:01Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:01Z"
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
        startedAt: "2026-12-25T18:16:01Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:16:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:15:47Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:envFrom\":{},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:47Z"
  name: postgres-holder
  namespace: shop
  uid: c0a4beb9-0eec-434a-92b9-305af6499523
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
      name: kube-api-access-dlsgf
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
  - name: kube-api-access-dlsgf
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
    lastTransitionTime: "2026-12-25T18:15:47Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:49Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:49Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:47Z"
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
        startedAt: "2026-12-25T18:15:49Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/rollout-stamp: b49de6123782a7f55c0893ce
  creationTimestamp: "2026-12-25T18:15:53Z"
  generateName: postgres-overlap-7b7f67bf59-
  generation: 1
  labels:
    app: postgres
    pod-template-hash: 7b7f67bf59
  name: postgres-overlap-7b7f67bf59-9shl4
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: postgres-overlap-7b7f67bf59
    uid: 24bb5af5-e019-49f8-b5f6-fd8a12a98359
  uid: 2d087275-79de-4917-8fd1-3a350978422e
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
      name: kube-api-access-bqjmr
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
  - name: kube-api-access-bqjmr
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
    lastTransitionTime: "2026-12-25T18:15:54Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:54Z"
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
        startedAt: "2026-12-25T18:15:54Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:54Z"
