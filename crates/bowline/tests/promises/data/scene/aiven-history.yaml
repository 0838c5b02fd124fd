# Objects whose status or marks tell of a past.
apiVersion: aiven.io/v1alpha1
kind: Project
metadata: {name: shop-invoiced}
spec:
  authSecretRef: {name: aiven-token, key: token}
---
apiVersion: aiven.io/v1alpha1
kind: UpgradePipelineStep
metadata: {name: validated}
spec:
  authSecretRef: {name: aiven-token, key: token}
  organizationId: org1a2b3c4d5e
  sourceProjectName: shop
  sourceServiceName: db-staging
  destinationProjectName: shop
  destinationServiceName: importing
---
apiVersion: v1
kind: Secret
metadata: {name: imported-source}
stringData: {host: old.example.com, port: "5432", username: exporter, password: kept}
---
apiVersion: aiven.io/v1alpha1
kind: PostgreSQL
metadata: {name: imported}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: startup-4
  migrationSecretSource: {name: imported-source, deleteAfterMigration: true}
---
apiVersion: v1
kind: Secret
metadata: {name: importing-source}
stringData: {host: older.example.com, port: "5432", username: exporter, password: kept}
---
# The stage makes this migration fail.
apiVersion: aiven.io/v1alpha1
kind: PostgreSQL
metadata: {name: importing}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: business-4
  migrationSecretSource: {name: importing-source}
---
apiVersion: aiven.io/v1alpha1
kind: KafkaACL
metadata: {name: escaped}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: events
  username: night shift
  topic: "größe/100% "
  permission: read
---
# As aiven-operator left it, with the Secret that the capture makes.
apiVersion: aiven.io/v1alpha1
kind: ServiceUserRotation
metadata:
  name: legacy
  annotations:
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: events
  usernames: [legacy-a, legacy-b]
  rotationInterval: 720h
  connInfoSecretTarget: {name: legacy, prefix: KAFKA_}
