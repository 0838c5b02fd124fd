---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T18:15:23Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:23Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:24Z"
  name: gateway-certs
  namespace: merges
  uid: 6793d835-616f-49b7-bcac-4ce6f744b249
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
  - lastTransitionTime: "2026-12-25T18:15:24Z"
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
  creationTimestamp: "2026-12-25T18:15:23Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{},\"f:target\":{\"f:template\":{\"f:DATABASE_URL\":{}},\"f:templateOnly\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:23Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:24Z"
  name: shop-env
  namespace: merges
  uid: 75dd34d3-a134-46e6-8407-4c2f23adcfdf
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
  - lastTransitionTime: "2026-12-25T18:15:24Z"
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
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T18:15:24Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:observedGeneration\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:24Z"
  name: waiting
  namespace: merges
  uid: a52b2209-29d9-44ef-b339-50136829486e
spec:
  onConflict: Error
  sources:
  - kind: Secret
    name: absent
    optional: false
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:24Z"
    message: "spec.sources[0]: Secret merges/absent does not exist; create it, or correct the reference"
    observedGeneration: 1
    reason: SourceMissing
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:24Z"
    message: "spec.sources[0]: Secret merges/absent does not exist; create it, or correct the reference"
    observedGeneration: 1
    reason: SourceMissing
    status: "True"
    type: Reconciling
  observedGeneration: 1
  sources:
  - kind: Secret
    missing: true
    name: absent
    namespace: merges
---
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata:
  creationTimestamp: "2026-12-25T18:15:24Z"
  generation: 1
  managedFields:
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:sources\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  - apiVersion: bowline.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:keys\":{},\"f:moreSources\":{},\"f:observedGeneration\":{},\"f:secretName\":{},\"f:skipped\":{},\"f:sources\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:24Z"
  name: wide
  namespace: merges
  uid: e80c57d5-3aff-4008-9245-b4dc74123960
spec:
  onConflict: Error
  sources:
  - kind: Secret
    name: shop-login
    optional: false
  - keys:
      absent: "{name}"
    kind: Secret
    optional: false
    selector:
      matchLabels:
        gateway: public
  - kind: Secret
    name: absent-1
    optional: true
  - kind: Secret
    name: absent-2
    optional: true
  - kind: Secret
    name: absent-3
    optional: true
  - kind: Secret
    name: absent-4
    optional: true
  - kind: Secret
    name: absent-5
    optional: true
  - kind: Secret
    name: absent-6
    optional: true
  - kind: Secret
    name: absent-7
    optional: true
  - kind: Secret
    name: absent-8
    optional: true
  - kind: Secret
    name: absent-9
    optional: true
  - kind: Secret
    name: absent-10
    optional: true
  - kind: Secret
    name: absent-11
    optional: true
  - kind: Secret
    name: absent-12
    optional: true
  - kind: Secret
    name: absent-13
    optional: true
  - kind: Secret
    name: absent-14
    optional: true
  - kind: Secret
    name: absent-15
    optional: true
  - kind: Secret
    name: absent-16
    optional: true
  - kind: Secret
    name: absent-17
    optional: true
  - kind: Secret
    name: absent-18
    optional: true
  - kind: Secret
    name: absent-19
    optional: true
  - kind: Secret
    name: absent-20
    optional: true
  target: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:24Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  keys: 1
  moreSources: 3
  observedGeneration: 1
  secretName: wide
  skipped:
  - "Secret merges/blog-tls has no key \"absent\" (it has: tls.crt, tls.key)"
  - "Secret merges/shop-tls has no key \"absent\" (it has: tls.crt, tls.key)"
  sources:
  - kind: Secret
    missing: true
    name: absent-1
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-10
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-11
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-12
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-13
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-14
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-15
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-16
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-17
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-18
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-19
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-2
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-20
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-3
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-4
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-5
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-6
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-7
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-8
    namespace: merges
  - kind: Secret
    missing: true
    name: absent-9
    namespace: merges
---
apiVersion: certmerge.lecentre.net/v1alpha1
kind: CertMerge
metadata:
  creationTimestamp: "2026-12-25T18:15:24Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: certmerge.lecentre.net/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:name\":{},\"f:namespace\":{},\"f:secretlist\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  - apiVersion: certmerge.lecentre.net/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:24Z"
  - apiVersion: certmerge.lecentre.net/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:items\":{},\"f:observedGeneration\":{},\"f:skipped\":{},\"f:sources\":{},\"f:updatedTimestamp\":{},\"f:uptodate\":{},\"f:version\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:24Z"
  name: gateway
  namespace: merges
  uid: 16250585-7759-45bf-867a-5dff2799ed2e
spec:
  name: certificates
  namespace: gateway
  secretlist:
  - name: shop-tls
    namespace: merges
  - name: absent
    namespace: merges
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:24Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  items:
  - name: shop-tls
    namespace: merges
  observedGeneration: 1
  skipped:
  - Secret merges/absent does not exist; create it, or correct the reference
  sources:
  - kind: Secret
    missing: true
    name: absent
    namespace: merges
  - kind: Secret
    name: shop-tls
    namespace: merges
  updatedTimestamp: "2026-12-25T18:15:24Z"
  uptodate: true
  version: "1"
---
apiVersion: repo-manager.pulpproject.org/v1
kind: PulpBackup
metadata:
  creationTimestamp: "2026-12-25T18:15:24Z"
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:adminPasswordSecret\":{},\"f:backupClaim\":{},\"f:backupDirectory\":{},\"f:backupNamespace\":{},\"f:conditions\":{},\"f:deploymentName\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:24Z"
  name: refused
  namespace: merges
  uid: 00fef605-15fa-4798-8ed7-f03e0a97302e
spec: {}
status:
  adminPasswordSecret: ""
  backupClaim: ""
  backupDirectory: ""
  backupNamespace: ""
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:24Z"
    message: Bowline does not support PulpBackup; use your own tools for the database, the files and the encryption key
    observedGeneration: 1
    reason: Unsupported
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:24Z"
    message: Bowline does not support PulpBackup; use your own tools for the database, the files and the encryption key
    observedGeneration: 1
    reason: Unsupported
    status: "True"
    type: Stalled
  deploymentName: ""
---
apiVersion: repo-manager.pulpproject.org/v1
kind: PulpRestore
metadata:
  creationTimestamp: "2026-12-25T18:15:24Z"
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:postgres_secret\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:24Z"
  name: refused
  namespace: merges
  uid: 82b17eaf-cad4-49ce-97f3-dfa520c63616
spec: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:24Z"
    message: Bowline does not support PulpRestore; use your own tools for the database, the files and the encryption key
    observedGeneration: 1
    reason: Unsupported
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:24Z"
    message: Bowline does not support PulpRestore; use your own tools for the database, the files and the encryption key
    observedGeneration: 1
    reason: Unsupported
    status: "True"
    type: Stalled
  postgres_secret: ""
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:23Z"
  labels:
    gateway: public
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:gateway\":{}}},\"f:stringData\":{\"f:tls.crt\":{},\"f:tls.key\":{}},\"f:type\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:23Z"
  name: blog-tls
  namespace: merges
  uid: d16eb116-c19d-431e-9431-643295d08d08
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
  creationTimestamp: "2026-12-25T18:15:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:blog-tls.crt\":{},\"f:blog-tls.key\":{},\"f:shop-tls.crt\":{},\"f:shop-tls.key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6793d835-616f-49b7-bcac-4ce6f744b249\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:24Z"
  name: gateway-certs
  namespace: merges
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: gateway-certs
    uid: 6793d835-616f-49b7-bcac-4ce6f744b249
  uid: fbeb2c84-9da0-4df8-9668-04be9f8dd2e4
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
  creationTimestamp: "2026-12-25T18:15:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:DATABASE_URL\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"75dd34d3-a134-46e6-8407-4c2f23adcfdf\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:24Z"
  name: shop-env
  namespace: merges
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: shop-env
    uid: 75dd34d3-a134-46e6-8407-4c2f23adcfdf
  uid: ca818740-05dc-4fe3-9183-4da91400354b
stringData:
  DATABASE_URL: postgres://shop:p%40ss@db.example.com/shop
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:23Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:password\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:23Z"
  name: shop-login
  namespace: merges
  uid: 09bd2b6d-7efd-4a44-95a5-78f805ee8ca2
stringData:
  password: p@ss
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:23Z"
  labels:
    gateway: public
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:gateway\":{}}},\"f:stringData\":{\"f:tls.crt\":{},\"f:tls.key\":{}},\"f:type\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:23Z"
  name: shop-tls
  namespace: merges
  uid: 69c50828-9420-46ed-819c-86ac5bb0c511
stringData:
  tls.crt: the shop's certificate
  tls.key: the shop's key
type: kubernetes.io/tls
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"merges/wide\",\"owner\":\"SecretMerge.bowline.dev/merges/wide\"}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"e80c57d5-3aff-4008-9245-b4dc74123960\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:24Z"
  name: wide
  namespace: merges
  ownerReferences:
  - apiVersion: bowline.dev/v1alpha1
    controller: true
    kind: SecretMerge
    name: wide
    uid: e80c57d5-3aff-4008-9245-b4dc74123960
  uid: 745bd0d1-ca60-4c81-8a8e-7026df7473cc
stringData:
  password: p@ss
type: Opaque
---
apiVersion: v1
data:
  host: db.example.com
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:15:23Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:host\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:23Z"
  name: shop-config
  namespace: merges
  uid: 5935ebec-7fef-4077-97fd-768e5adf1043
