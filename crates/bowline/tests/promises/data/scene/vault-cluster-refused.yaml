apiVersion: v1
kind: Secret
metadata: {name: approle}
stringData: {id: expired}
---
# It logs in from each ExternalSecret's namespace, so the refusal is noted there.
apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata: {name: refused}
spec:
  controller: bowline
  provider:
    vault:
      server: http://localhost:1
      path: shop
      auth:
        appRole: {path: approle, roleId: tenant, secretRef: {name: approle, key: id}}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: refused}
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: refused}
  dataFrom: [{extract: {key: db}}]
