---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  annotations:
    bowline.dev/share-with: shop,interrupted
  creationTimestamp: "2026-12-25T18:16:05Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:05Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:05Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:05Z"
  name: mysql
  namespace: interrupted
  uid: 99bd890b-1617-4069-9812-f55eb7b63781
spec:
  credentialsSecretRef:
    name: mysql
  engine: MySQL
  host: localhost
  port: 63306
  tls:
    mode: Disable
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:05Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  observedGeneration: 1
  sources:
  - kind: MySQL
    name: localhost:63306
    remote: true
  - kind: Secret
    name: mysql
    namespace: interrupted
  version: "8.4.2"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  annotations:
    bowline.dev/share-with: shop,interrupted
  creationTimestamp: "2026-12-25T18:16:05Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:05Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:05Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:05Z"
  name: postgres
  namespace: interrupted
  uid: 48656fa7-282e-49c5-907f-6af47b404302
spec:
  credentialsSecretRef:
    name: postgres
  engine: PostgreSQL
  host: localhost
  port: 65432
  tls:
    mode: Disable
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:05Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  observedGeneration: 1
  sources:
  - kind: PostgreSQL
    name: localhost:65432
    remote: true
  - kind: Secret
    name: postgres
    namespace: interrupted
  version: "18.6"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/interrupted/mysql,Secret/interrupted/mysql
    bowline.dev/remembered: "{\"created\":false,\"database\":\"interrupted-mysql-pending-6f41b89ed8\"}"
  creationTimestamp: "2026-12-25T18:16:05Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:05Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: mysql-pending
  namespace: interrupted
  uid: be5f65db-8296-4ed8-89ad-a4beae63a6f6
spec:
  rotation:
    minOverlap: 0s
  serverRef:
    name: mysql
    namespace: interrupted
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/mysql,Secret/databases/mysql
    bowline.dev/remembered: "{\"created\":true,\"database\":\"interrupted-mysql-preparing-d56ab7bd15\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T18:15:57Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:57Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:57Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:58Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: mysql-preparing
  namespace: interrupted
  uid: 272d9b79-2d11-4d76-8d07-b7f6adb5c58e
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
  - lastTransitionTime: "2026-12-25T18:15:58Z"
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
  creationTimestamp: "2026-12-25T18:15:58Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:58Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:58Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:06Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: mysql-retiring
  namespace: interrupted
  uid: 0017bbd1-e5eb-4156-b1ba-c57ed3d7c523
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
  - lastTransitionTime: "2026-12-25T18:15:58Z"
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
    bowline.dev/needs: DatabaseServer.bowline.dev/interrupted/postgres,Secret/interrupted/postgres
    bowline.dev/remembered: "{\"created\":false,\"database\":\"interrupted_postgres_pending_81d615ff88\"}"
  creationTimestamp: "2026-12-25T18:16:05Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:05Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:05Z"
  name: postgres-pending
  namespace: interrupted
  uid: 3b1661c8-3d93-4114-bdbf-77f14c2b52a5
spec:
  rotation:
    minOverlap: 0s
  serverRef:
    name: postgres
    namespace: interrupted
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata:
  annotations:
    bowline.dev/needs: DatabaseServer.bowline.dev/databases/postgres,Secret/databases/postgres
    bowline.dev/remembered: "{\"created\":true,\"database\":\"interrupted_postgres_preparing_198321ffcf\"}"
    bowline.dev/rotate: "1"
  creationTimestamp: "2026-12-25T18:15:50Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:50Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:51Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:51Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: postgres-preparing
  namespace: interrupted
  uid: e34bbeb4-bbf1-43d9-8a0e-792df1678a27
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
  - lastTransitionTime: "2026-12-25T18:15:51Z"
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
  creationTimestamp: "2026-12-25T18:15:51Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:51Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:51Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:06Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: postgres-retiring
  namespace: interrupted
  uid: ab5f4def-4a9f-409a-bee9-6f1a89f7a548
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
  - lastTransitionTime: "2026-12-25T18:15:51Z"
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
apiVersion: aiven.io/v1alpha1
kind: KafkaTopic
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/leaving
    bowline.dev/needs: Secret/interrupted/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"interrupted\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:16:03Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T18:16:04Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 2
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:partitions\":{},\"f:project\":{},\"f:replication\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:05Z"
  name: leaving
  namespace: interrupted
  uid: 04b698ad-0511-4d8e-9739-8e5a51309862
spec:
  authSecretRef:
    key: token
    name: aiven-token
  partitions: 1
  project: shop
  replication: 2
  serviceName: events
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:04Z"
    message: "deletion waits: cannot delete topic leaving: Aiven answered 500: Internal Server Error. To delete the object and leave the rest as it is, annotate it bowline.dev/abandon=true"
    observedGeneration: 2
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:16:03Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:16:04Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:16:04Z"
    message: "deletion waits: cannot delete topic leaving: Aiven answered 500: Internal Server Error. To delete the object and leave the rest as it is, annotate it bowline.dev/abandon=true"
    observedGeneration: 2
    reason: Delete
    status: Unknown
    type: Error
  state: ACTIVE
---
apiVersion: aiven.io/v1alpha1
kind: KafkaACL
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/write/billing-*/invoices
    bowline.dev/needs: Secret/interrupted/aiven-token
    bowline.dev/remembered: "{\"earlier\":[{\"permission\":\"read\",\"topic\":\"invoices\",\"username\":\"billing-*\"}]}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"interrupted\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:16:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 2
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{},\"f:topic\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:permission\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:16:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:05Z"
  name: edited
  namespace: interrupted
  uid: ac4a90e5-a75d-42fd-8d6f-0bf31b359f77
spec:
  authSecretRef:
    key: token
    name: aiven-token
  permission: write
  project: shop
  serviceName: events
  topic: invoices
  username: billing-*
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:05Z"
    message: "cannot create ACL write billing-* invoices: Aiven answered 500: Internal Server Error"
    observedGeneration: 2
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:16:03Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:16:04Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:16:05Z"
    message: "cannot create ACL write billing-* invoices: Aiven answered 500: Internal Server Error"
    observedGeneration: 2
    reason: CreateOrUpdate
    status: Unknown
    type: Error
  id: ${aiven /v1/project/shop/service/events/acl /acl/3/id}
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseUser
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/analytics/unmade
    bowline.dev/needs: Secret/interrupted/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"interrupted\"}]"
  creationTimestamp: "2026-12-25T18:16:04Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:05Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:uuid\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:05Z"
  name: unmade
  namespace: interrupted
  uid: 53088268-4297-48b2-af8d-dc171aeef6c7
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:05Z"
    message: "cannot create user unmade: Aiven answered 500: Internal Server Error"
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:16:05Z"
    message: Checking preconditions
    observedGeneration: 1
    reason: Preconditions
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:16:05Z"
    message: "cannot create user unmade: Aiven answered 500: Internal Server Error"
    observedGeneration: 1
    reason: CreateOrUpdate
    status: Unknown
    type: Error
  uuid: ""
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseRole
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/analytics/auditor
    bowline.dev/needs: Secret/interrupted/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"interrupted\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:16:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:role\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:04Z"
  name: auditor
  namespace: interrupted
  uid: b11d48ad-5b23-4344-bdd6-cd8bfd0effdd
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  role: auditor
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:03Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:16:03Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:16:03Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseGrant
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/analytics/7c592ea78957020d
    bowline.dev/needs: Secret/interrupted/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"interrupted\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:16:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 2
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:privilegeGrants\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:16:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:05Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{\".\":{},\"f:privilegeGrants\":{},\"f:roleGrants\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:05Z"
  name: edited
  namespace: interrupted
  uid: e5fa2423-8b6c-4f1c-998d-c3b446a7c0ba
spec:
  authSecretRef:
    key: token
    name: aiven-token
  privilegeGrants:
  - database: sales
    grantees:
    - role: auditor
    privileges:
    - SELECT
  project: shop
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:05Z"
    message: "cannot update the grants (GRANT SELECT ON `sales`.* TO `auditor`): Aiven answered 500: Internal Server Error"
    observedGeneration: 2
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:16:03Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:16:04Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:16:05Z"
    message: "cannot update the grants (GRANT SELECT ON `sales`.* TO `auditor`): Aiven answered 500: Internal Server Error"
    observedGeneration: 2
    reason: CreateOrUpdate
    status: Unknown
    type: Error
  state:
    privilegeGrants:
    - database: sales
      grantees:
      - role: auditor
      privileges:
      - INSERT
    - database: sales
      grantees:
      - role: auditor
      privileges:
      - SELECT
    roleGrants: []
---
apiVersion: aiven.io/v1alpha1
kind: ServiceUserRotation
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/billing-a/billing-b
    bowline.dev/needs: Secret/interrupted/aiven-token
    bowline.dev/rotate: "1"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"interrupted\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:16:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:rotationInterval\":{},\"f:serviceName\":{},\"f:usernames\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:16:04Z"
  name: billing
  namespace: interrupted
  uid: eae02944-6b41-4fef-b427-f7f25ce872e3
spec:
  authSecretRef:
    key: token
    name: aiven-token
  connInfoSecretTarget:
    name: billing
    prefix: KAFKA_
  project: shop
  rotationInterval: 720h
  serviceName: events
  usernames:
  - billing-a
  - billing-b
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:04Z"
    message: "cannot create the password of user billing-b: Aiven answered 500: Internal Server Error"
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:16:03Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:16:04Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:16:04Z"
    message: The next rotation is at 2027-01-24T18:16:04Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Rotation
  - lastTransitionTime: "2026-12-25T18:16:04Z"
    message: "cannot create the password of user billing-b: Aiven answered 500: Internal Server Error"
    observedGeneration: 1
    reason: CreateOrUpdate
    status: Unknown
    type: Error
---
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Pod\",\"name\":\"migrating-pulpcore-migration-32f3fc34-lhfb6\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-admin-password\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-container-auth\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-database\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-db-fields-encryption\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-secret-key\",\"namespace\":\"interrupted\"}]"
  creationTimestamp: "2026-12-25T18:16:02Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:content\":{\"f:hpa\":{\"f:enabled\":{},\"f:max_replicas\":{}}},\"f:database\":{\"f:external_db_secret\":{}},\"f:file_storage_access_mode\":{},\"f:file_storage_size\":{},\"f:file_storage_storage_class\":{},\"f:image\":{},\"f:image_version\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:02Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:03Z"
  name: migrating
  namespace: interrupted
  uid: f9edddd4-f944-4f8e-baf6-6b9922f61c29
spec:
  content:
    hpa:
      enabled: true
      max_replicas: 2
  database:
    external_db_secret: migrating-database
  file_storage_access_mode: ReadWriteMany
  file_storage_size: 1Gi
  file_storage_storage_class: standard
  image: example.com/pulp
  image_version: "3.80"
status:
  admin_password_secret: migrating-admin-password
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:02Z"
    message: Job migrating-pulpcore-migration-32f3fc34 is running
    observedGeneration: 1
    reason: Progressing
    status: "False"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-25T18:16:02Z"
    message: Job migrating-pulpcore-migration-32f3fc34 is running
    observedGeneration: 1
    reason: Progressing
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:16:02Z"
    message: Job migrating-pulpcore-migration-32f3fc34 is running
    observedGeneration: 1
    reason: Progressing
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-25T18:16:02Z"
    message: Job migrating-pulpcore-migration-32f3fc34 is running
    observedGeneration: 1
    reason: OperatorRunning
    status: "False"
    type: Pulp-Operator-Finished-Execution
  container_token_secret: migrating-container-auth
  db_fields_encryption_secret: migrating-db-fields-encryption
  pulp_secret_key: migrating-secret-key
---
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Pod\",\"name\":\"one-node-pulpcore-migration-0f2bf7da-dq58f\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"one-node-admin-password\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"one-node-container-auth\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"one-node-database\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"one-node-db-fields-encryption\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"one-node-secret-key\",\"namespace\":\"interrupted\"}]"
  creationTimestamp: "2026-12-25T18:16:02Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:content\":{\"f:hpa\":{\"f:enabled\":{},\"f:max_replicas\":{}}},\"f:database\":{\"f:external_db_secret\":{}},\"f:file_storage_access_mode\":{},\"f:file_storage_size\":{},\"f:file_storage_storage_class\":{},\"f:image\":{},\"f:image_version\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:16:02Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:03Z"
  name: one-node
  namespace: interrupted
  uid: fc97bebf-2a77-4d9f-8251-5d197541e68c
spec:
  content:
    hpa:
      enabled: true
      max_replicas: 2
  database:
    external_db_secret: one-node-database
  file_storage_access_mode: ReadWriteOnce
  file_storage_size: 1Gi
  file_storage_storage_class: standard
  image: example.com/pulp
  image_version: "3.80"
status:
  admin_password_secret: one-node-admin-password
  conditions:
  - lastTransitionTime: "2026-12-25T18:16:02Z"
    message: Job one-node-pulpcore-migration-0f2bf7da is running
    observedGeneration: 1
    reason: Progressing
    status: "False"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-25T18:16:02Z"
    message: Job one-node-pulpcore-migration-0f2bf7da is running
    observedGeneration: 1
    reason: Progressing
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:16:02Z"
    message: Job one-node-pulpcore-migration-0f2bf7da is running
    observedGeneration: 1
    reason: Progressing
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-25T18:16:02Z"
    message: Job one-node-pulpcore-migration-0f2bf7da is running
    observedGeneration: 1
    reason: OperatorRunning
    status: "False"
    type: Pulp-Operator-Finished-Execution
  container_token_secret: one-node-container-auth
  db_fields_encryption_secret: one-node-db-fields-encryption
  pulp_secret_key: one-node-secret-key
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:16:03Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:03Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:16:03Z"
  name: aiven-token
  namespace: interrupted
  uid: d0fa4672-cd89-452f-8484-eab1bb8e8d42
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"eae02944-6b41-4fef-b427-f7f25ce872e3\":{\"edition\":1}}"
    bowline.dev/managed: "{\"keys\":[\"KAFKA_ACCESS_CERT\",\"KAFKA_ACCESS_KEY\",\"KAFKA_CA_CERT\",\"KAFKA_HOST\",\"KAFKA_PASSWORD\",\"KAFKA_PORT\",\"KAFKA_SASL_HOST\",\"KAFKA_SASL_PORT\",\"KAFKA_SCHEMA_REGISTRY_HOST\",\"KAFKA_SCHEMA_REGISTRY_PORT\",\"KAFKA_USERNAME\",\"aiven-rotation-published-at\"],\"object\":\"interrupted/billing\",\"owner\":\"ServiceUserRotation.aiven.io/interrupted/billing\"}"
  creationTimestamp: "2026-12-25T18:16:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:KAFKA_ACCESS_CERT\":{},\"f:KAFKA_ACCESS_KEY\":{},\"f:KAFKA_CA_CERT\":{},\"f:KAFKA_HOST\":{},\"f:KAFKA_PASSWORD\":{},\"f:KAFKA_PORT\":{},\"f:KAFKA_SASL_HOST\":{},\"f:KAFKA_SASL_PORT\":{},\"f:KAFKA_SCHEMA_REGISTRY_HOST\":{},\"f:KAFKA_SCHEMA_REGISTRY_PORT\":{},\"f:KAFKA_USERNAME\":{},\"f:aiven-rotation-published-at\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"eae02944-6b41-4fef-b427-f7f25ce872e3\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:04Z"
  name: billing
  namespace: interrupted
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUserRotation
    name: billing
    uid: eae02944-6b41-4fef-b427-f7f25ce872e3
  uid: ee540b6a-bb9c-4aec-b4ea-72aee68da42e
stringData:
  KAFKA_ACCESS_CERT: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/1/access_cert}
  KAFKA_ACCESS_KEY: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/1/access_key}
  KAFKA_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  KAFKA_HOST: events-shop.aiven.example
  KAFKA_PASSWORD: XdzOfKh8A9UbH0wf-9ffpXJJWYvlbosq
  KAFKA_PORT: "12691"
  KAFKA_SASL_HOST: events-shop.aiven.example
  KAFKA_SASL_PORT: "12702"
  KAFKA_SCHEMA_REGISTRY_HOST: events-shop.aiven.example
  KAFKA_SCHEMA_REGISTRY_PORT: "12692"
  KAFKA_USERNAME: billing-a
  aiven-rotation-published-at: "2026-12-25T18:16:04Z"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/billing-serviceuserrotation-state\",\"owner\":\"ServiceUserRotation.aiven.io/interrupted/billing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:candidate-password\":{},\"f:candidate-username\":{},\"f:edition\":{},\"f:password\":{},\"f:request\":{},\"f:since\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:04Z"
  name: billing-serviceuserrotation-state
  namespace: interrupted
  uid: 73d4e539-696b-4dd4-9ce9-943c71c34a10
stringData:
  candidate-password: M8funN99IasRe2qH-tj21mluEUYrinhI
  candidate-username: billing-b
  edition: "1"
  password: XdzOfKh8A9UbH0wf-9ffpXJJWYvlbosq
  request: "1"
  since: "2026-12-25T18:16:04Z"
  username: billing-a
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/migrating-admin-password\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: migrating-admin-password
  namespace: interrupted
  uid: 5ca8cccc-dbc0-4e24-a118-8ad93bea8c35
stringData:
  password: w5R12ie3u0SAmLfC-wA8RIISW0WyxElE
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/migrating-container-auth\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:container_auth_private_key.pem\":{},\"f:container_auth_public_key.pem\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: migrating-container-auth
  namespace: interrupted
  uid: 602965bd-372e-4cbc-a4fb-514ad669cee8
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg8X8odq5N9wsLnJDd
    TSgpR/vslSdyrgwTtgpm7B0K4XShRANCAARvEW53M3B6IkwjMxLkWSZpW28YS5H8
    sb9V+z/5gpamqK1FgA8+7bIkWAF818gZ2sjgvRxbT8vzLxbPUvEyH8qf
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEbxFudzNweiJMIzMS5FkmaVtvGEuR
    /LG/Vfs/+YKWpqitRYAPPu2yJFgBfNfIGdrI4L0cW0/L8y8Wz1LxMh/Knw==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:16:02Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: migrating-database
  namespace: interrupted
  uid: 25d697c7-179c-428f-8366-00f33d1969a8
stringData:
  POSTGRES_DB_NAME: pulp
  POSTGRES_HOST: db.example.com
  POSTGRES_PASSWORD: kept
  POSTGRES_PORT: "5432"
  POSTGRES_SSLMODE: prefer
  POSTGRES_USERNAME: pulp
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/migrating-db-fields-encryption\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database_fields.symmetric.key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: migrating-db-fields-encryption
  namespace: interrupted
  uid: da4bd5ff-4b5c-4ea7-9b2f-a7d5805d5936
stringData:
  database_fields.symmetric.key: 3lPU5KgWyjRYf9fyKgoaIeBRwCr6bqs2CkwJ5M9eON4=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/migrating-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: migrating-pulp-state
  namespace: interrupted
  uid: d08a1fc7-aa1a-4d6e-a98c-3e0d92cb5166
stringData:
  record.json: "{\"accepted\":null,\"home\":{},\"inherited\":{},\"jobs\":{\"migration\":{\"count\":1,\"inputs\":\"4f6b0e3637e167955752d2cb10693aa4\",\"name\":\"migrating-pulpcore-migration-32f3fc34\",\"order\":\"7bf015ca156e7417adbe73c8e4b58377\",\"reached\":\"\"}},\"moved\":[],\"stamps\":{}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/migrating-secret-key\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:secret_key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: migrating-secret-key
  namespace: interrupted
  uid: 5f12d23e-3c36-4689-a521-b9de91c2efff
stringData:
  secret_key: bQOpfl6Vj5BTR5c0DjXVX2Fef4q_NwJfADXh2cq1hS8=3pY2Oa_AnDHFgpvGxdepFuJHtzQ1UWMK5n7rZzseeMI=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/migrating-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"f9edddd4-f944-4f8e-baf6-6b9922f61c29\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: migrating-server
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: f9edddd4-f944-4f8e-baf6-6b9922f61c29
  uid: d661e95c-558e-4168-8a6b-5c12215382e4
stringData:
  settings.py: |
    # Written by Bowline, which undoes edits.
    ANSIBLE_API_HOSTNAME = "http://migrating-api-svc.interrupted.svc.cluster.local:24817"
    ANSIBLE_CERTS_DIR = "/etc/pulp/keys/"
    CONTENT_ORIGIN = "http://migrating-content-svc.interrupted.svc.cluster.local:24816"
    DATABASES = {"default": {"CONN_MAX_AGE": 0, "ENGINE": "django.db.backends.postgresql", "HOST": "db.example.com", "NAME": "pulp", "OPTIONS": {"sslmode": "prefer"}, "PASSWORD": "kept", "PORT": "5432", "USER": "pulp"}}
    DB_ENCRYPTION_KEY = "/etc/pulp/keys/database_fields.symmetric.key"
    PRIVATE_KEY_PATH = "/etc/pulp/keys/container_auth_private_key.pem"
    PUBLIC_KEY_PATH = "/etc/pulp/keys/container_auth_public_key.pem"
    SECRET_KEY = "bQOpfl6Vj5BTR5c0DjXVX2Fef4q_NwJfADXh2cq1hS8=3pY2Oa_AnDHFgpvGxdepFuJHtzQ1UWMK5n7rZzseeMI="
    STATIC_ROOT = "/var/lib/operator/static/"
    TOKEN_AUTH_DISABLED = False
    TOKEN_SERVER = "http://migrating-api-svc.interrupted.svc.cluster.local:24817/token/"
    TOKEN_SIGNATURE_ALGORITHM = "ES256"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:16:05Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:16:05Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: mysql
  namespace: interrupted
  uid: 40afab24-cda5-4a12-ad37-af29a359ba15
stringData:
  password: Pw-81ffdb8275d719c1
  username: admin984b2885
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"272d9b79-2d11-4d76-8d07-b7f6adb5c58e\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/mysql-preparing\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-preparing\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"272d9b79-2d11-4d76-8d07-b7f6adb5c58e\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:58Z"
  name: mysql-preparing
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-preparing
    uid: 272d9b79-2d11-4d76-8d07-b7f6adb5c58e
  uid: a08e7a31-50b1-4b43-995f-a6e2be0733d0
stringData:
  database: interrupted-mysql-preparing-d56ab7bd15
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/interrupted-mysql-preparing-d56ab7bd15?user=interrupted-mys-owner-7c7188ecf4&password=M5D0i2DrQ375DfHk-PspI2J9V9oZQRge&sslMode=REQUIRED
  password: M5D0i2DrQ375DfHk-PspI2J9V9oZQRge
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://interrupted-mys-owner-7c7188ecf4:M5D0i2DrQ375DfHk-PspI2J9V9oZQRge@localhost:63306/interrupted-mysql-preparing-d56ab7bd15?ssl-mode=REQUIRED
  username: interrupted-mys-owner-7c7188ecf4
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/mysql-preparing-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-preparing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:57Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: mysql-preparing-databaseclaim-state
  namespace: interrupted
  uid: cee114c5-1608-4aca-90c0-d7325246a974
stringData:
  password.owner.1: M5D0i2DrQ375DfHk-PspI2J9V9oZQRge
  password.owner.2: mGCOOjgvseY35Q3h-ViqWNLYtuX9WmWw
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T18:15:57.769593483Z\",\"lastRotated\":null,\"phase\":\"Preparing\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"0017bbd1-e5eb-4156-b1ba-c57ed3d7c523\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/mysql-retiring\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-retiring\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"0017bbd1-e5eb-4156-b1ba-c57ed3d7c523\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: mysql-retiring
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-retiring
    uid: 0017bbd1-e5eb-4156-b1ba-c57ed3d7c523
  uid: ffde2758-95e0-4097-a59b-713c0d00a6f6
stringData:
  database: interrupted-mysql-retiring-8ac16d40c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/interrupted-mysql-retiring-8ac16d40c3?user=interrupted-mys-owner-005b1f9ef7&password=uBvVDoxJVL5F1MbG-Gnqv4iModU5DDrb&sslMode=REQUIRED
  password: uBvVDoxJVL5F1MbG-Gnqv4iModU5DDrb
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://interrupted-mys-owner-005b1f9ef7:uBvVDoxJVL5F1MbG-Gnqv4iModU5DDrb@localhost:63306/interrupted-mysql-retiring-8ac16d40c3?ssl-mode=REQUIRED
  username: interrupted-mys-owner-005b1f9ef7
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/mysql-retiring-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-retiring\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: mysql-retiring-databaseclaim-state
  namespace: interrupted
  uid: 0516e3f0-5b44-4f2a-a8bc-9c19383ef75c
stringData:
  password.owner.1: 2AD7FEZ5fRw73PwI-VL1YuSYEDDV75QD
  password.owner.2: uBvVDoxJVL5F1MbG-Gnqv4iModU5DDrb
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:15:58.446420124Z\",\"lastRotated\":null,\"phase\":\"Retiring\",\"published\":\"2026-12-25T18:16:06.948128366Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/one-node-admin-password\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: one-node-admin-password
  namespace: interrupted
  uid: 709fe1de-4520-4028-9897-c69826add36c
stringData:
  password: 5MsV04yN9gZyqJU6-lb2QtsuxjlEOgJG
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/one-node-container-auth\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:container_auth_private_key.pem\":{},\"f:container_auth_public_key.pem\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: one-node-container-auth
  namespace: interrupted
  uid: 2b543be7-88a3-4218-9eb6-9f7905a01d6a
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg34jE1C6LRUnWBHR+
    +Tc0PWJJT54FDztpAUGUnHyJxFWhRANCAAT2hRk3uNQNJ7u68Ik2aLSRhA+g34m+
    cnqF6A6dxR1IVs0ia/jP/yUZHAqioPbLpZqbfLi7qRfkEx+QmCcnIXD6
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9oUZN7jUDSe7uvCJNmi0kYQPoN+J
    vnJ6hegOncUdSFbNImv4z/8lGRwKoqD2y6Wam3y4u6kX5BMfkJgnJyFw+g==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:16:02Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: one-node-database
  namespace: interrupted
  uid: 81c1eff3-a36a-4e95-bb7b-dd9555293d07
stringData:
  POSTGRES_DB_NAME: pulp
  POSTGRES_HOST: db.example.com
  POSTGRES_PASSWORD: kept
  POSTGRES_PORT: "5432"
  POSTGRES_SSLMODE: prefer
  POSTGRES_USERNAME: pulp
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/one-node-db-fields-encryption\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database_fields.symmetric.key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: one-node-db-fields-encryption
  namespace: interrupted
  uid: 8907ecf3-7e07-4155-9b0d-45e96215f92a
stringData:
  database_fields.symmetric.key: gNO1bij20w2V8VIXJdPih9yt-HnWcbfZ794BABpx-WY=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/one-node-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: one-node-pulp-state
  namespace: interrupted
  uid: da607436-6b5e-48e4-b875-824e1f803c0f
stringData:
  record.json: "{\"accepted\":null,\"home\":{},\"inherited\":{},\"jobs\":{\"migration\":{\"count\":1,\"inputs\":\"c76661a5f854480d2f3482e6cc8d3bca\",\"name\":\"one-node-pulpcore-migration-0f2bf7da\",\"order\":\"9993abd32848aa5122723c65ea648ce0\",\"reached\":\"\"}},\"moved\":[],\"stamps\":{}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/one-node-secret-key\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:secret_key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: one-node-secret-key
  namespace: interrupted
  uid: fa583061-75a2-41e2-ad7c-48276275bd78
stringData:
  secret_key: SiRAAJxqVyR3LikRp_qZCU9rhFLr_935dKQTglodciU=rM1UioYQv46H0BHtR9GvtVeQYgXCuaeznwsn5wSxC-c=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/one-node-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"fc97bebf-2a77-4d9f-8251-5d197541e68c\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:02Z"
  name: one-node-server
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: one-node
    uid: fc97bebf-2a77-4d9f-8251-5d197541e68c
  uid: 7446bfa7-dfb6-438c-8e09-919bd2b47335
stringData:
  settings.py: |
    # Written by Bowline, which undoes edits.
    ANSIBLE_API_HOSTNAME = "http://one-node-api-svc.interrupted.svc.cluster.local:24817"
    ANSIBLE_CERTS_DIR = "/etc/pulp/keys/"
    CONTENT_ORIGIN = "http://one-node-content-svc.interrupted.svc.cluster.local:24816"
    DATABASES = {"default": {"CONN_MAX_AGE": 0, "ENGINE": "django.db.backends.postgresql", "HOST": "db.example.com", "NAME": "pulp", "OPTIONS": {"sslmode": "prefer"}, "PASSWORD": "kept", "PORT": "5432", "USER": "pulp"}}
    DB_ENCRYPTION_KEY = "/etc/pulp/keys/database_fields.symmetric.key"
    PRIVATE_KEY_PATH = "/etc/pulp/keys/container_auth_private_key.pem"
    PUBLIC_KEY_PATH = "/etc/pulp/keys/container_auth_public_key.pem"
    SECRET_KEY = "SiRAAJxqVyR3LikRp_qZCU9rhFLr_935dKQTglodciU=rM1UioYQv46H0BHtR9GvtVeQYgXCuaeznwsn5wSxC-c="
    STATIC_ROOT = "/var/lib/operator/static/"
    TOKEN_AUTH_DISABLED = False
    TOKEN_SERVER = "http://one-node-api-svc.interrupted.svc.cluster.local:24817/token/"
    TOKEN_SIGNATURE_ALGORITHM = "ES256"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:16:05Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:16:05Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:16:05Z"
  name: postgres
  namespace: interrupted
  uid: be4d938f-4a35-4839-85ce-dad1c330f3b1
stringData:
  password: Pw-ebac8554d462e525
  username: admin63f9a54c
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"e34bbeb4-bbf1-43d9-8a0e-792df1678a27\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/postgres-preparing\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-preparing\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:51Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"e34bbeb4-bbf1-43d9-8a0e-792df1678a27\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:51Z"
  name: postgres-preparing
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-preparing
    uid: e34bbeb4-bbf1-43d9-8a0e-792df1678a27
  uid: 1f617e59-7dd7-4348-a7d5-a3a26a2966c8
stringData:
  database: interrupted_postgres_preparing_198321ffcf
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/interrupted_postgres_preparing_198321ffcf?user=interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a&password=7tU4xhLfux22Dj5Z-JPWDWDXaZDtfIAb&sslmode=require
  password: 7tU4xhLfux22Dj5Z-JPWDWDXaZDtfIAb
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a:7tU4xhLfux22Dj5Z-JPWDWDXaZDtfIAb@localhost:65432/interrupted_postgres_preparing_198321ffcf?sslmode=require
  username: interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/postgres-preparing-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-preparing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:51Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: postgres-preparing-databaseclaim-state
  namespace: interrupted
  uid: a01beb24-7de0-41b3-8ead-d6d007feefba
stringData:
  password.owner.1: 7tU4xhLfux22Dj5Z-JPWDWDXaZDtfIAb
  password.owner.2: sdQUS9NsHvpu6oSF-wHY7slnFuevl0ec
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T18:15:51.093231254Z\",\"lastRotated\":null,\"phase\":\"Preparing\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"ab5f4def-4a9f-409a-bee9-6f1a89f7a548\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/postgres-retiring\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-retiring\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:51Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"ab5f4def-4a9f-409a-bee9-6f1a89f7a548\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: postgres-retiring
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-retiring
    uid: ab5f4def-4a9f-409a-bee9-6f1a89f7a548
  uid: 89b4e1b5-9360-41f2-a5e9-dd5901bb50c5
stringData:
  database: interrupted_postgres_retiring_6f77356aad
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/interrupted_postgres_retiring_6f77356aad?user=interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b&password=TorYVZKseMC68sLg-PHFb5Bp6LG1UMlK&sslmode=require
  password: TorYVZKseMC68sLg-PHFb5Bp6LG1UMlK
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b:TorYVZKseMC68sLg-PHFb5Bp6LG1UMlK@localhost:65432/interrupted_postgres_retiring_6f77356aad?sslmode=require
  username: interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/postgres-retiring-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-retiring\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:51Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:06Z"
  name: postgres-retiring-databaseclaim-state
  namespace: interrupted
  uid: d61ab1e1-0e44-4408-8981-527b2226ba50
stringData:
  password.owner.1: SlJc9r7wdW2VocJS-xI5rO5A52H0dyp4
  password.owner.2: TorYVZKseMC68sLg-PHFb5Bp6LG1UMlK
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:15:51.579784009Z\",\"lastRotated\":null,\"phase\":\"Retiring\",\"published\":\"2026-12-25T18:16:06.560750689Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/unmade-clickhouseuser-state\",\"owner\":\"ClickhouseUser.aiven.io/interrupted/unmade\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:pending\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:16:04Z"
  name: unmade-clickhouseuser-state
  namespace: interrupted
  uid: 14a69cc9-7a35-4c96-93f1-7d1ab6d41b3e
stringData:
  pending: uyoJVaUP4GefkR6R-2TALiUnKp43XU2I
type: bowline.dev/state
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"9b4e6593de1c7489\",\"object\":\"interrupted/migrating\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"f9edddd4-f944-4f8e-baf6-6b9922f61c29\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: migrating
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: f9edddd4-f944-4f8e-baf6-6b9922f61c29
  uid: 05cf3e38-c715-46c2-9667-22a7fc7ef329
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"b61c035ec706afcc\",\"object\":\"interrupted/one-node\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"fc97bebf-2a77-4d9f-8251-5d197541e68c\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: one-node
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: one-node
    uid: fc97bebf-2a77-4d9f-8251-5d197541e68c
  uid: 3f4cd0e3-8ffe-47eb-96a5-8ebe62924281
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"dde64e8bb29a53b6\",\"object\":\"interrupted/migrating-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-migrating
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"f9edddd4-f944-4f8e-baf6-6b9922f61c29\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: migrating-api-svc
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: f9edddd4-f944-4f8e-baf6-6b9922f61c29
  uid: 719c6a4d-8d3e-44d2-b107-7484e025fb1f
spec:
  clusterIP: "10.96.94.124"
  clusterIPs:
  - "10.96.94.124"
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: api-24817
    port: 24817
    protocol: TCP
    targetPort: 24817
  selector:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-migrating
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"ffbb2f5faa7cd5da\",\"object\":\"interrupted/migrating-content-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-migrating
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"f9edddd4-f944-4f8e-baf6-6b9922f61c29\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: migrating-content-svc
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: f9edddd4-f944-4f8e-baf6-6b9922f61c29
  uid: e4a3a4df-5ec7-4661-aa54-bb28adac7c9d
spec:
  clusterIP: "10.96.181.243"
  clusterIPs:
  - "10.96.181.243"
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: content-24816
    port: 24816
    protocol: TCP
    targetPort: 24816
  selector:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-migrating
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"fc4d463cfb9d60c9\",\"object\":\"interrupted/one-node-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-one-node
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"fc97bebf-2a77-4d9f-8251-5d197541e68c\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: one-node-api-svc
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: one-node
    uid: fc97bebf-2a77-4d9f-8251-5d197541e68c
  uid: 6691ab52-de25-4f1d-bcdf-3eefa4b83932
spec:
  clusterIP: "10.96.231.225"
  clusterIPs:
  - "10.96.231.225"
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: api-24817
    port: 24817
    protocol: TCP
    targetPort: 24817
  selector:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-one-node
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"e4c30d8b85d0b64e\",\"object\":\"interrupted/one-node-content-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-one-node
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"fc97bebf-2a77-4d9f-8251-5d197541e68c\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: one-node-content-svc
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: one-node
    uid: fc97bebf-2a77-4d9f-8251-5d197541e68c
  uid: 3d211d2d-bf63-41ea-95e9-4bcfc04ede2c
spec:
  clusterIP: "10.96.16.233"
  clusterIPs:
  - "10.96.16.233"
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: content-24816
    port: 24816
    protocol: TCP
    targetPort: 24816
  selector:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-one-node
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"650d2afe6596ada2\",\"object\":\"interrupted/migrating-file-storage\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:accessModes\":{},\"f:resources\":{\"f:requests\":{\"f:storage\":{}}},\"f:storageClassName\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: migrating-file-storage
  namespace: interrupted
  uid: 5af8ed02-e0b9-4d48-8c30-c7e8fe61b48e
spec:
  accessModes:
  - ReadWriteMany
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"e6ac5b5689795725\",\"object\":\"interrupted/one-node-file-storage\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:accessModes\":{},\"f:resources\":{\"f:requests\":{\"f:storage\":{}}},\"f:storageClassName\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: one-node-file-storage
  namespace: interrupted
  uid: 11bd2cad-5119-4bfe-9df1-d97d0a2849e0
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"fbfc41dd92ccedb6\",\"object\":\"interrupted/migrating-pulpcore-migration-32f3fc34\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"f9edddd4-f944-4f8e-baf6-6b9922f61c29\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"migration\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: migrating-pulpcore-migration-32f3fc34
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: f9edddd4-f944-4f8e-baf6-6b9922f61c29
  uid: df7d9581-97e2-4594-aa6b-780da559adfd
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: df7d9581-97e2-4594-aa6b-780da559adfd
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: df7d9581-97e2-4594-aa6b-780da559adfd
        batch.kubernetes.io/job-name: migrating-pulpcore-migration-32f3fc34
        controller-uid: df7d9581-97e2-4594-aa6b-780da559adfd
        job-name: migrating-pulpcore-migration-32f3fc34
        pulp_cr: migrating
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && exec pulpcore-manager migrate --noinput
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: example.com/pulp:3.80
        imagePullPolicy: IfNotPresent
        name: migration
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: migrating
      serviceAccountName: migrating
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: migrating-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: migrating-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: migrating-db-fields-encryption
  ttlSecondsAfterFinished: 3600
status:
  active: 1
  ready: 0
  startTime: "2026-12-25T18:16:02Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"1a2a9b2849ebdc9d\",\"object\":\"interrupted/one-node-pulpcore-migration-0f2bf7da\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/one-node\"}"
  creationTimestamp: "2026-12-25T18:16:02Z"
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: one-node
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"fc97bebf-2a77-4d9f-8251-5d197541e68c\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:affinity\":{\"f:podAffinity\":{\"f:preferredDuringSchedulingIgnoredDuringExecution\":{}}},\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"migration\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:16:02Z"
  name: one-node-pulpcore-migration-0f2bf7da
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: one-node
    uid: fc97bebf-2a77-4d9f-8251-5d197541e68c
  uid: 4bd3a048-270e-4144-a886-a15b1dc3d95d
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 4bd3a048-270e-4144-a886-a15b1dc3d95d
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 4bd3a048-270e-4144-a886-a15b1dc3d95d
        batch.kubernetes.io/job-name: one-node-pulpcore-migration-0f2bf7da
        controller-uid: 4bd3a048-270e-4144-a886-a15b1dc3d95d
        job-name: one-node-pulpcore-migration-0f2bf7da
        pulp_cr: one-node
    spec:
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: pulp-worker
                  app.kubernetes.io/component: worker
                  app.kubernetes.io/instance: pulp-worker-one-node
                  app.kubernetes.io/managed-by: pulp-operator
                  app.kubernetes.io/name: pulp-worker
                  app.kubernetes.io/part-of: pulp
                  pulp_cr: one-node
              topologyKey: kubernetes.io/hostname
            weight: 100
      automountServiceAccountToken: false
      containers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && exec pulpcore-manager migrate --noinput
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: example.com/pulp:3.80
        imagePullPolicy: IfNotPresent
        name: migration
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: one-node
      serviceAccountName: one-node
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: one-node-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: one-node-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: one-node-db-fields-encryption
  ttlSecondsAfterFinished: 3600
status:
  active: 1
  ready: 0
  startTime: "2026-12-25T18:16:02Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:16:02Z"
  finalizers:
  - batch.kubernetes.io/job-tracking
  generateName: migrating-pulpcore-migration-32f3fc34-
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: df7d9581-97e2-4594-aa6b-780da559adfd
    batch.kubernetes.io/job-name: migrating-pulpcore-migration-32f3fc34
    controller-uid: df7d9581-97e2-4594-aa6b-780da559adfd
    job-name: migrating-pulpcore-migration-32f3fc34
    pulp_cr: migrating
  name: migrating-pulpcore-migration-32f3fc34-lhfb6
  namespace: interrupted
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: migrating-pulpcore-migration-32f3fc34
    uid: df7d9581-97e2-4594-aa6b-780da559adfd
  uid: 052f339d-8f10-4ba5-a32a-d599993a0998
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && exec pulpcore-manager migrate --noinput
    env:
    - name: PULP_SETTINGS
      value: /etc/pulp/settings.py
    image: example.com/pulp:3.80
    imagePullPolicy: IfNotPresent
    name: migration
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/pulp
      name: file-storage
    - mountPath: /etc/pulp/settings.py
      name: settings
      readOnly: true
      subPath: settings.py
    - mountPath: /etc/pulp/keys/database_fields.symmetric.key
      name: encryption-key
      readOnly: true
      subPath: database_fields.symmetric.key
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: migrating
  serviceAccountName: migrating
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
  - name: file-storage
    persistentVolumeClaim:
      claimName: migrating-file-storage
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: migrating-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: migrating-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:02Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:02Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:02Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:02Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: example.com/pulp:3.80
    imageID: ""
    lastState: {}
    name: migration
    ready: false
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:16:02Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:16:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:16:02Z"
  finalizers:
  - batch.kubernetes.io/job-tracking
  generateName: one-node-pulpcore-migration-0f2bf7da-
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 4bd3a048-270e-4144-a886-a15b1dc3d95d
    batch.kubernetes.io/job-name: one-node-pulpcore-migration-0f2bf7da
    controller-uid: 4bd3a048-270e-4144-a886-a15b1dc3d95d
    job-name: one-node-pulpcore-migration-0f2bf7da
    pulp_cr: one-node
  name: one-node-pulpcore-migration-0f2bf7da-dq58f
  namespace: interrupted
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: one-node-pulpcore-migration-0f2bf7da
    uid: 4bd3a048-270e-4144-a886-a15b1dc3d95d
  uid: 4425dcb3-39d8-4d17-8dfe-c7a36db33b1d
spec:
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchLabels:
              app: pulp-worker
              app.kubernetes.io/component: worker
              app.kubernetes.io/instance: pulp-worker-one-node
              app.kubernetes.io/managed-by: pulp-operator
              app.kubernetes.io/name: pulp-worker
              app.kubernetes.io/part-of: pulp
              pulp_cr: one-node
          topologyKey: kubernetes.io/hostname
        weight: 100
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && exec pulpcore-manager migrate --noinput
    env:
    - name: PULP_SETTINGS
      value: /etc/pulp/settings.py
    image: example.com/pulp:3.80
    imagePullPolicy: IfNotPresent
    name: migration
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/pulp
      name: file-storage
    - mountPath: /etc/pulp/settings.py
      name: settings
      readOnly: true
      subPath: settings.py
    - mountPath: /etc/pulp/keys/database_fields.symmetric.key
      name: encryption-key
      readOnly: true
      subPath: database_fields.symmetric.key
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: one-node
  serviceAccountName: one-node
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
  - name: file-storage
    persistentVolumeClaim:
      claimName: one-node-file-storage
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: one-node-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: one-node-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:03Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:03Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:03Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:16:03Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: example.com/pulp:3.80
    imageID: ""
    lastState: {}
    name: migration
    ready: false
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:16:03Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:16:03Z"
