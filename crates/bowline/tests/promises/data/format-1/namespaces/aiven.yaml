---
apiVersion: aiven.io/v1alpha1
kind: PostgreSQL
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/orders
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:23Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:connInfoSecretTarget\":{\"f:name\":{}},\"f:plan\":{},\"f:project\":{},\"f:userConfig\":{\"f:ip_filter\":{},\"f:pg_version\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:23Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:24Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:24Z"
  name: orders
  namespace: aiven
  uid: 2a311672-5383-487e-b60e-c972d47bb2c4
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  connInfoSecretTarget:
    name: orders-admin
  plan: startup-4
  powered: true
  project: shop
  userConfig:
    ip_filter:
    - description: cluster
      network: 10.0.0.0/8
    pg_version: "17"
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:24Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:23Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:24Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: ServiceUser
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/orders/orders-app
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:23Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}},\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:23Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:24Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:type\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:24Z"
  name: orders-app
  namespace: aiven
  uid: ced632f5-f3d6-46a8-a583-36718e575551
spec:
  authSecretRef:
    key: token
    name: aiven-token
  connInfoSecretTarget:
    annotations:
      bowline.dev/rollout: auto
    name: orders-app
    prefix: DB_
  project: shop
  serviceName: orders
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:24Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:23Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:24Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  type: normal
---
apiVersion: aiven.io/v1alpha1
kind: Database
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/orders/orders
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:23Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:23Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:24Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:24Z"
  name: orders
  namespace: aiven
  uid: df9032a8-67ae-4297-8cb7-c23190a85a73
spec:
  authSecretRef:
    key: token
    name: aiven-token
  lcCollate: en_US.UTF-8
  lcCtype: en_US.UTF-8
  project: shop
  serviceName: orders
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:24Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:23Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:24Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: aiven.io/v1alpha1
kind: ConnectionPool
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/orders/orders-pool
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:23Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:databaseName\":{},\"f:poolMode\":{},\"f:poolSize\":{},\"f:project\":{},\"f:serviceName\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:23Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:25Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:25Z"
  name: orders-pool
  namespace: aiven
  uid: 29b89062-fda7-4c40-9c26-680d9b8b6bb9
spec:
  authSecretRef:
    key: token
    name: aiven-token
  databaseName: orders
  poolMode: transaction
  poolSize: 25
  project: shop
  serviceName: orders
  username: orders-app
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:25Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:23Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:25Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: aiven.io/v1alpha1
kind: KafkaTopic
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/orders
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:27Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:config\":{\"f:cleanup_policy\":{},\"f:retention_ms\":{}},\"f:partitions\":{},\"f:project\":{},\"f:replication\":{},\"f:serviceName\":{},\"f:tags\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:27Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:28Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:28Z"
  name: orders
  namespace: aiven
  uid: 855a5579-0ddd-40b3-95b0-703d9ed0aa17
spec:
  authSecretRef:
    key: token
    name: aiven-token
  config:
    cleanup_policy: compact
    retention_ms: 604800000
  partitions: 6
  project: shop
  replication: 3
  serviceName: events
  tags:
  - key: team
    value: checkout
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:27Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: ACTIVE
---
apiVersion: aiven.io/v1alpha1
kind: KafkaACL
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/write/checkout-*/orders
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:27Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:permission\":{},\"f:project\":{},\"f:serviceName\":{},\"f:topic\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:27Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:28Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:28Z"
  name: checkout-writes-orders
  namespace: aiven
  uid: 1a85170c-9766-4896-af9b-3d306a6c0c12
spec:
  authSecretRef:
    key: token
    name: aiven-token
  permission: write
  project: shop
  serviceName: events
  topic: orders
  username: checkout-*
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:27Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/project/shop/service/events/acl /acl/1/id}
---
apiVersion: aiven.io/v1alpha1
kind: KafkaNativeACL
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/ALLOW/User:reports/*/Read/Topic/PREFIXED/orders
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:27Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:operation\":{},\"f:patternType\":{},\"f:permissionType\":{},\"f:principal\":{},\"f:project\":{},\"f:resourceName\":{},\"f:resourceType\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:27Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:28Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:28Z"
  name: reports-read-orders
  namespace: aiven
  uid: 413e9da2-2a65-4dcd-b20f-bac27ebc8724
spec:
  authSecretRef:
    key: token
    name: aiven-token
  host: "*"
  operation: Read
  patternType: PREFIXED
  permissionType: ALLOW
  principal: User:reports
  project: shop
  resourceName: orders
  resourceType: Topic
  serviceName: events
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:27Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/project/shop/service/events/kafka/acl /kafka_acl/0/id}
---
apiVersion: aiven.io/v1alpha1
kind: KafkaSchemaRegistryACL
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/schema_registry_read/reports/Subject:orders-*
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:27Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:permission\":{},\"f:project\":{},\"f:resource\":{},\"f:serviceName\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:27Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:28Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:acl_id\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:28Z"
  name: reports-read-schemas
  namespace: aiven
  uid: 6a1c9853-fefe-47dc-929c-f7d5ae6c17ee
spec:
  authSecretRef:
    key: token
    name: aiven-token
  permission: schema_registry_read
  project: shop
  resource: Subject:orders-*
  serviceName: events
  username: reports
status:
  acl_id: ${aiven /v1/project/shop/service/events/kafka/schema-registry/acl /acl/2/id}
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:27Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: aiven.io/v1alpha1
kind: KafkaQuota
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/reports/
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:27Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:consumerByteRate\":{},\"f:project\":{},\"f:requestPercentage\":{},\"f:serviceName\":{},\"f:user\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:27Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:28Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:28Z"
  name: reports
  namespace: aiven
  uid: 59b56f51-7895-4272-8190-643138e79ce7
spec:
  authSecretRef:
    key: token
    name: aiven-token
  consumerByteRate: 1048576
  project: shop
  requestPercentage: 12.5
  serviceName: events
  user: reports
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: aiven.io/v1alpha1
kind: KafkaSchema
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/orders-value
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/remembered: "{\"generation\":1,\"id\":1}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:27Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:compatibilityLevel\":{},\"f:project\":{},\"f:schema\":{},\"f:serviceName\":{},\"f:subjectName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:27Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:29Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:29Z"
  name: orders-value
  namespace: aiven
  uid: 3de546aa-11e0-4512-842b-bc44db4749bc
spec:
  authSecretRef:
    key: token
    name: aiven-token
  compatibilityLevel: BACKWARD
  project: shop
  schema: |
    {"type": "record", "name": "Order", "fields": [{"name": "id", "type": "long"}]}
  serviceName: events
  subjectName: orders-value
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:29Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:29Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: 1
  version: 1
---
apiVersion: aiven.io/v1alpha1
kind: KafkaConnector
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/orders-archive
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/remembered: "{\"digest\":\"f51a48b4d617ef34c849717f\",\"key\":\"7cd9606d\"}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"},{\"kind\":\"Secret\",\"name\":\"archive-db\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:27Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connectorClass\":{},\"f:project\":{},\"f:serviceName\":{},\"f:userConfig\":{\"f:connection.password\":{},\"f:connection.url\":{},\"f:connection.user\":{},\"f:topics\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:27Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:29Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:pluginStatus\":{\".\":{},\"f:author\":{},\"f:class\":{},\"f:docUrl\":{},\"f:title\":{},\"f:type\":{},\"f:version\":{}},\"f:state\":{},\"f:tasksStatus\":{\".\":{},\"f:failed\":{},\"f:paused\":{},\"f:running\":{},\"f:stackTrace\":{},\"f:total\":{},\"f:unassigned\":{},\"f:unknown\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:29Z"
  name: orders-archive
  namespace: aiven
  uid: 075b79b5-98c7-4772-a150-cfe17f3945e5
spec:
  authSecretRef:
    key: token
    name: aiven-token
  connectorClass: io.aiven.connect.jdbc.JdbcSinkConnector
  project: shop
  serviceName: events
  userConfig:
    connection.password: "{{ fromSecret \"archive-db\" \"password\" }}"
    connection.url: jdbc:postgresql://archive.example.com/orders
    connection.user: archive
    topics: orders
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:29Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:29Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  pluginStatus:
    author: Aiven
    class: io.aiven.connect.jdbc.JdbcSinkConnector
    docUrl: https://docs.aiven.example/connectors
    title: JdbcSinkConnector
    type: sink
    version: "1.0.0"
  state: RUNNING
  tasksStatus:
    failed: 0
    paused: 0
    running: 1
    stackTrace: ""
    total: 1
    unassigned: 0
    unknown: 0
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseUser
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/analytics/dashboard
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:25Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:25Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:26Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:uuid\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:26Z"
  name: dashboard
  namespace: aiven
  uid: 99bbf915-239f-45ab-ac0c-8cf08bc73c40
spec:
  authSecretRef:
    key: token
    name: aiven-token
  connInfoSecretTarget:
    name: dashboard-clickhouse
  project: shop
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:26Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:25Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:26Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  uuid: ${aiven /v1/project/shop/service/analytics/clickhouse/user /users/1/uuid}
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseDatabase
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/analytics/sales
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:25Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:25Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:26Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:26Z"
  name: sales
  namespace: aiven
  uid: 67232354-0d1b-4f20-adbf-cc05addd1ddd
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:26Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:25Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:26Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseRole
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/analytics/reader
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:25Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:role\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:25Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:26Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:26Z"
  name: reader
  namespace: aiven
  uid: ebf7cf72-106e-43b6-a376-b468ce58ba6e
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  role: reader
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:26Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:25Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:26Z"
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
    bowline.dev/aiven-resource: shop/analytics/5babb3ec2483f9b0
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:25Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:privilegeGrants\":{},\"f:project\":{},\"f:roleGrants\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:25Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:27Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{\".\":{},\"f:privilegeGrants\":{},\"f:roleGrants\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:27Z"
  name: dashboard-reads-sales
  namespace: aiven
  uid: 94227fb5-8ef8-47d8-9658-f2ec5a10a205
spec:
  authSecretRef:
    key: token
    name: aiven-token
  privilegeGrants:
  - columns:
    - day
    - total
    database: sales
    grantees:
    - role: reader
    privileges:
    - SELECT
    table: orders
  project: shop
  roleGrants:
  - grantees:
    - user: dashboard
    roles:
    - reader
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:27Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:25Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:27Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state:
    privilegeGrants:
    - columns:
      - day
      - total
      database: sales
      grantees:
      - role: reader
      privileges:
      - SELECT
      table: orders
    roleGrants:
    - grantees:
      - user: dashboard
      roles:
      - reader
---
apiVersion: aiven.io/v1alpha1
kind: OpenSearchACLConfig
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/search
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:29Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:acls\":{\"k:{\\\"username\\\":\\\"storefront\\\"}\":{\".\":{},\"f:rules\":{},\"f:username\":{}}},\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:enabled\":{},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:29Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:30Z"
  name: search
  namespace: aiven
  uid: 4b516b81-4cf7-412d-a6c0-4aa5ed118d1c
spec:
  acls:
  - rules:
    - index: products*
      permission: read
    username: storefront
  authSecretRef:
    key: token
    name: aiven-token
  enabled: true
  project: shop
  serviceName: search
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: aiven.io/v1alpha1
kind: ServiceIntegration
metadata:
  annotations:
    bowline.dev/aiven-resource: disk-autoscaler/autoscaler/shop/db
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/remembered: "{\"endpoint\":\"${aiven /v1/project/shop/integration_endpoint /service_integration_endpoints/0/endpoint_id}\"}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"},{\"kind\":\"ServiceIntegrationEndpoint\",\"name\":\"disk-autoscaler\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:29Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:destinationEndpointRef\":{\"f:name\":{}},\"f:integrationType\":{},\"f:project\":{},\"f:sourceServiceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:29Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:31Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:31Z"
  name: db-autoscaler
  namespace: aiven
  uid: f5506cb0-70d3-4173-8d83-7e00c980681e
spec:
  authSecretRef:
    key: token
    name: aiven-token
  destinationEndpointRef:
    name: disk-autoscaler
  integrationType: autoscaler
  project: shop
  sourceServiceName: db
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:31Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:29Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:31Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/project/shop/service/db/integration /service_integrations/0/service_integration_id}
---
apiVersion: aiven.io/v1alpha1
kind: ServiceIntegrationEndpoint
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/autoscaler/disk-autoscaler
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:29Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:autoscaler\":{\"f:autoscaling\":{}},\"f:endpointName\":{},\"f:endpointType\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:29Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:30Z"
  name: disk-autoscaler
  namespace: aiven
  uid: b5df23f7-75e4-4c78-b3af-84422ecd4ad5
spec:
  authSecretRef:
    key: token
    name: aiven-token
  autoscaler:
    autoscaling:
    - cap_gb: 500
      type: autoscale_disk
  endpointName: disk-autoscaler
  endpointType: autoscaler
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/project/shop/integration_endpoint /service_integration_endpoints/0/endpoint_id}
---
apiVersion: aiven.io/v1alpha1
kind: OrganizationProject
metadata:
  annotations:
    bowline.dev/aiven-resource: org1a2b3c4d5e/shop-sandbox
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:29Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:billingGroupId\":{},\"f:organizationId\":{},\"f:parentId\":{},\"f:projectId\":{},\"f:tags\":{\"f:stage\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:29Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:30Z"
  name: shop-sandbox
  namespace: aiven
  uid: fbbb3132-fa9d-480e-a3b8-38dba69a7f48
spec:
  authSecretRef:
    key: token
    name: aiven-token
  billingGroupId: 00000000-0000-0000-0000-000000000000
  organizationId: org1a2b3c4d5e
  parentId: org1a2b3c4d5e
  projectId: shop-sandbox
  tags:
    stage: sandbox
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: aiven.io/v1alpha1
kind: UpgradePipelineStep
metadata:
  annotations:
    bowline.dev/aiven-resource: org1a2b3c4d5e/shop/db-staging/shop/db
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:29Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:autoValidationDelayDays\":{},\"f:destinationProjectName\":{},\"f:destinationServiceName\":{},\"f:organizationId\":{},\"f:sourceProjectName\":{},\"f:sourceServiceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:29Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:30Z"
  name: staging-first
  namespace: aiven
  uid: c0eb8c5d-5b63-4046-a1ca-f4ab05fcd4c8
spec:
  authSecretRef:
    key: token
    name: aiven-token
  autoValidationDelayDays: 3
  destinationProjectName: shop
  destinationServiceName: db
  organizationId: org1a2b3c4d5e
  sourceProjectName: shop
  sourceServiceName: db-staging
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:30Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/organization/org1a2b3c4d5e/upgrade-pipeline/steps?limit=999 /steps/0/step_id}
---
apiVersion: aiven.io/v1alpha1
kind: ServiceUserRotation
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/checkout-a/checkout-b
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T15:04:27Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}},\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:rotationInterval\":{},\"f:serviceName\":{},\"f:usernames\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:27Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:28Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:28Z"
  name: checkout
  namespace: aiven
  uid: 4c031155-60f6-4efe-97fb-ab0b7d4ad559
spec:
  authSecretRef:
    key: token
    name: aiven-token
  connInfoSecretTarget:
    annotations:
      bowline.dev/rollout: auto
    name: checkout-kafka
    prefix: KAFKA_
  project: shop
  rotationInterval: 720h
  serviceName: events
  usernames:
  - checkout-a
  - checkout-b
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:27Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T15:04:28Z"
    message: The next rotation is at 2027-01-24T15:04:28Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Rotation
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:23Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T15:04:23Z"
  name: aiven-token
  namespace: aiven
  uid: 6585b680-7e4c-4a14-8cf1-99f63f648f2c
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:27Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:password\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:27Z"
  name: archive-db
  namespace: aiven
  uid: 65f8aeea-e2cd-4616-b4e0-7ee917217319
stringData:
  password: replace-me
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"4c031155-60f6-4efe-97fb-ab0b7d4ad559\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"keys\":[\"KAFKA_ACCESS_CERT\",\"KAFKA_ACCESS_KEY\",\"KAFKA_CA_CERT\",\"KAFKA_HOST\",\"KAFKA_PASSWORD\",\"KAFKA_PORT\",\"KAFKA_SASL_HOST\",\"KAFKA_SASL_PORT\",\"KAFKA_SCHEMA_REGISTRY_HOST\",\"KAFKA_SCHEMA_REGISTRY_PORT\",\"KAFKA_USERNAME\",\"aiven-rotation-published-at\"],\"object\":\"aiven/checkout-kafka\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/checkout\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:28Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:KAFKA_ACCESS_CERT\":{},\"f:KAFKA_ACCESS_KEY\":{},\"f:KAFKA_CA_CERT\":{},\"f:KAFKA_HOST\":{},\"f:KAFKA_PASSWORD\":{},\"f:KAFKA_PORT\":{},\"f:KAFKA_SASL_HOST\":{},\"f:KAFKA_SASL_PORT\":{},\"f:KAFKA_SCHEMA_REGISTRY_HOST\":{},\"f:KAFKA_SCHEMA_REGISTRY_PORT\":{},\"f:KAFKA_USERNAME\":{},\"f:aiven-rotation-published-at\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"4c031155-60f6-4efe-97fb-ab0b7d4ad559\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:28Z"
  name: checkout-kafka
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUserRotation
    name: checkout
    uid: 4c031155-60f6-4efe-97fb-ab0b7d4ad559
  uid: 77fc235d-ccc3-4741-84cc-ff4ba01ecb98
stringData:
  KAFKA_ACCESS_CERT: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/1/access_cert}
  KAFKA_ACCESS_KEY: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/1/access_key}
  KAFKA_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  KAFKA_HOST: events-shop.aiven.example
  KAFKA_PASSWORD: hlYgBXw3AjB1qVdq-ewVuPV9cGFsnhry
  KAFKA_PORT: "12691"
  KAFKA_SASL_HOST: events-shop.aiven.example
  KAFKA_SASL_PORT: "12702"
  KAFKA_SCHEMA_REGISTRY_HOST: events-shop.aiven.example
  KAFKA_SCHEMA_REGISTRY_PORT: "12692"
  KAFKA_USERNAME: checkout-a
  aiven-rotation-published-at: "2026-12-25T15:04:28Z"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"aiven/checkout-serviceuserrotation-state\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/checkout\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:27Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:edition\":{},\"f:password\":{},\"f:request\":{},\"f:since\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:28Z"
  name: checkout-serviceuserrotation-state
  namespace: aiven
  uid: adbfa618-e258-4b60-b95b-c7497e0851c4
stringData:
  edition: "1"
  password: hlYgBXw3AjB1qVdq-ewVuPV9cGFsnhry
  request: ""
  since: "2026-12-25T15:04:28Z"
  username: checkout-a
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"CLICKHOUSEUSER_HOST\",\"CLICKHOUSEUSER_PASSWORD\",\"CLICKHOUSEUSER_PORT\",\"CLICKHOUSEUSER_USERNAME\",\"HOST\",\"PASSWORD\",\"PORT\",\"USERNAME\"],\"object\":\"aiven/dashboard-clickhouse\",\"owner\":\"ClickhouseUser.aiven.io/aiven/dashboard\"}"
  creationTimestamp: "2026-12-25T15:04:26Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CLICKHOUSEUSER_HOST\":{},\"f:CLICKHOUSEUSER_PASSWORD\":{},\"f:CLICKHOUSEUSER_PORT\":{},\"f:CLICKHOUSEUSER_USERNAME\":{},\"f:HOST\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"99bbf915-239f-45ab-ac0c-8cf08bc73c40\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:26Z"
  name: dashboard-clickhouse
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ClickhouseUser
    name: dashboard
    uid: 99bbf915-239f-45ab-ac0c-8cf08bc73c40
  uid: 38636159-c06e-4d5a-90e0-8690d1ebf736
stringData:
  CLICKHOUSEUSER_HOST: analytics-shop.aiven.example
  CLICKHOUSEUSER_PASSWORD: kjmBTJY2S0IZlIgZ-dbFQDayzsNzcUtK
  CLICKHOUSEUSER_PORT: "12691"
  CLICKHOUSEUSER_USERNAME: dashboard
  HOST: analytics-shop.aiven.example
  PASSWORD: kjmBTJY2S0IZlIgZ-dbFQDayzsNzcUtK
  PORT: "12691"
  USERNAME: dashboard
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"aiven/dashboard-clickhouseuser-state\",\"owner\":\"ClickhouseUser.aiven.io/aiven/dashboard\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:25Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:uuid\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:26Z"
  name: dashboard-clickhouseuser-state
  namespace: aiven
  uid: da81b8a9-8a7a-49e4-8cae-f9027146aeaf
stringData:
  password: kjmBTJY2S0IZlIgZ-dbFQDayzsNzcUtK
  uuid: ${aiven /v1/project/shop/service/analytics/clickhouse/user /users/1/uuid}
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\",\"POSTGRESQL_CA_CERT\",\"POSTGRESQL_DATABASE\",\"POSTGRESQL_DATABASE_URI\",\"POSTGRESQL_HOST\",\"POSTGRESQL_PASSWORD\",\"POSTGRESQL_PORT\",\"POSTGRESQL_SSLMODE\",\"POSTGRESQL_USER\"],\"object\":\"aiven/orders-admin\",\"owner\":\"PostgreSQL.aiven.io/aiven/orders\"}"
  creationTimestamp: "2026-12-25T15:04:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"2a311672-5383-487e-b60e-c972d47bb2c4\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:24Z"
  name: orders-admin
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: orders
    uid: 2a311672-5383-487e-b60e-c972d47bb2c4
  uid: a067069f-42c8-47ef-bdbc-f68e4fb00a0a
stringData:
  DATABASE_URI: postgres://avnadmin:${aiven /v1/project/shop/service/orders?include_secrets=true /service/users/0/password}@orders-shop.aiven.example:12691/defaultdb?sslmode=require
  PGDATABASE: defaultdb
  PGHOST: orders-shop.aiven.example
  PGPASSWORD: ${aiven /v1/project/shop/service/orders?include_secrets=true /service/users/0/password}
  PGPORT: "12691"
  PGSSLMODE: require
  PGUSER: avnadmin
  POSTGRESQL_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  POSTGRESQL_DATABASE: defaultdb
  POSTGRESQL_DATABASE_URI: postgres://avnadmin:${aiven /v1/project/shop/service/orders?include_secrets=true /service/users/0/password}@orders-shop.aiven.example:12691/defaultdb?sslmode=require
  POSTGRESQL_HOST: orders-shop.aiven.example
  POSTGRESQL_PASSWORD: ${aiven /v1/project/shop/service/orders?include_secrets=true /service/users/0/password}
  POSTGRESQL_PORT: "12691"
  POSTGRESQL_SSLMODE: require
  POSTGRESQL_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"keys\":[\"DB_ACCESS_CERT\",\"DB_ACCESS_KEY\",\"DB_CA_CERT\",\"DB_HOST\",\"DB_PASSWORD\",\"DB_PORT\",\"DB_USERNAME\"],\"object\":\"aiven/orders-app\",\"owner\":\"ServiceUser.aiven.io/aiven/orders-app\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T15:04:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DB_ACCESS_CERT\":{},\"f:DB_ACCESS_KEY\":{},\"f:DB_CA_CERT\":{},\"f:DB_HOST\":{},\"f:DB_PASSWORD\":{},\"f:DB_PORT\":{},\"f:DB_USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"ced632f5-f3d6-46a8-a583-36718e575551\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:24Z"
  name: orders-app
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUser
    name: orders-app
    uid: ced632f5-f3d6-46a8-a583-36718e575551
  uid: 2b8f58ef-c86e-4f04-9db8-bd919f516d9c
stringData:
  DB_ACCESS_CERT: ""
  DB_ACCESS_KEY: ""
  DB_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  DB_HOST: orders-shop.aiven.example
  DB_PASSWORD: ${aiven /v1/project/shop/service/orders/user/orders-app /user/password}
  DB_PORT: "12691"
  DB_USERNAME: orders-app
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"CONNECTIONPOOL_CA_CERT\",\"CONNECTIONPOOL_DATABASE\",\"CONNECTIONPOOL_DATABASE_URI\",\"CONNECTIONPOOL_HOST\",\"CONNECTIONPOOL_NAME\",\"CONNECTIONPOOL_PASSWORD\",\"CONNECTIONPOOL_PORT\",\"CONNECTIONPOOL_SSLMODE\",\"CONNECTIONPOOL_USER\",\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\"],\"object\":\"aiven/orders-pool\",\"owner\":\"ConnectionPool.aiven.io/aiven/orders-pool\"}"
  creationTimestamp: "2026-12-25T15:04:25Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CONNECTIONPOOL_CA_CERT\":{},\"f:CONNECTIONPOOL_DATABASE\":{},\"f:CONNECTIONPOOL_DATABASE_URI\":{},\"f:CONNECTIONPOOL_HOST\":{},\"f:CONNECTIONPOOL_NAME\":{},\"f:CONNECTIONPOOL_PASSWORD\":{},\"f:CONNECTIONPOOL_PORT\":{},\"f:CONNECTIONPOOL_SSLMODE\":{},\"f:CONNECTIONPOOL_USER\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"29b89062-fda7-4c40-9c26-680d9b8b6bb9\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:25Z"
  name: orders-pool
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ConnectionPool
    name: orders-pool
    uid: 29b89062-fda7-4c40-9c26-680d9b8b6bb9
  uid: 5bd0a2c5-afa6-4667-ba39-c58dd0d11498
stringData:
  CONNECTIONPOOL_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  CONNECTIONPOOL_DATABASE: orders
  CONNECTIONPOOL_DATABASE_URI: postgres://orders-app:${aiven /v1/project/shop/service/orders/user/orders-app /user/password}@orders-shop.aiven.example:12692/orders-pool?sslmode=require
  CONNECTIONPOOL_HOST: orders-shop.aiven.example
  CONNECTIONPOOL_NAME: orders-pool
  CONNECTIONPOOL_PASSWORD: ${aiven /v1/project/shop/service/orders/user/orders-app /user/password}
  CONNECTIONPOOL_PORT: "12692"
  CONNECTIONPOOL_SSLMODE: require
  CONNECTIONPOOL_USER: orders-app
  DATABASE_URI: postgres://orders-app:${aiven /v1/project/shop/service/orders/user/orders-app /user/password}@orders-shop.aiven.example:12692/orders-pool?sslmode=require
  PGDATABASE: orders
  PGHOST: orders-shop.aiven.example
  PGPASSWORD: ${aiven /v1/project/shop/service/orders/user/orders-app /user/password}
  PGPORT: "12692"
  PGSSLMODE: require
  PGUSER: orders-app
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"ORGANIZATIONPROJECT_CA_CERT\"],\"object\":\"aiven/shop-sandbox\",\"owner\":\"OrganizationProject.aiven.io/aiven/shop-sandbox\"}"
  creationTimestamp: "2026-12-25T15:04:30Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:ORGANIZATIONPROJECT_CA_CERT\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"fbbb3132-fa9d-480e-a3b8-38dba69a7f48\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:30Z"
  name: shop-sandbox
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: OrganizationProject
    name: shop-sandbox
    uid: fbbb3132-fa9d-480e-a3b8-38dba69a7f48
  uid: a96bebae-7dd9-4f36-b7b6-b4942f851712
stringData:
  ORGANIZATIONPROJECT_CA_CERT: ${aiven /v1/project/shop-sandbox/kms/ca /certificate}
type: Opaque
