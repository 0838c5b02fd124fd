---
home: t4352cb20
taken: "2026-12-31T11:39:24Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:39:19Z"
  labels:
    kubernetes.io/metadata.name: t4352cb20
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T11:39:19Z"
  name: t4352cb20
  uid: 3430062e-8192-4806-be57-b1d9dc64a0c6
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  annotations:
    bowline.dev/installation: t4352cb20
    bowline.dev/observed-generation: "1"
    bowline.dev/sources: "[{\"kind\":\"Fake\",\"name\":\"t4352cb20/a\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T11:39:20Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:fake\":{\"f:data\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T11:39:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/observed-generation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T11:39:20Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T11:39:20Z"
  name: a
  namespace: t4352cb20
  uid: 1a4dda18-dfdf-4d51-aa30-8afbcf393981
spec:
  controller: bowline
  provider:
    fake:
      data:
      - key: k
        value: "1"
status:
  capabilities: ReadWrite
  conditions:
  - lastTransitionTime: "2026-12-31T11:39:20Z"
    message: Fake accepts the store
    reason: Valid
    status: "True"
    type: Ready
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T11:39:20Z"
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
    time: "2026-12-31T11:39:20Z"
  name: bowline-t4352cb20-vault
  namespace: t4352cb20
  uid: 533441c1-34d4-4c44-9857-fb94b598f1c3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T11:39:19Z"
  name: default
  namespace: t4352cb20
  uid: 26bba809-7be4-43dc-8bbd-ee9f7564b6aa
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    bowline.dev/operator: "{\"version\":\"0.1.0\",\"modules\":[\"vault\"],\"namespaces\":[\"t4352cb20\"],\"flags\":{\"kubelet-lag\":[\"2s\"],\"poll-interval\":[\"1s\"]}}"
  creationTimestamp: "2026-12-31T11:39:20Z"
  labels:
    bowline.dev/operator: "true"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/operator\":{}},\"f:labels\":{\".\":{},\"f:bowline.dev/operator\":{}}},\"f:spec\":{\"f:acquireTime\":{},\"f:holderIdentity\":{},\"f:leaseDurationSeconds\":{},\"f:renewTime\":{}}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T11:39:22Z"
  name: bowline-t4352cb20-vault
  namespace: t4352cb20
  uid: 2f8fb933-0956-4ab9-87d3-f98ffa71de8f
spec:
  acquireTime: "2026-12-31T11:39:20.575624Z"
  holderIdentity: bowline_b4ead95a
  leaseDurationSeconds: 15
  renewTime: "2026-12-31T11:39:22.618328Z"
