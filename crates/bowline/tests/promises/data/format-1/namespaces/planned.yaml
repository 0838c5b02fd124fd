---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  creationTimestamp: "2026-12-25T18:02:34Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:34Z"
  name: first
  namespace: planned
  uid: 5e98ec0b-fe10-4947-8ba1-9c5c95b4eb8d
spec:
  controller: bowline
  provider:
    vault:
      auth:
        appRole:
          path: planned
          roleId: shop
          secretRef:
            key: first
            name: approle
      path: shop
      server: http://localhost:1
status:
  conditions:
  - status: "True"
    type: Ready
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  creationTimestamp: "2026-12-25T18:02:34Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:34Z"
  name: second
  namespace: planned
  uid: a8497887-623d-43d6-b101-64c4d484dd71
spec:
  controller: bowline
  provider:
    vault:
      auth:
        appRole:
          path: planned
          roleId: shop
          secretRef:
            key: second
            name: approle
      path: shop
      server: http://localhost:1
status:
  conditions:
  - status: "True"
    type: Ready
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:02:34Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:first\":{},\"f:second\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:02:34Z"
  name: approle
  namespace: planned
  uid: 16bcb590-74ef-440b-b683-744be4f01492
stringData:
  first: spent
  second: spent-too
type: Opaque
