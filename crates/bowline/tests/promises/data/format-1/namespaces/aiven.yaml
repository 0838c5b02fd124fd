---
apiVersion: aiven.io/v1alpha1
kind: Clickhouse
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/warehouse
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  name: warehouse
  namespace: aiven
  uid: 5fcfd8a2-9239-4b8a-9180-29a001080107
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  plan: startup-16
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: Flink
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/streams
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: streams
  namespace: aiven
  uid: dfa6e902-5428-42fb-a096-456eed5b9d34
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  plan: business-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: Grafana
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/charts
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: charts
  namespace: aiven
  uid: cf0c0992-fa93-41c5-aa67-f85350f77d9b
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  plan: startup-1
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: Kafka
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/bus
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: bus
  namespace: aiven
  uid: 25e0fbca-869c-4615-8f1e-ccee658661bf
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  plan: business-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: KafkaConnect
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/bridge
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: bridge
  namespace: aiven
  uid: 5f9e8255-aadf-4cd6-8a26-29e2e14cabef
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  plan: startup-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: MySQL
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/ledger
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: ledger
  namespace: aiven
  uid: 111a4134-ea81-47e7-a1f1-d65d96877f74
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  plan: startup-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: OpenSearch
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/logs
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: logs
  namespace: aiven
  uid: 49b30bef-2311-46bb-8917-eb8f1fe9e857
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  plan: startup-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: PostgreSQL
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/imported
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:42Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:migrationSecretSource\":{\"f:deleteAfterMigration\":{},\"f:name\":{}},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:43Z"
  name: imported
  namespace: aiven
  uid: 62a18e46-ec78-41fc-ad2d-3dec9863c5d2
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  migrationSecretSource:
    deleteAfterMigration: true
    name: imported-source
  plan: startup-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: The migration is done
    observedGeneration: 1
    reason: MigrationDone
    status: "True"
    type: MigrationComplete
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: PostgreSQL
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/importing
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"},{\"kind\":\"Secret\",\"name\":\"importing-source\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:42Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:migrationSecretSource\":{\"f:name\":{}},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:42Z"
  name: importing
  namespace: aiven
  uid: 5309f5b0-9123-42a6-b603-e9aeaff3b71f
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  migrationSecretSource:
    name: importing-source
  plan: business-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: "The migration failed: the source is unreachable"
    observedGeneration: 1
    reason: MigrationFailed
    status: "False"
    type: MigrationComplete
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: PostgreSQL
metadata:
  annotations:
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}}},\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: inherited
  namespace: aiven
  uid: 5b333423-fb26-43f6-b3b1-36fe812b6637
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  plan: startup-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Aiven differs from the spec in plan, as it did before Bowline took over. To apply the spec, edit it or annotate the object bowline.dev/enforce=true
    observedGeneration: 1
    reason: Takeover
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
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
  creationTimestamp: "2026-12-25T18:15:33Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:connInfoSecretTarget\":{\"f:name\":{}},\"f:plan\":{},\"f:project\":{},\"f:userConfig\":{\"f:ip_filter\":{},\"f:pg_version\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:33Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:34Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:34Z"
  name: orders
  namespace: aiven
  uid: 0bf21360-eb65-4910-9646-27d3e3e46a30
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
  - lastTransitionTime: "2026-12-25T18:15:34Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:34Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: Valkey
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/sessions
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: sessions
  namespace: aiven
  uid: 55ca7396-b365-4328-b393-c07faf25efee
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-west1
  plan: startup-4
  powered: true
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state: RUNNING
---
apiVersion: aiven.io/v1alpha1
kind: Project
metadata:
  annotations:
    bowline.dev/aiven-resource: shop-archive
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:countryCode\":{},\"f:tags\":{\"f:stage\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:availableCredits\":{},\"f:conditions\":{},\"f:estimatedBalance\":{},\"f:paymentMethod\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: shop-archive
  namespace: aiven
  uid: 3ed61964-0b66-432e-a07e-25f736c39d09
spec:
  authSecretRef:
    key: token
    name: aiven-token
  countryCode: FI
  tags:
    stage: archive
status:
  availableCredits: "0.00"
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  estimatedBalance: "0.00"
  paymentMethod: card
---
apiVersion: aiven.io/v1alpha1
kind: Project
metadata:
  annotations:
    bowline.dev/aiven-resource: shop-invoiced
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:42Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:availableCredits\":{},\"f:conditions\":{},\"f:country\":{},\"f:estimatedBalance\":{},\"f:paymentMethod\":{},\"f:vatId\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:42Z"
  name: shop-invoiced
  namespace: aiven
  uid: 9c4dd3fa-1fe3-443f-b9df-5767421ee2ef
spec:
  authSecretRef:
    key: token
    name: aiven-token
status:
  availableCredits: "0.00"
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  country: Finland
  estimatedBalance: "0.00"
  paymentMethod: card
  vatId: FI00000000
---
apiVersion: aiven.io/v1alpha1
kind: ProjectVPC
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/google-europe-north1/10.1.0.0/24
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:networkCidr\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: north
  namespace: aiven
  uid: eabdbfca-d9e3-428e-a53d-43e9b9954fc7
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-north1
  networkCidr: 10.1.0.0/24
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/project/shop/vpcs /vpcs/0/project_vpc_id}
  state: ACTIVE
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
  creationTimestamp: "2026-12-25T18:15:33Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}},\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:33Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:34Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:type\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:34Z"
  name: orders-app
  namespace: aiven
  uid: 105f4dad-b8db-4214-b93b-2ea7e7a76457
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
  - lastTransitionTime: "2026-12-25T18:15:34Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:34Z"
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
  creationTimestamp: "2026-12-25T18:15:33Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:33Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:34Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:34Z"
  name: orders
  namespace: aiven
  uid: ffb6bd73-8ec0-416a-83d3-ddfa02000f80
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
  - lastTransitionTime: "2026-12-25T18:15:34Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:34Z"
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
  creationTimestamp: "2026-12-25T18:15:33Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:databaseName\":{},\"f:poolMode\":{},\"f:poolSize\":{},\"f:project\":{},\"f:serviceName\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:33Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:35Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:35Z"
  name: orders-pool
  namespace: aiven
  uid: 394c486e-908d-43fa-85f8-9e1d2c68154f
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
  - lastTransitionTime: "2026-12-25T18:15:35Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:35Z"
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
  creationTimestamp: "2026-12-25T18:15:37Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:config\":{\"f:cleanup_policy\":{},\"f:retention_ms\":{}},\"f:partitions\":{},\"f:project\":{},\"f:replication\":{},\"f:serviceName\":{},\"f:tags\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:37Z"
  name: orders
  namespace: aiven
  uid: a6ad66a3-731e-4fd6-a13d-c55f32aee345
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
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:37Z"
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
  creationTimestamp: "2026-12-25T18:15:37Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:permission\":{},\"f:project\":{},\"f:serviceName\":{},\"f:topic\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:37Z"
  name: checkout-writes-orders
  namespace: aiven
  uid: 405ab358-cb26-4ce5-8d66-b16491ac745c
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
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/project/shop/service/events/acl /acl/1/id}
---
apiVersion: aiven.io/v1alpha1
kind: KafkaACL
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/read/night%20shift/gr%C3%B6%C3%9Fe%2F100%25%20
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:42Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:permission\":{},\"f:project\":{},\"f:serviceName\":{},\"f:topic\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:42Z"
  name: escaped
  namespace: aiven
  uid: c8b94a15-ef05-4078-92ca-598f21d1ff19
spec:
  authSecretRef:
    key: token
    name: aiven-token
  permission: read
  project: shop
  serviceName: events
  topic: "größe/100% "
  username: night shift
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/project/shop/service/events/acl /acl/2/id}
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
  creationTimestamp: "2026-12-25T18:15:37Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:operation\":{},\"f:patternType\":{},\"f:permissionType\":{},\"f:principal\":{},\"f:project\":{},\"f:resourceName\":{},\"f:resourceType\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:37Z"
  name: reports-read-orders
  namespace: aiven
  uid: 17cd1330-4aed-45f5-8478-d695ea2b3862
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
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:37Z"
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
  creationTimestamp: "2026-12-25T18:15:37Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:permission\":{},\"f:project\":{},\"f:resource\":{},\"f:serviceName\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:acl_id\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:37Z"
  name: reports-read-schemas
  namespace: aiven
  uid: 8cd02658-ed95-434d-bdfd-4c80a37a124a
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
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:37Z"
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
  creationTimestamp: "2026-12-25T18:15:37Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:consumerByteRate\":{},\"f:project\":{},\"f:requestPercentage\":{},\"f:serviceName\":{},\"f:user\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:38Z"
  name: reports
  namespace: aiven
  uid: 5fc379d0-602a-4123-9902-b1f4dee56d08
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
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:37Z"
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
  creationTimestamp: "2026-12-25T18:15:37Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:compatibilityLevel\":{},\"f:project\":{},\"f:schema\":{},\"f:serviceName\":{},\"f:subjectName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:38Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:38Z"
  name: orders-value
  namespace: aiven
  uid: 4665b1c4-0f31-49b2-a6c7-fa1cd27d073c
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
  - lastTransitionTime: "2026-12-25T18:15:38Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:38Z"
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
    bowline.dev/remembered: "{\"digest\":\"dfe76f9dfd79352ad8536b64\",\"key\":\"bcbd3c4d\"}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"},{\"kind\":\"Secret\",\"name\":\"archive-db\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:37Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connectorClass\":{},\"f:project\":{},\"f:serviceName\":{},\"f:userConfig\":{\"f:connection.password\":{},\"f:connection.url\":{},\"f:connection.user\":{},\"f:topics\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:38Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:pluginStatus\":{\".\":{},\"f:author\":{},\"f:class\":{},\"f:docUrl\":{},\"f:title\":{},\"f:type\":{},\"f:version\":{}},\"f:state\":{},\"f:tasksStatus\":{\".\":{},\"f:failed\":{},\"f:paused\":{},\"f:running\":{},\"f:stackTrace\":{},\"f:total\":{},\"f:unassigned\":{},\"f:unknown\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:38Z"
  name: orders-archive
  namespace: aiven
  uid: d6c99950-73c8-4f8b-9f9a-aeba1c60f32d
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
  - lastTransitionTime: "2026-12-25T18:15:38Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:38Z"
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
  creationTimestamp: "2026-12-25T18:15:35Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:35Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:36Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:uuid\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:36Z"
  name: dashboard
  namespace: aiven
  uid: 82427de4-a2e3-4b2d-9271-22d752153c84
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
  - lastTransitionTime: "2026-12-25T18:15:36Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:35Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:36Z"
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
  creationTimestamp: "2026-12-25T18:15:35Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:35Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:36Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:36Z"
  name: sales
  namespace: aiven
  uid: b141b6a2-d7d6-4aca-8d4b-5651e7f2e15b
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:36Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:35Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:36Z"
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
  creationTimestamp: "2026-12-25T18:15:35Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:role\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:35Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:36Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:36Z"
  name: reader
  namespace: aiven
  uid: 1402d5b4-7694-48a6-b2ba-c177c54c68af
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  role: reader
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:36Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:35Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:36Z"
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
    bowline.dev/aiven-resource: shop/analytics/steward
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:role\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:41Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:41Z"
  name: steward
  namespace: aiven
  uid: 38a0c740-bbfb-45d7-afdd-dc3692d01f8c
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  role: steward
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:41Z"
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
  creationTimestamp: "2026-12-25T18:15:35Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:privilegeGrants\":{},\"f:project\":{},\"f:roleGrants\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:35Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:36Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{\".\":{},\"f:privilegeGrants\":{},\"f:roleGrants\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:36Z"
  name: dashboard-reads-sales
  namespace: aiven
  uid: 16e02807-cd63-4500-999e-9f45b214365a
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
  - lastTransitionTime: "2026-12-25T18:15:36Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:35Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:36Z"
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
kind: ClickhouseGrant
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/analytics/59c7fff792c2c13f
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:40Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:privilegeGrants\":{},\"f:project\":{},\"f:roleGrants\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{\".\":{},\"f:privilegeGrants\":{},\"f:roleGrants\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:42Z"
  name: with-options
  namespace: aiven
  uid: 3c8f2229-4e25-4412-b8e1-dcfd3203d98a
spec:
  authSecretRef:
    key: token
    name: aiven-token
  privilegeGrants:
  - database: sales
    grantees:
    - user: dashboard
    privileges:
    - INSERT
    withGrantOption: true
  project: shop
  roleGrants:
  - grantees:
    - role: steward
    roles:
    - reader
    withAdminOption: true
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:41Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  state:
    privilegeGrants:
    - database: sales
      grantees:
      - user: dashboard
      privileges:
      - INSERT
      withGrantOption: true
    roleGrants:
    - grantees:
      - role: steward
      roles:
      - reader
      withAdminOption: true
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
  creationTimestamp: "2026-12-25T18:15:38Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:acls\":{\"k:{\\\"username\\\":\\\"storefront\\\"}\":{\".\":{},\"f:rules\":{},\"f:username\":{}}},\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:enabled\":{},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:38Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:39Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:39Z"
  name: search
  namespace: aiven
  uid: fcc5d39e-c38a-4487-bff6-58cab88f48b1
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
  - lastTransitionTime: "2026-12-25T18:15:39Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:39Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:39Z"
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
  creationTimestamp: "2026-12-25T18:15:38Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:destinationEndpointRef\":{\"f:name\":{}},\"f:integrationType\":{},\"f:project\":{},\"f:sourceServiceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:38Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:40Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:40Z"
  name: db-autoscaler
  namespace: aiven
  uid: cd9beece-d66a-4f06-b4bb-b373a275a93e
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
  - lastTransitionTime: "2026-12-25T18:15:40Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:38Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:40Z"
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
  creationTimestamp: "2026-12-25T18:15:38Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:autoscaler\":{\"f:autoscaling\":{}},\"f:endpointName\":{},\"f:endpointType\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:38Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:39Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:39Z"
  name: disk-autoscaler
  namespace: aiven
  uid: 13efac74-0442-441a-a310-98877d0cc587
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
  - lastTransitionTime: "2026-12-25T18:15:39Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:39Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:39Z"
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
  creationTimestamp: "2026-12-25T18:15:38Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:billingGroupId\":{},\"f:organizationId\":{},\"f:parentId\":{},\"f:projectId\":{},\"f:tags\":{\"f:stage\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:38Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:39Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:39Z"
  name: shop-sandbox
  namespace: aiven
  uid: 63213ecb-d3db-4cc5-b25a-1949e6479536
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
  - lastTransitionTime: "2026-12-25T18:15:39Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:39Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:39Z"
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
  creationTimestamp: "2026-12-25T18:15:38Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:autoValidationDelayDays\":{},\"f:destinationProjectName\":{},\"f:destinationServiceName\":{},\"f:organizationId\":{},\"f:sourceProjectName\":{},\"f:sourceServiceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:38Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:39Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:39Z"
  name: staging-first
  namespace: aiven
  uid: 9a616661-8a43-4ef7-919f-dbe6d5adbc93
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
  - lastTransitionTime: "2026-12-25T18:15:39Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:39Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:39Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/organization/org1a2b3c4d5e/upgrade-pipeline/steps?limit=999 /steps/1/step_id}
---
apiVersion: aiven.io/v1alpha1
kind: UpgradePipelineStep
metadata:
  annotations:
    bowline.dev/aiven-resource: org1a2b3c4d5e/shop/db-staging/shop/importing
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:42Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:destinationProjectName\":{},\"f:destinationServiceName\":{},\"f:organizationId\":{},\"f:sourceProjectName\":{},\"f:sourceServiceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{},\"f:lastValidation\":{\".\":{},\"f:comment\":{},\"f:validatedAt\":{},\"f:validatedByUser\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:42Z"
  name: validated
  namespace: aiven
  uid: 2ba0517f-41eb-4de0-ae9d-b0650ecca1a1
spec:
  authSecretRef:
    key: token
    name: aiven-token
  autoValidationDelayDays: 7
  destinationProjectName: shop
  destinationServiceName: importing
  organizationId: org1a2b3c4d5e
  sourceProjectName: shop
  sourceServiceName: db-staging
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  id: ${aiven /v1/organization/org1a2b3c4d5e/upgrade-pipeline/steps?limit=999 /steps/0/step_id}
  lastValidation:
    comment: Looks right
    validatedAt: ${aiven /v1/organization/org1a2b3c4d5e/upgrade-pipeline/steps?limit=999 /steps/0/last_validation/validated_at}
    validatedByUser: owner@example.com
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
  creationTimestamp: "2026-12-25T18:15:37Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}},\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:rotationInterval\":{},\"f:serviceName\":{},\"f:usernames\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:37Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:37Z"
  name: checkout
  namespace: aiven
  uid: a703d8f5-f28e-4d4e-b21f-f3d83fc5941f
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
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:15:37Z"
    message: The next rotation is at 2027-01-24T18:15:38Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Rotation
---
apiVersion: aiven.io/v1alpha1
kind: ServiceUserRotation
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/events/legacy-a/legacy-b
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:15:42Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}}},\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:rotationInterval\":{},\"f:serviceName\":{},\"f:usernames\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:42Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:42Z"
  name: legacy
  namespace: aiven
  uid: c0648ccc-59ba-45da-af90-4406b74ca1b0
spec:
  authSecretRef:
    key: token
    name: aiven-token
  connInfoSecretTarget:
    name: legacy
    prefix: KAFKA_
  project: shop
  rotationInterval: 720h
  serviceName: events
  usernames:
  - legacy-a
  - legacy-b
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: The next rotation is at 2027-01-24T18:15:42Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Rotation
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:15:42Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:33Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:33Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:15:33Z"
  name: aiven-token
  namespace: aiven
  uid: 9ec934c1-01e0-4d99-a938-5fe0b4900aeb
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:password\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:37Z"
  name: archive-db
  namespace: aiven
  uid: 9b54ad26-eebf-4e51-baed-f20bc46ecb64
stringData:
  password: replace-me
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"ACCESS_CERT\",\"ACCESS_KEY\",\"CA_CERT\",\"HOST\",\"KAFKA_ACCESS_CERT\",\"KAFKA_ACCESS_KEY\",\"KAFKA_CA_CERT\",\"KAFKA_HOST\",\"KAFKA_PASSWORD\",\"KAFKA_PORT\",\"KAFKA_REST_URI\",\"KAFKA_SCHEMA_REGISTRY_URI\",\"KAFKA_USERNAME\",\"PASSWORD\",\"PORT\",\"USERNAME\"],\"object\":\"aiven/bus\",\"owner\":\"Kafka.aiven.io/aiven/bus\"}"
  creationTimestamp: "2026-12-25T18:15:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:ACCESS_CERT\":{},\"f:ACCESS_KEY\":{},\"f:CA_CERT\":{},\"f:HOST\":{},\"f:KAFKA_ACCESS_CERT\":{},\"f:KAFKA_ACCESS_KEY\":{},\"f:KAFKA_CA_CERT\":{},\"f:KAFKA_HOST\":{},\"f:KAFKA_PASSWORD\":{},\"f:KAFKA_PORT\":{},\"f:KAFKA_REST_URI\":{},\"f:KAFKA_SCHEMA_REGISTRY_URI\":{},\"f:KAFKA_USERNAME\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"25e0fbca-869c-4615-8f1e-ccee658661bf\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:41Z"
  name: bus
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Kafka
    name: bus
    uid: 25e0fbca-869c-4615-8f1e-ccee658661bf
  uid: fe929700-be3d-468c-b6ec-52999fe43560
stringData:
  ACCESS_CERT: ${aiven /v1/project/shop/service/bus?include_secrets=true /service/users/0/access_cert}
  ACCESS_KEY: ${aiven /v1/project/shop/service/bus?include_secrets=true /service/users/0/access_key}
  CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  HOST: bus-shop.aiven.example
  KAFKA_ACCESS_CERT: ${aiven /v1/project/shop/service/bus?include_secrets=true /service/users/0/access_cert}
  KAFKA_ACCESS_KEY: ${aiven /v1/project/shop/service/bus?include_secrets=true /service/users/0/access_key}
  KAFKA_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  KAFKA_HOST: bus-shop.aiven.example
  KAFKA_PASSWORD: ${aiven /v1/project/shop/service/bus?include_secrets=true /service/users/0/password}
  KAFKA_PORT: "12691"
  KAFKA_REST_URI: ""
  KAFKA_SCHEMA_REGISTRY_URI: ""
  KAFKA_USERNAME: avnadmin
  PASSWORD: ${aiven /v1/project/shop/service/bus?include_secrets=true /service/users/0/password}
  PORT: "12691"
  USERNAME: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"GRAFANA_HOST\",\"GRAFANA_HOSTS\",\"GRAFANA_PASSWORD\",\"GRAFANA_PORT\",\"GRAFANA_URI\",\"GRAFANA_USER\"],\"object\":\"aiven/charts\",\"owner\":\"Grafana.aiven.io/aiven/charts\"}"
  creationTimestamp: "2026-12-25T18:15:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:GRAFANA_HOST\":{},\"f:GRAFANA_HOSTS\":{},\"f:GRAFANA_PASSWORD\":{},\"f:GRAFANA_PORT\":{},\"f:GRAFANA_URI\":{},\"f:GRAFANA_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"cf0c0992-fa93-41c5-aa67-f85350f77d9b\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:41Z"
  name: charts
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Grafana
    name: charts
    uid: cf0c0992-fa93-41c5-aa67-f85350f77d9b
  uid: c4dbe565-64a6-4c65-9117-40d51e832dea
stringData:
  GRAFANA_HOST: charts-shop.aiven.example
  GRAFANA_HOSTS: https://charts-shop.aiven.example:12691
  GRAFANA_PASSWORD: ${aiven /v1/project/shop/service/charts?include_secrets=true /service/users/0/password}
  GRAFANA_PORT: "12691"
  GRAFANA_URI: https://avnadmin:${aiven /v1/project/shop/service/charts?include_secrets=true /service/users/0/password}@charts-shop.aiven.example:12691
  GRAFANA_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"a703d8f5-f28e-4d4e-b21f-f3d83fc5941f\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"keys\":[\"KAFKA_ACCESS_CERT\",\"KAFKA_ACCESS_KEY\",\"KAFKA_CA_CERT\",\"KAFKA_HOST\",\"KAFKA_PASSWORD\",\"KAFKA_PORT\",\"KAFKA_SASL_HOST\",\"KAFKA_SASL_PORT\",\"KAFKA_SCHEMA_REGISTRY_HOST\",\"KAFKA_SCHEMA_REGISTRY_PORT\",\"KAFKA_USERNAME\",\"aiven-rotation-published-at\"],\"object\":\"aiven/checkout-kafka\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/checkout\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:15:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:KAFKA_ACCESS_CERT\":{},\"f:KAFKA_ACCESS_KEY\":{},\"f:KAFKA_CA_CERT\":{},\"f:KAFKA_HOST\":{},\"f:KAFKA_PASSWORD\":{},\"f:KAFKA_PORT\":{},\"f:KAFKA_SASL_HOST\":{},\"f:KAFKA_SASL_PORT\":{},\"f:KAFKA_SCHEMA_REGISTRY_HOST\":{},\"f:KAFKA_SCHEMA_REGISTRY_PORT\":{},\"f:KAFKA_USERNAME\":{},\"f:aiven-rotation-published-at\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"a703d8f5-f28e-4d4e-b21f-f3d83fc5941f\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:37Z"
  name: checkout-kafka
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUserRotation
    name: checkout
    uid: a703d8f5-f28e-4d4e-b21f-f3d83fc5941f
  uid: 8fae37df-59d8-4d1d-9fb2-7e662a925497
stringData:
  KAFKA_ACCESS_CERT: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/3/access_cert}
  KAFKA_ACCESS_KEY: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/3/access_key}
  KAFKA_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  KAFKA_HOST: events-shop.aiven.example
  KAFKA_PASSWORD: 0OoKB3ffurh7Qfd8-XO0jFpjAx9HFqm2
  KAFKA_PORT: "12691"
  KAFKA_SASL_HOST: events-shop.aiven.example
  KAFKA_SASL_PORT: "12702"
  KAFKA_SCHEMA_REGISTRY_HOST: events-shop.aiven.example
  KAFKA_SCHEMA_REGISTRY_PORT: "12692"
  KAFKA_USERNAME: checkout-a
  aiven-rotation-published-at: "2026-12-25T18:15:38Z"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"aiven/checkout-serviceuserrotation-state\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/checkout\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:edition\":{},\"f:password\":{},\"f:request\":{},\"f:since\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:37Z"
  name: checkout-serviceuserrotation-state
  namespace: aiven
  uid: 9f7f77e3-69ef-4347-8e56-4c5b1f907c59
stringData:
  edition: "1"
  password: 0OoKB3ffurh7Qfd8-XO0jFpjAx9HFqm2
  request: ""
  since: "2026-12-25T18:15:38Z"
  username: checkout-a
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"CLICKHOUSEUSER_HOST\",\"CLICKHOUSEUSER_PASSWORD\",\"CLICKHOUSEUSER_PORT\",\"CLICKHOUSEUSER_USERNAME\",\"HOST\",\"PASSWORD\",\"PORT\",\"USERNAME\"],\"object\":\"aiven/dashboard-clickhouse\",\"owner\":\"ClickhouseUser.aiven.io/aiven/dashboard\"}"
  creationTimestamp: "2026-12-25T18:15:36Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CLICKHOUSEUSER_HOST\":{},\"f:CLICKHOUSEUSER_PASSWORD\":{},\"f:CLICKHOUSEUSER_PORT\":{},\"f:CLICKHOUSEUSER_USERNAME\":{},\"f:HOST\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"82427de4-a2e3-4b2d-9271-22d752153c84\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:36Z"
  name: dashboard-clickhouse
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ClickhouseUser
    name: dashboard
    uid: 82427de4-a2e3-4b2d-9271-22d752153c84
  uid: 4d0047ee-559b-455d-a278-6c4c5e61d32b
stringData:
  CLICKHOUSEUSER_HOST: analytics-shop.aiven.example
  CLICKHOUSEUSER_PASSWORD: 92xjVfwzifnbsLEG-65MUpdoquSBgYHt
  CLICKHOUSEUSER_PORT: "12691"
  CLICKHOUSEUSER_USERNAME: dashboard
  HOST: analytics-shop.aiven.example
  PASSWORD: 92xjVfwzifnbsLEG-65MUpdoquSBgYHt
  PORT: "12691"
  USERNAME: dashboard
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"aiven/dashboard-clickhouseuser-state\",\"owner\":\"ClickhouseUser.aiven.io/aiven/dashboard\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:35Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:uuid\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:36Z"
  name: dashboard-clickhouseuser-state
  namespace: aiven
  uid: faf91a31-4bc8-4120-a8cf-44e57346b1f5
stringData:
  password: 92xjVfwzifnbsLEG-65MUpdoquSBgYHt
  uuid: ${aiven /v1/project/shop/service/analytics/clickhouse/user /users/1/uuid}
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\",\"POSTGRESQL_CA_CERT\",\"POSTGRESQL_DATABASE\",\"POSTGRESQL_DATABASE_URI\",\"POSTGRESQL_HOST\",\"POSTGRESQL_PASSWORD\",\"POSTGRESQL_PORT\",\"POSTGRESQL_SSLMODE\",\"POSTGRESQL_USER\"],\"object\":\"aiven/imported\",\"owner\":\"PostgreSQL.aiven.io/aiven/imported\"}"
  creationTimestamp: "2026-12-25T18:15:42Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"62a18e46-ec78-41fc-ad2d-3dec9863c5d2\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:42Z"
  name: imported
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: imported
    uid: 62a18e46-ec78-41fc-ad2d-3dec9863c5d2
  uid: 3765980b-f4d3-4dd0-bb5c-dd662873af48
stringData:
  DATABASE_URI: postgres://avnadmin:${aiven /v1/project/shop/service/imported?include_secrets=true /service/users/0/password}@imported-shop.aiven.example:12691/defaultdb?sslmode=require
  PGDATABASE: defaultdb
  PGHOST: imported-shop.aiven.example
  PGPASSWORD: ${aiven /v1/project/shop/service/imported?include_secrets=true /service/users/0/password}
  PGPORT: "12691"
  PGSSLMODE: require
  PGUSER: avnadmin
  POSTGRESQL_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  POSTGRESQL_DATABASE: defaultdb
  POSTGRESQL_DATABASE_URI: postgres://avnadmin:${aiven /v1/project/shop/service/imported?include_secrets=true /service/users/0/password}@imported-shop.aiven.example:12691/defaultdb?sslmode=require
  POSTGRESQL_HOST: imported-shop.aiven.example
  POSTGRESQL_PASSWORD: ${aiven /v1/project/shop/service/imported?include_secrets=true /service/users/0/password}
  POSTGRESQL_PORT: "12691"
  POSTGRESQL_SSLMODE: require
  POSTGRESQL_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\",\"POSTGRESQL_CA_CERT\",\"POSTGRESQL_DATABASE\",\"POSTGRESQL_DATABASE_URI\",\"POSTGRESQL_HOST\",\"POSTGRESQL_PASSWORD\",\"POSTGRESQL_PORT\",\"POSTGRESQL_SSLMODE\",\"POSTGRESQL_USER\"],\"object\":\"aiven/importing\",\"owner\":\"PostgreSQL.aiven.io/aiven/importing\"}"
  creationTimestamp: "2026-12-25T18:15:42Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"5309f5b0-9123-42a6-b603-e9aeaff3b71f\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:42Z"
  name: importing
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: importing
    uid: 5309f5b0-9123-42a6-b603-e9aeaff3b71f
  uid: b73f014b-9221-403f-99ef-e225bf52a871
stringData:
  DATABASE_URI: postgres://avnadmin:${aiven /v1/project/shop/service/importing?include_secrets=true /service/users/0/password}@importing-shop.aiven.example:12691/defaultdb?sslmode=require
  PGDATABASE: defaultdb
  PGHOST: importing-shop.aiven.example
  PGPASSWORD: ${aiven /v1/project/shop/service/importing?include_secrets=true /service/users/0/password}
  PGPORT: "12691"
  PGSSLMODE: require
  PGUSER: avnadmin
  POSTGRESQL_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  POSTGRESQL_DATABASE: defaultdb
  POSTGRESQL_DATABASE_URI: postgres://avnadmin:${aiven /v1/project/shop/service/importing?include_secrets=true /service/users/0/password}@importing-shop.aiven.example:12691/defaultdb?sslmode=require
  POSTGRESQL_HOST: importing-shop.aiven.example
  POSTGRESQL_PASSWORD: ${aiven /v1/project/shop/service/importing?include_secrets=true /service/users/0/password}
  POSTGRESQL_PORT: "12691"
  POSTGRESQL_SSLMODE: require
  POSTGRESQL_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:42Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:host\":{},\"f:password\":{},\"f:port\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:42Z"
  name: importing-source
  namespace: aiven
  uid: fbc88542-0023-4070-83ab-15847be9cae1
stringData:
  host: older.example.com
  password: kept
  port: "5432"
  username: exporter
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\",\"POSTGRESQL_CA_CERT\",\"POSTGRESQL_DATABASE\",\"POSTGRESQL_DATABASE_URI\",\"POSTGRESQL_HOST\",\"POSTGRESQL_PASSWORD\",\"POSTGRESQL_PORT\",\"POSTGRESQL_SSLMODE\",\"POSTGRESQL_USER\"],\"object\":\"aiven/inherited\",\"owner\":\"PostgreSQL.aiven.io/aiven/inherited\"}"
  creationTimestamp: "2026-12-25T18:15:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"5b333423-fb26-43f6-b3b1-36fe812b6637\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:41Z"
  name: inherited
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: inherited
    uid: 5b333423-fb26-43f6-b3b1-36fe812b6637
  uid: 21115ae9-6473-4251-a104-f5a11007b4f4
stringData:
  DATABASE_URI: postgres://avnadmin:${aiven /v1/project/shop/service/inherited?include_secrets=true /service/users/0/password}@inherited-shop.aiven.example:12691/defaultdb?sslmode=require
  PGDATABASE: defaultdb
  PGHOST: inherited-shop.aiven.example
  PGPASSWORD: ${aiven /v1/project/shop/service/inherited?include_secrets=true /service/users/0/password}
  PGPORT: "12691"
  PGSSLMODE: require
  PGUSER: avnadmin
  POSTGRESQL_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  POSTGRESQL_DATABASE: defaultdb
  POSTGRESQL_DATABASE_URI: postgres://avnadmin:${aiven /v1/project/shop/service/inherited?include_secrets=true /service/users/0/password}@inherited-shop.aiven.example:12691/defaultdb?sslmode=require
  POSTGRESQL_HOST: inherited-shop.aiven.example
  POSTGRESQL_PASSWORD: ${aiven /v1/project/shop/service/inherited?include_secrets=true /service/users/0/password}
  POSTGRESQL_PORT: "12691"
  POSTGRESQL_SSLMODE: require
  POSTGRESQL_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"MYSQL_CA_CERT\",\"MYSQL_DATABASE\",\"MYSQL_HOST\",\"MYSQL_PASSWORD\",\"MYSQL_PORT\",\"MYSQL_REPLICA_URI\",\"MYSQL_SSL_MODE\",\"MYSQL_URI\",\"MYSQL_USER\"],\"object\":\"aiven/ledger\",\"owner\":\"MySQL.aiven.io/aiven/ledger\"}"
  creationTimestamp: "2026-12-25T18:15:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:MYSQL_CA_CERT\":{},\"f:MYSQL_DATABASE\":{},\"f:MYSQL_HOST\":{},\"f:MYSQL_PASSWORD\":{},\"f:MYSQL_PORT\":{},\"f:MYSQL_REPLICA_URI\":{},\"f:MYSQL_SSL_MODE\":{},\"f:MYSQL_URI\":{},\"f:MYSQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"111a4134-ea81-47e7-a1f1-d65d96877f74\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:41Z"
  name: ledger
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: MySQL
    name: ledger
    uid: 111a4134-ea81-47e7-a1f1-d65d96877f74
  uid: 0d364945-2170-4f5e-b412-d28c71ae641a
stringData:
  MYSQL_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  MYSQL_DATABASE: defaultdb
  MYSQL_HOST: ledger-shop.aiven.example
  MYSQL_PASSWORD: ${aiven /v1/project/shop/service/ledger?include_secrets=true /service/users/0/password}
  MYSQL_PORT: "12691"
  MYSQL_REPLICA_URI: ""
  MYSQL_SSL_MODE: REQUIRED
  MYSQL_URI: mysql://avnadmin:${aiven /v1/project/shop/service/ledger?include_secrets=true /service/users/0/password}@ledger-shop.aiven.example:12691/defaultdb?ssl-mode=REQUIRED
  MYSQL_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"KAFKA_ACCESS_CERT\",\"KAFKA_ACCESS_KEY\",\"KAFKA_CA_CERT\",\"KAFKA_HOST\",\"KAFKA_PASSWORD\",\"KAFKA_PORT\",\"KAFKA_SASL_HOST\",\"KAFKA_SASL_PORT\",\"KAFKA_SCHEMA_REGISTRY_HOST\",\"KAFKA_SCHEMA_REGISTRY_PORT\",\"KAFKA_USERNAME\",\"aiven-rotation-published-at\"],\"object\":\"aiven/legacy\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/legacy\"}"
  creationTimestamp: "2026-12-25T18:15:42Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:KAFKA_ACCESS_CERT\":{},\"f:KAFKA_ACCESS_KEY\":{},\"f:KAFKA_CA_CERT\":{},\"f:KAFKA_HOST\":{},\"f:KAFKA_PORT\":{},\"f:KAFKA_SASL_HOST\":{},\"f:KAFKA_SASL_PORT\":{},\"f:KAFKA_SCHEMA_REGISTRY_HOST\":{},\"f:KAFKA_SCHEMA_REGISTRY_PORT\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"c0648ccc-59ba-45da-af90-4406b74ca1b0\\\"}\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:42Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:KAFKA_PASSWORD\":{},\"f:KAFKA_USERNAME\":{},\"f:aiven-rotation-published-at\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:15:42Z"
  name: legacy
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUserRotation
    name: legacy
    uid: c0648ccc-59ba-45da-af90-4406b74ca1b0
  uid: c85ad37e-57e4-4ef9-b812-2f2270ad2c9a
stringData:
  KAFKA_ACCESS_CERT: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/6/access_cert}
  KAFKA_ACCESS_KEY: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/6/access_key}
  KAFKA_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  KAFKA_HOST: events-shop.aiven.example
  KAFKA_PASSWORD: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/6/password}
  KAFKA_PORT: "12691"
  KAFKA_SASL_HOST: events-shop.aiven.example
  KAFKA_SASL_PORT: "12702"
  KAFKA_SCHEMA_REGISTRY_HOST: events-shop.aiven.example
  KAFKA_SCHEMA_REGISTRY_PORT: "12692"
  KAFKA_USERNAME: legacy-b
  aiven-rotation-published-at: "2026-12-25T18:15:42Z"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"aiven/legacy-serviceuserrotation-state\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/legacy\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:42Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:edition\":{},\"f:password\":{},\"f:request\":{},\"f:since\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:42Z"
  name: legacy-serviceuserrotation-state
  namespace: aiven
  uid: 6fd2b3f4-e222-4b56-8485-b29acb037981
stringData:
  edition: "0"
  password: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/6/password}
  request: ""
  since: "2026-12-25T18:15:42Z"
  username: legacy-b
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"HOST\",\"OPENSEARCH_HOST\",\"OPENSEARCH_PASSWORD\",\"OPENSEARCH_PORT\",\"OPENSEARCH_URI\",\"OPENSEARCH_USER\",\"PASSWORD\",\"PORT\",\"USER\"],\"object\":\"aiven/logs\",\"owner\":\"OpenSearch.aiven.io/aiven/logs\"}"
  creationTimestamp: "2026-12-25T18:15:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:HOST\":{},\"f:OPENSEARCH_HOST\":{},\"f:OPENSEARCH_PASSWORD\":{},\"f:OPENSEARCH_PORT\":{},\"f:OPENSEARCH_URI\":{},\"f:OPENSEARCH_USER\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"49b30bef-2311-46bb-8917-eb8f1fe9e857\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:41Z"
  name: logs
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: OpenSearch
    name: logs
    uid: 49b30bef-2311-46bb-8917-eb8f1fe9e857
  uid: 9a761bba-9967-449b-a6ae-5b6fca7de9cd
stringData:
  HOST: logs-shop.aiven.example
  OPENSEARCH_HOST: logs-shop.aiven.example
  OPENSEARCH_PASSWORD: ${aiven /v1/project/shop/service/logs?include_secrets=true /service/connection_info/opensearch_password}
  OPENSEARCH_PORT: "12691"
  OPENSEARCH_URI: https://avnadmin:${aiven /v1/project/shop/service/logs?include_secrets=true /service/connection_info/opensearch_password}@logs-shop.aiven.example:12691
  OPENSEARCH_USER: avnadmin
  PASSWORD: ${aiven /v1/project/shop/service/logs?include_secrets=true /service/connection_info/opensearch_password}
  PORT: "12691"
  USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\",\"POSTGRESQL_CA_CERT\",\"POSTGRESQL_DATABASE\",\"POSTGRESQL_DATABASE_URI\",\"POSTGRESQL_HOST\",\"POSTGRESQL_PASSWORD\",\"POSTGRESQL_PORT\",\"POSTGRESQL_SSLMODE\",\"POSTGRESQL_USER\"],\"object\":\"aiven/orders-admin\",\"owner\":\"PostgreSQL.aiven.io/aiven/orders\"}"
  creationTimestamp: "2026-12-25T18:15:34Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"0bf21360-eb65-4910-9646-27d3e3e46a30\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:34Z"
  name: orders-admin
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: orders
    uid: 0bf21360-eb65-4910-9646-27d3e3e46a30
  uid: 6d812925-55eb-4d81-8562-cc3a54137f9c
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
  creationTimestamp: "2026-12-25T18:15:34Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DB_ACCESS_CERT\":{},\"f:DB_ACCESS_KEY\":{},\"f:DB_CA_CERT\":{},\"f:DB_HOST\":{},\"f:DB_PASSWORD\":{},\"f:DB_PORT\":{},\"f:DB_USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"105f4dad-b8db-4214-b93b-2ea7e7a76457\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:34Z"
  name: orders-app
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUser
    name: orders-app
    uid: 105f4dad-b8db-4214-b93b-2ea7e7a76457
  uid: f401aa5b-04ac-46bf-92f9-09a20d305cc1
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
  creationTimestamp: "2026-12-25T18:15:35Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CONNECTIONPOOL_CA_CERT\":{},\"f:CONNECTIONPOOL_DATABASE\":{},\"f:CONNECTIONPOOL_DATABASE_URI\":{},\"f:CONNECTIONPOOL_HOST\":{},\"f:CONNECTIONPOOL_NAME\":{},\"f:CONNECTIONPOOL_PASSWORD\":{},\"f:CONNECTIONPOOL_PORT\":{},\"f:CONNECTIONPOOL_SSLMODE\":{},\"f:CONNECTIONPOOL_USER\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"394c486e-908d-43fa-85f8-9e1d2c68154f\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:35Z"
  name: orders-pool
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ConnectionPool
    name: orders-pool
    uid: 394c486e-908d-43fa-85f8-9e1d2c68154f
  uid: 20156dd6-e6c1-4918-8d8c-644a661d06bf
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
    bowline.dev/managed: "{\"keys\":[\"VALKEY_HOST\",\"VALKEY_PASSWORD\",\"VALKEY_PORT\",\"VALKEY_SSL\",\"VALKEY_USER\"],\"object\":\"aiven/sessions\",\"owner\":\"Valkey.aiven.io/aiven/sessions\"}"
  creationTimestamp: "2026-12-25T18:15:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:VALKEY_HOST\":{},\"f:VALKEY_PASSWORD\":{},\"f:VALKEY_PORT\":{},\"f:VALKEY_SSL\":{},\"f:VALKEY_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"55ca7396-b365-4328-b393-c07faf25efee\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:41Z"
  name: sessions
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Valkey
    name: sessions
    uid: 55ca7396-b365-4328-b393-c07faf25efee
  uid: 46d25e9c-f688-4128-a028-c177116088f6
stringData:
  VALKEY_HOST: sessions-shop.aiven.example
  VALKEY_PASSWORD: ${aiven /v1/project/shop/service/sessions?include_secrets=true /service/connection_info/valkey_password}
  VALKEY_PORT: "12691"
  VALKEY_SSL: required
  VALKEY_USER: default
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"CA_CERT\",\"PROJECT_CA_CERT\"],\"object\":\"aiven/shop-archive\",\"owner\":\"Project.aiven.io/aiven/shop-archive\"}"
  creationTimestamp: "2026-12-25T18:15:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CA_CERT\":{},\"f:PROJECT_CA_CERT\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"3ed61964-0b66-432e-a07e-25f736c39d09\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:41Z"
  name: shop-archive
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Project
    name: shop-archive
    uid: 3ed61964-0b66-432e-a07e-25f736c39d09
  uid: 0625e4df-e8e9-479e-91bf-d83b98619e61
stringData:
  CA_CERT: ${aiven /v1/project/shop-archive/kms/ca /certificate}
  PROJECT_CA_CERT: ${aiven /v1/project/shop-archive/kms/ca /certificate}
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"CA_CERT\",\"PROJECT_CA_CERT\"],\"object\":\"aiven/shop-invoiced\",\"owner\":\"Project.aiven.io/aiven/shop-invoiced\"}"
  creationTimestamp: "2026-12-25T18:15:42Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CA_CERT\":{},\"f:PROJECT_CA_CERT\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"9c4dd3fa-1fe3-443f-b9df-5767421ee2ef\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:42Z"
  name: shop-invoiced
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Project
    name: shop-invoiced
    uid: 9c4dd3fa-1fe3-443f-b9df-5767421ee2ef
  uid: 6e1874a1-ea7c-43e7-9dc0-27f6e44e67c2
stringData:
  CA_CERT: ${aiven /v1/project/shop-invoiced/kms/ca /certificate}
  PROJECT_CA_CERT: ${aiven /v1/project/shop-invoiced/kms/ca /certificate}
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"ORGANIZATIONPROJECT_CA_CERT\"],\"object\":\"aiven/shop-sandbox\",\"owner\":\"OrganizationProject.aiven.io/aiven/shop-sandbox\"}"
  creationTimestamp: "2026-12-25T18:15:39Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:ORGANIZATIONPROJECT_CA_CERT\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"63213ecb-d3db-4cc5-b25a-1949e6479536\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:39Z"
  name: shop-sandbox
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: OrganizationProject
    name: shop-sandbox
    uid: 63213ecb-d3db-4cc5-b25a-1949e6479536
  uid: 397107ec-7ba7-40c9-8e56-529f20e8a92d
stringData:
  ORGANIZATIONPROJECT_CA_CERT: ${aiven /v1/project/shop-sandbox/kms/ca /certificate}
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"FLINK_HOST\",\"FLINK_HOSTS\",\"FLINK_PASSWORD\",\"FLINK_URI\",\"FLINK_USER\"],\"object\":\"aiven/streams\",\"owner\":\"Flink.aiven.io/aiven/streams\"}"
  creationTimestamp: "2026-12-25T18:15:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:FLINK_HOST\":{},\"f:FLINK_HOSTS\":{},\"f:FLINK_PASSWORD\":{},\"f:FLINK_URI\":{},\"f:FLINK_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"dfa6e902-5428-42fb-a096-456eed5b9d34\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:40Z"
  name: streams
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Flink
    name: streams
    uid: dfa6e902-5428-42fb-a096-456eed5b9d34
  uid: 5e44f120-ad39-4dfc-a7ed-55f7c5a4e62e
stringData:
  FLINK_HOST: streams-shop.aiven.example
  FLINK_HOSTS: streams-shop.aiven.example:12691
  FLINK_PASSWORD: ${aiven /v1/project/shop/service/streams?include_secrets=true /service/users/0/password}
  FLINK_URI: https://avnadmin:${aiven /v1/project/shop/service/streams?include_secrets=true /service/users/0/password}@streams-shop.aiven.example:12691
  FLINK_USER: avnadmin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"CLICKHOUSE_HOST\",\"CLICKHOUSE_PASSWORD\",\"CLICKHOUSE_PORT\",\"CLICKHOUSE_USER\",\"HOST\",\"PASSWORD\",\"PORT\",\"USER\"],\"object\":\"aiven/warehouse\",\"owner\":\"Clickhouse.aiven.io/aiven/warehouse\"}"
  creationTimestamp: "2026-12-25T18:15:40Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CLICKHOUSE_HOST\":{},\"f:CLICKHOUSE_PASSWORD\":{},\"f:CLICKHOUSE_PORT\":{},\"f:CLICKHOUSE_USER\":{},\"f:HOST\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"5fcfd8a2-9239-4b8a-9180-29a001080107\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:40Z"
  name: warehouse
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Clickhouse
    name: warehouse
    uid: 5fcfd8a2-9239-4b8a-9180-29a001080107
  uid: 02e7f844-8e95-4f58-bcc9-c846e6c42383
stringData:
  CLICKHOUSE_HOST: warehouse-shop.aiven.example
  CLICKHOUSE_PASSWORD: ${aiven /v1/project/shop/service/warehouse?include_secrets=true /service/users/0/password}
  CLICKHOUSE_PORT: "12691"
  CLICKHOUSE_USER: avnadmin
  HOST: warehouse-shop.aiven.example
  PASSWORD: ${aiven /v1/project/shop/service/warehouse?include_secrets=true /service/users/0/password}
  PORT: "12691"
  USER: avnadmin
type: Opaque
