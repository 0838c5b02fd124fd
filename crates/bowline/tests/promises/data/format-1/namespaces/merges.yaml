---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T14:56:02Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:02Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:03Z"
  name: gateway-certs
  namespace: merges
  uid: 54a4c03d-9237-40f1-bf3c-26b51cdabb52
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
  - lastTransitionTime: "2026-12-25T14:56:03Z"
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
  creationTimestamp: "2026-12-25T14:56:03Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{},\"f:target\":{\"f:template\":{\"f:DATABASE_URL\":{}},\"f:templateOnly\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:03Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:03Z"
  name: shop-env
  namespace: merges
  uid: 275e6fe3-497e-41c7-9a7a-ac9a407e4898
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
  - lastTransitionTime: "2026-12-25T14:56:03Z"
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
  creationTimestamp: "2026-12-25T14:56:03Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: certmerge.lecentre.net/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:name\":{},\"f:namespace\":{},\"f:secretlist\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:03Z"
  - apiVersion: certmerge.lecentre.net/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:03Z"
  - apiVersion: certmerge.lecentre.net/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:items\":{},\"f:observedGeneration\":{},\"f:sources\":{},\"f:updatedTimestamp\":{},\"f:uptodate\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:03Z"
  name: gateway
  namespace: merges
  uid: 16cfa488-7c9a-48aa-a1d8-8913b42efde7
spec:
  name: certificates
  namespace: gateway
  secretlist:
  - name: shop-tls
    namespace: merges
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:03Z"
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
  updatedTimestamp: "2026-12-25T14:56:03Z"
  uptodate: true
  version: "1"
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:01Z"
  labels:
    gateway: public
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:gateway\":{}}},\"f:stringData\":{\"f:tls.crt\":{},\"f:tls.key\":{}},\"f:type\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:01Z"
  name: blog-tls
  namespace: merges
  uid: ee2d0154-ad0b-41a5-8e27-fc90d969aa4c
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
  creationTimestamp: "2026-12-25T14:56:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:blog-tls.crt\":{},\"f:blog-tls.key\":{},\"f:shop-tls.crt\":{},\"f:shop-tls.key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"54a4c03d-9237-40f1-bf3c-26b51cdabb52\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:03Z"
  name: gateway-certs
  namespace: merges
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: gateway-certs
    uid: 54a4c03d-9237-40f1-bf3c-26b51cdabb52
  uid: b0da80a9-78cf-4183-aead-9bd036191549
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
  creationTimestamp: "2026-12-25T14:56:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"275e6fe3-497e-41c7-9a7a-ac9a407e4898\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:03Z"
  name: shop-env
  namespace: merges
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: shop-env
    uid: 275e6fe3-497e-41c7-9a7a-ac9a407e4898
  uid: 03c9de8d-6940-4d2b-a3dd-06951e51a19b
stringData:
  DATABASE_URL: postgres://shop:p%40ss@db.example.com/shop
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:password\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:01Z"
  name: shop-login
  namespace: merges
  uid: f091351a-e4ed-4d3c-9ae0-9b7aabad73b8
stringData:
  password: p@ss
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:01Z"
  labels:
    gateway: public
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:gateway\":{}}},\"f:stringData\":{\"f:tls.crt\":{},\"f:tls.key\":{}},\"f:type\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:01Z"
  name: shop-tls
  namespace: merges
  uid: 6c344874-32cf-4c93-9975-2d90fb1eba47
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
  creationTimestamp: "2026-12-25T14:56:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:host\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:01Z"
  name: shop-config
  namespace: merges
  uid: 00e3141e-a4ea-445b-a9a9-c61f66677a7b
