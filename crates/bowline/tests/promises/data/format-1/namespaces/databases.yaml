---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  annotations:
    bowline.dev/share-with: shop,interrupted
  creationTimestamp: "2026-12-25T14:56:36Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:36Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:36Z"
  name: mysql
  namespace: databases
  uid: afafb867-afe2-4e15-a476-43be3909e232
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
  - lastTransitionTime: "2026-12-25T14:56:36Z"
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
  creationTimestamp: "2026-12-25T14:56:26Z"
  finalizers:
  - bowline.dev/in-use
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/share-with\":{}}},\"f:spec\":{\"f:credentialsSecretRef\":{\"f:name\":{}},\"f:engine\":{},\"f:host\":{},\"f:port\":{},\"f:tls\":{\"f:mode\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:26Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:26Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:26Z"
  name: postgres
  namespace: databases
  uid: 046fca95-d925-4d6f-a2c4-cc40d3fcf4d0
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
  - lastTransitionTime: "2026-12-25T14:56:26Z"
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
  creationTimestamp: "2026-12-25T14:56:36Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:36Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T14:56:36Z"
  name: mysql
  namespace: databases
  uid: 152328df-12c0-4eb8-8e7c-f732618597eb
stringData:
  password: Pw-cd3ff5f7a46a5ae3
  username: admin4fa67cb7
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:26Z"
  finalizers:
  - bowline.dev/in-use
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/in-use\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:26Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{},\"f:username\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-25T14:56:26Z"
  name: postgres
  namespace: databases
  uid: baa4aaf3-eb83-4bfa-bcfa-9885cb16fbd9
stringData:
  password: Pw-ccb74dfc7c680168
  username: admin6f733173
type: Opaque
