---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  annotations:
    bowline.dev/share-with: shop,interrupted
  creationTimestamp: "2026-12-25T18:15:54Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:54Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:54Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:54Z"
  name: mysql
  namespace: databases
  uid: f3a96c45-70aa-4440-b627-5e5c469697fb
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
  - lastTransitionTime: "2026-12-25T18:15:54Z"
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
  creationTimestamp: "2026-12-25T18:15:47Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:47Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:47Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:47Z"
  name: postgres
  namespace: databases
  uid: 29dfad49-dde8-4934-88bc-73b0ec5a448a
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
  - lastTransitionTime: "2026-12-25T18:15:47Z"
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
  creationTimestamp: "2026-12-25T18:15:54Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:15:54Z"
  name: mysql
  namespace: databases
  uid: e0fe1b93-1747-4596-acff-bdb258d89d10
stringData:
  password: Pw-34f3120c323641d9
  username: admin541d4dee
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:47Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T18:15:47Z"
  name: postgres
  namespace: databases
  uid: 625f37dc-44d2-4360-9b60-5fd425583b25
stringData:
  password: Pw-4a5912cf49ed5027
  username: admin3df213dc
type: Opaque
