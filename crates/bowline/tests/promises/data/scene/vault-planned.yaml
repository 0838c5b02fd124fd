apiVersion: v1
kind: Secret
metadata: {name: approle}
stringData: {first: spent, second: spent-too}
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: first}
spec:
  controller: bowline
  provider:
    vault:
      server: http://localhost:1
      path: shop
      auth:
        appRole: {path: planned, roleId: shop, secretRef: {name: approle, key: first}}
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: second}
spec:
  controller: bowline
  provider:
    vault:
      server: http://localhost:1
      path: shop
      auth:
        appRole: {path: planned, roleId: shop, secretRef: {name: approle, key: second}}
