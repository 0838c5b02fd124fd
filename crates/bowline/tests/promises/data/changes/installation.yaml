---
home: t45cee405
taken: "2026-12-31T04:50:27Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:50:26Z"
  labels:
    kubernetes.io/metadata.name: t45cee405
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:50:26Z"
  name: t45cee405
  uid: 587d8da2-1aac-4958-a262-be22f2a2a715
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-31T04:50:27Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:50:27Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:50:27Z"
  name: a
  namespace: t45cee405
  uid: 6a62c80e-421d-4b39-a41e-7f6fb9b421ea
spec:
  onConflict: Error
  sources:
  - kind: Secret
    name: source
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:50:27Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t45cee405
  keys: 1
  observedGeneration: 1
  secretName: a
  sources:
  - kind: Secret
    name: source
    namespace: t45cee405
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-31T04:50:27Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:50:27Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:installation\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:50:27Z"
  name: b
  namespace: t45cee405
  uid: bdda5a85-50c5-4dcf-b88e-99048a1ebc84
spec:
  onConflict: Error
  sources:
  - kind: Secret
    name: source
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:50:27Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  installation: t45cee405
  keys: 1
  observedGeneration: 1
  secretName: b
  sources:
  - kind: Secret
    name: source
    namespace: t45cee405
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t45cee405/a\",\"owner\":\"SecretMerge.bowline.dev/t45cee405/a\"}"
  creationTimestamp: "2026-12-31T04:50:27Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:n\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6a62c80e-421d-4b39-a41e-7f6fb9b421ea\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:50:27Z"
  name: a
  namespace: t45cee405
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: a
    uid: 6a62c80e-421d-4b39-a41e-7f6fb9b421ea
  uid: eb45b0c2-f7d4-4d73-b274-02fe7f1d5fa4
stringData:
  "n": "1"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t45cee405/b\",\"owner\":\"SecretMerge.bowline.dev/t45cee405/b\"}"
  creationTimestamp: "2026-12-31T04:50:27Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:n\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"bdda5a85-50c5-4dcf-b88e-99048a1ebc84\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:50:27Z"
  name: b
  namespace: t45cee405
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: b
    uid: bdda5a85-50c5-4dcf-b88e-99048a1ebc84
  uid: 309d892c-fe3b-42e3-b5f9-1a32966c6568
stringData:
  "n": "1"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:50:27Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:n\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:50:27Z"
  name: source
  namespace: t45cee405
  uid: 24c9e504-d37e-460f-ad78-b734929b761a
stringData:
  "n": "1"
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:50:27Z"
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
    time: "2026-12-31T04:50:27Z"
  name: bowline-t45cee405-merge-certmerge
  namespace: t45cee405
  uid: d2e31742-f984-49de-953e-ebb31ad96f8d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:50:26Z"
  name: default
  namespace: t45cee405
  uid: 8d7ddd77-02b7-43f3-a7b0-49f5c82c6d52
