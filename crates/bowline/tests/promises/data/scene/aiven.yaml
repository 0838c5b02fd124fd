# The kinds and states that the examples lack.
apiVersion: aiven.io/v1alpha1
kind: Clickhouse
metadata: {name: warehouse}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: startup-16
---
apiVersion: aiven.io/v1alpha1
kind: Flink
metadata: {name: streams}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: business-4
---
apiVersion: aiven.io/v1alpha1
kind: Grafana
metadata: {name: charts}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: startup-1
---
apiVersion: aiven.io/v1alpha1
kind: Kafka
metadata: {name: bus}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: business-4
---
apiVersion: aiven.io/v1alpha1
kind: KafkaConnect
metadata: {name: bridge}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: startup-4
---
apiVersion: aiven.io/v1alpha1
kind: MySQL
metadata: {name: ledger}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: startup-4
---
apiVersion: aiven.io/v1alpha1
kind: OpenSearch
metadata: {name: logs}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: startup-4
---
apiVersion: aiven.io/v1alpha1
kind: Valkey
metadata: {name: sessions}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: startup-4
---
apiVersion: aiven.io/v1alpha1
kind: Project
metadata: {name: shop-archive}
spec:
  authSecretRef: {name: aiven-token, key: token}
  countryCode: FI
  tags: {stage: archive}
---
apiVersion: aiven.io/v1alpha1
kind: ProjectVPC
metadata: {name: north}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-north1
  networkCidr: 10.1.0.0/24
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseRole
metadata: {name: steward}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: analytics
  role: steward
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseGrant
metadata: {name: with-options}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: analytics
  privilegeGrants:
    - {grantees: [{user: dashboard}], privileges: [INSERT], database: sales, withGrantOption: true}
  roleGrants:
    - {grantees: [{role: steward}], roles: [reader], withAdminOption: true}
---
# As aiven-operator left it. The service has another plan, so the takeover stays on hold.
apiVersion: aiven.io/v1alpha1
kind: PostgreSQL
metadata:
  name: inherited
  annotations:
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  cloudName: google-europe-west1
  plan: startup-4
