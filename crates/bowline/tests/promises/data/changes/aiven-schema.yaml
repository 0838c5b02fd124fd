---
home: tcc7479fa
taken: "2026-12-30T06:47:35Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T06:47:29Z"
  labels:
    kubernetes.io/metadata.name: tcc7479fa
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T06:47:29Z"
  name: tcc7479fa
  uid: 27cf02bd-8252-41f0-9905-f8e7e41b9d98
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: aiven.io/v1alpha1
kind: KafkaSchema
metadata:
  annotations:
    bowline.dev/aiven-applied: "{\"fields\":{\"schema\":\"e7bc31a1:8d9053a68420118c4020179f\",\"schemaType\":\"1b921502b316\",\"subjectName\":\"ac8d8342bbb2\"},\"generation\":2,\"processed\":2,\"stage\":\"Served\"}"
    bowline.dev/aiven-resource: shop/kafka/a
    bowline.dev/needs: Secret/tcc7479fa/aiven-token
    bowline.dev/remembered: "{\"generation\":2,\"id\":2}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:1\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"tcc7479fa\"}]"
    controllers.aiven.io/generation-was-processed: "2"
    controllers.aiven.io/instance-is-running: "true"
    controllers.aiven.io/kafka-schema-applied: 27219caf9819c52353377d431f51389420f39f480756d068fda2a40dadd2f02d
  creationTimestamp: "2026-12-30T06:47:30Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 2
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:schemaType\":{},\"f:serviceName\":{},\"f:subjectName\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-30T06:47:30Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:schema\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-30T06:47:32Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-applied\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/remembered\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{},\"f:controllers.aiven.io/kafka-schema-applied\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T06:47:33Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:id\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-30T06:47:33Z"
  name: a
  namespace: tcc7479fa
  uid: ee63b17a-b205-4c11-bc34-636345b0eff1
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  schema: message A { map<string, B> b = 1; }
  schemaType: PROTOBUF
  serviceName: kafka
  subjectName: a
status:
  conditions:
  - lastTransitionTime: "2026-12-30T06:47:33Z"
    message: Up to date
    observedGeneration: 2
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T06:47:32Z"
    message: It exists at Aiven
    observedGeneration: 2
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-30T06:47:33Z"
    message: It is ready at Aiven
    observedGeneration: 2
    reason: CheckRunning
    status: "True"
    type: Running
  id: 2
  version: 2
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T06:47:29Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-30T06:47:29Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-30T06:47:31Z"
  name: aiven-token
  namespace: tcc7479fa
  uid: 5558e8ee-849b-4c22-b94c-173f63e14a26
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T06:47:32Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-30T06:47:32Z"
  name: bowline-identity
  namespace: tcc7479fa
  uid: c14268b7-4850-48c4-8b79-aa0618e150c5
stringData:
  cluster-id: 865f81b2eba51a1d
  digest-key: PYHI2Xq2IfgN0sfz-iASxttSkQPoIk3W
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-30T06:47:30Z"
  labels:
    app.kubernetes.io/instance: bowline
    app.kubernetes.io/name: bowline
    app.kubernetes.io/version: "0.1.0"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/version\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-30T06:47:30Z"
  name: bowline-tcc7479fa-aiven
  namespace: tcc7479fa
  uid: 40b2c918-a68d-4b4e-9449-e776c2f1ca1d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-30T06:47:29Z"
  name: default
  namespace: tcc7479fa
  uid: 19905d61-f8ae-4441-96a8-be2d64cf5fc3
