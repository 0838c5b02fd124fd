---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  annotations:
    bowline.dev/share-with: shop,interrupted
  creationTimestamp: "2026-12-25T18:02:32Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:32Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:32Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: mysql
  namespace: interrupted
  uid: 7a697359-dbc5-4e37-9fee-002717795d44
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
  - lastTransitionTime: "2026-12-25T18:02:32Z"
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
  creationTimestamp: "2026-12-25T18:02:32Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:32Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:32Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:32Z"
  name: postgres
  namespace: interrupted
  uid: 76ce3dc4-3793-42f1-95ef-c629bc2dbcf0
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
  - lastTransitionTime: "2026-12-25T18:02:32Z"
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
  creationTimestamp: "2026-12-25T18:02:33Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:33Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: mysql-pending
  namespace: interrupted
  uid: 619401cb-8265-4077-b01c-c60a0fb15d49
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
  creationTimestamp: "2026-12-25T18:02:22Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:22Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:23Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:23Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: mysql-preparing
  namespace: interrupted
  uid: 67c04dac-0ea1-4ecd-9be0-fe8929747fb1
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
  - lastTransitionTime: "2026-12-25T18:02:23Z"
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
  creationTimestamp: "2026-12-25T18:02:23Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:23Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:23Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:33Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:34Z"
  name: mysql-retiring
  namespace: interrupted
  uid: 6c884cbc-948f-4d20-bcdf-8a31fa9368c8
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
  - lastTransitionTime: "2026-12-25T18:02:24Z"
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
  creationTimestamp: "2026-12-25T18:02:32Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:32Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: postgres-pending
  namespace: interrupted
  uid: dc48d472-e281-45ee-95fb-66636ca00ac5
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
  creationTimestamp: "2026-12-25T18:02:14Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:14Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:14Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:15Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: postgres-preparing
  namespace: interrupted
  uid: e14309d1-9757-41bf-b1a8-d44ea05181de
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
  - lastTransitionTime: "2026-12-25T18:02:15Z"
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
  creationTimestamp: "2026-12-25T18:02:15Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:rotation\":{\"f:minOverlap\":{}},\"f:serverRef\":{\"f:name\":{},\"f:namespace\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:15Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:15Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:database\":{},\"f:observedGeneration\":{},\"f:rotation\":{\".\":{},\"f:edition\":{},\"f:phase\":{}},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:33Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: postgres-retiring
  namespace: interrupted
  uid: a87fe4ad-f794-46ad-9835-a36cf3b5248c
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
  - lastTransitionTime: "2026-12-25T18:02:15Z"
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
  creationTimestamp: "2026-12-25T18:02:30Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T18:02:31Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 2
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:partitions\":{},\"f:project\":{},\"f:replication\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:31Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:32Z"
  name: leaving
  namespace: interrupted
  uid: b51768a4-2848-4915-8509-2b6e8fd10825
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
  - lastTransitionTime: "2026-12-25T18:02:32Z"
    message: "deletion waits: cannot delete topic leaving: Aiven answered 500: Internal Server Error. To delete the object and leave the rest as it is, annotate it bowline.dev/abandon=true"
    observedGeneration: 2
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:31Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:02:32Z"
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
  creationTimestamp: "2026-12-25T18:02:30Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 2
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{},\"f:topic\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:31Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:permission\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:31Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:32Z"
  name: edited
  namespace: interrupted
  uid: ae2597f3-19ea-47ca-b826-9a783d9c9282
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
  - lastTransitionTime: "2026-12-25T18:02:32Z"
    message: "cannot create ACL write billing-* invoices: Aiven answered 500: Internal Server Error"
    observedGeneration: 2
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:02:32Z"
    message: "cannot create ACL write billing-* invoices: Aiven answered 500: Internal Server Error"
    observedGeneration: 2
    reason: CreateOrUpdate
    status: Unknown
    type: Error
  id: ${aiven /v1/project/shop/service/events/acl /acl/2/id}
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseUser
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/analytics/unmade
    bowline.dev/needs: Secret/interrupted/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"interrupted\"}]"
  creationTimestamp: "2026-12-25T18:02:31Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:31Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:32Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:uuid\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:32Z"
  name: unmade
  namespace: interrupted
  uid: 10c19f69-71a9-479d-90bd-b55f5aff84bb
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:32Z"
    message: "cannot create user unmade: Aiven answered 500: Internal Server Error"
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:32Z"
    message: Checking preconditions
    observedGeneration: 1
    reason: Preconditions
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:32Z"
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
  creationTimestamp: "2026-12-25T18:02:30Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:role\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:31Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:31Z"
  name: auditor
  namespace: interrupted
  uid: fe5f9dd2-06fc-4f44-96dc-d241a0b8d441
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  role: auditor
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:31Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:31Z"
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
  creationTimestamp: "2026-12-25T18:02:30Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 2
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:privilegeGrants\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:31Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:32Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{\".\":{},\"f:privilegeGrants\":{},\"f:roleGrants\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:32Z"
  name: edited
  namespace: interrupted
  uid: 2fced66a-d367-4111-b1a9-aa46f1290a28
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
  - lastTransitionTime: "2026-12-25T18:02:32Z"
    message: "cannot update the grants (GRANT SELECT ON `sales`.* TO `auditor`): Aiven answered 500: Internal Server Error"
    observedGeneration: 2
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:31Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:02:32Z"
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
  creationTimestamp: "2026-12-25T18:02:30Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:rotationInterval\":{},\"f:serviceName\":{},\"f:usernames\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:31Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/rotate\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:02:31Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:32Z"
  name: billing
  namespace: interrupted
  uid: c32b605c-3b96-4945-8317-5a58874f2fa3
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
  - lastTransitionTime: "2026-12-25T18:02:32Z"
    message: "cannot create the password of user billing-b: Aiven answered 500: Internal Server Error"
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:31Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:02:31Z"
    message: The next rotation is at 2027-01-24T18:02:31Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Rotation
  - lastTransitionTime: "2026-12-25T18:02:32Z"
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
    bowline.dev/sources: "[{\"kind\":\"Pod\",\"name\":\"migrating-pulpcore-migration-482159d8-rwgh2\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-admin-password\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-container-auth\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-database\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-db-fields-encryption\",\"namespace\":\"interrupted\"},{\"kind\":\"Secret\",\"name\":\"migrating-secret-key\",\"namespace\":\"interrupted\"}]"
  creationTimestamp: "2026-12-25T18:02:29Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:content\":{\"f:hpa\":{\"f:enabled\":{},\"f:max_replicas\":{}}},\"f:database\":{\"f:external_db_secret\":{}},\"f:file_storage_access_mode\":{},\"f:file_storage_size\":{},\"f:file_storage_storage_class\":{},\"f:image\":{},\"f:image_version\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:29Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:30Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:30Z"
  name: migrating
  namespace: interrupted
  uid: bab38497-ed3e-495f-a901-ceb842243923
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
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: Job migrating-pulpcore-migration-482159d8 is running
    observedGeneration: 1
    reason: Progressing
    status: "False"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: Job migrating-pulpcore-migration-482159d8 is running
    observedGeneration: 1
    reason: Progressing
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: Job migrating-pulpcore-migration-482159d8 is running
    observedGeneration: 1
    reason: Progressing
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-25T18:02:30Z"
    message: Job migrating-pulpcore-migration-482159d8 is running
    observedGeneration: 1
    reason: OperatorRunning
    status: "False"
    type: Pulp-Operator-Finished-Execution
  container_token_secret: migrating-container-auth
  db_fields_encryption_secret: migrating-db-fields-encryption
  pulp_secret_key: migrating-secret-key
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:30Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:30Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:02:30Z"
  name: aiven-token
  namespace: interrupted
  uid: 0be7c56e-7eb2-46c4-9d1c-be3c5e53474e
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"c32b605c-3b96-4945-8317-5a58874f2fa3\":{\"edition\":1}}"
    bowline.dev/managed: "{\"keys\":[\"KAFKA_ACCESS_CERT\",\"KAFKA_ACCESS_KEY\",\"KAFKA_CA_CERT\",\"KAFKA_HOST\",\"KAFKA_PASSWORD\",\"KAFKA_PORT\",\"KAFKA_SASL_HOST\",\"KAFKA_SASL_PORT\",\"KAFKA_SCHEMA_REGISTRY_HOST\",\"KAFKA_SCHEMA_REGISTRY_PORT\",\"KAFKA_USERNAME\",\"aiven-rotation-published-at\"],\"object\":\"interrupted/billing\",\"owner\":\"ServiceUserRotation.aiven.io/interrupted/billing\"}"
  creationTimestamp: "2026-12-25T18:02:31Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:KAFKA_ACCESS_CERT\":{},\"f:KAFKA_ACCESS_KEY\":{},\"f:KAFKA_CA_CERT\":{},\"f:KAFKA_HOST\":{},\"f:KAFKA_PASSWORD\":{},\"f:KAFKA_PORT\":{},\"f:KAFKA_SASL_HOST\":{},\"f:KAFKA_SASL_PORT\":{},\"f:KAFKA_SCHEMA_REGISTRY_HOST\":{},\"f:KAFKA_SCHEMA_REGISTRY_PORT\":{},\"f:KAFKA_USERNAME\":{},\"f:aiven-rotation-published-at\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"c32b605c-3b96-4945-8317-5a58874f2fa3\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:31Z"
  name: billing
  namespace: interrupted
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUserRotation
    name: billing
    uid: c32b605c-3b96-4945-8317-5a58874f2fa3
  uid: 31cc84d0-2db9-4402-98af-3eacc843395a
stringData:
  KAFKA_ACCESS_CERT: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/1/access_cert}
  KAFKA_ACCESS_KEY: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/1/access_key}
  KAFKA_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  KAFKA_HOST: events-shop.aiven.example
  KAFKA_PASSWORD: mqrPLRtPOfhW08tS-l2zw8ga2oGMuNr6
  KAFKA_PORT: "12691"
  KAFKA_SASL_HOST: events-shop.aiven.example
  KAFKA_SASL_PORT: "12702"
  KAFKA_SCHEMA_REGISTRY_HOST: events-shop.aiven.example
  KAFKA_SCHEMA_REGISTRY_PORT: "12692"
  KAFKA_USERNAME: billing-a
  aiven-rotation-published-at: "2026-12-25T18:02:31Z"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/billing-serviceuserrotation-state\",\"owner\":\"ServiceUserRotation.aiven.io/interrupted/billing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:30Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:candidate-password\":{},\"f:candidate-username\":{},\"f:edition\":{},\"f:password\":{},\"f:request\":{},\"f:since\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:31Z"
  name: billing-serviceuserrotation-state
  namespace: interrupted
  uid: 1850c716-6212-4bfc-ae0d-d20fd809c624
stringData:
  candidate-password: JC4IPOpewOvbH6P2-jhglPCHdXQeghAc
  candidate-username: billing-b
  edition: "1"
  password: mqrPLRtPOfhW08tS-l2zw8ga2oGMuNr6
  request: "1"
  since: "2026-12-25T18:02:31Z"
  username: billing-a
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/migrating-admin-password\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:29Z"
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
    time: "2026-12-25T18:02:29Z"
  name: migrating-admin-password
  namespace: interrupted
  uid: 3cde14d8-1b78-41e6-8fbb-3ccde1c69764
stringData:
  password: TA3twEPvIgTmfZB1-cgt3WrWrZObDiNr
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/migrating-container-auth\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:29Z"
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
    time: "2026-12-25T18:02:29Z"
  name: migrating-container-auth
  namespace: interrupted
  uid: 04109df3-8b9f-4e3f-95ac-c3da76a2f8bd
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgTIxg6pp7Gmdv/uOl
    4jBqbMlyVvLN4JUDp6e/NZMrsk+hRANCAARyN90RZVGjrscT71RGCF8qKoPOcNoz
    316IYPqIc2ZqInJxRFDxZGFO5+iFgdjP9dUotPbDqpUGH4pcs8KqakaQ
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEcjfdEWVRo67HE+9URghfKiqDznDa
    M99eiGD6iHNmaiJycURQ8WRhTufohYHYz/XVKLT2w6qVBh+KXLPCqmpGkA==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:29Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:29Z"
  name: migrating-database
  namespace: interrupted
  uid: aa7530f9-2873-4f9a-b0ee-3c7084a9562e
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
  creationTimestamp: "2026-12-25T18:02:29Z"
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
    time: "2026-12-25T18:02:29Z"
  name: migrating-db-fields-encryption
  namespace: interrupted
  uid: 22faaff2-d499-454f-9005-98f6c28c38cf
stringData:
  database_fields.symmetric.key: 7aBNanCqAx0aIf9xwW3nT7EoOdD2wlnDgaj4BPCBhIE=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/migrating-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:29Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:29Z"
  name: migrating-pulp-state
  namespace: interrupted
  uid: 02c472e8-5b2e-4dad-b339-e1bde8fa2f3f
stringData:
  record.json: "{\"accepted\":null,\"home\":{},\"inherited\":{},\"jobs\":{\"migration\":{\"count\":1,\"inputs\":\"759dfacb001693410a9abdb060d7f3da\",\"name\":\"migrating-pulpcore-migration-482159d8\",\"order\":\"7bf015ca156e7417adbe73c8e4b58377\",\"reached\":\"\"}},\"moved\":[],\"stamps\":{}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/migrating-secret-key\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:29Z"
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
    time: "2026-12-25T18:02:29Z"
  name: migrating-secret-key
  namespace: interrupted
  uid: a89bfeee-4bf1-4c2b-909d-d23c5e26e440
stringData:
  secret_key: -R3NvkFOO0LdAI-xPItSV4-_ybXhvpWrpXgikuw-jQM=ECjVGTz7wu9qdPz2VSLi_YpH-eTJ5hkJL_gYmvu0MwI=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"interrupted/migrating-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\"}"
  creationTimestamp: "2026-12-25T18:02:29Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"bab38497-ed3e-495f-a901-ceb842243923\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:29Z"
  name: migrating-server
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: bab38497-ed3e-495f-a901-ceb842243923
  uid: d229f822-43fc-43a2-9ff5-6942a208ed40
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
    SECRET_KEY = "-R3NvkFOO0LdAI-xPItSV4-_ybXhvpWrpXgikuw-jQM=ECjVGTz7wu9qdPz2VSLi_YpH-eTJ5hkJL_gYmvu0MwI="
    STATIC_ROOT = "/var/lib/operator/static/"
    TOKEN_AUTH_DISABLED = False
    TOKEN_SERVER = "http://migrating-api-svc.interrupted.svc.cluster.local:24817/token/"
    TOKEN_SIGNATURE_ALGORITHM = "ES256"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:32Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:02:32Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: mysql
  namespace: interrupted
  uid: ec5405f0-e3cf-402c-94e1-29f5e048de0e
stringData:
  password: Pw-b1b5967c2e73ae08
  username: admin71895cae
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"67c04dac-0ea1-4ecd-9be0-fe8929747fb1\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/mysql-preparing\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-preparing\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:23Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"67c04dac-0ea1-4ecd-9be0-fe8929747fb1\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:23Z"
  name: mysql-preparing
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-preparing
    uid: 67c04dac-0ea1-4ecd-9be0-fe8929747fb1
  uid: b06e6c84-529f-449c-b77a-140b4efe3d19
stringData:
  database: interrupted-mysql-preparing-d56ab7bd15
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/interrupted-mysql-preparing-d56ab7bd15?user=interrupted-mys-owner-7c7188ecf4&password=JMrmw8zhzxX7w1k3-YEbZauu0VGJa1zy&sslMode=REQUIRED
  password: JMrmw8zhzxX7w1k3-YEbZauu0VGJa1zy
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://interrupted-mys-owner-7c7188ecf4:JMrmw8zhzxX7w1k3-YEbZauu0VGJa1zy@localhost:63306/interrupted-mysql-preparing-d56ab7bd15?ssl-mode=REQUIRED
  username: interrupted-mys-owner-7c7188ecf4
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/mysql-preparing-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-preparing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:23Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: mysql-preparing-databaseclaim-state
  namespace: interrupted
  uid: b3dc13fb-9ad5-483d-bde1-d8517d7f0288
stringData:
  password.owner.1: JMrmw8zhzxX7w1k3-YEbZauu0VGJa1zy
  password.owner.2: 7FzbQEUmHjzhUrWq-6vLEuEAkk2RlLXz
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T18:02:23.286496324Z\",\"lastRotated\":null,\"phase\":\"Preparing\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"6c884cbc-948f-4d20-bcdf-8a31fa9368c8\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/mysql-retiring\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-retiring\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6c884cbc-948f-4d20-bcdf-8a31fa9368c8\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:34Z"
  name: mysql-retiring
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: mysql-retiring
    uid: 6c884cbc-948f-4d20-bcdf-8a31fa9368c8
  uid: 55e89af7-e071-4853-b7ef-64cd81746ee9
stringData:
  database: interrupted-mysql-retiring-8ac16d40c3
  host: localhost
  jdbc-url: jdbc:mysql://localhost:63306/interrupted-mysql-retiring-8ac16d40c3?user=interrupted-mys-owner-005b1f9ef7&password=8kcqAraD0zV9Z9nS-K8mZtBBIwVyl9g1&sslMode=REQUIRED
  password: 8kcqAraD0zV9Z9nS-K8mZtBBIwVyl9g1
  port: "63306"
  provider: bowline
  type: mysql
  uri: mysql://interrupted-mys-owner-005b1f9ef7:8kcqAraD0zV9Z9nS-K8mZtBBIwVyl9g1@localhost:63306/interrupted-mysql-retiring-8ac16d40c3?ssl-mode=REQUIRED
  username: interrupted-mys-owner-005b1f9ef7
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/mysql-retiring-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/mysql-retiring\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:23Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:34Z"
  name: mysql-retiring-databaseclaim-state
  namespace: interrupted
  uid: 6d9b1238-5984-4214-b4a2-5be15fc0d3e9
stringData:
  password.owner.1: E9F0Bhg72wRA0OGv-SYJw6GkonwNbROZ
  password.owner.2: 8kcqAraD0zV9Z9nS-K8mZtBBIwVyl9g1
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:02:23.83658847Z\",\"lastRotated\":null,\"phase\":\"Retiring\",\"published\":\"2026-12-25T18:02:34.344074669Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:32Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:02:32Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: postgres
  namespace: interrupted
  uid: a8e81bf2-12b3-44ce-823b-3f9f8ee21dd7
stringData:
  password: Pw-1ca08f0c1ee03517
  username: admin01619f1b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"e14309d1-9757-41bf-b1a8-d44ea05181de\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/postgres-preparing\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-preparing\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:15Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"e14309d1-9757-41bf-b1a8-d44ea05181de\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:15Z"
  name: postgres-preparing
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-preparing
    uid: e14309d1-9757-41bf-b1a8-d44ea05181de
  uid: 89060b0e-9af8-460c-b492-636b4cfe346b
stringData:
  database: interrupted_postgres_preparing_198321ffcf
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/interrupted_postgres_preparing_198321ffcf?user=interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a&password=Ef46HYnMv1PEwl0p-MOon80A8DpDbDlt&sslmode=require
  password: Ef46HYnMv1PEwl0p-MOon80A8DpDbDlt
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a:Ef46HYnMv1PEwl0p-MOon80A8DpDbDlt@localhost:65432/interrupted_postgres_preparing_198321ffcf?sslmode=require
  username: interrupted_postgres_preparing_198321ffcf_owner_55eb11694d_a
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/postgres-preparing-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-preparing\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:14Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: postgres-preparing-databaseclaim-state
  namespace: interrupted
  uid: 6df4ddc8-d87b-42b3-bdf8-83e933bf8f6e
stringData:
  password.owner.1: Ef46HYnMv1PEwl0p-MOon80A8DpDbDlt
  password.owner.2: avuCsTl9UUEpoaBD-6Q10UWw5gUTFCQa
  rotation: "{\"edition\":1,\"issued\":\"2026-12-25T18:02:14.901901762Z\",\"lastRotated\":null,\"phase\":\"Preparing\",\"published\":null,\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"a87fe4ad-f794-46ad-9835-a36cf3b5248c\":{\"edition\":2,\"keys\":[\"jdbc-url\",\"password\",\"uri\",\"username\"]}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"object\":\"interrupted/postgres-retiring\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-retiring\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:15Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:jdbc-url\":{},\"f:password\":{},\"f:port\":{},\"f:provider\":{},\"f:type\":{},\"f:uri\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"a87fe4ad-f794-46ad-9835-a36cf3b5248c\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: postgres-retiring
  namespace: interrupted
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: DatabaseClaim
    name: postgres-retiring
    uid: a87fe4ad-f794-46ad-9835-a36cf3b5248c
  uid: 965b9863-a9b6-49ca-9822-773990397b40
stringData:
  database: interrupted_postgres_retiring_6f77356aad
  host: localhost
  jdbc-url: jdbc:postgresql://localhost:65432/interrupted_postgres_retiring_6f77356aad?user=interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b&password=Mud86Dukuhk7bQJw-dEvj4ErIf77qYzO&sslmode=require
  password: Mud86Dukuhk7bQJw-dEvj4ErIf77qYzO
  port: "65432"
  provider: bowline
  type: postgresql
  uri: postgresql://interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b:Mud86Dukuhk7bQJw-dEvj4ErIf77qYzO@localhost:65432/interrupted_postgres_retiring_6f77356aad?sslmode=require
  username: interrupted_postgres_retiring_6f77356aad_owner_88decc6805_b
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/postgres-retiring-databaseclaim-state\",\"owner\":\"DatabaseClaim.bowline.dev/interrupted/postgres-retiring\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:15Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.owner.1\":{},\"f:password.owner.2\":{},\"f:rotation\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:33Z"
  name: postgres-retiring-databaseclaim-state
  namespace: interrupted
  uid: 91b3ef3e-bc56-428f-b191-ccda38eabadf
stringData:
  password.owner.1: rWbNMJn5uG1txxDr-KHCqIOaA14GdxDz
  password.owner.2: Mud86Dukuhk7bQJw-dEvj4ErIf77qYzO
  rotation: "{\"edition\":2,\"issued\":\"2026-12-25T18:02:15.388974612Z\",\"lastRotated\":null,\"phase\":\"Retiring\",\"published\":\"2026-12-25T18:02:33.765823311Z\",\"request\":{\"queued\":null,\"seen\":\"1\",\"served\":null,\"serving\":\"1\"},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":null,\"warned\":false}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"interrupted/unmade-clickhouseuser-state\",\"owner\":\"ClickhouseUser.aiven.io/interrupted/unmade\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:31Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:pending\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:31Z"
  name: unmade-clickhouseuser-state
  namespace: interrupted
  uid: d8fde35d-dc1c-43c0-9586-d5cb66eb6220
stringData:
  pending: AlAwONopvTocyKA9-vW93lbYRf7ScBb9
type: bowline.dev/state
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"9b4e6593de1c7489\",\"object\":\"interrupted/migrating\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\"}"
  creationTimestamp: "2026-12-25T18:02:29Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"bab38497-ed3e-495f-a901-ceb842243923\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:02:29Z"
  name: migrating
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: bab38497-ed3e-495f-a901-ceb842243923
  uid: ed1c1a31-9f63-4a99-9be5-cc84563b0323
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"dde64e8bb29a53b6\",\"object\":\"interrupted/migrating-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\"}"
  creationTimestamp: "2026-12-25T18:02:29Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"bab38497-ed3e-495f-a901-ceb842243923\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:02:29Z"
  name: migrating-api-svc
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: bab38497-ed3e-495f-a901-ceb842243923
  uid: 6f66ca33-16de-47df-8a47-818a0e630962
spec:
  clusterIP: "10.96.239.203"
  clusterIPs:
  - "10.96.239.203"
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
  creationTimestamp: "2026-12-25T18:02:29Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"bab38497-ed3e-495f-a901-ceb842243923\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:02:29Z"
  name: migrating-content-svc
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: bab38497-ed3e-495f-a901-ceb842243923
  uid: 46051dd9-fbae-4d30-9b79-f4eaee571bcc
spec:
  clusterIP: "10.96.181.48"
  clusterIPs:
  - "10.96.181.48"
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
kind: PersistentVolumeClaim
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"650d2afe6596ada2\",\"object\":\"interrupted/migrating-file-storage\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:29Z"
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
    time: "2026-12-25T18:02:29Z"
  name: migrating-file-storage
  namespace: interrupted
  uid: 98f54ab6-43f1-4007-a20a-38ca000f1d4a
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
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"4f5a2281c32cbab7\",\"object\":\"interrupted/migrating-pulpcore-migration-482159d8\",\"owner\":\"Pulp.repo-manager.pulpproject.org/interrupted/migrating\"}"
  creationTimestamp: "2026-12-25T18:02:29Z"
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: migrating
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"bab38497-ed3e-495f-a901-ceb842243923\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"migration\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:02:29Z"
  name: migrating-pulpcore-migration-482159d8
  namespace: interrupted
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: migrating
    uid: bab38497-ed3e-495f-a901-ceb842243923
  uid: 1ee51495-ca4f-49b8-ab33-b969e2fddab1
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 1ee51495-ca4f-49b8-ab33-b969e2fddab1
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 1ee51495-ca4f-49b8-ab33-b969e2fddab1
        batch.kubernetes.io/job-name: migrating-pulpcore-migration-482159d8
        controller-uid: 1ee51495-ca4f-49b8-ab33-b969e2fddab1
        job-name: migrating-pulpcore-migration-482159d8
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
  startTime: "2026-12-25T18:02:29Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:02:29Z"
  finalizers:
  - batch.kubernetes.io/job-tracking
  generateName: migrating-pulpcore-migration-482159d8-
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 1ee51495-ca4f-49b8-ab33-b969e2fddab1
    batch.kubernetes.io/job-name: migrating-pulpcore-migration-482159d8
    controller-uid: 1ee51495-ca4f-49b8-ab33-b969e2fddab1
    job-name: migrating-pulpcore-migration-482159d8
    pulp_cr: migrating
  name: migrating-pulpcore-migration-482159d8-rwgh2
  namespace: interrupted
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: migrating-pulpcore-migration-482159d8
    uid: 1ee51495-ca4f-49b8-ab33-b969e2fddab1
  uid: fdf8b380-2043-4583-9dd0-04495698e735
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
    lastTransitionTime: "2026-12-25T18:02:29Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:29Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:29Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:02:29Z"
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
        startedAt: "2026-12-25T18:02:30Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:02:29Z"
