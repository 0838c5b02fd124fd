---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"certmerge\",\"creator\"],\"object\":\"gateway/certificates\",\"owner\":\"CertMerge.certmerge.lecentre.net/merges/gateway\"}"
  creationTimestamp: "2026-12-25T18:15:24Z"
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
    time: "2026-12-25T18:15:24Z"
  name: certificates
  namespace: gateway
  uid: 80eb96b2-28d2-436d-8080-02d6bd6837a1
stringData:
  shop-tls.crt: the shop's certificate
  shop-tls.key: the shop's key
type: Opaque
