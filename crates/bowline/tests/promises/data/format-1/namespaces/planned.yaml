---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  creationTimestamp: "2026-12-25T18:16:07Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:07Z"
  name: first
  namespace: planned
  uid: 08c39402-68e1-463b-a097-53748caa5e28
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
  creationTimestamp: "2026-12-25T18:16:07Z"
  generation: 1
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:controller\":{},\"f:provider\":{\"f:vault\":{\"f:auth\":{\"f:appRole\":{\"f:path\":{},\"f:roleId\":{},\"f:secretRef\":{\"f:key\":{},\"f:name\":{}}}},\"f:path\":{},\"f:server\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:07Z"
  name: second
  namespace: planned
  uid: bd96f1f2-6557-4e54-908c-9e5bc3b1510e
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
  creationTimestamp: "2026-12-25T18:16:07Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:first\":{},\"f:second\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:16:07Z"
  name: approle
  namespace: planned
  uid: 9c116eac-371d-401c-afa4-bf97350861e7
stringData:
  first: spent
  second: spent-too
type: Opaque
