---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:06Z"
  name: bowline-identity
  namespace: bowline
  uid: 1d9700ad-d926-49b1-b55d-67aefc5a9ca8
stringData:
  cluster-id: 9c7b4f86dec9fb8c
  digest-key: utrYPJ6r2dW2jF6b-jpZeL8iXYgPnqDm
type: Opaque
