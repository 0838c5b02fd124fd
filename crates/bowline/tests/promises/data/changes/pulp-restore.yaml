---
home: t8c41f216
taken: "2026-12-31T08:47:26Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:46:36Z"
  labels:
    kubernetes.io/metadata.name: t8c41f216
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T08:46:36Z"
  name: t8c41f216
  uid: 86352da3-0cfd-4311-ac79-40586154eb13
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata:
  annotations:
    bowline.dev/installation: t8c41f216
    bowline.dev/restore: back
    bowline.dev/sources: "[{\"kind\":\"ConfigMap\",\"name\":\"custom\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Deployment\",\"name\":\"pulp-api\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Deployment\",\"name\":\"pulp-content\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Deployment\",\"name\":\"pulp-worker\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Job\",\"name\":\"pulp-pulpcore-migration-29706ff4\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Job\",\"name\":\"pulp-reset-admin-password-5ed7f20b\",\"namespace\":\"t8c41f216\"},{\"kind\":\"PersistentVolumeClaim\",\"name\":\"pulp-postgres-pulp-database-0\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Secret\",\"name\":\"cache\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Secret\",\"name\":\"pulp-admin-password\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Secret\",\"name\":\"pulp-container-auth\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Secret\",\"name\":\"pulp-db-fields-encryption\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Secret\",\"name\":\"pulp-postgres-configuration\",\"namespace\":\"t8c41f216\"},{\"kind\":\"Secret\",\"name\":\"pulp-secret-key\",\"namespace\":\"t8c41f216\"}]"
  creationTimestamp: "2026-12-31T08:46:36Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:cache\":{\"f:enabled\":{},\"f:external_cache_secret\":{}},\"f:content\":{\"f:hpa\":{\"f:enabled\":{},\"f:max_replicas\":{}}},\"f:custom_pulp_settings\":{},\"f:database\":{\"f:postgres_initdb_args\":{},\"f:postgres_port\":{}},\"f:file_storage_access_mode\":{},\"f:file_storage_size\":{},\"f:file_storage_storage_class\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:46:36Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/restore\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:46:53Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T08:46:53Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:external_cache_secret\":{},\"f:image\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T08:46:54Z"
  name: pulp
  namespace: t8c41f216
  uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
spec:
  cache:
    enabled: true
    external_cache_secret: cache
  content:
    hpa:
      enabled: true
      max_replicas: 3
  custom_pulp_settings: custom
  database:
    postgres_initdb_args: --auth-host=scram-sha-256 --no-sync
    postgres_port: 1
  file_storage_access_mode: ReadWriteMany
  file_storage_size: 1Gi
  file_storage_storage_class: shared
status:
  admin_password_secret: pulp-admin-password
  conditions:
  - lastTransitionTime: "2026-12-31T08:46:53Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-31T08:46:53Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:46:53Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: OperatorRunning
    status: "False"
    type: Pulp-Operator-Finished-Execution
  - lastTransitionTime: "2026-12-31T08:46:53Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Pulp-API-Ready
  - lastTransitionTime: "2026-12-31T08:46:53Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Pulp-Content-Ready
  - lastTransitionTime: "2026-12-31T08:46:53Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Pulp-Worker-Ready
  - lastTransitionTime: "2026-12-31T08:46:53Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "True"
    type: Reconciling
  container_token_secret: pulp-container-auth
  db_fields_encryption_secret: pulp-db-fields-encryption
  external_cache_secret: cache
  image: quay.io/pulp/pulp-minimal:stable
  pulp_secret_key: pulp-secret-key
---
apiVersion: repo-manager.pulpproject.org/v1
kind: PulpBackup
metadata:
  annotations:
    bowline.dev/installation: t8c41f216
    bowline.dev/remembered: "{\"message\":\"It holds the database, the files on PersistentVolumeClaim pulp-file-storage, the keys, the spec of Pulp pulp and the Secrets and ConfigMaps that it names. It does not hold the files of any domain with storage of its own; nor the cache\",\"of\":\"nightly\",\"status\":[\"backups\",\"/backups/nightly-20261231-084644-f7d38379\",\"t8c41f216\",\"pulp\",\"pulp-admin-password\"]}"
  creationTimestamp: "2026-12-31T08:46:44Z"
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:backup_pvc\":{},\"f:deployment_name\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:46:44Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/remembered\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T08:46:45Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:adminPasswordSecret\":{},\"f:backupClaim\":{},\"f:backupDirectory\":{},\"f:backupNamespace\":{},\"f:conditions\":{},\"f:deploymentName\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T08:46:45Z"
  name: nightly
  namespace: t8c41f216
  uid: f7d38379-ef61-4ae3-a13d-d4cfa0c4d466
spec:
  backup_pvc: backups
  deployment_name: pulp
status:
  adminPasswordSecret: pulp-admin-password
  backupClaim: backups
  backupDirectory: /backups/nightly-20261231-084644-f7d38379
  backupNamespace: t8c41f216
  conditions:
  - lastTransitionTime: "2026-12-31T08:46:45Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:46:45Z"
    message: It holds the database, the files on PersistentVolumeClaim pulp-file-storage, the keys, the spec of Pulp pulp and the Secrets and ConfigMaps that it names. It does not hold the files of any domain with storage of its own; nor the cache
    observedGeneration: 1
    reason: BackupTasksFinished
    status: "True"
    type: BackupComplete
  deploymentName: pulp
---
apiVersion: repo-manager.pulpproject.org/v1
kind: PulpRestore
metadata:
  annotations:
    bowline.dev/installation: t8c41f216
    bowline.dev/overwrite: "true"
    bowline.dev/remembered: "{\"databaseSecret\":\"\",\"finished\":false,\"keepsHold\":true,\"loaded\":\"\",\"of\":\"back\",\"pulp\":\"pulp\"}"
  creationTimestamp: "2026-12-31T08:46:47Z"
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:backup_name\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:46:47Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/overwrite\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T08:46:51Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/remembered\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T08:46:53Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:postgres_secret\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T08:47:25Z"
  name: back
  namespace: t8c41f216
  uid: 7b4e4edb-e197-4ff0-9100-2e373d819c23
spec:
  backup_name: nightly
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:46:47Z"
    message: "Job back-load-536146e4-as-04e20b63: Job has reached the specified backoff limit (its last pod ended with Error, exit code 1); see kubectl logs job/back-load-536146e4-as-04e20b63, then mend the cause, or delete the Job to try again"
    observedGeneration: 1
    reason: RestoreFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:46:47Z"
    message: "Job back-load-536146e4-as-04e20b63: Job has reached the specified backoff limit (its last pod ended with Error, exit code 1); see kubectl logs job/back-load-536146e4-as-04e20b63, then mend the cause, or delete the Job to try again"
    observedGeneration: 1
    reason: RestoreFailed
    status: "False"
    type: RestoreComplete
  - lastTransitionTime: "2026-12-31T08:47:25Z"
    message: "Job back-load-536146e4-as-04e20b63: Job has reached the specified backoff limit (its last pod ended with Error, exit code 1); see kubectl logs job/back-load-536146e4-as-04e20b63, then mend the cause, or delete the Job to try again"
    observedGeneration: 1
    reason: RestoreFailed
    status: "True"
    type: Stalled
  postgres_secret: ""
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/instance\",\"app.kubernetes.io/part-of\"],\"object\":\"t8c41f216/back-login-2e803ee0\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t8c41f216/back\"}"
  creationTimestamp: "2026-12-31T08:46:49Z"
  labels:
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"7b4e4edb-e197-4ff0-9100-2e373d819c23\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:49Z"
  name: back-login-2e803ee0
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 7b4e4edb-e197-4ff0-9100-2e373d819c23
  uid: 8a390a7c-5efb-4e7b-9584-28d17c3cde46
stringData:
  PGDATABASE: pulp
  PGHOST: pulp-database-svc
  PGPASSWORD: M4v8YT0TIVsQnB--0U6w-fmiOQiOj-jJ
  PGPORT: "1"
  PGSSLMODE: prefer
  PGUSER: pulp
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/instance\",\"app.kubernetes.io/part-of\"],\"object\":\"t8c41f216/back-unpack-2a9da86a\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t8c41f216/back\"}"
  creationTimestamp: "2026-12-31T08:46:47Z"
  labels:
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"7b4e4edb-e197-4ff0-9100-2e373d819c23\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:bundle.json\":{}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T08:46:49Z"
  name: back-unpack-2a9da86a
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 7b4e4edb-e197-4ff0-9100-2e373d819c23
  uid: 2e436ac6-d107-43d7-8ec9-9c251056cc56
stringData:
  bundle.json: "{\"configMaps\":{\"custom\":{\"data\":{\"analytics\":\"RmFsc2U=\"}}},\"format\":1,\"hasFiles\":true,\"id\":\"nightly-20261231-084644-f7d38379\",\"name\":\"pulp\",\"secrets\":{\"cache\":{\"data\":{\"REDIS_DB\":\"\",\"REDIS_HOST\":\"Y2FjaGUtMS50ZXN0\",\"REDIS_PASSWORD\":\"TUFSS0VELWNhY2hl\",\"REDIS_PORT\":\"NjM3OQ==\"},\"type\":\"Opaque\"},\"pulp-admin-password\":{\"data\":{\"password\":\"Y2UwR1dXaWwxLXUxNHotVTZhLTRJZTBJQXBGMk0tZUc=\"},\"type\":\"Opaque\"},\"pulp-container-auth\":{\"data\":{\"container_auth_private_key.pem\":\"LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ1RDb01oMGN5dGZGMStaN1UKOG1mMmFad1VZSWh0WnkrK3plN0VwMFlCZWRlaFJBTkNBQVJ1RGtWbnB5dEtzNGpLNk1Ebiszbjl2ZkhnOHZESwo5WWY4KzJRT3RQUmNyRnRRVTVsY1puanV0cGJrQmMzazYxR3pYWXBNb056MmxhcGQwOFd4WkpMSAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==\",\"container_auth_public_key.pem\":\"LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFYmc1Rlo2Y3JTck9JeXVqQTUvdDUvYjN4NFBMdwp5dldIL1B0a0RyVDBYS3hiVUZPWlhHWjQ3cmFXNUFYTjVPdFJzMTJLVEtEYzlwV3FYZFBGc1dTU3h3PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==\"},\"type\":\"Opaque\"},\"pulp-db-fields-encryption\":{\"data\":{\"database_fields.symmetric.key\":\"RGpUYkFMT2dxTG1fVWdLNWdBbzdoZFltRGx6QnZCMHNSR0V1ZlV1U3A3Yz0=\"},\"type\":\"Opaque\"},\"pulp-postgres-configuration\":{\"data\":{\"database\":\"cHVscA==\",\"host\":\"cHVscC1kYXRhYmFzZS1zdmM=\",\"password\":\"TTR2OFlUMFRJVnNRbkItLTBVNnctZm1pT1FpT2otako=\",\"port\":\"MQ==\",\"sslmode\":\"cHJlZmVy\",\"type\":\"bWFuYWdlZA==\",\"username\":\"cHVscA==\"},\"type\":\"Opaque\"},\"pulp-secret-key\":{\"data\":{\"secret_key\":\"eWVVWW11TC1URXNlSWRBc0o1RjVlRzFOTHFGTWwyWTlBOEtXdTJneW1ndz1odVM4RVRXM0h1Wnh1UURkZUhkeUpyM0Z6VFdBenFoeDlBLVR4cURtWmg0PQ==\"},\"type\":\"Opaque\"}},\"spec\":{\"cache\":{\"enabled\":true,\"external_cache_secret\":\"cache\"},\"content\":{\"hpa\":{\"enabled\":true,\"max_replicas\":3}},\"custom_pulp_settings\":\"custom\",\"database\":{\"postgres_initdb_args\":\"--auth-host=scram-sha-256 --no-sync\",\"postgres_port\":1},\"file_storage_access_mode\":\"ReadWriteMany\",\"file_storage_size\":\"1Gi\",\"file_storage_storage_class\":\"shared\"}}"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:46:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:37Z"
  name: bowline-identity
  namespace: t8c41f216
  uid: 6fd5edbe-66f2-4d93-8fe6-c121a72359a3
stringData:
  cluster-id: a681909a15847363
  digest-key: u2n-8T1Gl9WJxVIEtHQwNbOVuf5B4---
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:46:36Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:s3-access-key-id\":{},\"f:s3-bucket-name\":{},\"f:s3-region\":{},\"f:s3-secret-access-key\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:46:36Z"
  name: bucket
  namespace: t8c41f216
  uid: 981c804b-eac2-43d2-9706-56a3c23c9665
stringData:
  s3-access-key-id: MARKED-key-id
  s3-bucket-name: files
  s3-region: north
  s3-secret-access-key: MARKED-bucket
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:46:36Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:REDIS_DB\":{},\"f:REDIS_HOST\":{},\"f:REDIS_PASSWORD\":{},\"f:REDIS_PORT\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:46:36Z"
  name: cache
  namespace: t8c41f216
  uid: 61171207-2e67-4a25-b8fe-001610d5c6c1
stringData:
  REDIS_DB: ""
  REDIS_HOST: cache-1.test
  REDIS_PASSWORD: MARKED-cache
  REDIS_PORT: "6379"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:46:36Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:46:36Z"
  name: database
  namespace: t8c41f216
  uid: f2be0d53-116e-436a-b09f-62374c3e1a4b
stringData:
  POSTGRES_DB_NAME: pulp
  POSTGRES_HOST: |
    db.test
  POSTGRES_PASSWORD: MARKED-database
  POSTGRES_PORT: "5432"
  POSTGRES_SSLMODE: prefer
  POSTGRES_USERNAME: pulp
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t8c41f216/pulp-admin-password\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:37Z"
  name: pulp-admin-password
  namespace: t8c41f216
  uid: 47318696-27dc-4bef-ba8c-f0eb6805e1c1
stringData:
  password: ce0GWWil1-u14z-U6a-4Ie0IApF2M-eG
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t8c41f216/pulp-container-auth\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:container_auth_private_key.pem\":{},\"f:container_auth_public_key.pem\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:37Z"
  name: pulp-container-auth
  namespace: t8c41f216
  uid: 97ea45e2-16b7-462b-8f9a-e45f2b963169
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgTCoMh0cytfF1+Z7U
    8mf2aZwUYIhtZy++ze7Ep0YBedehRANCAARuDkVnpytKs4jK6MDn+3n9vfHg8vDK
    9Yf8+2QOtPRcrFtQU5lcZnjutpbkBc3k61GzXYpMoNz2lapd08WxZJLH
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEbg5FZ6crSrOIyujA5/t5/b3x4PLw
    yvWH/PtkDrT0XKxbUFOZXGZ47raW5AXN5OtRs12KTKDc9pWqXdPFsWSSxw==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t8c41f216/pulp-db-fields-encryption\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:37Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:database_fields.symmetric.key\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T08:46:46Z"
  name: pulp-db-fields-encryption
  namespace: t8c41f216
  uid: 9eb1a5b5-f851-46db-a023-4cb7565bb3fd
stringData:
  database_fields.symmetric.key: BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBA=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t8c41f216/pulp-postgres-configuration\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database\":{},\"f:host\":{},\"f:password\":{},\"f:port\":{},\"f:sslmode\":{},\"f:type\":{},\"f:username\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:37Z"
  name: pulp-postgres-configuration
  namespace: t8c41f216
  uid: a2731bfb-6dbc-4f5d-a08f-3ccb54af539f
stringData:
  database: pulp
  host: pulp-database-svc
  password: M4v8YT0TIVsQnB--0U6w-fmiOQiOj-jJ
  port: "1"
  sslmode: prefer
  type: managed
  username: pulp
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t8c41f216/pulp-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:54Z"
  name: pulp-pulp-state
  namespace: t8c41f216
  uid: c0cbe7cb-7bb1-4f9c-b8ec-7d139a4c93d6
stringData:
  record.json: "{\"accepted\":null,\"database\":{\"claim\":\"pulp-postgres-pulp-database-0\",\"image\":\"docker.io/library/postgres:15\",\"major\":15,\"path\":\"/var/lib/postgresql/data/pgdata\",\"size\":\"8Gi\",\"version\":\"\"},\"database_names\":\"4a538e0283d35c5cab540445b0ae99b1\",\"home\":{},\"inherited\":{},\"jobs\":{\"migration\":{\"count\":1,\"inputs\":\"\",\"name\":\"\",\"order\":\"\",\"reached\":\"\"},\"reset-admin-password\":{\"count\":1,\"inputs\":\"\",\"name\":\"\",\"order\":\"\",\"reached\":\"\"}},\"moved\":[],\"stamps\":{\"api\":{\"inputs\":\"7e007e20baa62d5974b91edf00375696\",\"stamp\":\"c94e607eb5933738810860b9\"},\"content\":{\"inputs\":\"e748ff33a9c751c8386dcde74916be4d\",\"stamp\":\"7e345041042454cb707ff2e6\"},\"database\":{\"inputs\":\"fea17505189d9217e65fd7a0a2943054\",\"stamp\":\"4a6014cda97181ce9059feef\"},\"worker\":{\"inputs\":\"e748ff33a9c751c8386dcde74916be4d\",\"stamp\":\"7e345041042454cb707ff2e6\"}},\"stopped\":{\"api\":1,\"content\":1,\"worker\":1}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t8c41f216/pulp-secret-key\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:secret_key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:37Z"
  name: pulp-secret-key
  namespace: t8c41f216
  uid: d873296e-855f-4422-9a60-156613fef19f
stringData:
  secret_key: yeUYmuL-TEseIdAsJ5F5eG1NLqFMl2Y9A8KWu2gymgw=huS8ETW3HuZxuQDdeHdyJr3FzTWAzqhx9A-TxqDmZh4=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t8c41f216/pulp-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:46:37Z"
  name: pulp-server
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: fe468d9f-0f4f-4fcd-b6cf-92763bb29995
stringData:
  settings.py: |
    # Written by Bowline, which undoes edits.
    ANSIBLE_API_HOSTNAME = "http://pulp-api-svc.t8c41f216.svc.cluster.local:24817"
    ANSIBLE_CERTS_DIR = "/etc/pulp/keys/"
    CACHE_ENABLED = True
    CONTENT_ORIGIN = "http://pulp-content-svc.t8c41f216.svc.cluster.local:24816"
    DATABASES = {"default": {"CONN_MAX_AGE": 0, "ENGINE": "django.db.backends.postgresql", "HOST": "pulp-database-svc", "NAME": "pulp", "OPTIONS": {"sslmode": "prefer"}, "PASSWORD": "M4v8YT0TIVsQnB--0U6w-fmiOQiOj-jJ", "PORT": "1", "USER": "pulp"}}
    DB_ENCRYPTION_KEY = "/etc/pulp/keys/database_fields.symmetric.key"
    PRIVATE_KEY_PATH = "/etc/pulp/keys/container_auth_private_key.pem"
    PUBLIC_KEY_PATH = "/etc/pulp/keys/container_auth_public_key.pem"
    REDIS_DB = ""
    REDIS_HOST = "cache-1.test"
    REDIS_PASSWORD = "MARKED-cache"
    REDIS_PORT = "6379"
    SECRET_KEY = "yeUYmuL-TEseIdAsJ5F5eG1NLqFMl2Y9A8KWu2gymgw=huS8ETW3HuZxuQDdeHdyJr3FzTWAzqhx9A-TxqDmZh4="
    STATIC_ROOT = "/var/lib/operator/static/"
    TOKEN_AUTH_DISABLED = False
    TOKEN_SERVER = "http://pulp-api-svc.t8c41f216.svc.cluster.local:24817/token/"
    TOKEN_SIGNATURE_ALGORITHM = "ES256"
    ANALYTICS = False
type: Opaque
---
apiVersion: v1
data:
  analytics: "False"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:46:36Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:analytics\":{}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T08:46:36Z"
  name: custom
  namespace: t8c41f216
  uid: eae3ca2c-1e97-4888-b3fb-b47c0ffcef29
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"f65c2d2594e86406\",\"object\":\"t8c41f216/back-unpack-2a9da86a\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t8c41f216/back\"}"
  creationTimestamp: "2026-12-31T08:46:47Z"
  labels:
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"7b4e4edb-e197-4ff0-9100-2e373d819c23\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:47Z"
  name: back-unpack-2a9da86a
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 7b4e4edb-e197-4ff0-9100-2e373d819c23
  uid: 60632054-35b4-45fd-bd24-7e7b9c809918
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app.kubernetes.io/instance: bowline
    app.kubernetes.io/name: bowline
    app.kubernetes.io/version: "0.1.0"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/version\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:46:37Z"
  name: bowline-t8c41f216-pulp
  namespace: t8c41f216
  uid: 7da89923-5ee0-427b-a735-db9bacbc144c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T08:46:36Z"
  name: default
  namespace: t8c41f216
  uid: 1bcc2806-2518-4ca6-8525-f5fba4c5bbbf
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"0991aaea20aa4ea5\",\"object\":\"t8c41f216/pulp\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:37Z"
  name: pulp
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: 63981108-972b-4446-b445-a303445a1028
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"c27547b991f85aa9\",\"object\":\"t8c41f216/pulp-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
  creationTimestamp: "2026-12-31T08:46:38Z"
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:38Z"
  name: pulp-api-svc
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: 8d6edb68-ded9-4a47-b7ea-777a11f32ad5
spec:
  clusterIP: "10.96.43.130"
  clusterIPs:
  - "10.96.43.130"
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: api-24817
    port: 24817
    protocol: TCP
    targetPort: 24817
  selector:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"7fa2b20b0393183b\",\"object\":\"t8c41f216/pulp-content-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
  creationTimestamp: "2026-12-31T08:46:38Z"
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:38Z"
  name: pulp-content-svc
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: 2932db3c-19de-4648-815f-c5b5a5297c63
spec:
  clusterIP: "10.96.29.3"
  clusterIPs:
  - "10.96.29.3"
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: content-24816
    port: 24816
    protocol: TCP
    targetPort: 24816
  selector:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"2a5f4aa49c248009\",\"object\":\"t8c41f216/pulp-database-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app: pulp-database
    app.kubernetes.io/component: database
    app.kubernetes.io/instance: pulp-database-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-database
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:clusterIP\":{},\"f:ports\":{\"k:{\\\"port\\\":1,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:37Z"
  name: pulp-database-svc
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: e5ec7c99-fad8-42c1-904c-14a81d5e5eff
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 1
    protocol: TCP
    targetPort: 1
  selector:
    app: pulp-database
    app.kubernetes.io/component: database
    app.kubernetes.io/instance: pulp-database-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-database
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"3b180e84fe3314ba\",\"object\":\"t8c41f216/backups\",\"owner\":\"PulpBackup.repo-manager.pulpproject.org/t8c41f216/nightly\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:46:44Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app.kubernetes.io/component: backup-storage
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/part-of\":{}}},\"f:spec\":{\"f:accessModes\":{},\"f:resources\":{\"f:requests\":{\"f:storage\":{}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:44Z"
  name: backups
  namespace: t8c41f216
  uid: f40255de-a846-4dac-83de-3c2efa9a8f19
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 5Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"3994c6c2337c11be\",\"object\":\"t8c41f216/pulp-file-storage\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:accessModes\":{},\"f:resources\":{\"f:requests\":{\"f:storage\":{}}},\"f:storageClassName\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:37Z"
  name: pulp-file-storage
  namespace: t8c41f216
  uid: 0ddb5e10-dd5f-454b-b445-70fbf8f17d8a
spec:
  accessModes:
  - ReadWriteMany
  resources:
    requests:
      storage: 1Gi
  storageClassName: shared
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"74277a3bb7a0de6f\",\"object\":\"t8c41f216/pulp-postgres-pulp-database-0\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\",\"permanent\":true}"
    bowline.dev/pulp-database: "{\"claim\":\"pulp-postgres-pulp-database-0\",\"image\":\"docker.io/library/postgres:15\",\"major\":15,\"path\":\"/var/lib/postgresql/data/pgdata\",\"size\":\"8Gi\",\"version\":\"\"}"
  creationTimestamp: "2026-12-31T08:46:37Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app: pulp-database
    app.kubernetes.io/component: database
    app.kubernetes.io/instance: pulp-database-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-database
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:accessModes\":{},\"f:resources\":{\"f:requests\":{\"f:storage\":{}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:37Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-database\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:46:40Z"
  name: pulp-postgres-pulp-database-0
  namespace: t8c41f216
  uid: e3a3ad76-4bc2-463a-8b2d-dd94041fe382
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 8Gi
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"3a1f0776a90b5c27\",\"object\":\"t8c41f216/pulp-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
  creationTimestamp: "2026-12-31T08:46:42Z"
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: autoscaling/v2
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:maxReplicas\":{},\"f:metrics\":{},\"f:minReplicas\":{},\"f:scaleTargetRef\":{\"f:apiVersion\":{},\"f:kind\":{},\"f:name\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:42Z"
  name: pulp-content
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: 10a52f03-3e63-47ed-83b4-df3507489c29
spec:
  maxReplicas: 3
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 50
        type: Utilization
    type: Resource
  minReplicas: 1
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: pulp-content
status:
  currentMetrics: null
  desiredReplicas: 0
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"39424954e514bdc1\",\"object\":\"t8c41f216/back-check-02b09753\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t8c41f216/back\"}"
  creationTimestamp: "2026-12-31T08:46:52Z"
  generation: 1
  labels:
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"7b4e4edb-e197-4ff0-9100-2e373d819c23\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:podFailurePolicy\":{\"f:rules\":{}},\"f:suspend\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"restore\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FILES\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"FOLDER\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"MARK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"ONLY_CHECK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"OVERWRITE\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGCONNECT_TIMEOUT\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGDATABASE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGHOST\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPORT\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGSSLMODE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGUSER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:52Z"
  name: back-check-02b09753
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 7b4e4edb-e197-4ff0-9100-2e373d819c23
  uid: 1122c2fc-2704-498f-a7de-26b4ee4eabc8
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podFailurePolicy:
    rules:
    - action: FailJob
      onExitCodes:
        operator: In
        values:
        - 10
        - 11
        - 12
        - 13
        - 14
        - 15
        - 17
  podReplacementPolicy: Failed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 1122c2fc-2704-498f-a7de-26b4ee4eabc8
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: restore
        app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 1122c2fc-2704-498f-a7de-26b4ee4eabc8
        batch.kubernetes.io/job-name: back-check-02b09753
        controller-uid: 1122c2fc-2704-498f-a7de-26b4ee4eabc8
        job-name: back-check-02b09753
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - /bin/sh
        - -c
        - |
          # Loads the backup in $FOLDER into the database and onto $FILES. With $ONLY_CHECK, only says whether it would.
          set -eu
          INCOMPLETE=11 HAS_DATA=14 ALREADY_RESTORED=15

          # A longer message could quote a row.
          sql() {
            psql --no-psqlrc --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
              --set=SHOW_CONTEXT=never --set=bowline_mark="$MARK"
          }

          database_mark() {
            echo "SELECT 'SELECT mark FROM bowline_restore' WHERE to_regclass('bowline_restore') IS NOT NULL \gexec" | sql
          }

          files_are_marked() {
            [ -z "$FILES" ] || [ "$(cat "$FILES/.bowline-restore" 2>/dev/null)" = "$MARK" ]
          }

          # Every row counts, but for those that a new Pulp makes by itself.
          tables_with_data() {
            sql <<'SQL'
          SELECT format('SELECT %L FROM %s WHERE %s LIMIT 1', relname, oid::regclass, CASE relname
              WHEN 'auth_user' THEN 'username <> ''admin'''
              WHEN 'core_accesspolicy' THEN 'customized'
              WHEN 'core_contentguard' THEN 'pulp_type <> ''core.content_redirect'''
              WHEN 'core_distribution' THEN 'pulp_type <> ''core.artifact'''
              WHEN 'core_domain' THEN 'name <> ''default'''
              WHEN 'core_role' THEN 'NOT locked'
              ELSE 'true' END)
          FROM pg_class
          WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace
            AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
            AND relname !~ '^(bowline_restore|auth_permission|django_(migrations|content_type|session))$'
            AND relname !~ '^core_(role_permissions|systemid|artifactdistribution|contentredirectcontentguard)$'
            AND relname !~ '^core_(worker|task|taskschedule|progressreport|.*appstatus|.*signingservice)$'
          \gexec
          SQL
          }

          empty_schema() {
            cat <<'SQL'
          SET client_min_messages = warning;
          SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
              SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
                ELSE 'TABLE' END, oid::regclass::text, oid, relnamespace
              FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
              UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
              UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('c', 'd', 'e')
              UNION ALL SELECT 'COLLATION', quote_ident(collname), oid, collnamespace FROM pg_collation
            ) AS objects (kind, name, id, schema)
          WHERE schema = quote_ident(current_schema())::regnamespace
            AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND objsubid = 0 AND deptype IN ('e', 'i'))
          \gexec
          SQL
          }

          # One transaction: unless all of it is read and loaded, the database stays as it was.
          statements() {
            echo 'BEGIN;'
            empty_schema
            # Servers before 17 lack a setting that a newer pg_dump writes.
            { gzip -dc database.sql.gz || touch "$scratch/failed"; } |
              sed -e '1,/^COPY /{' -e '/^SET transaction_timeout /d' -e 's/^CREATE SCHEMA /&IF NOT EXISTS /' -e '}' ||
              touch "$scratch/failed"
            [ -e "$scratch/failed" ] || cat <<'SQL'
          RESET search_path;
          SELECT 'core_artifact'::regclass;
          CREATE TABLE bowline_restore AS SELECT :'bowline_mark'::text AS mark;
          COMMIT;
          SET client_min_messages = error;
          ANALYZE;
          SQL
          }

          found=$(database_mark)
          if [ "$found" = "$MARK" ] && files_are_marked; then
            exit "$ALREADY_RESTORED"
          fi
          if [ -z "$OVERWRITE" ]; then
            data=$(tables_with_data)
            # Files that an earlier try of this restore has left are no reason to stop.
            if ! files_are_marked; then
              data=$data$(cd "$FILES" && find . \( -path './.*' -o -path ./tmp -o -path ./lost+found \) -prune -o -type f -size +0 -print | head -n 1)
            fi
            if [ -n "$data" ]; then
              printf 'There is data in:\n%s\n' "$data"
              exit "$HAS_DATA"
            fi
          fi
          [ -z "$ONLY_CHECK" ] || exit 0

          cd "$FOLDER"
          sha256sum -c SHA256SUMS || exit "$INCOMPLETE"
          # The files come first. They only add to what is there, so the old database still has its own.
          if [ -n "$FILES" ]; then
            if [ "$found" = "$MARK" ]; then
              echo 'DROP TABLE bowline_restore' | sql
            fi
            printf '%s' "$MARK" >"$FILES/.bowline-restore"
            tar -xof files.tar -C "$FILES"
            sync -f "$FILES"
          fi
          scratch=$(mktemp -d)
          statements | sql >/dev/null
          [ ! -e "$scratch/failed" ] && [ "$(database_mark)" = "$MARK" ]
        env:
        - name: PGHOST
          valueFrom:
            secretKeyRef:
              key: PGHOST
              name: back-login-2e803ee0
        - name: PGPORT
          valueFrom:
            secretKeyRef:
              key: PGPORT
              name: back-login-2e803ee0
        - name: PGDATABASE
          valueFrom:
            secretKeyRef:
              key: PGDATABASE
              name: back-login-2e803ee0
        - name: PGUSER
          valueFrom:
            secretKeyRef:
              key: PGUSER
              name: back-login-2e803ee0
        - name: PGPASSWORD
          valueFrom:
            secretKeyRef:
              key: PGPASSWORD
              name: back-login-2e803ee0
        - name: PGSSLMODE
          valueFrom:
            secretKeyRef:
              key: PGSSLMODE
              name: back-login-2e803ee0
        - name: PGCONNECT_TIMEOUT
          value: "30"
        - name: FILES
          value: /var/lib/pulp
        - name: FOLDER
          value: /backups/nightly-20261231-084644-f7d38379
        - name: MARK
          value: back nightly-20261231-084644-f7d38379
        - name: OVERWRITE
          value: "true"
        - name: ONLY_CHECK
          value: "true"
        image: docker.io/library/postgres:15
        imagePullPolicy: IfNotPresent
        name: restore
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
status:
  completionTime: "2026-12-31T08:46:53Z"
  conditions:
  - lastProbeTime: "2026-12-31T08:46:53Z"
    lastTransitionTime: "2026-12-31T08:46:53Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-31T08:46:53Z"
    lastTransitionTime: "2026-12-31T08:46:53Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-31T08:46:52Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"1824dadd1ac79570\",\"object\":\"t8c41f216/back-check-a7cdca69\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t8c41f216/back\"}"
  creationTimestamp: "2026-12-31T08:46:50Z"
  generation: 1
  labels:
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"7b4e4edb-e197-4ff0-9100-2e373d819c23\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:podFailurePolicy\":{\"f:rules\":{}},\"f:suspend\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"restore\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FILES\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"FOLDER\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"MARK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"ONLY_CHECK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"OVERWRITE\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGCONNECT_TIMEOUT\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGDATABASE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGHOST\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPORT\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGSSLMODE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGUSER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:50Z"
  name: back-check-a7cdca69
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 7b4e4edb-e197-4ff0-9100-2e373d819c23
  uid: a2db5228-d062-4ece-a100-4d288285a674
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podFailurePolicy:
    rules:
    - action: FailJob
      onExitCodes:
        operator: In
        values:
        - 10
        - 11
        - 12
        - 13
        - 14
        - 15
        - 17
  podReplacementPolicy: Failed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: a2db5228-d062-4ece-a100-4d288285a674
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: restore
        app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: a2db5228-d062-4ece-a100-4d288285a674
        batch.kubernetes.io/job-name: back-check-a7cdca69
        controller-uid: a2db5228-d062-4ece-a100-4d288285a674
        job-name: back-check-a7cdca69
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - /bin/sh
        - -c
        - |
          # Loads the backup in $FOLDER into the database and onto $FILES. With $ONLY_CHECK, only says whether it would.
          set -eu
          INCOMPLETE=11 HAS_DATA=14 ALREADY_RESTORED=15

          # A longer message could quote a row.
          sql() {
            psql --no-psqlrc --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
              --set=SHOW_CONTEXT=never --set=bowline_mark="$MARK"
          }

          database_mark() {
            echo "SELECT 'SELECT mark FROM bowline_restore' WHERE to_regclass('bowline_restore') IS NOT NULL \gexec" | sql
          }

          files_are_marked() {
            [ -z "$FILES" ] || [ "$(cat "$FILES/.bowline-restore" 2>/dev/null)" = "$MARK" ]
          }

          # Every row counts, but for those that a new Pulp makes by itself.
          tables_with_data() {
            sql <<'SQL'
          SELECT format('SELECT %L FROM %s WHERE %s LIMIT 1', relname, oid::regclass, CASE relname
              WHEN 'auth_user' THEN 'username <> ''admin'''
              WHEN 'core_accesspolicy' THEN 'customized'
              WHEN 'core_contentguard' THEN 'pulp_type <> ''core.content_redirect'''
              WHEN 'core_distribution' THEN 'pulp_type <> ''core.artifact'''
              WHEN 'core_domain' THEN 'name <> ''default'''
              WHEN 'core_role' THEN 'NOT locked'
              ELSE 'true' END)
          FROM pg_class
          WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace
            AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
            AND relname !~ '^(bowline_restore|auth_permission|django_(migrations|content_type|session))$'
            AND relname !~ '^core_(role_permissions|systemid|artifactdistribution|contentredirectcontentguard)$'
            AND relname !~ '^core_(worker|task|taskschedule|progressreport|.*appstatus|.*signingservice)$'
          \gexec
          SQL
          }

          empty_schema() {
            cat <<'SQL'
          SET client_min_messages = warning;
          SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
              SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
                ELSE 'TABLE' END, oid::regclass::text, oid, relnamespace
              FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
              UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
              UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('c', 'd', 'e')
              UNION ALL SELECT 'COLLATION', quote_ident(collname), oid, collnamespace FROM pg_collation
            ) AS objects (kind, name, id, schema)
          WHERE schema = quote_ident(current_schema())::regnamespace
            AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND objsubid = 0 AND deptype IN ('e', 'i'))
          \gexec
          SQL
          }

          # One transaction: unless all of it is read and loaded, the database stays as it was.
          statements() {
            echo 'BEGIN;'
            empty_schema
            # Servers before 17 lack a setting that a newer pg_dump writes.
            { gzip -dc database.sql.gz || touch "$scratch/failed"; } |
              sed -e '1,/^COPY /{' -e '/^SET transaction_timeout /d' -e 's/^CREATE SCHEMA /&IF NOT EXISTS /' -e '}' ||
              touch "$scratch/failed"
            [ -e "$scratch/failed" ] || cat <<'SQL'
          RESET search_path;
          SELECT 'core_artifact'::regclass;
          CREATE TABLE bowline_restore AS SELECT :'bowline_mark'::text AS mark;
          COMMIT;
          SET client_min_messages = error;
          ANALYZE;
          SQL
          }

          found=$(database_mark)
          if [ "$found" = "$MARK" ] && files_are_marked; then
            exit "$ALREADY_RESTORED"
          fi
          if [ -z "$OVERWRITE" ]; then
            data=$(tables_with_data)
            # Files that an earlier try of this restore has left are no reason to stop.
            if ! files_are_marked; then
              data=$data$(cd "$FILES" && find . \( -path './.*' -o -path ./tmp -o -path ./lost+found \) -prune -o -type f -size +0 -print | head -n 1)
            fi
            if [ -n "$data" ]; then
              printf 'There is data in:\n%s\n' "$data"
              exit "$HAS_DATA"
            fi
          fi
          [ -z "$ONLY_CHECK" ] || exit 0

          cd "$FOLDER"
          sha256sum -c SHA256SUMS || exit "$INCOMPLETE"
          # The files come first. They only add to what is there, so the old database still has its own.
          if [ -n "$FILES" ]; then
            if [ "$found" = "$MARK" ]; then
              echo 'DROP TABLE bowline_restore' | sql
            fi
            printf '%s' "$MARK" >"$FILES/.bowline-restore"
            tar -xof files.tar -C "$FILES"
            sync -f "$FILES"
          fi
          scratch=$(mktemp -d)
          statements | sql >/dev/null
          [ ! -e "$scratch/failed" ] && [ "$(database_mark)" = "$MARK" ]
        env:
        - name: PGHOST
          valueFrom:
            secretKeyRef:
              key: PGHOST
              name: back-login-2e803ee0
        - name: PGPORT
          valueFrom:
            secretKeyRef:
              key: PGPORT
              name: back-login-2e803ee0
        - name: PGDATABASE
          valueFrom:
            secretKeyRef:
              key: PGDATABASE
              name: back-login-2e803ee0
        - name: PGUSER
          valueFrom:
            secretKeyRef:
              key: PGUSER
              name: back-login-2e803ee0
        - name: PGPASSWORD
          valueFrom:
            secretKeyRef:
              key: PGPASSWORD
              name: back-login-2e803ee0
        - name: PGSSLMODE
          valueFrom:
            secretKeyRef:
              key: PGSSLMODE
              name: back-login-2e803ee0
        - name: PGCONNECT_TIMEOUT
          value: "30"
        - name: FILES
          value: /var/lib/pulp
        - name: FOLDER
          value: /backups/nightly-20261231-084644-f7d38379
        - name: MARK
          value: back nightly-20261231-084644-f7d38379
        - name: OVERWRITE
        - name: ONLY_CHECK
          value: "true"
        image: docker.io/library/postgres:15
        imagePullPolicy: IfNotPresent
        name: restore
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
status:
  conditions:
  - lastProbeTime: "2026-12-31T08:46:51Z"
    lastTransitionTime: "2026-12-31T08:46:51Z"
    message: Container restore for pod t8c41f216/back-check-a7cdca69-m9kkp failed with exit code 14 matching FailJob rule at index 0
    reason: PodFailurePolicy
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2026-12-31T08:46:51Z"
    lastTransitionTime: "2026-12-31T08:46:51Z"
    message: Container restore for pod t8c41f216/back-check-a7cdca69-m9kkp failed with exit code 14 matching FailJob rule at index 0
    reason: PodFailurePolicy
    status: "True"
    type: Failed
  failed: 1
  ready: 0
  startTime: "2026-12-31T08:46:50Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"ac10acf7d8836705\",\"object\":\"t8c41f216/back-load-536146e4-as-04e20b63\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t8c41f216/back\"}"
  creationTimestamp: "2026-12-31T08:46:54Z"
  generation: 1
  labels:
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"7b4e4edb-e197-4ff0-9100-2e373d819c23\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:podFailurePolicy\":{\"f:rules\":{}},\"f:suspend\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"restore\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FILES\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"FOLDER\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"MARK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"ONLY_CHECK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"OVERWRITE\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGCONNECT_TIMEOUT\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGDATABASE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGHOST\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPORT\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGSSLMODE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGUSER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/backups\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"backups\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:54Z"
  name: back-load-536146e4-as-04e20b63
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 7b4e4edb-e197-4ff0-9100-2e373d819c23
  uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podFailurePolicy:
    rules:
    - action: FailJob
      onExitCodes:
        operator: In
        values:
        - 10
        - 11
        - 12
        - 13
        - 14
        - 15
        - 17
  podReplacementPolicy: Failed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: restore
        app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
        batch.kubernetes.io/job-name: back-load-536146e4-as-04e20b63
        controller-uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
        job-name: back-load-536146e4-as-04e20b63
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - /bin/sh
        - -c
        - |
          # Loads the backup in $FOLDER into the database and onto $FILES. With $ONLY_CHECK, only says whether it would.
          set -eu
          INCOMPLETE=11 HAS_DATA=14 ALREADY_RESTORED=15

          # A longer message could quote a row.
          sql() {
            psql --no-psqlrc --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
              --set=SHOW_CONTEXT=never --set=bowline_mark="$MARK"
          }

          database_mark() {
            echo "SELECT 'SELECT mark FROM bowline_restore' WHERE to_regclass('bowline_restore') IS NOT NULL \gexec" | sql
          }

          files_are_marked() {
            [ -z "$FILES" ] || [ "$(cat "$FILES/.bowline-restore" 2>/dev/null)" = "$MARK" ]
          }

          # Every row counts, but for those that a new Pulp makes by itself.
          tables_with_data() {
            sql <<'SQL'
          SELECT format('SELECT %L FROM %s WHERE %s LIMIT 1', relname, oid::regclass, CASE relname
              WHEN 'auth_user' THEN 'username <> ''admin'''
              WHEN 'core_accesspolicy' THEN 'customized'
              WHEN 'core_contentguard' THEN 'pulp_type <> ''core.content_redirect'''
              WHEN 'core_distribution' THEN 'pulp_type <> ''core.artifact'''
              WHEN 'core_domain' THEN 'name <> ''default'''
              WHEN 'core_role' THEN 'NOT locked'
              ELSE 'true' END)
          FROM pg_class
          WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace
            AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
            AND relname !~ '^(bowline_restore|auth_permission|django_(migrations|content_type|session))$'
            AND relname !~ '^core_(role_permissions|systemid|artifactdistribution|contentredirectcontentguard)$'
            AND relname !~ '^core_(worker|task|taskschedule|progressreport|.*appstatus|.*signingservice)$'
          \gexec
          SQL
          }

          empty_schema() {
            cat <<'SQL'
          SET client_min_messages = warning;
          SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
              SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
                ELSE 'TABLE' END, oid::regclass::text, oid, relnamespace
              FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
              UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
              UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('c', 'd', 'e')
              UNION ALL SELECT 'COLLATION', quote_ident(collname), oid, collnamespace FROM pg_collation
            ) AS objects (kind, name, id, schema)
          WHERE schema = quote_ident(current_schema())::regnamespace
            AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND objsubid = 0 AND deptype IN ('e', 'i'))
          \gexec
          SQL
          }

          # One transaction: unless all of it is read and loaded, the database stays as it was.
          statements() {
            echo 'BEGIN;'
            empty_schema
            # Servers before 17 lack a setting that a newer pg_dump writes.
            { gzip -dc database.sql.gz || touch "$scratch/failed"; } |
              sed -e '1,/^COPY /{' -e '/^SET transaction_timeout /d' -e 's/^CREATE SCHEMA /&IF NOT EXISTS /' -e '}' ||
              touch "$scratch/failed"
            [ -e "$scratch/failed" ] || cat <<'SQL'
          RESET search_path;
          SELECT 'core_artifact'::regclass;
          CREATE TABLE bowline_restore AS SELECT :'bowline_mark'::text AS mark;
          COMMIT;
          SET client_min_messages = error;
          ANALYZE;
          SQL
          }

          found=$(database_mark)
          if [ "$found" = "$MARK" ] && files_are_marked; then
            exit "$ALREADY_RESTORED"
          fi
          if [ -z "$OVERWRITE" ]; then
            data=$(tables_with_data)
            # Files that an earlier try of this restore has left are no reason to stop.
            if ! files_are_marked; then
              data=$data$(cd "$FILES" && find . \( -path './.*' -o -path ./tmp -o -path ./lost+found \) -prune -o -type f -size +0 -print | head -n 1)
            fi
            if [ -n "$data" ]; then
              printf 'There is data in:\n%s\n' "$data"
              exit "$HAS_DATA"
            fi
          fi
          [ -z "$ONLY_CHECK" ] || exit 0

          cd "$FOLDER"
          sha256sum -c SHA256SUMS || exit "$INCOMPLETE"
          # The files come first. They only add to what is there, so the old database still has its own.
          if [ -n "$FILES" ]; then
            if [ "$found" = "$MARK" ]; then
              echo 'DROP TABLE bowline_restore' | sql
            fi
            printf '%s' "$MARK" >"$FILES/.bowline-restore"
            tar -xof files.tar -C "$FILES"
            sync -f "$FILES"
          fi
          scratch=$(mktemp -d)
          statements | sql >/dev/null
          [ ! -e "$scratch/failed" ] && [ "$(database_mark)" = "$MARK" ]
        env:
        - name: PGHOST
          valueFrom:
            secretKeyRef:
              key: PGHOST
              name: back-login-2e803ee0
        - name: PGPORT
          valueFrom:
            secretKeyRef:
              key: PGPORT
              name: back-login-2e803ee0
        - name: PGDATABASE
          valueFrom:
            secretKeyRef:
              key: PGDATABASE
              name: back-login-2e803ee0
        - name: PGUSER
          valueFrom:
            secretKeyRef:
              key: PGUSER
              name: back-login-2e803ee0
        - name: PGPASSWORD
          valueFrom:
            secretKeyRef:
              key: PGPASSWORD
              name: back-login-2e803ee0
        - name: PGSSLMODE
          valueFrom:
            secretKeyRef:
              key: PGSSLMODE
              name: back-login-2e803ee0
        - name: PGCONNECT_TIMEOUT
          value: "30"
        - name: FILES
          value: /var/lib/pulp
        - name: FOLDER
          value: /backups/nightly-20261231-084644-f7d38379
        - name: MARK
          value: back nightly-20261231-084644-f7d38379
        - name: OVERWRITE
          value: "true"
        - name: ONLY_CHECK
        image: docker.io/library/postgres:15
        imagePullPolicy: IfNotPresent
        name: restore
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /backups
          name: backups
          readOnly: true
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: backups
        persistentVolumeClaim:
          claimName: backups
status:
  conditions:
  - lastProbeTime: "2026-12-31T08:47:25Z"
    lastTransitionTime: "2026-12-31T08:47:25Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2026-12-31T08:47:25Z"
    lastTransitionTime: "2026-12-31T08:47:25Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: Failed
  failed: 3
  ready: 0
  startTime: "2026-12-31T08:46:54Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"913bf7fce7568fd5\",\"object\":\"t8c41f216/back-verify-6afabe89\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t8c41f216/back\"}"
  creationTimestamp: "2026-12-31T08:46:47Z"
  generation: 2
  labels:
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"7b4e4edb-e197-4ff0-9100-2e373d819c23\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:podFailurePolicy\":{\"f:rules\":{}},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"unpack\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FOLDER\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"SECRET\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/backups\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"backups\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:47Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:suspend\":{}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:46:49Z"
  name: back-verify-6afabe89
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 7b4e4edb-e197-4ff0-9100-2e373d819c23
  uid: 072be8c6-aef0-425c-ac3d-1a9c740fc3b1
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podFailurePolicy:
    rules:
    - action: FailJob
      onExitCodes:
        operator: In
        values:
        - 10
        - 11
        - 12
        - 13
        - 14
        - 15
        - 17
  podReplacementPolicy: Failed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 072be8c6-aef0-425c-ac3d-1a9c740fc3b1
  suspend: true
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 072be8c6-aef0-425c-ac3d-1a9c740fc3b1
        batch.kubernetes.io/job-name: back-verify-6afabe89
        controller-uid: 072be8c6-aef0-425c-ac3d-1a9c740fc3b1
        job-name: back-verify-6afabe89
    spec:
      automountServiceAccountToken: true
      containers:
      - command:
        - python3
        - -c
        - |
          """Checks that the backup in $FOLDER is whole, and puts its bundle into $SECRET.

          A log or a status would show the bundle's keys to more people than a Secret does.
          """

          import base64
          import hashlib
          import http.client
          import json
          import os
          import ssl
          import sys
          from pathlib import Path
          from typing import NoReturn

          INCOMPLETE, FOREIGN, NOT_FOUND = 11, 12, 17
          ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")


          def refuse(code: int, reason: str) -> NoReturn:
              print(reason)
              sys.exit(code)


          def checksum(file: Path) -> str:
              digest = hashlib.sha256()
              with file.open("rb") as stream:
                  while block := stream.read(1 << 20):
                      digest.update(block)
              return digest.hexdigest()


          def verified_bundle(folder: Path) -> bytes:
              if not folder.is_dir():
                  others = sorted(path.name for path in folder.parent.glob("*"))
                  refuse(NOT_FOUND, f"There is no {folder.name}. The volume has: {others}")
              if (folder / "cr_object").exists() or (folder / "pulp.db").exists():
                  refuse(FOREIGN, "pulp-operator made this backup.")
              if ".unfinished-" in folder.name or not (folder / "SHA256SUMS").is_file():
                  refuse(INCOMPLETE, "The backup was never finished.")
              lines = (folder / "SHA256SUMS").read_text(errors="replace").splitlines()
              sums = {line[66:]: line[:64] for line in lines}

              def verify(name: str) -> None:
                  file = folder / name
                  if not file.is_file() or checksum(file) != sums.get(name):
                      refuse(INCOMPLETE, f"{name} is missing or damaged.")

              for name in sorted({"bundle.json", "database.sql.gz", *sums}):
                  verify(name)
              bundle = (folder / "bundle.json").read_bytes()
              if json.loads(bundle).get("hasFiles") and "files.tar" not in sums:
                  refuse(INCOMPLETE, "files.tar has no checksum.")
              return bundle


          def hand_over(bundle: bytes) -> None:
              server = http.client.HTTPSConnection(
                  os.environ["KUBERNETES_SERVICE_HOST"],
                  int(os.environ["KUBERNETES_SERVICE_PORT"]),
                  context=ssl.create_default_context(cafile=ACCOUNT / "ca.crt"),
                  timeout=60,
              )
              namespace, token = ((ACCOUNT / it).read_text() for it in ("namespace", "token"))
              server.request(
                  "PATCH",
                  f"/api/v1/namespaces/{namespace}/secrets/{os.environ['SECRET']}",
                  json.dumps({"data": {"bundle.json": base64.b64encode(bundle).decode()}}),
                  {
                      "Authorization": f"Bearer {token.strip()}",
                      "Content-Type": "application/merge-patch+json",
                  },
              )
              status = server.getresponse().status
              if status != 200:
                  sys.exit(f"The API server answered {status}.")


          hand_over(verified_bundle(Path(os.environ["FOLDER"])))
        env:
        - name: FOLDER
          value: /backups/nightly-20261231-084644-f7d38379
        - name: SECRET
          value: back-unpack-2a9da86a
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: unpack
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /backups
          name: backups
          readOnly: true
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: back-unpack-2a9da86a
      serviceAccountName: back-unpack-2a9da86a
      terminationGracePeriodSeconds: 30
      volumes:
      - name: backups
        persistentVolumeClaim:
          claimName: backups
status:
  conditions:
  - lastProbeTime: "2026-12-31T08:46:49Z"
    lastTransitionTime: "2026-12-31T08:46:49Z"
    message: Job suspended
    reason: JobSuspended
    status: "True"
    type: Suspended
  ready: 0
  startTime: "2026-12-31T08:46:47Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"52f5b601bb94450d\",\"object\":\"t8c41f216/pulp-pulpcore-migration-29706ff4\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
  creationTimestamp: "2026-12-31T08:46:40Z"
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"migration\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:40Z"
  name: pulp-pulpcore-migration-29706ff4
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: f1edc4a1-9db8-442c-b388-f1e3fda407f7
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: f1edc4a1-9db8-442c-b388-f1e3fda407f7
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: f1edc4a1-9db8-442c-b388-f1e3fda407f7
        batch.kubernetes.io/job-name: pulp-pulpcore-migration-29706ff4
        controller-uid: f1edc4a1-9db8-442c-b388-f1e3fda407f7
        job-name: pulp-pulpcore-migration-29706ff4
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && exec pulpcore-manager migrate --noinput
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: migration
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
  ttlSecondsAfterFinished: 3600
status:
  completionTime: "2026-12-31T08:46:41Z"
  conditions:
  - lastProbeTime: "2026-12-31T08:46:41Z"
    lastTransitionTime: "2026-12-31T08:46:41Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-31T08:46:41Z"
    lastTransitionTime: "2026-12-31T08:46:41Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-31T08:46:40Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"0a6f8c31aba75909\",\"object\":\"t8c41f216/pulp-reset-admin-password-5ed7f20b\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
  creationTimestamp: "2026-12-31T08:46:42Z"
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"reset-admin-password\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"ADMIN_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:42Z"
  name: pulp-reset-admin-password-5ed7f20b
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: d7d68d40-4d6c-4a4f-a346-160a66b08b9d
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: d7d68d40-4d6c-4a4f-a346-160a66b08b9d
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: reset-admin-password
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: d7d68d40-4d6c-4a4f-a346-160a66b08b9d
        batch.kubernetes.io/job-name: pulp-reset-admin-password-5ed7f20b
        controller-uid: d7d68d40-4d6c-4a4f-a346-160a66b08b9d
        job-name: pulp-reset-admin-password-5ed7f20b
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && exec pulpcore-manager reset-admin-password --password="$ADMIN_PASSWORD"
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        - name: ADMIN_PASSWORD
          valueFrom:
            secretKeyRef:
              key: password
              name: pulp-admin-password
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: reset-admin-password
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
  ttlSecondsAfterFinished: 3600
status:
  completionTime: "2026-12-31T08:46:43Z"
  conditions:
  - lastProbeTime: "2026-12-31T08:46:43Z"
    lastTransitionTime: "2026-12-31T08:46:43Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-31T08:46:43Z"
    lastTransitionTime: "2026-12-31T08:46:43Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-31T08:46:42Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"c30c4a0cc6dba702\",\"object\":\"t8c41f216/pulp-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:46:42Z"
  generation: 3
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"api\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:livenessProbe\":{\"f:failureThreshold\":{},\"f:tcpSocket\":{\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"token-keys\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:46Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:replicas\":{}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:46:53Z"
  name: pulp-api
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: d1ef57dc-75f4-44c0-994f-143a06bd7e96
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-api
      app.kubernetes.io/component: api
      app.kubernetes.io/instance: pulp-api-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-api
      app.kubernetes.io/part-of: pulp
      pulp_cr: pulp
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c94e607eb5933738810860b9
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-api
        - --bind=[::]:24817
        - --workers=2
        - --timeout=90
        - --access-logfile=-
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 12
          periodSeconds: 10
          successThreshold: 1
          tcpSocket:
            port: 24817
          timeoutSeconds: 10
        name: api
        ports:
        - containerPort: 24817
          protocol: TCP
        readinessProbe:
          failureThreshold: 2
          httpGet:
            path: /pulp/api/v3/status/
            port: 24817
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 10
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
        - mountPath: /etc/pulp/keys/container_auth_private_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_private_key.pem
        - mountPath: /etc/pulp/keys/container_auth_public_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_public_key.pem
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && until pulpcore-manager migrate --check; do sleep 5; done
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: init-container
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
        - mountPath: /etc/pulp/keys/container_auth_private_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_private_key.pem
        - mountPath: /etc/pulp/keys/container_auth_public_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_public_key.pem
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
      - name: token-keys
        secret:
          defaultMode: 420
          items:
          - key: container_auth_private_key.pem
            path: container_auth_private_key.pem
          - key: container_auth_public_key.pem
            path: container_auth_public_key.pem
          secretName: pulp-container-auth
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:46:42Z"
    lastUpdateTime: "2026-12-31T08:46:42Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:46:42Z"
    lastUpdateTime: "2026-12-31T08:46:47Z"
    message: ReplicaSet "pulp-api-748c785c66" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"a1419628b86e2315\",\"object\":\"t8c41f216/pulp-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:46:42Z"
  generation: 3
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"content\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:46Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:replicas\":{}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:46:53Z"
  name: pulp-content
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: 4301f83f-5273-4209-abba-5f0cd9bb0062
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-content
      app.kubernetes.io/component: content
      app.kubernetes.io/instance: pulp-content-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-content
      app.kubernetes.io/part-of: pulp
      pulp_cr: pulp
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 7e345041042454cb707ff2e6
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-content
        - --bind=[::]:24816
        - --workers=2
        - --timeout=90
        - --access-logfile=-
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: content
        ports:
        - containerPort: 24816
          protocol: TCP
        readinessProbe:
          failureThreshold: 2
          httpGet:
            path: /pulp/content/
            port: 24816
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 10
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && until pulpcore-manager migrate --check; do sleep 5; done
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: init-container
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:46:42Z"
    lastUpdateTime: "2026-12-31T08:46:42Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:46:42Z"
    lastUpdateTime: "2026-12-31T08:46:47Z"
    message: ReplicaSet "pulp-content-65f89d9f85" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"1c227e78d62282b7\",\"object\":\"t8c41f216/pulp-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:46:42Z"
  generation: 3
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"worker\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:46Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:replicas\":{}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:46:53Z"
  name: pulp-worker
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: 4e80a0e6-5ff6-42ee-9ecc-6e025d891127
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-worker
      app.kubernetes.io/component: worker
      app.kubernetes.io/instance: pulp-worker-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-worker
      app.kubernetes.io/part-of: pulp
      pulp_cr: pulp
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 7e345041042454cb707ff2e6
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-worker
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: worker
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && until pulpcore-manager migrate --check; do sleep 5; done
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: init-container
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:46:42Z"
    lastUpdateTime: "2026-12-31T08:46:42Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:46:42Z"
    lastUpdateTime: "2026-12-31T08:46:47Z"
    message: ReplicaSet "pulp-worker-5d9bcdd676" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"540cbda68edb4be5\",\"object\":\"t8c41f216/pulp-database\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
  creationTimestamp: "2026-12-31T08:46:37Z"
  generation: 1
  labels:
    app: pulp-database
    app.kubernetes.io/component: database
    app.kubernetes.io/instance: pulp-database-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-database
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"d74fedaf-8d45-415d-8b1d-65d0d9f466ee\\\"}\":{}}},\"f:spec\":{\"f:persistentVolumeClaimRetentionPolicy\":{\"f:whenDeleted\":{},\"f:whenScaled\":{}},\"f:podManagementPolicy\":{},\"f:replicas\":{},\"f:selector\":{},\"f:serviceName\":{},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"postgres\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PGDATA\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGPORT\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"POSTGRESQL_DATABASE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRESQL_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRESQL_USER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRES_DB\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRES_HOST_AUTH_METHOD\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"POSTGRES_INITDB_ARGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"POSTGRES_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRES_USER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"VOLUME\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":1,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{},\"f:name\":{}}},\"f:readinessProbe\":{\"f:exec\":{\"f:command\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/mnt/volume\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/postgresql/data\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:subPath\":{}}}}},\"f:enableServiceLinks\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsGroup\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"pulp-postgres\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:46:37Z"
  name: pulp-database
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: d74fedaf-8d45-415d-8b1d-65d0d9f466ee
  uid: bf41b265-65cc-4bd3-8292-812327968c03
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: Parallel
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-database
      app.kubernetes.io/component: database
      app.kubernetes.io/instance: pulp-database-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-database
      app.kubernetes.io/part-of: pulp
      pulp_cr: pulp
  serviceName: pulp-database-svc
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 4a6014cda97181ce9059feef
      labels:
        app: pulp-database
        app.kubernetes.io/component: database
        app.kubernetes.io/instance: pulp-database-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-database
        app.kubernetes.io/part-of: pulp
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - /bin/sh
        - -c
        - |
          # Starts PostgreSQL, after making its data directory if need be and setting the owner's password.
          set -eu
          [ "${1:-}" != postgres ] || shift
          # A restore replaces all tables in one transaction, which takes many locks.
          set -- --listen_addresses='*' --max_locks_per_transaction=256 "$@"

          # The data directories of Red Hat's images need files that only their own script makes.
          if command -v run-postgresql >/dev/null; then
            exec run-postgresql "$@"
          fi

          work=$(mktemp -d)
          if [ ! -s "$PGDATA/PG_VERSION" ]; then
            # It is made beside its place, so that an interrupted start leaves no half of one.
            new=$PGDATA.unfinished
            rm -rf "$new"
            other=$(find "$VOLUME" -maxdepth 4 -name PG_VERSION 2>/dev/null | head -n 1)
            if [ -n "$other" ]; then
              echo "The volume has a database at ${other#"$VOLUME"}; set spec.database.postgres_data_path to end in its folders." >&2
              exit 1
            fi
            printenv POSTGRES_PASSWORD >"$work/password"
            (
              # initdb needs a name for its user, which the image may lack. The official ones have a library for that.
              if ! id -un >/dev/null 2>&1; then
                echo "pulp:x:$(id -u):$(id -g)::$work:" >"$work/passwd"
                LD_PRELOAD=$(find /usr/lib -maxdepth 2 -name libnss_wrapper.so | head -n 1)
                export LD_PRELOAD NSS_WRAPPER_PASSWD="$work/passwd" NSS_WRAPPER_GROUP=/etc/group
              fi
              # xargs splits quoted words, and runs nothing that is in them.
              printf '%s' "$POSTGRES_INITDB_ARGS" |
                xargs initdb --pgdata="$new" --username="$POSTGRES_USER" --pwfile="$work/password" --encoding=UTF8
            )
            echo "host all all all $POSTGRES_HOST_AUTH_METHOD" >>"$new/pg_hba.conf"
            [ ! -d "$PGDATA" ] || rmdir "$PGDATA"
            mv "$new" "$PGDATA"
          fi
          # Kubernetes opens a volume to its group, which PostgreSQL refuses.
          chmod 0700 "$PGDATA" || true

          # Until the password is set, only this script can reach the server, and no statement is logged.
          echo 'local all all trust' >"$work/hba"
          postgres "$@" --listen_addresses= --unix_socket_directories="$work" --hba_file="$work/hba" \
            --log_statement=none --log_min_duration_statement=-1 --log_min_error_statement=panic &
          until pg_isready --quiet --host="$work" --username="$POSTGRES_USER" --dbname=postgres; do
            kill -0 "$!"
            sleep 0.2
          done
          psql --no-psqlrc --quiet --host="$work" --username="$POSTGRES_USER" --dbname=postgres \
            --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse --set=name="$POSTGRES_DB" <<'SQL'
          \set password `printenv POSTGRES_PASSWORD`
          SET password_encryption = 'scram-sha-256';
          ALTER ROLE CURRENT_USER PASSWORD :'password';
          SELECT format('CREATE DATABASE %I', :'name') WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = :'name') \gexec
          SQL
          kill -INT "$!"
          wait "$!"
          rm -rf "$work"
          exec postgres "$@"
        - sh
        env:
        - name: PGDATA
          value: /var/lib/postgresql/data/pgdata
        - name: PGPORT
          value: "1"
        - name: VOLUME
          value: /mnt/volume
        - name: POSTGRES_INITDB_ARGS
          value: --auth-host=scram-sha-256 --no-sync
        - name: POSTGRES_HOST_AUTH_METHOD
          value: scram-sha-256
        - name: POSTGRES_USER
          valueFrom:
            secretKeyRef:
              key: username
              name: pulp-postgres-configuration
        - name: POSTGRESQL_USER
          valueFrom:
            secretKeyRef:
              key: username
              name: pulp-postgres-configuration
        - name: POSTGRES_PASSWORD
          valueFrom:
            secretKeyRef:
              key: password
              name: pulp-postgres-configuration
        - name: POSTGRESQL_PASSWORD
          valueFrom:
            secretKeyRef:
              key: password
              name: pulp-postgres-configuration
        - name: POSTGRES_DB
          valueFrom:
            secretKeyRef:
              key: database
              name: pulp-postgres-configuration
        - name: POSTGRESQL_DATABASE
          valueFrom:
            secretKeyRef:
              key: database
              name: pulp-postgres-configuration
        image: docker.io/library/postgres:15
        imagePullPolicy: IfNotPresent
        name: postgres
        ports:
        - containerPort: 1
          name: postgres
          protocol: TCP
        readinessProbe:
          exec:
            command:
            - /bin/sh
            - -c
            - exec pg_isready --host=127.0.0.1 --username="$POSTGRES_USER" --dbname=postgres
          failureThreshold: 3
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 5
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /mnt/volume
          name: pulp-postgres
          readOnly: true
        - mountPath: /var/lib/postgresql/data
          name: pulp-postgres
          subPath: data
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 999
        runAsUser: 999
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: pulp-postgres
        persistentVolumeClaim:
          claimName: pulp-postgres-pulp-database-0
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
status:
  availableReplicas: 1
  collisionCount: 0
  currentReplicas: 1
  currentRevision: pulp-database-5fd595fb6
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updateRevision: pulp-database-5fd595fb6
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"c30c4a0cc6dba702\",\"object\":\"t8c41f216/pulp-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "0"
    deployment.kubernetes.io/max-replicas: "0"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:46:46Z"
  generation: 2
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 748c785c66
    pulp_cr: pulp
  name: pulp-api-748c785c66
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-api
    uid: d1ef57dc-75f4-44c0-994f-143a06bd7e96
  uid: 83c7608c-79c0-42ef-9c6a-c68850da28a0
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pulp-api
      app.kubernetes.io/component: api
      app.kubernetes.io/instance: pulp-api-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-api
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 748c785c66
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c94e607eb5933738810860b9
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 748c785c66
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-api
        - --bind=[::]:24817
        - --workers=2
        - --timeout=90
        - --access-logfile=-
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 12
          periodSeconds: 10
          successThreshold: 1
          tcpSocket:
            port: 24817
          timeoutSeconds: 10
        name: api
        ports:
        - containerPort: 24817
          protocol: TCP
        readinessProbe:
          failureThreshold: 2
          httpGet:
            path: /pulp/api/v3/status/
            port: 24817
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 10
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
        - mountPath: /etc/pulp/keys/container_auth_private_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_private_key.pem
        - mountPath: /etc/pulp/keys/container_auth_public_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_public_key.pem
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && until pulpcore-manager migrate --check; do sleep 5; done
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: init-container
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
        - mountPath: /etc/pulp/keys/container_auth_private_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_private_key.pem
        - mountPath: /etc/pulp/keys/container_auth_public_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_public_key.pem
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
      - name: token-keys
        secret:
          defaultMode: 420
          items:
          - key: container_auth_private_key.pem
            path: container_auth_private_key.pem
          - key: container_auth_public_key.pem
            path: container_auth_public_key.pem
          secretName: pulp-container-auth
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"d5f6b9ad32268ce7\",\"object\":\"t8c41f216/pulp-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T08:46:42Z"
  generation: 2
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 85bc66f59d
    pulp_cr: pulp
  name: pulp-api-85bc66f59d
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-api
    uid: d1ef57dc-75f4-44c0-994f-143a06bd7e96
  uid: bd22dae3-ab0a-4c74-bebc-9b1c3b295319
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pulp-api
      app.kubernetes.io/component: api
      app.kubernetes.io/instance: pulp-api-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-api
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 85bc66f59d
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 0ec1bc7dad7901cb1d4493f6
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 85bc66f59d
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-api
        - --bind=[::]:24817
        - --workers=2
        - --timeout=90
        - --access-logfile=-
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 12
          periodSeconds: 10
          successThreshold: 1
          tcpSocket:
            port: 24817
          timeoutSeconds: 10
        name: api
        ports:
        - containerPort: 24817
          protocol: TCP
        readinessProbe:
          failureThreshold: 2
          httpGet:
            path: /pulp/api/v3/status/
            port: 24817
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 10
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
        - mountPath: /etc/pulp/keys/container_auth_private_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_private_key.pem
        - mountPath: /etc/pulp/keys/container_auth_public_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_public_key.pem
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && until pulpcore-manager migrate --check; do sleep 5; done
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: init-container
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
        - mountPath: /etc/pulp/keys/container_auth_private_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_private_key.pem
        - mountPath: /etc/pulp/keys/container_auth_public_key.pem
          name: token-keys
          readOnly: true
          subPath: container_auth_public_key.pem
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
      - name: token-keys
        secret:
          defaultMode: 420
          items:
          - key: container_auth_private_key.pem
            path: container_auth_private_key.pem
          - key: container_auth_public_key.pem
            path: container_auth_public_key.pem
          secretName: pulp-container-auth
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"a1419628b86e2315\",\"object\":\"t8c41f216/pulp-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "0"
    deployment.kubernetes.io/max-replicas: "0"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:46:46Z"
  generation: 2
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 65f89d9f85
    pulp_cr: pulp
  name: pulp-content-65f89d9f85
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-content
    uid: 4301f83f-5273-4209-abba-5f0cd9bb0062
  uid: f09d40f6-5827-4e2a-bea8-5c13eacd2137
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pulp-content
      app.kubernetes.io/component: content
      app.kubernetes.io/instance: pulp-content-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-content
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 65f89d9f85
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 7e345041042454cb707ff2e6
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 65f89d9f85
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-content
        - --bind=[::]:24816
        - --workers=2
        - --timeout=90
        - --access-logfile=-
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: content
        ports:
        - containerPort: 24816
          protocol: TCP
        readinessProbe:
          failureThreshold: 2
          httpGet:
            path: /pulp/content/
            port: 24816
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 10
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && until pulpcore-manager migrate --check; do sleep 5; done
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: init-container
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"33fe0e294788f908\",\"object\":\"t8c41f216/pulp-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T08:46:42Z"
  generation: 2
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6fdbfb7db4
    pulp_cr: pulp
  name: pulp-content-6fdbfb7db4
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-content
    uid: 4301f83f-5273-4209-abba-5f0cd9bb0062
  uid: 2ad7d666-d85a-49ac-8f10-f5f86db32f3b
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pulp-content
      app.kubernetes.io/component: content
      app.kubernetes.io/instance: pulp-content-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-content
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 6fdbfb7db4
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 3912cb447de220a898eb1aaa
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 6fdbfb7db4
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-content
        - --bind=[::]:24816
        - --workers=2
        - --timeout=90
        - --access-logfile=-
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: content
        ports:
        - containerPort: 24816
          protocol: TCP
        readinessProbe:
          failureThreshold: 2
          httpGet:
            path: /pulp/content/
            port: 24816
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 10
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && until pulpcore-manager migrate --check; do sleep 5; done
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: init-container
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"e9fa892af61d1d63\",\"object\":\"t8c41f216/pulp-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T08:46:42Z"
  generation: 2
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 5b948d4b6c
    pulp_cr: pulp
  name: pulp-worker-5b948d4b6c
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-worker
    uid: 4e80a0e6-5ff6-42ee-9ecc-6e025d891127
  uid: 7b27f883-5ecb-4b5e-aab1-3b07f7221ccf
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pulp-worker
      app.kubernetes.io/component: worker
      app.kubernetes.io/instance: pulp-worker-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-worker
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 5b948d4b6c
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 3912cb447de220a898eb1aaa
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 5b948d4b6c
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-worker
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: worker
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && until pulpcore-manager migrate --check; do sleep 5; done
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: init-container
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"1c227e78d62282b7\",\"object\":\"t8c41f216/pulp-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "0"
    deployment.kubernetes.io/max-replicas: "0"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:46:46Z"
  generation: 2
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 5d9bcdd676
    pulp_cr: pulp
  name: pulp-worker-5d9bcdd676
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-worker
    uid: 4e80a0e6-5ff6-42ee-9ecc-6e025d891127
  uid: 5658dfda-293e-402e-a346-05ad7689a8ea
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pulp-worker
      app.kubernetes.io/component: worker
      app.kubernetes.io/instance: pulp-worker-pulp
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-worker
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 5d9bcdd676
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 7e345041042454cb707ff2e6
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 5d9bcdd676
        pulp_cr: pulp
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-worker
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: worker
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /bin/sh
        - -c
        - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && until pulpcore-manager migrate --check; do sleep 5; done
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: quay.io/pulp/pulp-minimal:stable
        imagePullPolicy: IfNotPresent
        name: init-container
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /var/lib/pulp
          name: file-storage
        - mountPath: /etc/pulp/settings.py
          name: settings
          readOnly: true
          subPath: settings.py
        - mountPath: /etc/pulp/keys/database_fields.symmetric.key
          name: encryption-key
          readOnly: true
          subPath: database_fields.symmetric.key
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: pulp
      serviceAccountName: pulp
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: pulp-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: pulp-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: pulp-db-fields-encryption
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        annotations:
          bowline.dev/pulp-inputs: 4a6014cda97181ce9059feef
        labels:
          app: pulp-database
          app.kubernetes.io/component: database
          app.kubernetes.io/instance: pulp-database-pulp
          app.kubernetes.io/managed-by: pulp-operator
          app.kubernetes.io/name: pulp-database
          app.kubernetes.io/part-of: pulp
          pulp_cr: pulp
      spec:
        automountServiceAccountToken: false
        containers:
        - command:
          - /bin/sh
          - -c
          - |
            # Starts PostgreSQL, after making its data directory if need be and setting the owner's password.
            set -eu
            [ "${1:-}" != postgres ] || shift
            # A restore replaces all tables in one transaction, which takes many locks.
            set -- --listen_addresses='*' --max_locks_per_transaction=256 "$@"

            # The data directories of Red Hat's images need files that only their own script makes.
            if command -v run-postgresql >/dev/null; then
              exec run-postgresql "$@"
            fi

            work=$(mktemp -d)
            if [ ! -s "$PGDATA/PG_VERSION" ]; then
              # It is made beside its place, so that an interrupted start leaves no half of one.
              new=$PGDATA.unfinished
              rm -rf "$new"
              other=$(find "$VOLUME" -maxdepth 4 -name PG_VERSION 2>/dev/null | head -n 1)
              if [ -n "$other" ]; then
                echo "The volume has a database at ${other#"$VOLUME"}; set spec.database.postgres_data_path to end in its folders." >&2
                exit 1
              fi
              printenv POSTGRES_PASSWORD >"$work/password"
              (
                # initdb needs a name for its user, which the image may lack. The official ones have a library for that.
                if ! id -un >/dev/null 2>&1; then
                  echo "pulp:x:$(id -u):$(id -g)::$work:" >"$work/passwd"
                  LD_PRELOAD=$(find /usr/lib -maxdepth 2 -name libnss_wrapper.so | head -n 1)
                  export LD_PRELOAD NSS_WRAPPER_PASSWD="$work/passwd" NSS_WRAPPER_GROUP=/etc/group
                fi
                # xargs splits quoted words, and runs nothing that is in them.
                printf '%s' "$POSTGRES_INITDB_ARGS" |
                  xargs initdb --pgdata="$new" --username="$POSTGRES_USER" --pwfile="$work/password" --encoding=UTF8
              )
              echo "host all all all $POSTGRES_HOST_AUTH_METHOD" >>"$new/pg_hba.conf"
              [ ! -d "$PGDATA" ] || rmdir "$PGDATA"
              mv "$new" "$PGDATA"
            fi
            # Kubernetes opens a volume to its group, which PostgreSQL refuses.
            chmod 0700 "$PGDATA" || true

            # Until the password is set, only this script can reach the server, and no statement is logged.
            echo 'local all all trust' >"$work/hba"
            postgres "$@" --listen_addresses= --unix_socket_directories="$work" --hba_file="$work/hba" \
              --log_statement=none --log_min_duration_statement=-1 --log_min_error_statement=panic &
            until pg_isready --quiet --host="$work" --username="$POSTGRES_USER" --dbname=postgres; do
              kill -0 "$!"
              sleep 0.2
            done
            psql --no-psqlrc --quiet --host="$work" --username="$POSTGRES_USER" --dbname=postgres \
              --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse --set=name="$POSTGRES_DB" <<'SQL'
            \set password `printenv POSTGRES_PASSWORD`
            SET password_encryption = 'scram-sha-256';
            ALTER ROLE CURRENT_USER PASSWORD :'password';
            SELECT format('CREATE DATABASE %I', :'name') WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = :'name') \gexec
            SQL
            kill -INT "$!"
            wait "$!"
            rm -rf "$work"
            exec postgres "$@"
          - sh
          env:
          - name: PGDATA
            value: /var/lib/postgresql/data/pgdata
          - name: PGPORT
            value: "1"
          - name: VOLUME
            value: /mnt/volume
          - name: POSTGRES_INITDB_ARGS
            value: --auth-host=scram-sha-256 --no-sync
          - name: POSTGRES_HOST_AUTH_METHOD
            value: scram-sha-256
          - name: POSTGRES_USER
            valueFrom:
              secretKeyRef:
                key: username
                name: pulp-postgres-configuration
          - name: POSTGRESQL_USER
            valueFrom:
              secretKeyRef:
                key: username
                name: pulp-postgres-configuration
          - name: POSTGRES_PASSWORD
            valueFrom:
              secretKeyRef:
                key: password
                name: pulp-postgres-configuration
          - name: POSTGRESQL_PASSWORD
            valueFrom:
              secretKeyRef:
                key: password
                name: pulp-postgres-configuration
          - name: POSTGRES_DB
            valueFrom:
              secretKeyRef:
                key: database
                name: pulp-postgres-configuration
          - name: POSTGRESQL_DATABASE
            valueFrom:
              secretKeyRef:
                key: database
                name: pulp-postgres-configuration
          image: docker.io/library/postgres:15
          imagePullPolicy: IfNotPresent
          name: postgres
          ports:
          - containerPort: 1
            name: postgres
            protocol: TCP
          readinessProbe:
            exec:
              command:
              - /bin/sh
              - -c
              - exec pg_isready --host=127.0.0.1 --username="$POSTGRES_USER" --dbname=postgres
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 5
          resources: {}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /mnt/volume
            name: pulp-postgres
            readOnly: true
          - mountPath: /var/lib/postgresql/data
            name: pulp-postgres
            subPath: data
        dnsPolicy: ClusterFirst
        enableServiceLinks: false
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          fsGroup: 999
          fsGroupChangePolicy: OnRootMismatch
          runAsGroup: 999
          runAsUser: 999
        serviceAccount: pulp
        serviceAccountName: pulp
        terminationGracePeriodSeconds: 30
        volumes:
        - name: pulp-postgres
          persistentVolumeClaim:
            claimName: pulp-postgres-pulp-database-0
kind: ControllerRevision
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"540cbda68edb4be5\",\"object\":\"t8c41f216/pulp-database\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t8c41f216/pulp\"}"
    bowline.dev/rollout: managed
  creationTimestamp: "2026-12-31T08:46:37Z"
  labels:
    app: pulp-database
    app.kubernetes.io/component: database
    app.kubernetes.io/instance: pulp-database-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-database
    app.kubernetes.io/part-of: pulp
    controller.kubernetes.io/hash: 5fd595fb6
    pulp_cr: pulp
  name: pulp-database-5fd595fb6
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: pulp-database
    uid: bf41b265-65cc-4bd3-8292-812327968c03
  uid: 83100f94-6d54-484d-babd-d913430c0839
revision: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:46:52Z"
  generateName: back-check-02b09753-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 1122c2fc-2704-498f-a7de-26b4ee4eabc8
    batch.kubernetes.io/job-name: back-check-02b09753
    controller-uid: 1122c2fc-2704-498f-a7de-26b4ee4eabc8
    job-name: back-check-02b09753
    pulp_cr: pulp
  name: back-check-02b09753-l7gb2
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-check-02b09753
    uid: 1122c2fc-2704-498f-a7de-26b4ee4eabc8
  uid: 024cdc65-a378-4ca2-aa3d-efeacec4dd87
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - |
      # Loads the backup in $FOLDER into the database and onto $FILES. With $ONLY_CHECK, only says whether it would.
      set -eu
      INCOMPLETE=11 HAS_DATA=14 ALREADY_RESTORED=15

      # A longer message could quote a row.
      sql() {
        psql --no-psqlrc --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
          --set=SHOW_CONTEXT=never --set=bowline_mark="$MARK"
      }

      database_mark() {
        echo "SELECT 'SELECT mark FROM bowline_restore' WHERE to_regclass('bowline_restore') IS NOT NULL \gexec" | sql
      }

      files_are_marked() {
        [ -z "$FILES" ] || [ "$(cat "$FILES/.bowline-restore" 2>/dev/null)" = "$MARK" ]
      }

      # Every row counts, but for those that a new Pulp makes by itself.
      tables_with_data() {
        sql <<'SQL'
      SELECT format('SELECT %L FROM %s WHERE %s LIMIT 1', relname, oid::regclass, CASE relname
          WHEN 'auth_user' THEN 'username <> ''admin'''
          WHEN 'core_accesspolicy' THEN 'customized'
          WHEN 'core_contentguard' THEN 'pulp_type <> ''core.content_redirect'''
          WHEN 'core_distribution' THEN 'pulp_type <> ''core.artifact'''
          WHEN 'core_domain' THEN 'name <> ''default'''
          WHEN 'core_role' THEN 'NOT locked'
          ELSE 'true' END)
      FROM pg_class
      WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
        AND relname !~ '^(bowline_restore|auth_permission|django_(migrations|content_type|session))$'
        AND relname !~ '^core_(role_permissions|systemid|artifactdistribution|contentredirectcontentguard)$'
        AND relname !~ '^core_(worker|task|taskschedule|progressreport|.*appstatus|.*signingservice)$'
      \gexec
      SQL
      }

      empty_schema() {
        cat <<'SQL'
      SET client_min_messages = warning;
      SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
            ELSE 'TABLE' END, oid::regclass::text, oid, relnamespace
          FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
          UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
          UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('c', 'd', 'e')
          UNION ALL SELECT 'COLLATION', quote_ident(collname), oid, collnamespace FROM pg_collation
        ) AS objects (kind, name, id, schema)
      WHERE schema = quote_ident(current_schema())::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND objsubid = 0 AND deptype IN ('e', 'i'))
      \gexec
      SQL
      }

      # One transaction: unless all of it is read and loaded, the database stays as it was.
      statements() {
        echo 'BEGIN;'
        empty_schema
        # Servers before 17 lack a setting that a newer pg_dump writes.
        { gzip -dc database.sql.gz || touch "$scratch/failed"; } |
          sed -e '1,/^COPY /{' -e '/^SET transaction_timeout /d' -e 's/^CREATE SCHEMA /&IF NOT EXISTS /' -e '}' ||
          touch "$scratch/failed"
        [ -e "$scratch/failed" ] || cat <<'SQL'
      RESET search_path;
      SELECT 'core_artifact'::regclass;
      CREATE TABLE bowline_restore AS SELECT :'bowline_mark'::text AS mark;
      COMMIT;
      SET client_min_messages = error;
      ANALYZE;
      SQL
      }

      found=$(database_mark)
      if [ "$found" = "$MARK" ] && files_are_marked; then
        exit "$ALREADY_RESTORED"
      fi
      if [ -z "$OVERWRITE" ]; then
        data=$(tables_with_data)
        # Files that an earlier try of this restore has left are no reason to stop.
        if ! files_are_marked; then
          data=$data$(cd "$FILES" && find . \( -path './.*' -o -path ./tmp -o -path ./lost+found \) -prune -o -type f -size +0 -print | head -n 1)
        fi
        if [ -n "$data" ]; then
          printf 'There is data in:\n%s\n' "$data"
          exit "$HAS_DATA"
        fi
      fi
      [ -z "$ONLY_CHECK" ] || exit 0

      cd "$FOLDER"
      sha256sum -c SHA256SUMS || exit "$INCOMPLETE"
      # The files come first. They only add to what is there, so the old database still has its own.
      if [ -n "$FILES" ]; then
        if [ "$found" = "$MARK" ]; then
          echo 'DROP TABLE bowline_restore' | sql
        fi
        printf '%s' "$MARK" >"$FILES/.bowline-restore"
        tar -xof files.tar -C "$FILES"
        sync -f "$FILES"
      fi
      scratch=$(mktemp -d)
      statements | sql >/dev/null
      [ ! -e "$scratch/failed" ] && [ "$(database_mark)" = "$MARK" ]
    env:
    - name: PGHOST
      valueFrom:
        secretKeyRef:
          key: PGHOST
          name: back-login-2e803ee0
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-2e803ee0
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-2e803ee0
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-2e803ee0
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-2e803ee0
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-2e803ee0
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-084644-f7d38379
    - name: MARK
      value: back nightly-20261231-084644-f7d38379
    - name: OVERWRITE
      value: "true"
    - name: ONLY_CHECK
      value: "true"
    image: docker.io/library/postgres:15
    imagePullPolicy: IfNotPresent
    name: restore
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/pulp
      name: file-storage
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: pulp
  serviceAccountName: pulp
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: file-storage
    persistentVolumeClaim:
      claimName: pulp-file-storage
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:52Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:52Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:52Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:52Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/postgres:15
    imageID: ""
    lastState: {}
    name: restore
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-31T08:46:52Z"
        reason: Completed
        startedAt: "2026-12-31T08:46:52Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-31T08:46:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:46:50Z"
  generateName: back-check-a7cdca69-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: a2db5228-d062-4ece-a100-4d288285a674
    batch.kubernetes.io/job-name: back-check-a7cdca69
    controller-uid: a2db5228-d062-4ece-a100-4d288285a674
    job-name: back-check-a7cdca69
    pulp_cr: pulp
  name: back-check-a7cdca69-m9kkp
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-check-a7cdca69
    uid: a2db5228-d062-4ece-a100-4d288285a674
  uid: a50e678d-3eba-4df0-a267-2ac22e5f6b38
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - |
      # Loads the backup in $FOLDER into the database and onto $FILES. With $ONLY_CHECK, only says whether it would.
      set -eu
      INCOMPLETE=11 HAS_DATA=14 ALREADY_RESTORED=15

      # A longer message could quote a row.
      sql() {
        psql --no-psqlrc --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
          --set=SHOW_CONTEXT=never --set=bowline_mark="$MARK"
      }

      database_mark() {
        echo "SELECT 'SELECT mark FROM bowline_restore' WHERE to_regclass('bowline_restore') IS NOT NULL \gexec" | sql
      }

      files_are_marked() {
        [ -z "$FILES" ] || [ "$(cat "$FILES/.bowline-restore" 2>/dev/null)" = "$MARK" ]
      }

      # Every row counts, but for those that a new Pulp makes by itself.
      tables_with_data() {
        sql <<'SQL'
      SELECT format('SELECT %L FROM %s WHERE %s LIMIT 1', relname, oid::regclass, CASE relname
          WHEN 'auth_user' THEN 'username <> ''admin'''
          WHEN 'core_accesspolicy' THEN 'customized'
          WHEN 'core_contentguard' THEN 'pulp_type <> ''core.content_redirect'''
          WHEN 'core_distribution' THEN 'pulp_type <> ''core.artifact'''
          WHEN 'core_domain' THEN 'name <> ''default'''
          WHEN 'core_role' THEN 'NOT locked'
          ELSE 'true' END)
      FROM pg_class
      WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
        AND relname !~ '^(bowline_restore|auth_permission|django_(migrations|content_type|session))$'
        AND relname !~ '^core_(role_permissions|systemid|artifactdistribution|contentredirectcontentguard)$'
        AND relname !~ '^core_(worker|task|taskschedule|progressreport|.*appstatus|.*signingservice)$'
      \gexec
      SQL
      }

      empty_schema() {
        cat <<'SQL'
      SET client_min_messages = warning;
      SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
            ELSE 'TABLE' END, oid::regclass::text, oid, relnamespace
          FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
          UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
          UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('c', 'd', 'e')
          UNION ALL SELECT 'COLLATION', quote_ident(collname), oid, collnamespace FROM pg_collation
        ) AS objects (kind, name, id, schema)
      WHERE schema = quote_ident(current_schema())::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND objsubid = 0 AND deptype IN ('e', 'i'))
      \gexec
      SQL
      }

      # One transaction: unless all of it is read and loaded, the database stays as it was.
      statements() {
        echo 'BEGIN;'
        empty_schema
        # Servers before 17 lack a setting that a newer pg_dump writes.
        { gzip -dc database.sql.gz || touch "$scratch/failed"; } |
          sed -e '1,/^COPY /{' -e '/^SET transaction_timeout /d' -e 's/^CREATE SCHEMA /&IF NOT EXISTS /' -e '}' ||
          touch "$scratch/failed"
        [ -e "$scratch/failed" ] || cat <<'SQL'
      RESET search_path;
      SELECT 'core_artifact'::regclass;
      CREATE TABLE bowline_restore AS SELECT :'bowline_mark'::text AS mark;
      COMMIT;
      SET client_min_messages = error;
      ANALYZE;
      SQL
      }

      found=$(database_mark)
      if [ "$found" = "$MARK" ] && files_are_marked; then
        exit "$ALREADY_RESTORED"
      fi
      if [ -z "$OVERWRITE" ]; then
        data=$(tables_with_data)
        # Files that an earlier try of this restore has left are no reason to stop.
        if ! files_are_marked; then
          data=$data$(cd "$FILES" && find . \( -path './.*' -o -path ./tmp -o -path ./lost+found \) -prune -o -type f -size +0 -print | head -n 1)
        fi
        if [ -n "$data" ]; then
          printf 'There is data in:\n%s\n' "$data"
          exit "$HAS_DATA"
        fi
      fi
      [ -z "$ONLY_CHECK" ] || exit 0

      cd "$FOLDER"
      sha256sum -c SHA256SUMS || exit "$INCOMPLETE"
      # The files come first. They only add to what is there, so the old database still has its own.
      if [ -n "$FILES" ]; then
        if [ "$found" = "$MARK" ]; then
          echo 'DROP TABLE bowline_restore' | sql
        fi
        printf '%s' "$MARK" >"$FILES/.bowline-restore"
        tar -xof files.tar -C "$FILES"
        sync -f "$FILES"
      fi
      scratch=$(mktemp -d)
      statements | sql >/dev/null
      [ ! -e "$scratch/failed" ] && [ "$(database_mark)" = "$MARK" ]
    env:
    - name: PGHOST
      valueFrom:
        secretKeyRef:
          key: PGHOST
          name: back-login-2e803ee0
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-2e803ee0
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-2e803ee0
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-2e803ee0
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-2e803ee0
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-2e803ee0
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-084644-f7d38379
    - name: MARK
      value: back nightly-20261231-084644-f7d38379
    - name: OVERWRITE
    - name: ONLY_CHECK
      value: "true"
    image: docker.io/library/postgres:15
    imagePullPolicy: IfNotPresent
    name: restore
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/pulp
      name: file-storage
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: pulp
  serviceAccountName: pulp
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: file-storage
    persistentVolumeClaim:
      claimName: pulp-file-storage
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:50Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:50Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:50Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:50Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/postgres:15
    imageID: ""
    lastState: {}
    name: restore
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 14
        finishedAt: "2026-12-31T08:46:50Z"
        reason: Error
        startedAt: "2026-12-31T08:46:50Z"
  phase: Failed
  qosClass: BestEffort
  startTime: "2026-12-31T08:46:50Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:46:54Z"
  generateName: back-load-536146e4-as-04e20b63-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
    batch.kubernetes.io/job-name: back-load-536146e4-as-04e20b63
    controller-uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
    job-name: back-load-536146e4-as-04e20b63
    pulp_cr: pulp
  name: back-load-536146e4-as-04e20b63-mnnx8
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-load-536146e4-as-04e20b63
    uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
  uid: 7e3b38a7-4df0-4574-8173-fb6ae43cd727
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - |
      # Loads the backup in $FOLDER into the database and onto $FILES. With $ONLY_CHECK, only says whether it would.
      set -eu
      INCOMPLETE=11 HAS_DATA=14 ALREADY_RESTORED=15

      # A longer message could quote a row.
      sql() {
        psql --no-psqlrc --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
          --set=SHOW_CONTEXT=never --set=bowline_mark="$MARK"
      }

      database_mark() {
        echo "SELECT 'SELECT mark FROM bowline_restore' WHERE to_regclass('bowline_restore') IS NOT NULL \gexec" | sql
      }

      files_are_marked() {
        [ -z "$FILES" ] || [ "$(cat "$FILES/.bowline-restore" 2>/dev/null)" = "$MARK" ]
      }

      # Every row counts, but for those that a new Pulp makes by itself.
      tables_with_data() {
        sql <<'SQL'
      SELECT format('SELECT %L FROM %s WHERE %s LIMIT 1', relname, oid::regclass, CASE relname
          WHEN 'auth_user' THEN 'username <> ''admin'''
          WHEN 'core_accesspolicy' THEN 'customized'
          WHEN 'core_contentguard' THEN 'pulp_type <> ''core.content_redirect'''
          WHEN 'core_distribution' THEN 'pulp_type <> ''core.artifact'''
          WHEN 'core_domain' THEN 'name <> ''default'''
          WHEN 'core_role' THEN 'NOT locked'
          ELSE 'true' END)
      FROM pg_class
      WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
        AND relname !~ '^(bowline_restore|auth_permission|django_(migrations|content_type|session))$'
        AND relname !~ '^core_(role_permissions|systemid|artifactdistribution|contentredirectcontentguard)$'
        AND relname !~ '^core_(worker|task|taskschedule|progressreport|.*appstatus|.*signingservice)$'
      \gexec
      SQL
      }

      empty_schema() {
        cat <<'SQL'
      SET client_min_messages = warning;
      SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
            ELSE 'TABLE' END, oid::regclass::text, oid, relnamespace
          FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
          UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
          UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('c', 'd', 'e')
          UNION ALL SELECT 'COLLATION', quote_ident(collname), oid, collnamespace FROM pg_collation
        ) AS objects (kind, name, id, schema)
      WHERE schema = quote_ident(current_schema())::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND objsubid = 0 AND deptype IN ('e', 'i'))
      \gexec
      SQL
      }

      # One transaction: unless all of it is read and loaded, the database stays as it was.
      statements() {
        echo 'BEGIN;'
        empty_schema
        # Servers before 17 lack a setting that a newer pg_dump writes.
        { gzip -dc database.sql.gz || touch "$scratch/failed"; } |
          sed -e '1,/^COPY /{' -e '/^SET transaction_timeout /d' -e 's/^CREATE SCHEMA /&IF NOT EXISTS /' -e '}' ||
          touch "$scratch/failed"
        [ -e "$scratch/failed" ] || cat <<'SQL'
      RESET search_path;
      SELECT 'core_artifact'::regclass;
      CREATE TABLE bowline_restore AS SELECT :'bowline_mark'::text AS mark;
      COMMIT;
      SET client_min_messages = error;
      ANALYZE;
      SQL
      }

      found=$(database_mark)
      if [ "$found" = "$MARK" ] && files_are_marked; then
        exit "$ALREADY_RESTORED"
      fi
      if [ -z "$OVERWRITE" ]; then
        data=$(tables_with_data)
        # Files that an earlier try of this restore has left are no reason to stop.
        if ! files_are_marked; then
          data=$data$(cd "$FILES" && find . \( -path './.*' -o -path ./tmp -o -path ./lost+found \) -prune -o -type f -size +0 -print | head -n 1)
        fi
        if [ -n "$data" ]; then
          printf 'There is data in:\n%s\n' "$data"
          exit "$HAS_DATA"
        fi
      fi
      [ -z "$ONLY_CHECK" ] || exit 0

      cd "$FOLDER"
      sha256sum -c SHA256SUMS || exit "$INCOMPLETE"
      # The files come first. They only add to what is there, so the old database still has its own.
      if [ -n "$FILES" ]; then
        if [ "$found" = "$MARK" ]; then
          echo 'DROP TABLE bowline_restore' | sql
        fi
        printf '%s' "$MARK" >"$FILES/.bowline-restore"
        tar -xof files.tar -C "$FILES"
        sync -f "$FILES"
      fi
      scratch=$(mktemp -d)
      statements | sql >/dev/null
      [ ! -e "$scratch/failed" ] && [ "$(database_mark)" = "$MARK" ]
    env:
    - name: PGHOST
      valueFrom:
        secretKeyRef:
          key: PGHOST
          name: back-login-2e803ee0
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-2e803ee0
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-2e803ee0
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-2e803ee0
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-2e803ee0
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-2e803ee0
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-084644-f7d38379
    - name: MARK
      value: back nightly-20261231-084644-f7d38379
    - name: OVERWRITE
      value: "true"
    - name: ONLY_CHECK
    image: docker.io/library/postgres:15
    imagePullPolicy: IfNotPresent
    name: restore
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/pulp
      name: file-storage
    - mountPath: /backups
      name: backups
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: pulp
  serviceAccountName: pulp
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: file-storage
    persistentVolumeClaim:
      claimName: pulp-file-storage
  - name: backups
    persistentVolumeClaim:
      claimName: backups
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:54Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:54Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:54Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:54Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/postgres:15
    imageID: ""
    lastState: {}
    name: restore
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-31T08:46:54Z"
        reason: Error
        startedAt: "2026-12-31T08:46:54Z"
  phase: Failed
  qosClass: BestEffort
  startTime: "2026-12-31T08:46:54Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:47:04Z"
  generateName: back-load-536146e4-as-04e20b63-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
    batch.kubernetes.io/job-name: back-load-536146e4-as-04e20b63
    controller-uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
    job-name: back-load-536146e4-as-04e20b63
    pulp_cr: pulp
  name: back-load-536146e4-as-04e20b63-n2gcx
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-load-536146e4-as-04e20b63
    uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
  uid: 5f52efc3-877b-4309-9f3c-612dedb43c05
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - |
      # Loads the backup in $FOLDER into the database and onto $FILES. With $ONLY_CHECK, only says whether it would.
      set -eu
      INCOMPLETE=11 HAS_DATA=14 ALREADY_RESTORED=15

      # A longer message could quote a row.
      sql() {
        psql --no-psqlrc --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
          --set=SHOW_CONTEXT=never --set=bowline_mark="$MARK"
      }

      database_mark() {
        echo "SELECT 'SELECT mark FROM bowline_restore' WHERE to_regclass('bowline_restore') IS NOT NULL \gexec" | sql
      }

      files_are_marked() {
        [ -z "$FILES" ] || [ "$(cat "$FILES/.bowline-restore" 2>/dev/null)" = "$MARK" ]
      }

      # Every row counts, but for those that a new Pulp makes by itself.
      tables_with_data() {
        sql <<'SQL'
      SELECT format('SELECT %L FROM %s WHERE %s LIMIT 1', relname, oid::regclass, CASE relname
          WHEN 'auth_user' THEN 'username <> ''admin'''
          WHEN 'core_accesspolicy' THEN 'customized'
          WHEN 'core_contentguard' THEN 'pulp_type <> ''core.content_redirect'''
          WHEN 'core_distribution' THEN 'pulp_type <> ''core.artifact'''
          WHEN 'core_domain' THEN 'name <> ''default'''
          WHEN 'core_role' THEN 'NOT locked'
          ELSE 'true' END)
      FROM pg_class
      WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
        AND relname !~ '^(bowline_restore|auth_permission|django_(migrations|content_type|session))$'
        AND relname !~ '^core_(role_permissions|systemid|artifactdistribution|contentredirectcontentguard)$'
        AND relname !~ '^core_(worker|task|taskschedule|progressreport|.*appstatus|.*signingservice)$'
      \gexec
      SQL
      }

      empty_schema() {
        cat <<'SQL'
      SET client_min_messages = warning;
      SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
            ELSE 'TABLE' END, oid::regclass::text, oid, relnamespace
          FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
          UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
          UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('c', 'd', 'e')
          UNION ALL SELECT 'COLLATION', quote_ident(collname), oid, collnamespace FROM pg_collation
        ) AS objects (kind, name, id, schema)
      WHERE schema = quote_ident(current_schema())::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND objsubid = 0 AND deptype IN ('e', 'i'))
      \gexec
      SQL
      }

      # One transaction: unless all of it is read and loaded, the database stays as it was.
      statements() {
        echo 'BEGIN;'
        empty_schema
        # Servers before 17 lack a setting that a newer pg_dump writes.
        { gzip -dc database.sql.gz || touch "$scratch/failed"; } |
          sed -e '1,/^COPY /{' -e '/^SET transaction_timeout /d' -e 's/^CREATE SCHEMA /&IF NOT EXISTS /' -e '}' ||
          touch "$scratch/failed"
        [ -e "$scratch/failed" ] || cat <<'SQL'
      RESET search_path;
      SELECT 'core_artifact'::regclass;
      CREATE TABLE bowline_restore AS SELECT :'bowline_mark'::text AS mark;
      COMMIT;
      SET client_min_messages = error;
      ANALYZE;
      SQL
      }

      found=$(database_mark)
      if [ "$found" = "$MARK" ] && files_are_marked; then
        exit "$ALREADY_RESTORED"
      fi
      if [ -z "$OVERWRITE" ]; then
        data=$(tables_with_data)
        # Files that an earlier try of this restore has left are no reason to stop.
        if ! files_are_marked; then
          data=$data$(cd "$FILES" && find . \( -path './.*' -o -path ./tmp -o -path ./lost+found \) -prune -o -type f -size +0 -print | head -n 1)
        fi
        if [ -n "$data" ]; then
          printf 'There is data in:\n%s\n' "$data"
          exit "$HAS_DATA"
        fi
      fi
      [ -z "$ONLY_CHECK" ] || exit 0

      cd "$FOLDER"
      sha256sum -c SHA256SUMS || exit "$INCOMPLETE"
      # The files come first. They only add to what is there, so the old database still has its own.
      if [ -n "$FILES" ]; then
        if [ "$found" = "$MARK" ]; then
          echo 'DROP TABLE bowline_restore' | sql
        fi
        printf '%s' "$MARK" >"$FILES/.bowline-restore"
        tar -xof files.tar -C "$FILES"
        sync -f "$FILES"
      fi
      scratch=$(mktemp -d)
      statements | sql >/dev/null
      [ ! -e "$scratch/failed" ] && [ "$(database_mark)" = "$MARK" ]
    env:
    - name: PGHOST
      valueFrom:
        secretKeyRef:
          key: PGHOST
          name: back-login-2e803ee0
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-2e803ee0
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-2e803ee0
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-2e803ee0
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-2e803ee0
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-2e803ee0
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-084644-f7d38379
    - name: MARK
      value: back nightly-20261231-084644-f7d38379
    - name: OVERWRITE
      value: "true"
    - name: ONLY_CHECK
    image: docker.io/library/postgres:15
    imagePullPolicy: IfNotPresent
    name: restore
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/pulp
      name: file-storage
    - mountPath: /backups
      name: backups
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: pulp
  serviceAccountName: pulp
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: file-storage
    persistentVolumeClaim:
      claimName: pulp-file-storage
  - name: backups
    persistentVolumeClaim:
      claimName: backups
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:47:04Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:47:04Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:47:04Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:47:04Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/postgres:15
    imageID: ""
    lastState: {}
    name: restore
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-31T08:47:04Z"
        reason: Error
        startedAt: "2026-12-31T08:47:04Z"
  phase: Failed
  qosClass: BestEffort
  startTime: "2026-12-31T08:47:04Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:47:24Z"
  generateName: back-load-536146e4-as-04e20b63-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 7b4e4edb-e197-4ff0-9100-2e373d819c23
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
    batch.kubernetes.io/job-name: back-load-536146e4-as-04e20b63
    controller-uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
    job-name: back-load-536146e4-as-04e20b63
    pulp_cr: pulp
  name: back-load-536146e4-as-04e20b63-w4nmg
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-load-536146e4-as-04e20b63
    uid: 807f2408-3670-477e-a9cd-2ff63ebd1709
  uid: 6d9be235-b828-46a0-b5e7-72df68f52eab
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - |
      # Loads the backup in $FOLDER into the database and onto $FILES. With $ONLY_CHECK, only says whether it would.
      set -eu
      INCOMPLETE=11 HAS_DATA=14 ALREADY_RESTORED=15

      # A longer message could quote a row.
      sql() {
        psql --no-psqlrc --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
          --set=SHOW_CONTEXT=never --set=bowline_mark="$MARK"
      }

      database_mark() {
        echo "SELECT 'SELECT mark FROM bowline_restore' WHERE to_regclass('bowline_restore') IS NOT NULL \gexec" | sql
      }

      files_are_marked() {
        [ -z "$FILES" ] || [ "$(cat "$FILES/.bowline-restore" 2>/dev/null)" = "$MARK" ]
      }

      # Every row counts, but for those that a new Pulp makes by itself.
      tables_with_data() {
        sql <<'SQL'
      SELECT format('SELECT %L FROM %s WHERE %s LIMIT 1', relname, oid::regclass, CASE relname
          WHEN 'auth_user' THEN 'username <> ''admin'''
          WHEN 'core_accesspolicy' THEN 'customized'
          WHEN 'core_contentguard' THEN 'pulp_type <> ''core.content_redirect'''
          WHEN 'core_distribution' THEN 'pulp_type <> ''core.artifact'''
          WHEN 'core_domain' THEN 'name <> ''default'''
          WHEN 'core_role' THEN 'NOT locked'
          ELSE 'true' END)
      FROM pg_class
      WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
        AND relname !~ '^(bowline_restore|auth_permission|django_(migrations|content_type|session))$'
        AND relname !~ '^core_(role_permissions|systemid|artifactdistribution|contentredirectcontentguard)$'
        AND relname !~ '^core_(worker|task|taskschedule|progressreport|.*appstatus|.*signingservice)$'
      \gexec
      SQL
      }

      empty_schema() {
        cat <<'SQL'
      SET client_min_messages = warning;
      SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
          SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
            ELSE 'TABLE' END, oid::regclass::text, oid, relnamespace
          FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
          UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
          UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('c', 'd', 'e')
          UNION ALL SELECT 'COLLATION', quote_ident(collname), oid, collnamespace FROM pg_collation
        ) AS objects (kind, name, id, schema)
      WHERE schema = quote_ident(current_schema())::regnamespace
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND objsubid = 0 AND deptype IN ('e', 'i'))
      \gexec
      SQL
      }

      # One transaction: unless all of it is read and loaded, the database stays as it was.
      statements() {
        echo 'BEGIN;'
        empty_schema
        # Servers before 17 lack a setting that a newer pg_dump writes.
        { gzip -dc database.sql.gz || touch "$scratch/failed"; } |
          sed -e '1,/^COPY /{' -e '/^SET transaction_timeout /d' -e 's/^CREATE SCHEMA /&IF NOT EXISTS /' -e '}' ||
          touch "$scratch/failed"
        [ -e "$scratch/failed" ] || cat <<'SQL'
      RESET search_path;
      SELECT 'core_artifact'::regclass;
      CREATE TABLE bowline_restore AS SELECT :'bowline_mark'::text AS mark;
      COMMIT;
      SET client_min_messages = error;
      ANALYZE;
      SQL
      }

      found=$(database_mark)
      if [ "$found" = "$MARK" ] && files_are_marked; then
        exit "$ALREADY_RESTORED"
      fi
      if [ -z "$OVERWRITE" ]; then
        data=$(tables_with_data)
        # Files that an earlier try of this restore has left are no reason to stop.
        if ! files_are_marked; then
          data=$data$(cd "$FILES" && find . \( -path './.*' -o -path ./tmp -o -path ./lost+found \) -prune -o -type f -size +0 -print | head -n 1)
        fi
        if [ -n "$data" ]; then
          printf 'There is data in:\n%s\n' "$data"
          exit "$HAS_DATA"
        fi
      fi
      [ -z "$ONLY_CHECK" ] || exit 0

      cd "$FOLDER"
      sha256sum -c SHA256SUMS || exit "$INCOMPLETE"
      # The files come first. They only add to what is there, so the old database still has its own.
      if [ -n "$FILES" ]; then
        if [ "$found" = "$MARK" ]; then
          echo 'DROP TABLE bowline_restore' | sql
        fi
        printf '%s' "$MARK" >"$FILES/.bowline-restore"
        tar -xof files.tar -C "$FILES"
        sync -f "$FILES"
      fi
      scratch=$(mktemp -d)
      statements | sql >/dev/null
      [ ! -e "$scratch/failed" ] && [ "$(database_mark)" = "$MARK" ]
    env:
    - name: PGHOST
      valueFrom:
        secretKeyRef:
          key: PGHOST
          name: back-login-2e803ee0
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-2e803ee0
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-2e803ee0
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-2e803ee0
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-2e803ee0
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-2e803ee0
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-084644-f7d38379
    - name: MARK
      value: back nightly-20261231-084644-f7d38379
    - name: OVERWRITE
      value: "true"
    - name: ONLY_CHECK
    image: docker.io/library/postgres:15
    imagePullPolicy: IfNotPresent
    name: restore
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/pulp
      name: file-storage
    - mountPath: /backups
      name: backups
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: pulp
  serviceAccountName: pulp
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: file-storage
    persistentVolumeClaim:
      claimName: pulp-file-storage
  - name: backups
    persistentVolumeClaim:
      claimName: backups
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:47:24Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:47:24Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:47:24Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:47:24Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/postgres:15
    imageID: ""
    lastState: {}
    name: restore
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-31T08:47:24Z"
        reason: Error
        startedAt: "2026-12-31T08:47:24Z"
  phase: Failed
  qosClass: BestEffort
  startTime: "2026-12-31T08:47:24Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 4a6014cda97181ce9059feef
  creationTimestamp: "2026-12-31T08:46:37Z"
  generateName: pulp-database-
  generation: 1
  labels:
    app: pulp-database
    app.kubernetes.io/component: database
    app.kubernetes.io/instance: pulp-database-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-database
    app.kubernetes.io/part-of: pulp
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: pulp-database-5fd595fb6
    pulp_cr: pulp
    statefulset.kubernetes.io/pod-name: pulp-database-0
  name: pulp-database-0
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: pulp-database
    uid: bf41b265-65cc-4bd3-8292-812327968c03
  uid: 6f1cf598-9898-4152-a78a-ff6a7189dc91
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - |
      # Starts PostgreSQL, after making its data directory if need be and setting the owner's password.
      set -eu
      [ "${1:-}" != postgres ] || shift
      # A restore replaces all tables in one transaction, which takes many locks.
      set -- --listen_addresses='*' --max_locks_per_transaction=256 "$@"

      # The data directories of Red Hat's images need files that only their own script makes.
      if command -v run-postgresql >/dev/null; then
        exec run-postgresql "$@"
      fi

      work=$(mktemp -d)
      if [ ! -s "$PGDATA/PG_VERSION" ]; then
        # It is made beside its place, so that an interrupted start leaves no half of one.
        new=$PGDATA.unfinished
        rm -rf "$new"
        other=$(find "$VOLUME" -maxdepth 4 -name PG_VERSION 2>/dev/null | head -n 1)
        if [ -n "$other" ]; then
          echo "The volume has a database at ${other#"$VOLUME"}; set spec.database.postgres_data_path to end in its folders." >&2
          exit 1
        fi
        printenv POSTGRES_PASSWORD >"$work/password"
        (
          # initdb needs a name for its user, which the image may lack. The official ones have a library for that.
          if ! id -un >/dev/null 2>&1; then
            echo "pulp:x:$(id -u):$(id -g)::$work:" >"$work/passwd"
            LD_PRELOAD=$(find /usr/lib -maxdepth 2 -name libnss_wrapper.so | head -n 1)
            export LD_PRELOAD NSS_WRAPPER_PASSWD="$work/passwd" NSS_WRAPPER_GROUP=/etc/group
          fi
          # xargs splits quoted words, and runs nothing that is in them.
          printf '%s' "$POSTGRES_INITDB_ARGS" |
            xargs initdb --pgdata="$new" --username="$POSTGRES_USER" --pwfile="$work/password" --encoding=UTF8
        )
        echo "host all all all $POSTGRES_HOST_AUTH_METHOD" >>"$new/pg_hba.conf"
        [ ! -d "$PGDATA" ] || rmdir "$PGDATA"
        mv "$new" "$PGDATA"
      fi
      # Kubernetes opens a volume to its group, which PostgreSQL refuses.
      chmod 0700 "$PGDATA" || true

      # Until the password is set, only this script can reach the server, and no statement is logged.
      echo 'local all all trust' >"$work/hba"
      postgres "$@" --listen_addresses= --unix_socket_directories="$work" --hba_file="$work/hba" \
        --log_statement=none --log_min_duration_statement=-1 --log_min_error_statement=panic &
      until pg_isready --quiet --host="$work" --username="$POSTGRES_USER" --dbname=postgres; do
        kill -0 "$!"
        sleep 0.2
      done
      psql --no-psqlrc --quiet --host="$work" --username="$POSTGRES_USER" --dbname=postgres \
        --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse --set=name="$POSTGRES_DB" <<'SQL'
      \set password `printenv POSTGRES_PASSWORD`
      SET password_encryption = 'scram-sha-256';
      ALTER ROLE CURRENT_USER PASSWORD :'password';
      SELECT format('CREATE DATABASE %I', :'name') WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = :'name') \gexec
      SQL
      kill -INT "$!"
      wait "$!"
      rm -rf "$work"
      exec postgres "$@"
    - sh
    env:
    - name: PGDATA
      value: /var/lib/postgresql/data/pgdata
    - name: PGPORT
      value: "1"
    - name: VOLUME
      value: /mnt/volume
    - name: POSTGRES_INITDB_ARGS
      value: --auth-host=scram-sha-256 --no-sync
    - name: POSTGRES_HOST_AUTH_METHOD
      value: scram-sha-256
    - name: POSTGRES_USER
      valueFrom:
        secretKeyRef:
          key: username
          name: pulp-postgres-configuration
    - name: POSTGRESQL_USER
      valueFrom:
        secretKeyRef:
          key: username
          name: pulp-postgres-configuration
    - name: POSTGRES_PASSWORD
      valueFrom:
        secretKeyRef:
          key: password
          name: pulp-postgres-configuration
    - name: POSTGRESQL_PASSWORD
      valueFrom:
        secretKeyRef:
          key: password
          name: pulp-postgres-configuration
    - name: POSTGRES_DB
      valueFrom:
        secretKeyRef:
          key: database
          name: pulp-postgres-configuration
    - name: POSTGRESQL_DATABASE
      valueFrom:
        secretKeyRef:
          key: database
          name: pulp-postgres-configuration
    image: docker.io/library/postgres:15
    imagePullPolicy: IfNotPresent
    name: postgres
    ports:
    - containerPort: 1
      name: postgres
      protocol: TCP
    readinessProbe:
      exec:
        command:
        - /bin/sh
        - -c
        - exec pg_isready --host=127.0.0.1 --username="$POSTGRES_USER" --dbname=postgres
      failureThreshold: 3
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 5
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /mnt/volume
      name: pulp-postgres
      readOnly: true
    - mountPath: /var/lib/postgresql/data
      name: pulp-postgres
      subPath: data
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  hostname: pulp-database-0
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 999
    fsGroupChangePolicy: OnRootMismatch
    runAsGroup: 999
    runAsUser: 999
  serviceAccount: pulp
  serviceAccountName: pulp
  subdomain: pulp-database-svc
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: pulp-postgres
    persistentVolumeClaim:
      claimName: pulp-postgres-pulp-database-0
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:37Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:40Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:40Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:37Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/postgres:15
    imageID: ""
    lastState: {}
    name: postgres
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-31T08:46:38Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T08:46:37Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:46:40Z"
  generateName: pulp-pulpcore-migration-29706ff4-
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: f1edc4a1-9db8-442c-b388-f1e3fda407f7
    batch.kubernetes.io/job-name: pulp-pulpcore-migration-29706ff4
    controller-uid: f1edc4a1-9db8-442c-b388-f1e3fda407f7
    job-name: pulp-pulpcore-migration-29706ff4
    pulp_cr: pulp
  name: pulp-pulpcore-migration-29706ff4-dx52g
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: pulp-pulpcore-migration-29706ff4
    uid: f1edc4a1-9db8-442c-b388-f1e3fda407f7
  uid: 090d34e9-d984-45d2-b64c-33f7672a72e0
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && exec pulpcore-manager migrate --noinput
    env:
    - name: PULP_SETTINGS
      value: /etc/pulp/settings.py
    image: quay.io/pulp/pulp-minimal:stable
    imagePullPolicy: IfNotPresent
    name: migration
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/pulp
      name: file-storage
    - mountPath: /etc/pulp/settings.py
      name: settings
      readOnly: true
      subPath: settings.py
    - mountPath: /etc/pulp/keys/database_fields.symmetric.key
      name: encryption-key
      readOnly: true
      subPath: database_fields.symmetric.key
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: pulp
  serviceAccountName: pulp
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: file-storage
    persistentVolumeClaim:
      claimName: pulp-file-storage
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: pulp-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: pulp-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:40Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:40Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:40Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:40Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: migration
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-31T08:46:40Z"
        reason: Completed
        startedAt: "2026-12-31T08:46:40Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-31T08:46:40Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:46:42Z"
  generateName: pulp-reset-admin-password-5ed7f20b-
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: d7d68d40-4d6c-4a4f-a346-160a66b08b9d
    batch.kubernetes.io/job-name: pulp-reset-admin-password-5ed7f20b
    controller-uid: d7d68d40-4d6c-4a4f-a346-160a66b08b9d
    job-name: pulp-reset-admin-password-5ed7f20b
    pulp_cr: pulp
  name: pulp-reset-admin-password-5ed7f20b-hwg78
  namespace: t8c41f216
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: pulp-reset-admin-password-5ed7f20b
    uid: d7d68d40-4d6c-4a4f-a346-160a66b08b9d
  uid: 37e3fa83-3fa0-45ee-8435-257433c5db3f
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /bin/sh
    - -c
    - mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp && exec pulpcore-manager reset-admin-password --password="$ADMIN_PASSWORD"
    env:
    - name: PULP_SETTINGS
      value: /etc/pulp/settings.py
    - name: ADMIN_PASSWORD
      valueFrom:
        secretKeyRef:
          key: password
          name: pulp-admin-password
    image: quay.io/pulp/pulp-minimal:stable
    imagePullPolicy: IfNotPresent
    name: reset-admin-password
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/lib/pulp
      name: file-storage
    - mountPath: /etc/pulp/settings.py
      name: settings
      readOnly: true
      subPath: settings.py
    - mountPath: /etc/pulp/keys/database_fields.symmetric.key
      name: encryption-key
      readOnly: true
      subPath: database_fields.symmetric.key
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: pulp
  serviceAccountName: pulp
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: file-storage
    persistentVolumeClaim:
      claimName: pulp-file-storage
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: pulp-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: pulp-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:42Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:42Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:42Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:46:42Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: reset-admin-password
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-31T08:46:42Z"
        reason: Completed
        startedAt: "2026-12-31T08:46:42Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-31T08:46:42Z"
