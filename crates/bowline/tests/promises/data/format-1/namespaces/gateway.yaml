---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"certmerge\",\"creator\"],\"object\":\"gateway/certificates\",\"owner\":\"CertMerge.certmerge.lecentre.net/merges/gateway\"}"
  creationTimestamp: "2026-12-25T18:01:49Z"
  labels:
    app.kubernetes.io/managed-by: bowline
    certmerge: gateway
    creator: certmerge-operator
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:shop-tls.crt\":{},\"f:shop-tls.key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:certmerge\":{},\"f:creator\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:49Z"
  name: certificates
  namespace: gateway
  uid: 5fad3e41-e229-4e74-9b23-4954de7ef6f9
stringData:
  shop-tls.crt: the shop's certificate
  shop-tls.key: the shop's key
type: Opaque
