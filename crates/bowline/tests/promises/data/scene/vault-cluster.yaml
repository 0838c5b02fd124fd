apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata: {name: everyone}
spec:
  controller: bowline
  provider:
    vault:
      server: http://localhost:1
      path: shop
      auth:
        tokenSecretRef: {name: token, key: token, namespace: vault}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: everyone}
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: everyone}
  dataFrom: [{extract: {key: db}}]
