apiVersion: bowline.dev/v1alpha1
kind: DatabaseServer
metadata:
  name: ENGINE
  annotations: {bowline.dev/share-with: "shop,interrupted"}
spec:
  engine: TITLE
  host: localhost
  port: PORT
  credentialsSecretRef: {name: ENGINE}
  tls: {mode: TLS}
