---
home: t117c161c
taken: "2026-12-31T09:42:22Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:42:02Z"
  labels:
    kubernetes.io/metadata.name: t117c161c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:42:02Z"
  name: t117c161c
  uid: 8d399fee-cc0f-4e0c-abc0-b3911453e838
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:42:03Z"
  labels:
    kubernetes.io/metadata.name: t117c161c-any
    team: any
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:team\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T09:42:03Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:42:03Z"
  name: t117c161c-any
  uid: b541f244-8d5d-4d06-bd01-7369070ecc62
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:42:10Z"
  labels:
    kubernetes.io/metadata.name: t117c161c-late
    team: late
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:team\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T09:42:10Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:42:10Z"
  name: t117c161c-late
  uid: 3f89c14a-a6aa-40c9-bba7-a491cfff60b9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:42:03Z"
  labels:
    kubernetes.io/metadata.name: t117c161c-named
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:42:03Z"
  name: t117c161c-named
  uid: f7ae4cd4-8db1-4f08-8e2c-456ae0cefdfb
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:42:03Z"
  labels:
    kubernetes.io/metadata.name: t117c161c-one
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:42:03Z"
  name: t117c161c-one
  uid: 710fb0a6-dc32-49bb-8a63-1efe77c13757
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:42:11Z"
  labels:
    kubernetes.io/metadata.name: t117c161c-taken
    team: late
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:team\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T09:42:11Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:42:11Z"
  name: t117c161c-taken
  uid: 27625664-76f3-4524-a841-82bc91b32a22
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
    bowline.dev/installation: t117c161c
    bowline.dev/managed: "{\"applied\":\"0e57228d4f134496\",\"object\":\"t117c161c-any/db\",\"owner\":\"ClusterExternalSecret.external-secrets.io//db\"}"
    bowline.dev/sources: "[{\"kind\":\"ClusterSecretStore\",\"name\":\"vault\"},{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"t117c161c\",\"via\":\"ClusterSecretStore vault\"},{\"kind\":\"Vault\",\"name\":\"http://127.0.0.1:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T09:42:08Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"e779a5a3-e4b6-4bcc-a4fc-19b9a9ed4f86\\\"}\":{}}},\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:kind\":{},\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:deletionPolicy\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T09:42:08Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:08Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:09Z"
  name: db
  namespace: t117c161c-any
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ClusterExternalSecret
    name: db
    uid: e779a5a3-e4b6-4bcc-a4fc-19b9a9ed4f86
  uid: cc7e40f9-ae2e-49aa-876a-5a35bee0c0e9
spec:
  dataFrom:
  - extract:
      key: db
  refreshInterval: 1s
  secretStoreRef:
    kind: ClusterSecretStore
    name: vault
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: db
  conditions:
  - lastTransitionTime: "2026-12-31T09:42:08Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-31T09:42:08Z"
  syncedResourceVersion: 1-5dbd4390.766546219526a15c0e384921.c28152ac3b0614c38f9ce721
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/installation: t117c161c
    bowline.dev/managed: "{\"applied\":\"fbcc8118601358c3\",\"object\":\"t117c161c-late/db\",\"owner\":\"ClusterExternalSecret.external-secrets.io//db\"}"
    bowline.dev/sources: "[{\"kind\":\"ClusterSecretStore\",\"name\":\"vault\"},{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"t117c161c\",\"via\":\"ClusterSecretStore vault\"},{\"kind\":\"Vault\",\"name\":\"http://127.0.0.1:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T09:42:10Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"e779a5a3-e4b6-4bcc-a4fc-19b9a9ed4f86\\\"}\":{}}},\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:kind\":{},\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:deletionPolicy\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T09:42:10Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:10Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:10Z"
  name: db
  namespace: t117c161c-late
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ClusterExternalSecret
    name: db
    uid: e779a5a3-e4b6-4bcc-a4fc-19b9a9ed4f86
  uid: 6b3aa1d3-fe2b-47b7-a3d1-88226f1fc1b5
spec:
  dataFrom:
  - extract:
      key: db
  refreshInterval: 1s
  secretStoreRef:
    kind: ClusterSecretStore
    name: vault
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: db
  conditions:
  - lastTransitionTime: "2026-12-31T09:42:10Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-31T09:42:10Z"
  syncedResourceVersion: 1-5dbd4390.766546219526a15c0e384921.66b7bfd2bc2fc7a7875b13fd
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/installation: t117c161c
    bowline.dev/managed: "{\"applied\":\"dd6ce1c42fd39c1d\",\"object\":\"t117c161c-named/db\",\"owner\":\"ClusterExternalSecret.external-secrets.io//db\"}"
    bowline.dev/sources: "[{\"kind\":\"ClusterSecretStore\",\"name\":\"vault\"},{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"t117c161c\",\"via\":\"ClusterSecretStore vault\"},{\"kind\":\"Vault\",\"name\":\"http://127.0.0.1:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T09:42:03Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"e779a5a3-e4b6-4bcc-a4fc-19b9a9ed4f86\\\"}\":{}}},\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:kind\":{},\"f:name\":{}},\"f:target\":{\"f:creationPolicy\":{},\"f:deletionPolicy\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T09:42:08Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:06Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:09Z"
  name: db
  namespace: t117c161c-named
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ClusterExternalSecret
    name: db
    uid: e779a5a3-e4b6-4bcc-a4fc-19b9a9ed4f86
  uid: 8ac732e9-ba53-4428-8c04-e8f29272604b
spec:
  dataFrom:
  - extract:
      key: db
  refreshInterval: 1s
  secretStoreRef:
    kind: ClusterSecretStore
    name: vault
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: db
  conditions:
  - lastTransitionTime: "2026-12-31T09:42:06Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-31T09:42:06Z"
  syncedResourceVersion: 1-5dbd4390.766546219526a15c0e384921.c74d1fcdaaf78d9567b0bedf
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/installation: t117c161c
    bowline.dev/sources: "[{\"kind\":\"ClusterGenerator\",\"name\":\"pin\"}]"
  creationTimestamp: "2026-12-31T09:42:11Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:binding\":{\".\":{},\"f:name\":{}},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:11Z"
  name: pin
  namespace: t117c161c-one
  uid: abe9589e-493a-40a6-98ad-e4335c3ab0dc
spec:
  dataFrom:
  - sourceRef:
      generatorRef:
        kind: ClusterGenerator
        name: pin
  refreshInterval: 1h
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  binding:
    name: pin
  conditions:
  - lastTransitionTime: "2026-12-31T09:42:11Z"
    message: Up to date
    reason: SecretSynced
    status: "True"
    type: Ready
  refreshTime: "2026-12-31T09:42:11Z"
  syncedResourceVersion: 1-5dbd4390.766546219526a15c0e384921.d281f965fa23cc96bc848011
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  annotations:
    bowline.dev/installation: t117c161c
    bowline.dev/sources: "[{\"kind\":\"SecretStore\",\"missing\":true,\"name\":\"vault\",\"namespace\":\"t117c161c-taken\"}]"
  creationTimestamp: "2026-12-31T09:42:11Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:name\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:11Z"
  name: db
  namespace: t117c161c-taken
  uid: a070b3be-c99a-43fb-b77b-16c9fb83eb54
spec:
  dataFrom:
  - extract:
      key: db
  refreshInterval: 1s
  secretStoreRef:
    name: vault
  target:
    creationPolicy: Owner
    deletionPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:42:11Z"
    message: "SourceMissing: SecretStore t117c161c-taken/vault does not exist; create it, or correct the reference"
    reason: SecretSyncedError
    status: "False"
    type: Ready
---
apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata:
  annotations:
    bowline.dev/installation: t117c161c
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"t117c161c\"},{\"kind\":\"Vault\",\"name\":\"http://127.0.0.1:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T09:42:02Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:tokenSecretRef\":{\"f:key\":{},\"f:name\":{},\"f:namespace\":{}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:42:02Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:06Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:06Z"
  name: vault
  uid: 456aff21-5809-4ef9-b2a5-26da467832d5
spec:
  controller: bowline
  provider:
    vault:
      auth:
        tokenSecretRef:
          key: token
          name: token
          namespace: t117c161c
      path: t117c161c
      server: http://127.0.0.1:1
status:
  capabilities: ReadWrite
  conditions:
  - lastTransitionTime: "2026-12-31T09:42:06Z"
    message: Vault accepts the store
    reason: Valid
    status: "True"
    type: Ready
---
apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  annotations:
    bowline.dev/installation: t117c161c
    bowline.dev/sources: "[]"
  creationTimestamp: "2026-12-31T09:42:03Z"
  finalizers:
  - externalsecrets.external-secrets.io/clusterexternalsecret-cleanup
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\"v:\\\"externalsecrets.external-secrets.io/clusterexternalsecret-cleanup\\\"\":{}}},\"f:spec\":{\"f:externalSecretSpec\":{\"f:dataFrom\":{},\"f:refreshInterval\":{},\"f:secretStoreRef\":{\"f:kind\":{},\"f:name\":{}}},\"f:namespaceSelector\":{\"f:matchLabels\":{\"f:tier\":{}}},\"f:namespaceSelectors\":{},\"f:namespaces\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:42:03Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:09Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:externalSecretName\":{},\"f:failedNamespaces\":{},\"f:provisionedNamespaces\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:11Z"
  name: db
  uid: e779a5a3-e4b6-4bcc-a4fc-19b9a9ed4f86
spec:
  externalSecretSpec:
    dataFrom:
    - extract:
        key: db
    refreshInterval: 1s
    secretStoreRef:
      kind: ClusterSecretStore
      name: vault
    target:
      creationPolicy: Owner
      deletionPolicy: Retain
  namespaceSelector:
    matchLabels:
      tier: one
  namespaceSelectors:
  - matchExpressions:
    - key: team
      operator: Exists
  namespaces:
  - t117c161c-named
status:
  conditions:
  - message: it has failed in t117c161c-taken; status.failedNamespaces says why
    status: "False"
    type: Ready
  externalSecretName: db
  failedNamespaces:
  - namespace: t117c161c-taken
    reason: "TargetNotOwned: ExternalSecret t117c161c-taken/db exists and was not made by Bowline; choose another name, or delete it"
  provisionedNamespaces:
  - t117c161c-any
  - t117c161c-late
  - t117c161c-named
---
apiVersion: external-secrets.io/v1alpha1
kind: PushSecret
metadata:
  annotations:
    bowline.dev/installation: t117c161c
    bowline.dev/managed: "{\"applied\":\"bcc9a507389abdfc\",\"object\":\"t117c161c-late/copy\",\"owner\":\"ClusterPushSecret.external-secrets.io//copy\"}"
    bowline.dev/sources: "[{\"kind\":\"ClusterSecretStore\",\"name\":\"vault\"},{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"t117c161c\",\"via\":\"ClusterSecretStore vault\"},{\"kind\":\"Secret\",\"name\":\"db\",\"namespace\":\"t117c161c-late\"},{\"kind\":\"Vault\",\"name\":\"http://127.0.0.1:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-31T09:42:11Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"9c7e510c-a47c-466a-baef-86d8d3fe7601\\\"}\":{}}},\"f:spec\":{\"f:data\":{},\"f:refreshInterval\":{},\"f:secretStoreRefs\":{},\"f:selector\":{\"f:secret\":{\"f:name\":{}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:refreshTime\":{},\"f:syncedPushSecrets\":{\".\":{},\"f:ClusterSecretStore/vault\":{\".\":{},\"f:copy\":{\".\":{},\"f:match\":{\".\":{},\"f:remoteRef\":{\".\":{},\"f:remoteKey\":{}}}}}},\"f:syncedResourceVersion\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:12Z"
  name: copy
  namespace: t117c161c-late
  ownerReferences:
  - apiVersion: external-secrets.io/v1alpha1
    controller: true
    kind: ClusterPushSecret
    name: copy
    uid: 9c7e510c-a47c-466a-baef-86d8d3fe7601
  uid: 9d9cebaa-0a95-40a2-bfbe-467cf372a12b
spec:
  data:
  - match:
      remoteRef:
        remoteKey: copy
  refreshInterval: 2s
  secretStoreRefs:
  - kind: ClusterSecretStore
    name: vault
  selector:
    secret:
      name: db
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:42:11Z"
    message: Up to date
    reason: Synced
    status: "True"
    type: Ready
  refreshTime: "2026-12-31T09:42:11Z"
  syncedPushSecrets:
    ClusterSecretStore/vault:
      copy:
        match:
          remoteRef:
            remoteKey: copy
  syncedResourceVersion: 1-5dbd4390.766546219526a15c0e384921.
---
apiVersion: external-secrets.io/v1alpha1
kind: PushSecret
metadata:
  annotations:
    bowline.dev/installation: t117c161c
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"missing\":true,\"name\":\"app\",\"namespace\":\"t117c161c-taken\"},{\"kind\":\"SecretStore\",\"missing\":true,\"name\":\"vault\",\"namespace\":\"t117c161c-taken\"}]"
  creationTimestamp: "2026-12-31T09:42:11Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:data\":{},\"f:refreshInterval\":{},\"f:secretStoreRefs\":{},\"f:selector\":{\"f:secret\":{\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:11Z"
  name: copy
  namespace: t117c161c-taken
  uid: e3670ccc-a7df-41d2-a77d-fe095a9ca25e
spec:
  data:
  - match:
      remoteRef:
        remoteKey: copy
  refreshInterval: 2s
  secretStoreRefs:
  - name: vault
  selector:
    secret:
      name: app
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:42:11Z"
    message: "SourceMissing: SecretStore t117c161c-taken/vault does not exist; create it, or correct the reference"
    reason: Errored
    status: "False"
    type: Ready
---
apiVersion: external-secrets.io/v1alpha1
kind: ClusterPushSecret
metadata:
  annotations:
    bowline.dev/installation: t117c161c
    bowline.dev/sources: "[]"
  creationTimestamp: "2026-12-31T09:42:11Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:namespaceSelectors\":{},\"f:pushSecretSpec\":{\"f:data\":{},\"f:refreshInterval\":{},\"f:secretStoreRefs\":{},\"f:selector\":{\"f:secret\":{\"f:name\":{}}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T09:42:11Z"
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:failedNamespaces\":{},\"f:provisionedNamespaces\":{},\"f:pushSecretName\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T09:42:11Z"
  name: copy
  uid: 9c7e510c-a47c-466a-baef-86d8d3fe7601
spec:
  namespaceSelectors:
  - matchLabels:
      team: late
  pushSecretSpec:
    data:
    - match:
        remoteRef:
          remoteKey: copy
    refreshInterval: 2s
    secretStoreRefs:
    - kind: ClusterSecretStore
      name: vault
    selector:
      secret:
        name: db
status:
  conditions:
  - message: it has failed in t117c161c-taken; status.failedNamespaces says why
    status: "False"
    type: Ready
  failedNamespaces:
  - namespace: t117c161c-taken
    reason: "TargetNotOwned: PushSecret t117c161c-taken/copy exists and was not made by Bowline; choose another name, or delete it"
  provisionedNamespaces:
  - t117c161c-late
  pushSecretName: copy
---
apiVersion: generators.external-secrets.io/v1alpha1
kind: ClusterGenerator
metadata:
  creationTimestamp: "2026-12-31T09:42:11Z"
  generation: 1
  managedFields:
  - apiVersion: generators.external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:generator\":{\"f:passwordSpec\":{\"f:length\":{}}},\"f:kind\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T09:42:11Z"
  name: pin
  uid: 150eaded-12a4-40e1-836c-0336b5070cf1
spec:
  generator:
    passwordSpec:
      length: 9
  kind: Password
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:42:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T09:42:06Z"
  name: bowline-identity
  namespace: t117c161c
  uid: 583828e3-5878-466f-9f37-5c240d9b5e10
stringData:
  cluster-id: 2dcb6dd457ac0ad2
  digest-key: 0f-fS34X-AhyWZCgkD55UdUA-4XZ-oMT
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:42:02Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T09:42:02Z"
  name: token
  namespace: t117c161c
  uid: 25cdcbbe-7c37-4083-9296-890bef8d95f7
stringData:
  token: |
    hvs.CAESIAYr5-i0zSHY2o7881MpvCUPli83vSD5ISIfJe9-V5S6Gh4KHGh2cy5DbWI3ZVhvek9IMDR2WUhrZFk4eE9RSFg
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t117c161c-any/db\",\"owner\":\"ExternalSecret.external-secrets.io/t117c161c-any/db\"}"
  creationTimestamp: "2026-12-31T09:42:08Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"cc7e40f9-ae2e-49aa-876a-5a35bee0c0e9\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T09:42:08Z"
  name: db
  namespace: t117c161c-any
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: db
    uid: cc7e40f9-ae2e-49aa-876a-5a35bee0c0e9
  uid: 9b695a6b-3d66-4b12-a7f0-87c4a56bd1e5
stringData:
  password: A
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t117c161c-late/db\",\"owner\":\"ExternalSecret.external-secrets.io/t117c161c-late/db\"}"
  creationTimestamp: "2026-12-31T09:42:10Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"6b3aa1d3-fe2b-47b7-a3d1-88226f1fc1b5\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T09:42:10Z"
  name: db
  namespace: t117c161c-late
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: db
    uid: 6b3aa1d3-fe2b-47b7-a3d1-88226f1fc1b5
  uid: cc552e53-9ff0-49d6-b0b0-ab6f4ff325db
stringData:
  password: A
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t117c161c-named/db\",\"owner\":\"ExternalSecret.external-secrets.io/t117c161c-named/db\"}"
  creationTimestamp: "2026-12-31T09:42:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"8ac732e9-ba53-4428-8c04-e8f29272604b\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T09:42:06Z"
  name: db
  namespace: t117c161c-named
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: db
    uid: 8ac732e9-ba53-4428-8c04-e8f29272604b
  uid: d55937d8-e46e-4d49-b7fd-a2f5ab141604
stringData:
  password: A
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t117c161c-one/pin\",\"owner\":\"ExternalSecret.external-secrets.io/t117c161c-one/pin\"}"
  creationTimestamp: "2026-12-31T09:42:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"abe9589e-493a-40a6-98ad-e4335c3ab0dc\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T09:42:11Z"
  name: pin
  namespace: t117c161c-one
  ownerReferences:
  - apiVersion: external-secrets.io/v1
    controller: true
    kind: ExternalSecret
    name: pin
    uid: abe9589e-493a-40a6-98ad-e4335c3ab0dc
  uid: aca47ba4-9245-49c0-842e-66f6d7960b94
stringData:
  password: W#2TA9U>f
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t117c161c-one/pin-externalsecret-state\",\"owner\":\"ExternalSecret.external-secrets.io/t117c161c-one/pin\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T09:42:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:own.generated\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T09:42:11Z"
  name: pin-externalsecret-state
  namespace: t117c161c-one
  uid: 7288d175-c394-4e98-a540-9982309a954c
stringData:
  own.generated: "{\"generated\":[{\"expires\":null,\"generation\":1,\"generator\":\"ClusterGenerator pin\",\"made\":\"2026-12-31T09:42:11.176247014Z\",\"rewrites\":\"4f53cda18c2baa0c\",\"settings\":\"6d155c2cc270e372\",\"values\":{\"password\":\"VyMyVEE5VT5m\"}}],\"requests\":{}}"
type: bowline.dev/state
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:42:05Z"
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
    time: "2026-12-31T09:42:05Z"
  name: bowline-t117c161c-vault
  namespace: t117c161c
  uid: bc31721c-c7c4-4fed-afae-ec368a22533e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:42:02Z"
  name: default
  namespace: t117c161c
  uid: f98b138b-ee2b-418c-acfa-af5521a54a32
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:42:03Z"
  name: default
  namespace: t117c161c-any
  uid: 35b1f8b1-f46c-40be-a4a2-353f92846e52
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:42:10Z"
  name: default
  namespace: t117c161c-late
  uid: d35ad08d-04f4-43e5-ab61-8f10070a4cf7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:42:03Z"
  name: default
  namespace: t117c161c-named
  uid: a17d4922-b2cd-47dc-8e5d-beb5de468e84
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:42:03Z"
  name: default
  namespace: t117c161c-one
  uid: 6c9fb323-0c6d-446c-8f94-e9f022fcda35
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:42:11Z"
  name: default
  namespace: t117c161c-taken
  uid: ca639e48-8928-400d-959a-a773d070680e
