---
home: tb6587d84
taken: "2027-01-01T10:56:55Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2027-01-01T10:56:49Z"
  labels:
    kubernetes.io/metadata.name: tb6587d84
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2027-01-01T10:56:49Z"
  name: tb6587d84
  uid: 75eef208-497f-41e8-ac77-744f99575f85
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
    bowline.dev/generates-once: "true"
    bowline.dev/installation: tb6587d84
    bowline.dev/managed: "{\"applied\":\"039d20b208e6413c\",\"object\":\"tb6587d84/moved\",\"owner\":\"ClusterExternalSecret.external-secrets.io//renamed\"}"
    bowline.dev/observed-generation: "2"
    bowline.dev/paused: "true"
    bowline.dev/sources: "[]"
  creationTimestamp: "2027-01-01T10:56:53Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 2
  labels:
    team: shop
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/generates-once\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:team\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2391fd08-4307-4671-a6f5-7021de38afaa\\\"}\":{}}},\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:refreshPolicy\":{},\"f:target\":{\"f:creationPolicy\":{},\"f:deletionPolicy\":{},\"f:name\":{},\"f:template\":{\"f:data\":{\"f:PW\":{}}}}}}"
    manager: bowline
    operation: Apply
    time: "2027-01-01T10:56:54Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2027-01-01T10:56:53Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/paused\":{}}}}"
    manager: testkit
    operation: Update
    time: "2027-01-01T10:56:53Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/observed-generation\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T10:56:54Z"
  name: moved
  namespace: tb6587d84
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ClusterExternalSecret
    name: renamed
    uid: 2391fd08-4307-4671-a6f5-7021de38afaa
  uid: 6918ffc0-08c6-4fc9-9d73-0f2eb56af871
spec:
  dataFrom:
  - sourceRef:
      generatorRef:
        kind: Password
        name: db
  refreshInterval: "0"
  refreshPolicy: OnChange
  target:
    creationPolicy: Orphan
    deletionPolicy: Retain
    name: db
    template:
      data:
        PW: "{{ .password }}"
status:
  binding:
    name: db
  conditions:
  - lastTransitionTime: "2027-01-01T10:56:53Z"
    message: "Paused: remove the annotation bowline.dev/paused to resume"
    reason: SecretSyncedError
    status: "False"
    type: Ready
  refreshTime: "2027-01-01T10:56:53Z"
  syncedResourceVersion: 1-6091fe6a.fc465d0161dc64a27dedd6a2.1051d9e2ef73cc6b95bd1f28
---
apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  annotations:
    bowline.dev/installation: tb6587d84
    bowline.dev/observed-generation: "4"
    bowline.dev/sources: "[]"
  creationTimestamp: "2027-01-01T10:56:51Z"
  generation: 4
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:externalSecretSpec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:target\":{\"f:name\":{}}},\"f:namespaceSelectors\":{}}}"
    manager: testkit
    operation: Apply
    time: "2027-01-01T10:56:51Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:externalSecretMetadata\":{\".\":{},\"f:labels\":{\".\":{},\"f:team\":{}}},\"f:externalSecretName\":{},\"f:externalSecretSpec\":{\"f:target\":{\"f:template\":{\".\":{},\"f:data\":{\".\":{},\"f:PW\":{}}}}}}}"
    manager: testkit
    operation: Update
    time: "2027-01-01T10:56:53Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/observed-generation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T10:56:54Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:externalSecretName\":{},\"f:failedNamespaces\":{},\"f:provisionedNamespaces\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2027-01-01T10:56:54Z"
  name: renamed
  uid: 2391fd08-4307-4671-a6f5-7021de38afaa
spec:
  externalSecretMetadata:
    labels:
      team: shop
  externalSecretName: again
  externalSecretSpec:
    dataFrom:
    - sourceRef:
        generatorRef:
          kind: Password
          name: db
    refreshInterval: "0"
    target:
      creationPolicy: Owner
      deletionPolicy: Retain
      name: db
      template:
        data:
          PW: "{{ .password }}"
  namespaceSelectors:
  - matchLabels:
      kubernetes.io/metadata.name: tb6587d84
status:
  conditions:
  - message: it has failed in tb6587d84; status.failedNamespaces says why
    status: "False"
    type: Ready
  externalSecretName: moved
  failedNamespaces:
  - namespace: tb6587d84
    reason: the rename waits for ExternalSecret moved to be Ready; see bowline why
  provisionedNamespaces:
  - tb6587d84
---
apiVersion: generators.external-secrets.io/v1alpha1
kind: Password
metadata:
  creationTimestamp: "2027-01-01T10:56:50Z"
  generation: 1
  managedFields:
  - apiVersion: generators.external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{}}"
    manager: testkit
    operation: Apply
    time: "2027-01-01T10:56:50Z"
  name: db
  namespace: tb6587d84
  uid: 425f23f9-e5aa-452c-8ff3-2e150ca0d262
spec: {}
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T10:56:52Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T10:56:52Z"
  name: bowline-identity
  namespace: tb6587d84
  uid: a1ab61fd-ff3e-41f1-b55d-0eb459efce34
stringData:
  cluster-id: 49a3d66de3118467
  digest-key: gRyiXERm8PKkBhfX-29c-b6x--8MepGa
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"team\"],\"object\":\"tb6587d84/db\",\"owner\":\"ExternalSecret.external-secrets.io/tb6587d84/moved\"}"
  creationTimestamp: "2027-01-01T10:56:52Z"
  labels:
    team: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T10:56:52Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:team\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6918ffc0-08c6-4fc9-9d73-0f2eb56af871\\\"}\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2027-01-01T10:56:53Z"
  name: db
  namespace: tb6587d84
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: moved
    uid: 6918ffc0-08c6-4fc9-9d73-0f2eb56af871
  uid: 4645766e-fba2-42ae-aab8-b832bd45a484
stringData:
  password: c62Ra4_X#`mVlE|MC85e+9O<
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"tb6587d84/moved-externalsecret-state\",\"owner\":\"ExternalSecret.external-secrets.io/tb6587d84/moved\",\"permanent\":true}"
  creationTimestamp: "2027-01-01T10:56:53Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:own.generated\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2027-01-01T10:56:53Z"
  name: moved-externalsecret-state
  namespace: tb6587d84
  uid: 8d4d7f9f-eea6-4db8-8e94-d2679a98afaa
stringData:
  own.generated: "{\"generated\":[{\"expires\":null,\"generation\":1,\"generator\":\"Password db\",\"made\":\"2027-01-01T10:56:53.479993585Z\",\"rewrites\":\"4f53cda18c2baa0c\",\"settings\":\"44136fa355b3678a\",\"values\":{\"password\":\"YzYyUmE0X1gjYG1WbEV8TUM4NWUrOU88\"}}],\"requests\":{}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T10:56:50Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2027-01-01T10:56:50Z"
  name: token
  namespace: tb6587d84
  uid: a78ef9ff-70d1-44ab-9a03-17b6a1c8b923
stringData:
  token: |
    hvs.CAESIFay-nF353XtDFA5-ZoyuejtdaAf369_Vo02SiblGy9dGh4KHGh2cy5HT0dwS2ZlV1F5RnJxZUJ5NTV2b285dTQ
type: Opaque
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T10:56:51Z"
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
    time: "2027-01-01T10:56:51Z"
  name: bowline-tb6587d84-vault
  namespace: tb6587d84
  uid: 29ba98d1-3d68-418d-a050-0c0055fa371d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-01T10:56:49Z"
  name: default
  namespace: tb6587d84
  uid: 197a7fe4-d93b-40d4-8cc1-9f0f88c6923a
