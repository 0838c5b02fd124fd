apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: vault}
spec:
  controller: bowline
  provider:
    vault:
      server: http://localhost:1
      path: shop
      auth: {tokenSecretRef: {name: token, key: token}}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: periodic, labels: {team: shop}}
spec:
  secretStoreRef: {name: vault}
  refreshInterval: 1s
  dataFrom: [{extract: {key: db}}]
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: once}
spec:
  secretStoreRef: {name: vault}
  refreshPolicy: OnChange
  dataFrom: [{extract: {key: once}}]
---
# Two ExternalSecrets write into a Secret that belongs to neither.
apiVersion: v1
kind: Secret
metadata: {name: shared}
stringData: {host: db.example.com}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: shared-user}
spec:
  secretStoreRef: {name: vault}
  target:
    name: shared
    creationPolicy: Merge
    template:
      metadata: {labels: {team: shop}, annotations: {example.com/from: vault}}
  data: [{secretKey: user, remoteRef: {key: db, property: user}}]
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: shared-password}
spec:
  secretStoreRef: {name: vault}
  target: {name: shared, creationPolicy: Merge}
  data: [{secretKey: password, remoteRef: {key: db, property: password}}]
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: no-secret}
spec:
  secretStoreRef: {name: vault}
  refreshPolicy: OnChange
  target: {creationPolicy: None}
  dataFrom: [{extract: {key: once}}]
