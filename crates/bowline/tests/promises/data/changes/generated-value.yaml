---
home: td345d242
taken: "2026-12-31T15:21:22Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T15:21:16Z"
  labels:
    kubernetes.io/metadata.name: td345d242
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T15:21:16Z"
  name: td345d242
  uid: 28bbff60-d88f-4c3a-acf1-5c84324a27c0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/installation: td345d242
    bowline.dev/lifetime: "{\"due\":\"2027-01-30T15:21:17Z\"}"
    bowline.dev/observed-generation: "1"
    bowline.dev/sources: "[{\"kind\":\"Password\",\"name\":\"pin\",\"namespace\":\"td345d242\"}]"
  creationTimestamp: "2026-12-31T15:21:16Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T15:21:16Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/lifetime\":{},\"f:bowline.dev/observed-generation\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T15:21:17Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T15:21:17Z"
  name: pin
  namespace: td345d242
  uid: 3f1fe384-57c1-422e-b601-a49032e47506
spec:
  dataFrom:
  - sourceRef:
      generatorRef:
        kind: Password
        name: pin
  refreshInterval: 720h
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: pin
  conditions:
  - lastTransitionTime: "2026-12-31T15:21:17Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-31T15:21:17Z"
  syncedResourceVersion: 1-11a9653e.50b14885401f16e706121a9d.11cb3b15864ce8743d1c6e3c
---
apiVersion: generators.external-secrets.io/v1alpha1
kind: Password
metadata:
  creationTimestamp: "2026-12-31T15:21:16Z"
  generation: 1
  managedFields:
  - apiVersion: generators.external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T15:21:16Z"
  name: pin
  namespace: td345d242
  uid: a3c32e96-2f3a-4429-a094-65dbac40d837
spec: {}
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:21:17Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T15:21:17Z"
  name: bowline-identity
  namespace: td345d242
  uid: 80c2fb8c-492d-463e-a465-b6d044f81ab5
stringData:
  cluster-id: 639611d31fe0c14f
  digest-key: zG8S-DX2zx1wSfF-oqU-zGb2I3-t6fFw
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"td345d242/pin\",\"owner\":\"ExternalSecret.external-secrets.io/td345d242/pin\"}"
  creationTimestamp: "2026-12-31T15:21:17Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"3f1fe384-57c1-422e-b601-a49032e47506\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T15:21:17Z"
  name: pin
  namespace: td345d242
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: pin
    uid: 3f1fe384-57c1-422e-b601-a49032e47506
  uid: e8222b34-4df2-4486-9ed7-40660ca1889b
stringData:
  password: e/RE|jln97$61Y(35iB*L^Qg
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"td345d242/pin-externalsecret-state\",\"owner\":\"ExternalSecret.external-secrets.io/td345d242/pin\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T15:21:17Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:own.generated\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T15:21:17Z"
  name: pin-externalsecret-state
  namespace: td345d242
  uid: bfacd515-ac03-45f5-8fad-8c82fe22573b
stringData:
  own.generated: "{\"generated\":[{\"expires\":null,\"generation\":1,\"generator\":\"Password pin\",\"made\":\"2026-12-31T15:21:17.455225704Z\",\"rewrites\":\"4f53cda18c2baa0c\",\"settings\":\"44136fa355b3678a\",\"values\":{\"password\":\"ZS9SRXxqbG45NyQ2MVkoMzVpQipMXlFn\"}}],\"requests\":{}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:21:16Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T15:21:16Z"
  name: token
  namespace: td345d242
  uid: 9437a50d-9521-4dc5-a61a-2f5bbe1ed357
stringData:
  token: |
    hvs.CAESIDJnlrdlQ3MBoSt0SNeF2F7xOdWZaFrUK5xBegEsrNBHGh4KHGh2cy55dkdHcW51Y2E5ckpnS3ZVcHloZ2tFYkE
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T15:21:16Z"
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
    time: "2026-12-31T15:21:16Z"
  name: bowline-td345d242-vault
  namespace: td345d242
  uid: 4cbf7017-0875-4214-80c5-9a9a4fb27c39
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T15:21:16Z"
  name: default
  namespace: td345d242
  uid: 223733d7-ba4c-4cb9-baef-c89e18a1c1cb
