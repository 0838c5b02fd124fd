# These are ready before Aiven begins to fail.
apiVersion: aiven.io/v1alpha1
kind: KafkaACL
metadata: {name: edited}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: events
  username: billing-*
  topic: invoices
  permission: read
---
apiVersion: aiven.io/v1alpha1
kind: ServiceUserRotation
metadata: {name: billing}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: events
  usernames: [billing-a, billing-b]
  rotationInterval: 720h
  connInfoSecretTarget: {name: billing, prefix: KAFKA_}
---
apiVersion: aiven.io/v1alpha1
kind: KafkaTopic
metadata: {name: leaving}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: events
  partitions: 1
  replication: 2
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseRole
metadata: {name: auditor}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: analytics
  role: auditor
---
apiVersion: aiven.io/v1alpha1
kind: ClickhouseGrant
metadata: {name: edited}
spec:
  authSecretRef: {name: aiven-token, key: token}
  project: shop
  serviceName: analytics
  privilegeGrants: [{grantees: [{role: auditor}], privileges: [INSERT], database: sales}]
