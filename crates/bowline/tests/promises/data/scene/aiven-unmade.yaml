apiVersion: aiven.io/v1alpha1
kind: ClickhouseUser
metadata: {name: unmade}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: analytics
