---
apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"token\",\"namespace\":\"vault\"},{\"kind\":\"Vault\",\"name\":\"http://localhost:1\",\"remote\":true}]"
  creationTimestamp: "2026-12-25T18:15:43Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:tokenSecretRef\":{\"f:key\":{},\"f:name\":{},\"f:namespace\":{}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:43Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:44Z"
  name: everyone
  uid: 99b75012-41bd-4c57-b72f-669fd6540a49
spec:
  controller: bowline
  provider:
    vault:
      auth:
        tokenSecretRef:
          key: token
          name: token
          namespace: vault
      path: shop
      server: http://localhost:1
status:
  capabilities: ReadOnly
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:43Z"
    message: Vault accepts the store
    reason: Valid
    status: "True"
    type: Ready
---
apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata:
  annotations:
    bowline.dev/sources: "[]"
  creationTimestamp: "2026-12-25T18:15:44Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:44Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:44Z"
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:capabilities\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:44Z"
  name: refused
  uid: 2fa2f48b-0809-4fea-bd1f-807109a39560
spec:
  controller: bowline
  provider:
    vault:
      auth:
        appRole:
          path: approle
          roleId: tenant
          secretRef:
            key: id
            name: approle
      path: shop
      server: http://localhost:1
status:
  capabilities: ReadOnly
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:44Z"
    message: it logs in from the namespace of each ExternalSecret, which shows the result
    reason: ValidationUnknown
    status: "True"
    type: Ready
