---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T15:04:16Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:16Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:17Z"
  name: gateway-certs
  namespace: merges
  uid: 1a189448-5bd2-49e4-a5bc-18405bbd28cb
spec:
  onConflict: Error
  sources:
  - keys:
      tls.crt: "{name}.crt"
      tls.key: "{name}.key"
    kind: Secret
    optional: false
    selector:
      matchLabels:
        gateway: public
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:17Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  keys: 4
  observedGeneration: 1
  secretName: gateway-certs
  sources:
  - kind: Secret
    name: blog-tls
    namespace: merges
  - kind: Secret
    name: shop-tls
    namespace: merges
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T15:04:17Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{},\"f:target\":{\"f:template\":{\"f:DATABASE_URL\":{}},\"f:templateOnly\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:17Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:17Z"
  name: shop-env
  namespace: merges
  uid: 94074d8e-8fb0-401f-9f38-d40ddf12895f
spec:
  onConflict: Error
  sources:
  - kind: ConfigMap
    name: shop-config
    optional: false
  - kind: Secret
    name: shop-login
    optional: false
  target:
    template:
      DATABASE_URL: postgres://shop:{{ .password | urlquery }}@{{ .host }}/shop
    templateOnly: true
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:17Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  keys: 1
  observedGeneration: 1
  secretName: shop-env
  sources:
  - kind: ConfigMap
    name: shop-config
    namespace: merges
  - kind: Secret
    name: shop-login
    namespace: merges
---
apiVersion: certmerge.lecentre.net/v1alpha1
kind: CertMerge
metadata:
  creationTimestamp: "2026-12-25T15:04:17Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: certmerge.lecentre.net/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:name\":{},\"f:namespace\":{},\"f:secretlist\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:17Z"
  - apiVersion: certmerge.lecentre.net/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:17Z"
  - apiVersion: certmerge.lecentre.net/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:items\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:updatedTimestamp\":{},\"f:uptodate\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:18Z"
  name: gateway
  namespace: merges
  uid: 246e9ea9-01f9-4372-ab43-d1f8a79b66b2
spec:
  name: certificates
  namespace: gateway
  secretlist:
  - name: shop-tls
    namespace: merges
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:04:17Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  items:
  - name: shop-tls
    namespace: merges
  observedGeneration: 1
  sources:
  - kind: Secret
    name: shop-tls
    namespace: merges
  updatedTimestamp: "2026-12-25T15:04:17Z"
  uptodate: true
  version: "1"
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:16Z"
  labels:
    gateway: public
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:gateway\":{}}},\"f:stringData\":{\"f:tls.crt\":{},\"f:tls.key\":{}},\"f:type\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:16Z"
  name: blog-tls
  namespace: merges
  uid: aa1b0f75-b42c-4089-80b3-dc2ab44afdb0
stringData:
  tls.crt: the blog's certificate
  tls.key: the blog's key
type: kubernetes.io/tls
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"merges/gateway-certs\",\"owner\":\"SecretMerge.bowline.dev/merges/gateway-certs\"}"
  creationTimestamp: "2026-12-25T15:04:17Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:blog-tls.crt\":{},\"f:blog-tls.key\":{},\"f:shop-tls.crt\":{},\"f:shop-tls.key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"1a189448-5bd2-49e4-a5bc-18405bbd28cb\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:17Z"
  name: gateway-certs
  namespace: merges
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: gateway-certs
    uid: 1a189448-5bd2-49e4-a5bc-18405bbd28cb
  uid: fb15714f-8ef8-48de-92f9-7eaa0dc5f0ec
stringData:
  blog-tls.crt: the blog's certificate
  blog-tls.key: the blog's key
  shop-tls.crt: the shop's certificate
  shop-tls.key: the shop's key
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"merges/shop-env\",\"owner\":\"SecretMerge.bowline.dev/merges/shop-env\"}"
  creationTimestamp: "2026-12-25T15:04:17Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"94074d8e-8fb0-401f-9f38-d40ddf12895f\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:17Z"
  name: shop-env
  namespace: merges
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: shop-env
    uid: 94074d8e-8fb0-401f-9f38-d40ddf12895f
  uid: 9b466f3b-dc24-468d-af84-1c2508d95198
stringData:
  DATABASE_URL: postgres://shop:p%40ss@db.example.com/shop
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:16Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:password\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:16Z"
  name: shop-login
  namespace: merges
  uid: 688e9f8b-2f72-4064-ba0f-9e0923f97c59
stringData:
  password: p@ss
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:16Z"
  labels:
    gateway: public
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:gateway\":{}}},\"f:stringData\":{\"f:tls.crt\":{},\"f:tls.key\":{}},\"f:type\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:16Z"
  name: shop-tls
  namespace: merges
  uid: da43a5e3-3c67-4d6f-8d48-2b13de9a0706
stringData:
  tls.crt: the shop's certificate
  tls.key: the shop's key
type: kubernetes.io/tls
---
apiVersion: v1
data:
  host: db.example.com
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T15:04:16Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:host\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:16Z"
  name: shop-config
  namespace: merges
  uid: 70ecf58c-65de-4cb6-b86d-30cbf8404dfb
