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
---
apiVersion: v1
kind: Secret
metadata: {name: guesses}
stringData: {id: wrong-1}
---
# Its role will fail so often that a new secret ID is not tried.
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: held-back}
spec:
  controller: bowline
  provider:
    vault:
      server: http://localhost:1
      path: shop
      auth:
        appRole: {path: approle, roleId: guessed, secretRef: {name: guesses, key: id}}
