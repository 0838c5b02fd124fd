---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:20Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:20Z"
  name: bowline-identity
  namespace: bowline
  uid: a5f29f6c-a07f-4e64-a0f7-b93a7b186c07
stringData:
  cluster-id: b499045629583a7d
  digest-key: bEGxAgK2theLZCcP-fdOE8GaMKXh6vfG
type: Opaque
