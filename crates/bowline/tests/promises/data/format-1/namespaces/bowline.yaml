---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:26Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:26Z"
  name: bowline-identity
  namespace: bowline
  uid: b7022007-e0d0-423e-8248-8ed255ea3efb
stringData:
  cluster-id: a8049ce38878638e
  digest-key: pE0zZfN7L2AE6DXe-I2rTEgqKMwdC86k
type: Opaque
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T18:15:23Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:acquireTime\":{},\"f:holderIdentity\":{},\"f:leaseDurationSeconds\":{},\"f:renewTime\":{}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:23Z"
  name: bowline
  namespace: bowline
  uid: 5821bc15-de45-4615-962c-0782e14a002c
spec:
  acquireTime: "2026-12-25T18:15:23.010234Z"
  holderIdentity: ""
  leaseDurationSeconds: 15
  renewTime: "2026-12-25T18:15:23.010234Z"
