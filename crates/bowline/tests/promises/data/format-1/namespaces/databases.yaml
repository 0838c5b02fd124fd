---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  annotations:
    bowline.dev/share-with: shop,interrupted
  creationTimestamp: "2026-12-25T15:04:43Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:43Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:44Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:44Z"
  name: mysql
  namespace: databases
  uid: d8f42d3b-133d-4eb8-b021-b0fc074cf0c5
spec:
  credentialsSecretRef:
    name: mysql
  engine: MySQL
  host: localhost
  port: 63306
  tls:
    mode: Require
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:44Z"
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
    namespace: databases
  version: "8.4.2"
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  annotations:
    bowline.dev/share-with: shop,interrupted
  creationTimestamp: "2026-12-25T15:04:36Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:36Z"
  name: postgres
  namespace: databases
  uid: ac710b6e-61a8-4195-89c5-05e935f067c2
spec:
  credentialsSecretRef:
    name: postgres
  engine: PostgreSQL
  host: localhost
  port: 65432
  tls:
    mode: Require
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:36Z"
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
    namespace: databases
  version: "18.6"
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:43Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T15:04:43Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:44Z"
  name: mysql
  namespace: databases
  uid: b29642d8-d8c9-4f79-862f-8eca87ac4535
stringData:
  password: Pw-87baaee70ab26734
  username: admin8d17ba4c
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:36Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T15:04:36Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:37Z"
  name: postgres
  namespace: databases
  uid: ba8ce20f-411b-4dc1-a82d-50114fd3a633
stringData:
  password: Pw-7ddc34594a59ff8a
  username: adminbb25b3e0
type: Opaque
