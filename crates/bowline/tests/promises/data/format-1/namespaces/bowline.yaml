---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:01:51Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:51Z"
  name: bowline-identity
  namespace: bowline
  uid: 60db4c6c-81d5-4247-b58c-a944d87b95eb
stringData:
  cluster-id: a1fb0487559b54bc
  digest-key: XyP1zE1gg6JcnrsA-G997hgylXq2qAPd
type: Opaque
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T18:01:47Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:acquireTime\":{},\"f:holderIdentity\":{},\"f:leaseDurationSeconds\":{},\"f:renewTime\":{}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:48Z"
  name: bowline
  namespace: bowline
  uid: 5b42d01f-0792-43bb-9e23-f078bf100a1f
spec:
  acquireTime: "2026-12-25T18:01:47.794149Z"
  holderIdentity: ""
  leaseDurationSeconds: 15
  renewTime: "2026-12-25T18:01:47.794149Z"
