apiVersion: certmerge.lecentre.net/v1alpha1
kind: CertMerge
metadata: {name: gateway}
spec:
  name: certificates
  namespace: gateway
  secretlist: [{name: shop-tls, namespace: merges}, {name: absent, namespace: merges}]
