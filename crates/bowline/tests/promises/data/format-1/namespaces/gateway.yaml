---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"certmerge\",\"creator\"],\"object\":\"gateway/certificates\",\"owner\":\"CertMerge.certmerge.lecentre.net/merges/gateway\"}"
  creationTimestamp: "2026-12-25T15:04:17Z"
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
    time: "2026-12-25T15:04:17Z"
  name: certificates
  namespace: gateway
  uid: d5e8681e-1b84-42ab-8896-c338ae886a41
stringData:
  shop-tls.crt: the shop's certificate
  shop-tls.key: the shop's key
type: Opaque
