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
  creationTimestamp: "2026-12-25T14:56:09Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:connInfoSecretTarget\":{\"f:name\":{}},\"f:plan\":{},\"f:project\":{},\"f:userConfig\":{\"f:ip_filter\":{},\"f:pg_version\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:09Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:10Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:11Z"
  name: orders
  namespace: aiven
  uid: df9220fe-26f0-4058-84e3-2365723edb07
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
  - lastTransitionTime: "2026-12-25T14:56:10Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:10Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:10Z"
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
  creationTimestamp: "2026-12-25T14:56:09Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}},\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:09Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:11Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:type\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:11Z"
  name: orders-app
  namespace: aiven
  uid: c78c0333-604d-403e-9067-5a21ed667ec1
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
  - lastTransitionTime: "2026-12-25T14:56:11Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:10Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:11Z"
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
  creationTimestamp: "2026-12-25T14:56:09Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:09Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:11Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:11Z"
  name: orders
  namespace: aiven
  uid: 4c73668b-766e-45c2-8bd1-02fcb188f6e3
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
  - lastTransitionTime: "2026-12-25T14:56:11Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:10Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:11Z"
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
  creationTimestamp: "2026-12-25T14:56:09Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:databaseName\":{},\"f:poolMode\":{},\"f:poolSize\":{},\"f:project\":{},\"f:serviceName\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:09Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:12Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:12Z"
  name: orders-pool
  namespace: aiven
  uid: 5ad134f9-9f22-4725-8ca9-1ec5335491ec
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
  - lastTransitionTime: "2026-12-25T14:56:12Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:10Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:12Z"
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
  creationTimestamp: "2026-12-25T14:56:14Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:config\":{\"f:cleanup_policy\":{},\"f:retention_ms\":{}},\"f:partitions\":{},\"f:project\":{},\"f:replication\":{},\"f:serviceName\":{},\"f:tags\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:14Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:16Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:17Z"
  name: orders
  namespace: aiven
  uid: ba336edd-be6e-4793-a31f-a824af1e8d79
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
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:15Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:16Z"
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
  creationTimestamp: "2026-12-25T14:56:14Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:permission\":{},\"f:project\":{},\"f:serviceName\":{},\"f:topic\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:14Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:16Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:16Z"
  name: checkout-writes-orders
  namespace: aiven
  uid: f1786095-f3f7-408d-8ca5-92b27ad16b5e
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
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:15Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:16Z"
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
  creationTimestamp: "2026-12-25T14:56:14Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:operation\":{},\"f:patternType\":{},\"f:permissionType\":{},\"f:principal\":{},\"f:project\":{},\"f:resourceName\":{},\"f:resourceType\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:14Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:16Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:16Z"
  name: reports-read-orders
  namespace: aiven
  uid: bfa0e59b-e3ff-4788-bfa8-cf501d693c01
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
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:15Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:16Z"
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
  creationTimestamp: "2026-12-25T14:56:14Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:permission\":{},\"f:project\":{},\"f:resource\":{},\"f:serviceName\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:14Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:16Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:acl_id\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:16Z"
  name: reports-read-schemas
  namespace: aiven
  uid: 53aa164e-ac9d-47ab-beb0-13bef8d466fc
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
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:15Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:16Z"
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
  creationTimestamp: "2026-12-25T14:56:14Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:consumerByteRate\":{},\"f:project\":{},\"f:requestPercentage\":{},\"f:serviceName\":{},\"f:user\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:14Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:16Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:16Z"
  name: reports
  namespace: aiven
  uid: 0cc5e9db-edbf-476d-a89a-4f50feb2d92b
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
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:15Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:16Z"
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
  creationTimestamp: "2026-12-25T14:56:14Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:compatibilityLevel\":{},\"f:project\":{},\"f:schema\":{},\"f:serviceName\":{},\"f:subjectName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:14Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:17Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:17Z"
  name: orders-value
  namespace: aiven
  uid: a36c93be-064d-49be-8e68-c0852135d2d6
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
  - lastTransitionTime: "2026-12-25T14:56:17Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:17Z"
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
    bowline.dev/remembered: "{\"digest\":\"ec135fde3edafeecb2075ffb\",\"key\":\"edb2f7e9\"}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"},{\"kind\":\"Secret\",\"name\":\"archive-db\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T14:56:14Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connectorClass\":{},\"f:project\":{},\"f:serviceName\":{},\"f:userConfig\":{\"f:connection.password\":{},\"f:connection.url\":{},\"f:connection.user\":{},\"f:topics\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:14Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:17Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:pluginStatus\":{\".\":{},\"f:author\":{},\"f:class\":{},\"f:docUrl\":{},\"f:title\":{},\"f:type\":{},\"f:version\":{}},\"f:state\":{},\"f:tasksStatus\":{\".\":{},\"f:failed\":{},\"f:paused\":{},\"f:running\":{},\"f:stackTrace\":{},\"f:total\":{},\"f:unassigned\":{},\"f:unknown\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:17Z"
  name: orders-archive
  namespace: aiven
  uid: 0ba189e9-206a-4799-8551-5859c22978cb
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
  - lastTransitionTime: "2026-12-25T14:56:17Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:17Z"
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
  creationTimestamp: "2026-12-25T14:56:12Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:12Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:13Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:uuid\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:13Z"
  name: dashboard
  namespace: aiven
  uid: 1d14ac9f-96be-4553-a8e5-3db8cfa5b9d7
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
  - lastTransitionTime: "2026-12-25T14:56:13Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:12Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:13Z"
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
  creationTimestamp: "2026-12-25T14:56:12Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:12Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:13Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:13Z"
  name: sales
  namespace: aiven
  uid: 1f665ed4-60b0-4614-8889-f046892a2c1d
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:13Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:12Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:13Z"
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
  creationTimestamp: "2026-12-25T14:56:12Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:role\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:12Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:13Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:13Z"
  name: reader
  namespace: aiven
  uid: 1403163d-7e77-4320-88f0-b4be7002a71a
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  role: reader
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:13Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:12Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:13Z"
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
  creationTimestamp: "2026-12-25T14:56:12Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:privilegeGrants\":{},\"f:project\":{},\"f:roleGrants\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:12Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:14Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{\".\":{},\"f:privilegeGrants\":{},\"f:roleGrants\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:14Z"
  name: dashboard-reads-sales
  namespace: aiven
  uid: ef7fc097-63bd-4d0a-b7ba-d8aaa2cce9fd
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
  - lastTransitionTime: "2026-12-25T14:56:14Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:13Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:14Z"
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
  creationTimestamp: "2026-12-25T14:56:17Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:acls\":{\"k:{\\\"username\\\":\\\"storefront\\\"}\":{\".\":{},\"f:rules\":{},\"f:username\":{}}},\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:enabled\":{},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:17Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:18Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:19Z"
  name: search
  namespace: aiven
  uid: 339413e5-3ef4-49b2-afdb-70f108bc20d6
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
  - lastTransitionTime: "2026-12-25T14:56:18Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:18Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:18Z"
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
  creationTimestamp: "2026-12-25T14:56:17Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:destinationEndpointRef\":{\"f:name\":{}},\"f:integrationType\":{},\"f:project\":{},\"f:sourceServiceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:17Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:19Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:19Z"
  name: db-autoscaler
  namespace: aiven
  uid: fe5016b6-b69c-4d4f-814b-9ed2a3495d79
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
  - lastTransitionTime: "2026-12-25T14:56:19Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:18Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:19Z"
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
  creationTimestamp: "2026-12-25T14:56:17Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:autoscaler\":{\"f:autoscaling\":{}},\"f:endpointName\":{},\"f:endpointType\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:17Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:18Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:18Z"
  name: disk-autoscaler
  namespace: aiven
  uid: 508abeda-e8cd-4816-9df5-693c97f158de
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
  - lastTransitionTime: "2026-12-25T14:56:18Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:18Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:18Z"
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
  creationTimestamp: "2026-12-25T14:56:17Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:billingGroupId\":{},\"f:organizationId\":{},\"f:parentId\":{},\"f:projectId\":{},\"f:tags\":{\"f:stage\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:17Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:19Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:19Z"
  name: shop-sandbox
  namespace: aiven
  uid: 76796150-7ab3-4ee5-b739-88b71d8df327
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
  - lastTransitionTime: "2026-12-25T14:56:19Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:18Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:19Z"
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
  creationTimestamp: "2026-12-25T14:56:17Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:autoValidationDelayDays\":{},\"f:destinationProjectName\":{},\"f:destinationServiceName\":{},\"f:organizationId\":{},\"f:sourceProjectName\":{},\"f:sourceServiceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:17Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:19Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:19Z"
  name: staging-first
  namespace: aiven
  uid: 7f3b61af-a6d9-48b2-9e45-a1c50a5729d5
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
  - lastTransitionTime: "2026-12-25T14:56:19Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:18Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:19Z"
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
  creationTimestamp: "2026-12-25T14:56:14Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}},\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:rotationInterval\":{},\"f:serviceName\":{},\"f:usernames\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:14Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:16Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:16Z"
  name: checkout
  namespace: aiven
  uid: 19230df6-84c0-462b-ac7a-4c14700cb409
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
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:15Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T14:56:16Z"
    message: The next rotation is at 2027-01-24T14:56:16Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Rotation
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:09Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:09Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T14:56:09Z"
  name: aiven-token
  namespace: aiven
  uid: a5ecf37e-3c32-4ef2-9e6a-201a1e3bd743
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:14Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:password\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:14Z"
  name: archive-db
  namespace: aiven
  uid: f6a8faf9-362f-45f4-8efd-4334d1e0f52a
stringData:
  password: replace-me
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"19230df6-84c0-462b-ac7a-4c14700cb409\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"keys\":[\"KAFKA_ACCESS_CERT\",\"KAFKA_ACCESS_KEY\",\"KAFKA_CA_CERT\",\"KAFKA_HOST\",\"KAFKA_PASSWORD\",\"KAFKA_PORT\",\"KAFKA_SASL_HOST\",\"KAFKA_SASL_PORT\",\"KAFKA_SCHEMA_REGISTRY_HOST\",\"KAFKA_SCHEMA_REGISTRY_PORT\",\"KAFKA_USERNAME\",\"aiven-rotation-published-at\"],\"object\":\"aiven/checkout-kafka\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/checkout\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T14:56:16Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:KAFKA_ACCESS_CERT\":{},\"f:KAFKA_ACCESS_KEY\":{},\"f:KAFKA_CA_CERT\":{},\"f:KAFKA_HOST\":{},\"f:KAFKA_PASSWORD\":{},\"f:KAFKA_PORT\":{},\"f:KAFKA_SASL_HOST\":{},\"f:KAFKA_SASL_PORT\":{},\"f:KAFKA_SCHEMA_REGISTRY_HOST\":{},\"f:KAFKA_SCHEMA_REGISTRY_PORT\":{},\"f:KAFKA_USERNAME\":{},\"f:aiven-rotation-published-at\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"19230df6-84c0-462b-ac7a-4c14700cb409\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:16Z"
  name: checkout-kafka
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUserRotation
    name: checkout
    uid: 19230df6-84c0-462b-ac7a-4c14700cb409
  uid: b4042cde-9a3d-4829-a67a-72e18f7e9490
stringData:
  KAFKA_ACCESS_CERT: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/1/access_cert}
  KAFKA_ACCESS_KEY: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/1/access_key}
  KAFKA_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  KAFKA_HOST: events-shop.aiven.example
  KAFKA_PASSWORD: M5Jtie8gWzqOcAIg-8U5B2z5TB8t0UQX
  KAFKA_PORT: "12691"
  KAFKA_SASL_HOST: events-shop.aiven.example
  KAFKA_SASL_PORT: "12702"
  KAFKA_SCHEMA_REGISTRY_HOST: events-shop.aiven.example
  KAFKA_SCHEMA_REGISTRY_PORT: "12692"
  KAFKA_USERNAME: checkout-a
  aiven-rotation-published-at: "2026-12-25T14:56:16Z"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"aiven/checkout-serviceuserrotation-state\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/checkout\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:14Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:edition\":{},\"f:password\":{},\"f:request\":{},\"f:since\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:16Z"
  name: checkout-serviceuserrotation-state
  namespace: aiven
  uid: 6cb0f76d-cfff-4276-a990-3ef52cb8eb81
stringData:
  edition: "1"
  password: M5Jtie8gWzqOcAIg-8U5B2z5TB8t0UQX
  request: ""
  since: "2026-12-25T14:56:16Z"
  username: checkout-a
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"CLICKHOUSEUSER_HOST\",\"CLICKHOUSEUSER_PASSWORD\",\"CLICKHOUSEUSER_PORT\",\"CLICKHOUSEUSER_USERNAME\",\"HOST\",\"PASSWORD\",\"PORT\",\"USERNAME\"],\"object\":\"aiven/dashboard-clickhouse\",\"owner\":\"ClickhouseUser.aiven.io/aiven/dashboard\"}"
  creationTimestamp: "2026-12-25T14:56:13Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CLICKHOUSEUSER_HOST\":{},\"f:CLICKHOUSEUSER_PASSWORD\":{},\"f:CLICKHOUSEUSER_PORT\":{},\"f:CLICKHOUSEUSER_USERNAME\":{},\"f:HOST\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"1d14ac9f-96be-4553-a8e5-3db8cfa5b9d7\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:13Z"
  name: dashboard-clickhouse
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ClickhouseUser
    name: dashboard
    uid: 1d14ac9f-96be-4553-a8e5-3db8cfa5b9d7
  uid: 138ac85b-3a11-4962-b48b-60774da8a2af
stringData:
  CLICKHOUSEUSER_HOST: analytics-shop.aiven.example
  CLICKHOUSEUSER_PASSWORD: p9TbWsxY2Nz8o0ml-5dEFIAzIkfeCahm
  CLICKHOUSEUSER_PORT: "12691"
  CLICKHOUSEUSER_USERNAME: dashboard
  HOST: analytics-shop.aiven.example
  PASSWORD: p9TbWsxY2Nz8o0ml-5dEFIAzIkfeCahm
  PORT: "12691"
  USERNAME: dashboard
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"aiven/dashboard-clickhouseuser-state\",\"owner\":\"ClickhouseUser.aiven.io/aiven/dashboard\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:12Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:uuid\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:13Z"
  name: dashboard-clickhouseuser-state
  namespace: aiven
  uid: 908d5638-8f80-46bb-a4c2-c6f4fc95ba75
stringData:
  password: p9TbWsxY2Nz8o0ml-5dEFIAzIkfeCahm
  uuid: ${aiven /v1/project/shop/service/analytics/clickhouse/user /users/1/uuid}
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\",\"POSTGRESQL_CA_CERT\",\"POSTGRESQL_DATABASE\",\"POSTGRESQL_DATABASE_URI\",\"POSTGRESQL_HOST\",\"POSTGRESQL_PASSWORD\",\"POSTGRESQL_PORT\",\"POSTGRESQL_SSLMODE\",\"POSTGRESQL_USER\"],\"object\":\"aiven/orders-admin\",\"owner\":\"PostgreSQL.aiven.io/aiven/orders\"}"
  creationTimestamp: "2026-12-25T14:56:10Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"df9220fe-26f0-4058-84e3-2365723edb07\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:10Z"
  name: orders-admin
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: orders
    uid: df9220fe-26f0-4058-84e3-2365723edb07
  uid: bb099677-c3c9-4202-9d6a-3ea47a0b0055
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
  creationTimestamp: "2026-12-25T14:56:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DB_ACCESS_CERT\":{},\"f:DB_ACCESS_KEY\":{},\"f:DB_CA_CERT\":{},\"f:DB_HOST\":{},\"f:DB_PASSWORD\":{},\"f:DB_PORT\":{},\"f:DB_USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"c78c0333-604d-403e-9067-5a21ed667ec1\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:11Z"
  name: orders-app
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUser
    name: orders-app
    uid: c78c0333-604d-403e-9067-5a21ed667ec1
  uid: 12a3b514-82b1-404c-8d9d-a871e8b06ab2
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
  creationTimestamp: "2026-12-25T14:56:12Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CONNECTIONPOOL_CA_CERT\":{},\"f:CONNECTIONPOOL_DATABASE\":{},\"f:CONNECTIONPOOL_DATABASE_URI\":{},\"f:CONNECTIONPOOL_HOST\":{},\"f:CONNECTIONPOOL_NAME\":{},\"f:CONNECTIONPOOL_PASSWORD\":{},\"f:CONNECTIONPOOL_PORT\":{},\"f:CONNECTIONPOOL_SSLMODE\":{},\"f:CONNECTIONPOOL_USER\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"5ad134f9-9f22-4725-8ca9-1ec5335491ec\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:12Z"
  name: orders-pool
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ConnectionPool
    name: orders-pool
    uid: 5ad134f9-9f22-4725-8ca9-1ec5335491ec
  uid: bd4f7463-30bc-4a47-8aff-54c752e557b3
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
  creationTimestamp: "2026-12-25T14:56:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:ORGANIZATIONPROJECT_CA_CERT\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"76796150-7ab3-4ee5-b739-88b71d8df327\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:19Z"
  name: shop-sandbox
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: OrganizationProject
    name: shop-sandbox
    uid: 76796150-7ab3-4ee5-b739-88b71d8df327
  uid: d6e82fde-6a75-43c2-8621-d3a054dea71d
stringData:
  ORGANIZATIONPROJECT_CA_CERT: ${aiven /v1/project/shop-sandbox/kms/ca /certificate}
type: Opaque
