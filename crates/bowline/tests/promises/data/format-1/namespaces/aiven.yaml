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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: warehouse
  namespace: aiven
  uid: f72a903c-6a17-4edf-8c7c-989c4b637b27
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:03Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: streams
  namespace: aiven
  uid: 2d4fe05d-e08e-4ef5-bfe9-e81cb4fb7bd3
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:03Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: charts
  namespace: aiven
  uid: 07ec4a38-9a7b-4f48-9f42-c880c02c2561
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: bus
  namespace: aiven
  uid: cc2fe8d3-3610-4b89-b71c-f9e4f34643ed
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: bridge
  namespace: aiven
  uid: b4404126-3e7c-4894-96ec-94c0cd3a938e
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: ledger
  namespace: aiven
  uid: 1786969d-7dc5-42ac-9ccd-bef3cd2307e2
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: logs
  namespace: aiven
  uid: 70211840-91df-4b24-9c69-1987c36a0051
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
    bowline.dev/needs: Secret/aiven/aiven-token
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}}},\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: inherited
  namespace: aiven
  uid: 37552b42-b83f-4cf6-9d21-2c996768d1f9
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Aiven differs from the spec in plan, as it did before Bowline took over. To apply the spec, edit it or annotate the object bowline.dev/enforce=true
    observedGeneration: 1
    reason: Takeover
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:01:57Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:connInfoSecretTarget\":{\"f:name\":{}},\"f:plan\":{},\"f:project\":{},\"f:userConfig\":{\"f:ip_filter\":{},\"f:pg_version\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:57Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:01:58Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:01:58Z"
  name: orders
  namespace: aiven
  uid: 36fdec1b-e277-462a-829e-4ceac349430d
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
  - lastTransitionTime: "2026-12-25T18:01:58Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:57Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:01:58Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:plan\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: sessions
  namespace: aiven
  uid: a058261d-ba85-4b17-ac4b-943be3049e32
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:countryCode\":{},\"f:tags\":{\"f:stage\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:availableCredits\":{},\"f:conditions\":{},\"f:estimatedBalance\":{},\"f:paymentMethod\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: shop-archive
  namespace: aiven
  uid: 768aa7da-2e99-4aba-ad65-731dd80a0901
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
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  estimatedBalance: "0.00"
  paymentMethod: card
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:cloudName\":{},\"f:networkCidr\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: north
  namespace: aiven
  uid: 192338b5-0414-4b1a-b071-af190728abba
spec:
  authSecretRef:
    key: token
    name: aiven-token
  cloudName: google-europe-north1
  networkCidr: 10.1.0.0/24
  project: shop
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:01:57Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}},\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:57Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:01:58Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:type\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:01:58Z"
  name: orders-app
  namespace: aiven
  uid: e9252073-874b-4e0f-9ee2-5cf50b001541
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
  - lastTransitionTime: "2026-12-25T18:01:58Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:57Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:01:58Z"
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
  creationTimestamp: "2026-12-25T18:01:57Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:57Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:01:58Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:01:58Z"
  name: orders
  namespace: aiven
  uid: 3f057223-c97c-4e57-859f-987715be7b56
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
  - lastTransitionTime: "2026-12-25T18:01:58Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:57Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:01:58Z"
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
  creationTimestamp: "2026-12-25T18:01:57Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:databaseName\":{},\"f:poolMode\":{},\"f:poolSize\":{},\"f:project\":{},\"f:serviceName\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:57Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:01:59Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:01:59Z"
  name: orders-pool
  namespace: aiven
  uid: fe9c22af-704e-457e-8fe7-3e39b79d2728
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
  - lastTransitionTime: "2026-12-25T18:01:59Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:57Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:01:59Z"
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
  creationTimestamp: "2026-12-25T18:02:00Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:config\":{\"f:cleanup_policy\":{},\"f:retention_ms\":{}},\"f:partitions\":{},\"f:project\":{},\"f:replication\":{},\"f:serviceName\":{},\"f:tags\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:00Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:01Z"
  name: orders
  namespace: aiven
  uid: 6ee2c374-c34a-4c08-b6c8-f64f0caba422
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
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:01Z"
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
  creationTimestamp: "2026-12-25T18:02:00Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:permission\":{},\"f:project\":{},\"f:serviceName\":{},\"f:topic\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:00Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:01Z"
  name: checkout-writes-orders
  namespace: aiven
  uid: 953a4ca7-bf4a-4c79-9e18-c392316ef15f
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
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:01Z"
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
  creationTimestamp: "2026-12-25T18:02:01Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:operation\":{},\"f:patternType\":{},\"f:permissionType\":{},\"f:principal\":{},\"f:project\":{},\"f:resourceName\":{},\"f:resourceType\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:01Z"
  name: reports-read-orders
  namespace: aiven
  uid: 704de97b-70d0-4317-beed-87e3e9d9603a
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
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:01Z"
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
  creationTimestamp: "2026-12-25T18:02:01Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:permission\":{},\"f:project\":{},\"f:resource\":{},\"f:serviceName\":{},\"f:username\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:acl_id\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:01Z"
  name: reports-read-schemas
  namespace: aiven
  uid: 12fafb26-127a-4dee-9991-8c5e5f5daa5a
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
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:01Z"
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
  creationTimestamp: "2026-12-25T18:02:01Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:consumerByteRate\":{},\"f:project\":{},\"f:requestPercentage\":{},\"f:serviceName\":{},\"f:user\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:01Z"
  name: reports
  namespace: aiven
  uid: 911d3b35-52fe-4a9a-9273-54bef454468b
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
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:01Z"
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
  creationTimestamp: "2026-12-25T18:02:01Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:compatibilityLevel\":{},\"f:project\":{},\"f:schema\":{},\"f:serviceName\":{},\"f:subjectName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:02Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:02Z"
  name: orders-value
  namespace: aiven
  uid: 52ed1d07-efa8-4569-a0be-f0c78d2b04e2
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
  - lastTransitionTime: "2026-12-25T18:02:02Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:02Z"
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
    bowline.dev/remembered: "{\"digest\":\"489ebdc8e26d9d6075f45e75\",\"key\":\"59296471\"}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:64443\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"aiven\"},{\"kind\":\"Secret\",\"name\":\"archive-db\",\"namespace\":\"aiven\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-25T18:02:01Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connectorClass\":{},\"f:project\":{},\"f:serviceName\":{},\"f:userConfig\":{\"f:connection.password\":{},\"f:connection.url\":{},\"f:connection.user\":{},\"f:topics\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:pluginStatus\":{\".\":{},\"f:author\":{},\"f:class\":{},\"f:docUrl\":{},\"f:title\":{},\"f:type\":{},\"f:version\":{}},\"f:state\":{},\"f:tasksStatus\":{\".\":{},\"f:failed\":{},\"f:paused\":{},\"f:running\":{},\"f:stackTrace\":{},\"f:total\":{},\"f:unassigned\":{},\"f:unknown\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:01Z"
  name: orders-archive
  namespace: aiven
  uid: de47d0bc-cba9-4e86-93a7-5c8a0757a11f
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
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:01Z"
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
  creationTimestamp: "2026-12-25T18:01:59Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:59Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:00Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:uuid\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:00Z"
  name: dashboard
  namespace: aiven
  uid: 72a41d29-abb0-4893-aad1-30f59ac33424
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
  - lastTransitionTime: "2026-12-25T18:02:00Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:59Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:00Z"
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
  creationTimestamp: "2026-12-25T18:01:59Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:59Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:00Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:00Z"
  name: sales
  namespace: aiven
  uid: 0e5b5c47-b281-455f-985a-8755e121f821
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:00Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:59Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:00Z"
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
  creationTimestamp: "2026-12-25T18:01:59Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:role\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:59Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:00Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:00Z"
  name: reader
  namespace: aiven
  uid: 583480d6-fa9a-4edb-9499-0d4f38d552dd
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  role: reader
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:00Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:59Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:00Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:role\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:04Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:04Z"
  name: steward
  namespace: aiven
  uid: 3161f608-134b-4400-b62d-81a87493c4e5
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  role: steward
  serviceName: analytics
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:04Z"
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
  creationTimestamp: "2026-12-25T18:01:59Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:privilegeGrants\":{},\"f:project\":{},\"f:roleGrants\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:59Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:00Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{\".\":{},\"f:privilegeGrants\":{},\"f:roleGrants\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:00Z"
  name: dashboard-reads-sales
  namespace: aiven
  uid: 13cfe871-f888-4372-b1ef-236f11d0997e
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
  - lastTransitionTime: "2026-12-25T18:02:00Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:59Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:00Z"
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
  creationTimestamp: "2026-12-25T18:02:03Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:privilegeGrants\":{},\"f:project\":{},\"f:roleGrants\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:05Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:state\":{\".\":{},\"f:privilegeGrants\":{},\"f:roleGrants\":{}}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:05Z"
  name: with-options
  namespace: aiven
  uid: 5f1b3c65-499c-4d0d-af6f-645998a8fe21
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
  - lastTransitionTime: "2026-12-25T18:02:05Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:04Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:05Z"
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
  creationTimestamp: "2026-12-25T18:02:02Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:acls\":{\"k:{\\\"username\\\":\\\"storefront\\\"}\":{\".\":{},\"f:rules\":{},\"f:username\":{}}},\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:enabled\":{},\"f:project\":{},\"f:serviceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:02Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:03Z"
  name: search
  namespace: aiven
  uid: db0dc3fa-e983-437d-b199-997fa9d8bb07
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
  - lastTransitionTime: "2026-12-25T18:02:03Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:02Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:03Z"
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
  creationTimestamp: "2026-12-25T18:02:02Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:destinationEndpointRef\":{\"f:name\":{}},\"f:integrationType\":{},\"f:project\":{},\"f:sourceServiceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:02Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:03Z"
  name: db-autoscaler
  namespace: aiven
  uid: 4ef5058e-03eb-4454-b68b-5d4c73b25b9f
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
  - lastTransitionTime: "2026-12-25T18:02:03Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:02Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:03Z"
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
  creationTimestamp: "2026-12-25T18:02:02Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:autoscaler\":{\"f:autoscaling\":{}},\"f:endpointName\":{},\"f:endpointType\":{},\"f:project\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:02Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:03Z"
  name: disk-autoscaler
  namespace: aiven
  uid: 0224d5b5-a185-4086-ba1c-9ece67d4e646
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
  - lastTransitionTime: "2026-12-25T18:02:03Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:02Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:03Z"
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
  creationTimestamp: "2026-12-25T18:02:02Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:billingGroupId\":{},\"f:organizationId\":{},\"f:parentId\":{},\"f:projectId\":{},\"f:tags\":{\"f:stage\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:02Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:03Z"
  name: shop-sandbox
  namespace: aiven
  uid: 4497103b-0286-4ce6-a962-fc69c3f541fc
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
  - lastTransitionTime: "2026-12-25T18:02:03Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:02Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:03Z"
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
  creationTimestamp: "2026-12-25T18:02:02Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:autoValidationDelayDays\":{},\"f:destinationProjectName\":{},\"f:destinationServiceName\":{},\"f:organizationId\":{},\"f:sourceProjectName\":{},\"f:sourceServiceName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:02Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:03Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:03Z"
  name: staging-first
  namespace: aiven
  uid: db2d0039-b8ce-45a5-8b64-7742e7d9bfc4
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
  - lastTransitionTime: "2026-12-25T18:02:03Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:02Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:03Z"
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
  creationTimestamp: "2026-12-25T18:02:00Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:connInfoSecretTarget\":{\"f:annotations\":{\"f:bowline.dev/rollout\":{}},\"f:name\":{},\"f:prefix\":{}},\"f:project\":{},\"f:rotationInterval\":{},\"f:serviceName\":{},\"f:usernames\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:00Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:02:01Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:02:01Z"
  name: checkout
  namespace: aiven
  uid: 068a18fa-3508-4609-a680-af9d1c7ffd28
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
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-25T18:02:01Z"
    message: The next rotation is at 2027-01-24T18:02:02Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Rotation
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:01:57Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:01:57Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:01:57Z"
  name: aiven-token
  namespace: aiven
  uid: f356be7d-ba72-4aa8-8631-fe3b3cca2997
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:password\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:01Z"
  name: archive-db
  namespace: aiven
  uid: d2c3c7de-dda1-4b29-9b22-8a0f409507ad
stringData:
  password: replace-me
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"ACCESS_CERT\",\"ACCESS_KEY\",\"CA_CERT\",\"HOST\",\"KAFKA_ACCESS_CERT\",\"KAFKA_ACCESS_KEY\",\"KAFKA_CA_CERT\",\"KAFKA_HOST\",\"KAFKA_PASSWORD\",\"KAFKA_PORT\",\"KAFKA_REST_URI\",\"KAFKA_SCHEMA_REGISTRY_URI\",\"KAFKA_USERNAME\",\"PASSWORD\",\"PORT\",\"USERNAME\"],\"object\":\"aiven/bus\",\"owner\":\"Kafka.aiven.io/aiven/bus\"}"
  creationTimestamp: "2026-12-25T18:02:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:ACCESS_CERT\":{},\"f:ACCESS_KEY\":{},\"f:CA_CERT\":{},\"f:HOST\":{},\"f:KAFKA_ACCESS_CERT\":{},\"f:KAFKA_ACCESS_KEY\":{},\"f:KAFKA_CA_CERT\":{},\"f:KAFKA_HOST\":{},\"f:KAFKA_PASSWORD\":{},\"f:KAFKA_PORT\":{},\"f:KAFKA_REST_URI\":{},\"f:KAFKA_SCHEMA_REGISTRY_URI\":{},\"f:KAFKA_USERNAME\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"cc2fe8d3-3610-4b89-b71c-f9e4f34643ed\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:04Z"
  name: bus
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Kafka
    name: bus
    uid: cc2fe8d3-3610-4b89-b71c-f9e4f34643ed
  uid: 6dd6d4fb-1a3c-4f6e-94e2-486da3ee592a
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
  creationTimestamp: "2026-12-25T18:02:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:GRAFANA_HOST\":{},\"f:GRAFANA_HOSTS\":{},\"f:GRAFANA_PASSWORD\":{},\"f:GRAFANA_PORT\":{},\"f:GRAFANA_URI\":{},\"f:GRAFANA_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"07ec4a38-9a7b-4f48-9f42-c880c02c2561\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:04Z"
  name: charts
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Grafana
    name: charts
    uid: 07ec4a38-9a7b-4f48-9f42-c880c02c2561
  uid: cb70a41b-b63b-4267-a06c-57ae80cdb6cb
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
    bowline.dev/lineage: "{\"068a18fa-3508-4609-a680-af9d1c7ffd28\":{\"edition\":1}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"keys\":[\"KAFKA_ACCESS_CERT\",\"KAFKA_ACCESS_KEY\",\"KAFKA_CA_CERT\",\"KAFKA_HOST\",\"KAFKA_PASSWORD\",\"KAFKA_PORT\",\"KAFKA_SASL_HOST\",\"KAFKA_SASL_PORT\",\"KAFKA_SCHEMA_REGISTRY_HOST\",\"KAFKA_SCHEMA_REGISTRY_PORT\",\"KAFKA_USERNAME\",\"aiven-rotation-published-at\"],\"object\":\"aiven/checkout-kafka\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/checkout\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-25T18:02:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:KAFKA_ACCESS_CERT\":{},\"f:KAFKA_ACCESS_KEY\":{},\"f:KAFKA_CA_CERT\":{},\"f:KAFKA_HOST\":{},\"f:KAFKA_PASSWORD\":{},\"f:KAFKA_PORT\":{},\"f:KAFKA_SASL_HOST\":{},\"f:KAFKA_SASL_PORT\":{},\"f:KAFKA_SCHEMA_REGISTRY_HOST\":{},\"f:KAFKA_SCHEMA_REGISTRY_PORT\":{},\"f:KAFKA_USERNAME\":{},\"f:aiven-rotation-published-at\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/lineage\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"068a18fa-3508-4609-a680-af9d1c7ffd28\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:01Z"
  name: checkout-kafka
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUserRotation
    name: checkout
    uid: 068a18fa-3508-4609-a680-af9d1c7ffd28
  uid: 3a76e37d-6499-4d48-ab1d-ff6222c66f7d
stringData:
  KAFKA_ACCESS_CERT: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/3/access_cert}
  KAFKA_ACCESS_KEY: ${aiven /v1/project/shop/service/events?include_secrets=true /service/users/3/access_key}
  KAFKA_CA_CERT: ${aiven /v1/project/shop/kms/ca /certificate}
  KAFKA_HOST: events-shop.aiven.example
  KAFKA_PASSWORD: JV9Gfr84lpbnFsS4-K6V6k5bHrfDBakZ
  KAFKA_PORT: "12691"
  KAFKA_SASL_HOST: events-shop.aiven.example
  KAFKA_SASL_PORT: "12702"
  KAFKA_SCHEMA_REGISTRY_HOST: events-shop.aiven.example
  KAFKA_SCHEMA_REGISTRY_PORT: "12692"
  KAFKA_USERNAME: checkout-a
  aiven-rotation-published-at: "2026-12-25T18:02:02Z"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"aiven/checkout-serviceuserrotation-state\",\"owner\":\"ServiceUserRotation.aiven.io/aiven/checkout\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:02:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:edition\":{},\"f:password\":{},\"f:request\":{},\"f:since\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:01Z"
  name: checkout-serviceuserrotation-state
  namespace: aiven
  uid: 32aba7cf-bf4b-4d41-be53-642d828afe7f
stringData:
  edition: "1"
  password: JV9Gfr84lpbnFsS4-K6V6k5bHrfDBakZ
  request: ""
  since: "2026-12-25T18:02:02Z"
  username: checkout-a
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"CLICKHOUSEUSER_HOST\",\"CLICKHOUSEUSER_PASSWORD\",\"CLICKHOUSEUSER_PORT\",\"CLICKHOUSEUSER_USERNAME\",\"HOST\",\"PASSWORD\",\"PORT\",\"USERNAME\"],\"object\":\"aiven/dashboard-clickhouse\",\"owner\":\"ClickhouseUser.aiven.io/aiven/dashboard\"}"
  creationTimestamp: "2026-12-25T18:02:00Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CLICKHOUSEUSER_HOST\":{},\"f:CLICKHOUSEUSER_PASSWORD\":{},\"f:CLICKHOUSEUSER_PORT\":{},\"f:CLICKHOUSEUSER_USERNAME\":{},\"f:HOST\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"72a41d29-abb0-4893-aad1-30f59ac33424\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:00Z"
  name: dashboard-clickhouse
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ClickhouseUser
    name: dashboard
    uid: 72a41d29-abb0-4893-aad1-30f59ac33424
  uid: 73dee62f-db50-44b2-9944-9dfbba54dbbe
stringData:
  CLICKHOUSEUSER_HOST: analytics-shop.aiven.example
  CLICKHOUSEUSER_PASSWORD: kdqYAcEFWD129ICH-iMVQv6oW8KpvyEp
  CLICKHOUSEUSER_PORT: "12691"
  CLICKHOUSEUSER_USERNAME: dashboard
  HOST: analytics-shop.aiven.example
  PASSWORD: kdqYAcEFWD129ICH-iMVQv6oW8KpvyEp
  PORT: "12691"
  USERNAME: dashboard
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"aiven/dashboard-clickhouseuser-state\",\"owner\":\"ClickhouseUser.aiven.io/aiven/dashboard\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:01:59Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:uuid\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:00Z"
  name: dashboard-clickhouseuser-state
  namespace: aiven
  uid: bae9ce1e-9abf-418e-921a-ddf70f99f75d
stringData:
  password: kdqYAcEFWD129ICH-iMVQv6oW8KpvyEp
  uuid: ${aiven /v1/project/shop/service/analytics/clickhouse/user /users/1/uuid}
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"DATABASE_URI\",\"PGDATABASE\",\"PGHOST\",\"PGPASSWORD\",\"PGPORT\",\"PGSSLMODE\",\"PGUSER\",\"POSTGRESQL_CA_CERT\",\"POSTGRESQL_DATABASE\",\"POSTGRESQL_DATABASE_URI\",\"POSTGRESQL_HOST\",\"POSTGRESQL_PASSWORD\",\"POSTGRESQL_PORT\",\"POSTGRESQL_SSLMODE\",\"POSTGRESQL_USER\"],\"object\":\"aiven/inherited\",\"owner\":\"PostgreSQL.aiven.io/aiven/inherited\"}"
  creationTimestamp: "2026-12-25T18:02:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"37552b42-b83f-4cf6-9d21-2c996768d1f9\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:04Z"
  name: inherited
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: inherited
    uid: 37552b42-b83f-4cf6-9d21-2c996768d1f9
  uid: 6d234454-604a-4b81-afd8-6b99c594e7a7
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
  creationTimestamp: "2026-12-25T18:02:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:MYSQL_CA_CERT\":{},\"f:MYSQL_DATABASE\":{},\"f:MYSQL_HOST\":{},\"f:MYSQL_PASSWORD\":{},\"f:MYSQL_PORT\":{},\"f:MYSQL_REPLICA_URI\":{},\"f:MYSQL_SSL_MODE\":{},\"f:MYSQL_URI\":{},\"f:MYSQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"1786969d-7dc5-42ac-9ccd-bef3cd2307e2\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:04Z"
  name: ledger
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: MySQL
    name: ledger
    uid: 1786969d-7dc5-42ac-9ccd-bef3cd2307e2
  uid: cd94b9d3-838c-420b-9894-9b24f9e47bb9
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
    bowline.dev/managed: "{\"keys\":[\"HOST\",\"OPENSEARCH_HOST\",\"OPENSEARCH_PASSWORD\",\"OPENSEARCH_PORT\",\"OPENSEARCH_URI\",\"OPENSEARCH_USER\",\"PASSWORD\",\"PORT\",\"USER\"],\"object\":\"aiven/logs\",\"owner\":\"OpenSearch.aiven.io/aiven/logs\"}"
  creationTimestamp: "2026-12-25T18:02:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:HOST\":{},\"f:OPENSEARCH_HOST\":{},\"f:OPENSEARCH_PASSWORD\":{},\"f:OPENSEARCH_PORT\":{},\"f:OPENSEARCH_URI\":{},\"f:OPENSEARCH_USER\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"70211840-91df-4b24-9c69-1987c36a0051\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:04Z"
  name: logs
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: OpenSearch
    name: logs
    uid: 70211840-91df-4b24-9c69-1987c36a0051
  uid: ab71d592-a905-414f-844b-0ef70b2c174d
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
  creationTimestamp: "2026-12-25T18:01:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{},\"f:POSTGRESQL_CA_CERT\":{},\"f:POSTGRESQL_DATABASE\":{},\"f:POSTGRESQL_DATABASE_URI\":{},\"f:POSTGRESQL_HOST\":{},\"f:POSTGRESQL_PASSWORD\":{},\"f:POSTGRESQL_PORT\":{},\"f:POSTGRESQL_SSLMODE\":{},\"f:POSTGRESQL_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"36fdec1b-e277-462a-829e-4ceac349430d\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:58Z"
  name: orders-admin
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: PostgreSQL
    name: orders
    uid: 36fdec1b-e277-462a-829e-4ceac349430d
  uid: 7dcb2a55-0766-4c19-bdc9-096794dc040e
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
  creationTimestamp: "2026-12-25T18:01:58Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DB_ACCESS_CERT\":{},\"f:DB_ACCESS_KEY\":{},\"f:DB_CA_CERT\":{},\"f:DB_HOST\":{},\"f:DB_PASSWORD\":{},\"f:DB_PORT\":{},\"f:DB_USERNAME\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"e9252073-874b-4e0f-9ee2-5cf50b001541\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:58Z"
  name: orders-app
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUser
    name: orders-app
    uid: e9252073-874b-4e0f-9ee2-5cf50b001541
  uid: 2bf2051c-6d23-4614-a430-13fa3e0c7d50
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
  creationTimestamp: "2026-12-25T18:01:59Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CONNECTIONPOOL_CA_CERT\":{},\"f:CONNECTIONPOOL_DATABASE\":{},\"f:CONNECTIONPOOL_DATABASE_URI\":{},\"f:CONNECTIONPOOL_HOST\":{},\"f:CONNECTIONPOOL_NAME\":{},\"f:CONNECTIONPOOL_PASSWORD\":{},\"f:CONNECTIONPOOL_PORT\":{},\"f:CONNECTIONPOOL_SSLMODE\":{},\"f:CONNECTIONPOOL_USER\":{},\"f:DATABASE_URI\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"fe9c22af-704e-457e-8fe7-3e39b79d2728\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:59Z"
  name: orders-pool
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ConnectionPool
    name: orders-pool
    uid: fe9c22af-704e-457e-8fe7-3e39b79d2728
  uid: 1a46e44a-9912-4364-b4eb-e43275fafe3b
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
  creationTimestamp: "2026-12-25T18:02:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:VALKEY_HOST\":{},\"f:VALKEY_PASSWORD\":{},\"f:VALKEY_PORT\":{},\"f:VALKEY_SSL\":{},\"f:VALKEY_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"a058261d-ba85-4b17-ac4b-943be3049e32\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:04Z"
  name: sessions
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Valkey
    name: sessions
    uid: a058261d-ba85-4b17-ac4b-943be3049e32
  uid: a85b4fe1-afcf-4e58-ad27-0da72528482e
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
  creationTimestamp: "2026-12-25T18:02:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CA_CERT\":{},\"f:PROJECT_CA_CERT\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"768aa7da-2e99-4aba-ad65-731dd80a0901\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:04Z"
  name: shop-archive
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Project
    name: shop-archive
    uid: 768aa7da-2e99-4aba-ad65-731dd80a0901
  uid: 380a1f8c-2cce-42ac-805c-3a72c0151a36
stringData:
  CA_CERT: ${aiven /v1/project/shop-archive/kms/ca /certificate}
  PROJECT_CA_CERT: ${aiven /v1/project/shop-archive/kms/ca /certificate}
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"ORGANIZATIONPROJECT_CA_CERT\"],\"object\":\"aiven/shop-sandbox\",\"owner\":\"OrganizationProject.aiven.io/aiven/shop-sandbox\"}"
  creationTimestamp: "2026-12-25T18:02:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:ORGANIZATIONPROJECT_CA_CERT\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"4497103b-0286-4ce6-a962-fc69c3f541fc\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:03Z"
  name: shop-sandbox
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: OrganizationProject
    name: shop-sandbox
    uid: 4497103b-0286-4ce6-a962-fc69c3f541fc
  uid: edb156ef-9987-4262-ba43-52b6bd8f9b3e
stringData:
  ORGANIZATIONPROJECT_CA_CERT: ${aiven /v1/project/shop-sandbox/kms/ca /certificate}
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"keys\":[\"FLINK_HOST\",\"FLINK_HOSTS\",\"FLINK_PASSWORD\",\"FLINK_URI\",\"FLINK_USER\"],\"object\":\"aiven/streams\",\"owner\":\"Flink.aiven.io/aiven/streams\"}"
  creationTimestamp: "2026-12-25T18:02:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:FLINK_HOST\":{},\"f:FLINK_HOSTS\":{},\"f:FLINK_PASSWORD\":{},\"f:FLINK_URI\":{},\"f:FLINK_USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"2d4fe05d-e08e-4ef5-bfe9-e81cb4fb7bd3\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:04Z"
  name: streams
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Flink
    name: streams
    uid: 2d4fe05d-e08e-4ef5-bfe9-e81cb4fb7bd3
  uid: 01966087-db33-4f8e-b20a-f0be4a72f5d5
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
  creationTimestamp: "2026-12-25T18:02:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:CLICKHOUSE_HOST\":{},\"f:CLICKHOUSE_PASSWORD\":{},\"f:CLICKHOUSE_PORT\":{},\"f:CLICKHOUSE_USER\":{},\"f:HOST\":{},\"f:PASSWORD\":{},\"f:PORT\":{},\"f:USER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"f72a903c-6a17-4edf-8c7c-989c4b637b27\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:02:04Z"
  name: warehouse
  namespace: aiven
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: Clickhouse
    name: warehouse
    uid: f72a903c-6a17-4edf-8c7c-989c4b637b27
  uid: ca89d72b-f763-45af-b311-52afeee93c81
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
