apiVersion: v1
kind: Secret
metadata: {name: approle}
stringData: {id: expired}
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: refused}
spec:
  controller: bowline
  provider:
    vault:
      server: http://localhost:1
      path: shop
      auth:
        appRole: {path: approle, roleId: shop, secretRef: {name: approle, key: id}}
