---
home: t835a2441
taken: "2026-12-31T08:38:17Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:37:17Z"
  labels:
    kubernetes.io/metadata.name: t835a2441
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T08:37:17Z"
  name: t835a2441
  uid: 7d0bcd3c-79ac-401d-bc1f-6179df5c400c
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
    bowline.dev/installation: t835a2441
    bowline.dev/restore: back
    bowline.dev/sources: "[{\"kind\":\"ConfigMap\",\"name\":\"custom\",\"namespace\":\"t835a2441\"},{\"kind\":\"Deployment\",\"name\":\"pulp-api\",\"namespace\":\"t835a2441\"},{\"kind\":\"Deployment\",\"name\":\"pulp-content\",\"namespace\":\"t835a2441\"},{\"kind\":\"Deployment\",\"name\":\"pulp-worker\",\"namespace\":\"t835a2441\"},{\"kind\":\"Job\",\"name\":\"pulp-pulpcore-migration-c09bb222\",\"namespace\":\"t835a2441\"},{\"kind\":\"Job\",\"name\":\"pulp-reset-admin-password-af19ecb9\",\"namespace\":\"t835a2441\"},{\"kind\":\"PersistentVolumeClaim\",\"name\":\"pulp-postgres-pulp-database-0\",\"namespace\":\"t835a2441\"},{\"kind\":\"Secret\",\"name\":\"cache\",\"namespace\":\"t835a2441\"},{\"kind\":\"Secret\",\"name\":\"pulp-admin-password\",\"namespace\":\"t835a2441\"},{\"kind\":\"Secret\",\"name\":\"pulp-container-auth\",\"namespace\":\"t835a2441\"},{\"kind\":\"Secret\",\"name\":\"pulp-db-fields-encryption\",\"namespace\":\"t835a2441\"},{\"kind\":\"Secret\",\"name\":\"pulp-postgres-configuration\",\"namespace\":\"t835a2441\"},{\"kind\":\"Secret\",\"name\":\"pulp-secret-key\",\"namespace\":\"t835a2441\"}]"
  creationTimestamp: "2026-12-31T08:37:17Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:cache\":{\"f:enabled\":{},\"f:external_cache_secret\":{}},\"f:content\":{\"f:hpa\":{\"f:enabled\":{},\"f:max_replicas\":{}}},\"f:custom_pulp_settings\":{},\"f:database\":{\"f:postgres_initdb_args\":{}},\"f:file_storage_access_mode\":{},\"f:file_storage_size\":{},\"f:file_storage_storage_class\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:37:17Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/restore\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:37:44Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T08:37:45Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:external_cache_secret\":{},\"f:image\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T08:37:45Z"
  name: pulp
  namespace: t835a2441
  uid: 08fd1227-7ba5-4329-9556-ef08194df30e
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
  file_storage_access_mode: ReadWriteMany
  file_storage_size: 1Gi
  file_storage_storage_class: shared
status:
  admin_password_secret: pulp-admin-password
  conditions:
  - lastTransitionTime: "2026-12-31T08:37:45Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-31T08:37:45Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:37:45Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: OperatorRunning
    status: "False"
    type: Pulp-Operator-Finished-Execution
  - lastTransitionTime: "2026-12-31T08:37:45Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Pulp-API-Ready
  - lastTransitionTime: "2026-12-31T08:37:45Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Pulp-Content-Ready
  - lastTransitionTime: "2026-12-31T08:37:45Z"
    message: PulpRestore back keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation bowline.dev/restore
    observedGeneration: 1
    reason: Restoring
    status: "False"
    type: Pulp-Worker-Ready
  - lastTransitionTime: "2026-12-31T08:37:45Z"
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
    bowline.dev/installation: t835a2441
    bowline.dev/remembered: "{\"message\":\"It holds the database, the files on PersistentVolumeClaim pulp-file-storage, the keys, the spec of Pulp pulp and the Secrets and ConfigMaps that it names. It does not hold the files of any domain with storage of its own; nor the cache\",\"of\":\"nightly\",\"status\":[\"backups\",\"/backups/nightly-20261231-083730-fe669fa7\",\"t835a2441\",\"pulp\",\"pulp-admin-password\"]}"
  creationTimestamp: "2026-12-31T08:37:30Z"
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:backup_pvc\":{},\"f:deployment_name\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:37:30Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/remembered\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T08:37:32Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:adminPasswordSecret\":{},\"f:backupClaim\":{},\"f:backupDirectory\":{},\"f:backupNamespace\":{},\"f:conditions\":{},\"f:deploymentName\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T08:37:32Z"
  name: nightly
  namespace: t835a2441
  uid: fe669fa7-eb3f-424b-86f2-243c6aaa8e75
spec:
  backup_pvc: backups
  deployment_name: pulp
status:
  adminPasswordSecret: pulp-admin-password
  backupClaim: backups
  backupDirectory: /backups/nightly-20261231-083730-fe669fa7
  backupNamespace: t835a2441
  conditions:
  - lastTransitionTime: "2026-12-31T08:37:32Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:37:32Z"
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
    bowline.dev/installation: t835a2441
    bowline.dev/overwrite: "true"
    bowline.dev/remembered: "{\"databaseSecret\":\"\",\"finished\":false,\"keepsHold\":true,\"loaded\":\"\",\"of\":\"back\",\"pulp\":\"pulp\"}"
  creationTimestamp: "2026-12-31T08:37:35Z"
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:backup_name\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:37:35Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/overwrite\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T08:37:43Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/installation\":{},\"f:bowline.dev/remembered\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T08:37:44Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{},\"f:postgres_secret\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T08:38:14Z"
  name: back
  namespace: t835a2441
  uid: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
spec:
  backup_name: nightly
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:37:37Z"
    message: "Job back-load-edf55db0-as-0d63391e: Job has reached the specified backoff limit (its last pod ended with Error, exit code 1); see kubectl logs job/back-load-edf55db0-as-0d63391e, then mend the cause, or delete the Job to try again"
    observedGeneration: 1
    reason: RestoreFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:37:37Z"
    message: "Job back-load-edf55db0-as-0d63391e: Job has reached the specified backoff limit (its last pod ended with Error, exit code 1); see kubectl logs job/back-load-edf55db0-as-0d63391e, then mend the cause, or delete the Job to try again"
    observedGeneration: 1
    reason: RestoreFailed
    status: "False"
    type: RestoreComplete
  - lastTransitionTime: "2026-12-31T08:38:14Z"
    message: "Job back-load-edf55db0-as-0d63391e: Job has reached the specified backoff limit (its last pod ended with Error, exit code 1); see kubectl logs job/back-load-edf55db0-as-0d63391e, then mend the cause, or delete the Job to try again"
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
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/instance\",\"app.kubernetes.io/part-of\"],\"object\":\"t835a2441/back-login-85f16c44\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t835a2441/back\"}"
  creationTimestamp: "2026-12-31T08:37:40Z"
  labels:
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:PGDATABASE\":{},\"f:PGHOST\":{},\"f:PGPASSWORD\":{},\"f:PGPORT\":{},\"f:PGSSLMODE\":{},\"f:PGUSER\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"01ba4d57-5a01-4410-9eb5-6e8901daaf43\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:37:40Z"
  name: back-login-85f16c44
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
  uid: bb09334b-509b-4315-91f7-ca6922391b60
stringData:
  PGDATABASE: pulp
  PGHOST: pulp-database-svc
  PGPASSWORD: 02V0Cx-Td33b58GP1-qI0h1r0TDvU-q-
  PGPORT: "5432"
  PGSSLMODE: prefer
  PGUSER: pulp
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/instance\",\"app.kubernetes.io/part-of\"],\"object\":\"t835a2441/back-unpack-c59e2427\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t835a2441/back\"}"
  creationTimestamp: "2026-12-31T08:37:35Z"
  labels:
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"01ba4d57-5a01-4410-9eb5-6e8901daaf43\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:37:35Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:bundle.json\":{}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T08:37:40Z"
  name: back-unpack-c59e2427
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
  uid: a1e115ef-ed98-4b72-8bfa-60210f179e0e
stringData:
  bundle.json: "{\"configMaps\":{\"custom\":{\"data\":{\"analytics\":\"RmFsc2U=\"}}},\"format\":1,\"hasFiles\":true,\"id\":\"nightly-20261231-083730-fe669fa7\",\"name\":\"pulp\",\"secrets\":{\"cache\":{\"data\":{\"REDIS_DB\":\"\",\"REDIS_HOST\":\"Y2FjaGUtMS50ZXN0\",\"REDIS_PASSWORD\":\"TUFSS0VELWNhY2hl\",\"REDIS_PORT\":\"NjM3OQ==\"},\"type\":\"Opaque\"},\"pulp-admin-password\":{\"data\":{\"password\":\"NHc2TlFlQk5tdWRMNzA2aFZnUTQ5Y2RWUEEtLUJNLS0=\"},\"type\":\"Opaque\"},\"pulp-container-auth\":{\"data\":{\"container_auth_private_key.pem\":\"LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ1NWK2FVOHZ1c1VQK1ZnOUkKd2Y3MndnQTljd2xhQUh2VTFTU0syM2hEanMyaFJBTkNBQVRsSFZidU5FcWx0aHZvUWZ5N3Nabi96RjJhKzRTZQpyNUliRE10dUpKZWdGZEdhdmVkcVN2TkRQV3NZUFBHY0ZNd3Fkd250YXpqRkNsbDRnRHBDR3hmUQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==\",\"container_auth_public_key.pem\":\"LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFNVIxVzdqUktwYlliNkVIOHU3R1ovOHhkbXZ1RQpucStTR3d6TGJpU1hvQlhSbXIzbmFrcnpRejFyR0R6eG5CVE1LbmNKN1dzNHhRcFplSUE2UWhzWDBBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==\"},\"type\":\"Opaque\"},\"pulp-db-fields-encryption\":{\"data\":{\"database_fields.symmetric.key\":\"OTFUSE9DMjdEWEVVUTFsa0NnR0kybnlWTzB1aml0STRrTmhkUHRIaFpOaz0=\"},\"type\":\"Opaque\"},\"pulp-postgres-configuration\":{\"data\":{\"database\":\"cHVscA==\",\"host\":\"cHVscC1kYXRhYmFzZS1zdmM=\",\"password\":\"MDJWMEN4LVRkMzNiNThHUDEtcUkwaDFyMFREdlUtcS0=\",\"port\":\"NTQzMg==\",\"sslmode\":\"cHJlZmVy\",\"type\":\"bWFuYWdlZA==\",\"username\":\"cHVscA==\"},\"type\":\"Opaque\"},\"pulp-secret-key\":{\"data\":{\"secret_key\":\"a3R3UV9BcUdZSGxKX0pFc3AwaXlCUnZrR0hwZ1l5SDk4R2pIUWs0TWdfcz1hMElNbklSTHJHa3hMUXE5b20wbFhfOTB3b0dZZklKUjE5Yk9TSUMwVW1jPQ==\"},\"type\":\"Opaque\"}},\"spec\":{\"cache\":{\"enabled\":true,\"external_cache_secret\":\"cache\"},\"content\":{\"hpa\":{\"enabled\":true,\"max_replicas\":3}},\"custom_pulp_settings\":\"custom\",\"database\":{\"postgres_initdb_args\":\"--auth-host=scram-sha-256 --no-sync\"},\"file_storage_access_mode\":\"ReadWriteMany\",\"file_storage_size\":\"1Gi\",\"file_storage_storage_class\":\"shared\"}}"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:37:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:cluster-id\":{},\"f:digest-key\":{}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:37:19Z"
  name: bowline-identity
  namespace: t835a2441
  uid: 9a2cd0a8-04f8-4c85-9c25-b5f7e87826d9
stringData:
  cluster-id: 3a83e2037e29affe
  digest-key: z4t6xal7nRXa-yP-vXMZ94--c2BWXu2L
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:37:17Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:s3-access-key-id\":{},\"f:s3-bucket-name\":{},\"f:s3-region\":{},\"f:s3-secret-access-key\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:37:17Z"
  name: bucket
  namespace: t835a2441
  uid: 493cb935-8780-4dd3-9f63-227c01eaf6b3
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
  creationTimestamp: "2026-12-31T08:37:17Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:REDIS_DB\":{},\"f:REDIS_HOST\":{},\"f:REDIS_PASSWORD\":{},\"f:REDIS_PORT\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:37:17Z"
  name: cache
  namespace: t835a2441
  uid: cca80f43-46c0-4b2f-aa62-c57f72f85174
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
  creationTimestamp: "2026-12-31T08:37:17Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T08:37:17Z"
  name: database
  namespace: t835a2441
  uid: 05a64a41-2b83-4380-9374-560f416822fb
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
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t835a2441/pulp-admin-password\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:37:18Z"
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
    time: "2026-12-31T08:37:18Z"
  name: pulp-admin-password
  namespace: t835a2441
  uid: ca71a98f-be96-4a96-92ba-2f7c8393e5e7
stringData:
  password: 4w6NQeBNmudL706hVgQ49cdVPA--BM--
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t835a2441/pulp-container-auth\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:37:18Z"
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
    time: "2026-12-31T08:37:18Z"
  name: pulp-container-auth
  namespace: t835a2441
  uid: 89eb53c5-60c1-45ae-8188-be381f464d03
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgSV+aU8vusUP+Vg9I
    wf72wgA9cwlaAHvU1SSK23hDjs2hRANCAATlHVbuNEqlthvoQfy7sZn/zF2a+4Se
    r5IbDMtuJJegFdGavedqSvNDPWsYPPGcFMwqdwntazjFCll4gDpCGxfQ
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE5R1W7jRKpbYb6EH8u7GZ/8xdmvuE
    nq+SGwzLbiSXoBXRmr3nakrzQz1rGDzxnBTMKncJ7Ws4xQpZeIA6QhsX0A==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t835a2441/pulp-db-fields-encryption\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:37:18Z"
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
    time: "2026-12-31T08:37:18Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:database_fields.symmetric.key\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T08:37:32Z"
  name: pulp-db-fields-encryption
  namespace: t835a2441
  uid: cec2eee2-2302-454e-8934-2a82fc4dafa2
stringData:
  database_fields.symmetric.key: BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBA=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t835a2441/pulp-postgres-configuration\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:37:18Z"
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
    time: "2026-12-31T08:37:18Z"
  name: pulp-postgres-configuration
  namespace: t835a2441
  uid: c83ca97a-03df-4d58-a561-06af295c512c
stringData:
  database: pulp
  host: pulp-database-svc
  password: 02V0Cx-Td33b58GP1-qI0h1r0TDvU-q-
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
    bowline.dev/managed: "{\"object\":\"t835a2441/pulp-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:37:18Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:37:45Z"
  name: pulp-pulp-state
  namespace: t835a2441
  uid: 7ed3f1b1-9393-41a8-8c4c-b1038dbc78f2
stringData:
  record.json: "{\"accepted\":null,\"database\":{\"claim\":\"pulp-postgres-pulp-database-0\",\"image\":\"docker.io/library/postgres:15\",\"major\":15,\"path\":\"/var/lib/postgresql/data/pgdata\",\"size\":\"8Gi\",\"version\":\"\"},\"database_names\":\"4a538e0283d35c5cab540445b0ae99b1\",\"home\":{},\"inherited\":{},\"jobs\":{\"migration\":{\"count\":1,\"inputs\":\"\",\"name\":\"\",\"order\":\"\",\"reached\":\"\"},\"reset-admin-password\":{\"count\":1,\"inputs\":\"\",\"name\":\"\",\"order\":\"\",\"reached\":\"\"}},\"moved\":[],\"stamps\":{\"api\":{\"inputs\":\"e998167b329dfbe04c803848bb0c6212\",\"stamp\":\"11644013239da2a41124ffaf\"},\"content\":{\"inputs\":\"0e890e34a447b624665ca5f1f7c077bd\",\"stamp\":\"5be2e76978bcb328fee20b78\"},\"database\":{\"inputs\":\"b50ed40b0e348bffaaa9064c029e1f0c\",\"stamp\":\"c5951d288b14017183698f50\"},\"worker\":{\"inputs\":\"0e890e34a447b624665ca5f1f7c077bd\",\"stamp\":\"5be2e76978bcb328fee20b78\"}},\"stopped\":{\"api\":1,\"content\":1,\"worker\":1}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t835a2441/pulp-secret-key\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:37:18Z"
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
    time: "2026-12-31T08:37:18Z"
  name: pulp-secret-key
  namespace: t835a2441
  uid: 97bfec9c-1965-417e-8bca-5bf38ba9a728
stringData:
  secret_key: ktwQ_AqGYHlJ_JEsp0iyBRvkGHpgYyH98GjHQk4Mg_s=a0IMnIRLrGkxLQq9om0lX_90woGYfIJR19bOSIC0Umc=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"t835a2441/pulp-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
  creationTimestamp: "2026-12-31T08:37:19Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T08:37:19Z"
  name: pulp-server
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: a553d1c8-2581-4a80-8342-dc38018d3784
stringData:
  settings.py: |
    # Written by Bowline, which undoes edits.
    ANSIBLE_API_HOSTNAME = "http://pulp-api-svc.t835a2441.svc.cluster.local:24817"
    ANSIBLE_CERTS_DIR = "/etc/pulp/keys/"
    CACHE_ENABLED = True
    CONTENT_ORIGIN = "http://pulp-content-svc.t835a2441.svc.cluster.local:24816"
    DATABASES = {"default": {"CONN_MAX_AGE": 0, "ENGINE": "django.db.backends.postgresql", "HOST": "pulp-database-svc", "NAME": "pulp", "OPTIONS": {"sslmode": "prefer"}, "PASSWORD": "02V0Cx-Td33b58GP1-qI0h1r0TDvU-q-", "PORT": "5432", "USER": "pulp"}}
    DB_ENCRYPTION_KEY = "/etc/pulp/keys/database_fields.symmetric.key"
    PRIVATE_KEY_PATH = "/etc/pulp/keys/container_auth_private_key.pem"
    PUBLIC_KEY_PATH = "/etc/pulp/keys/container_auth_public_key.pem"
    REDIS_DB = ""
    REDIS_HOST = "cache-1.test"
    REDIS_PASSWORD = "MARKED-cache"
    REDIS_PORT = "6379"
    SECRET_KEY = "ktwQ_AqGYHlJ_JEsp0iyBRvkGHpgYyH98GjHQk4Mg_s=a0IMnIRLrGkxLQq9om0lX_90woGYfIJR19bOSIC0Umc="
    STATIC_ROOT = "/var/lib/operator/static/"
    TOKEN_AUTH_DISABLED = False
    TOKEN_SERVER = "http://pulp-api-svc.t835a2441.svc.cluster.local:24817/token/"
    TOKEN_SIGNATURE_ALGORITHM = "ES256"
    ANALYTICS = False
type: Opaque
---
apiVersion: v1
data:
  analytics: "False"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:37:17Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:analytics\":{}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T08:37:17Z"
  name: custom
  namespace: t835a2441
  uid: b62dab7f-1e4a-4f9d-ace0-f254d10c29bb
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"46f7126cd0d92f5a\",\"object\":\"t835a2441/back-unpack-c59e2427\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t835a2441/back\"}"
  creationTimestamp: "2026-12-31T08:37:35Z"
  labels:
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"01ba4d57-5a01-4410-9eb5-6e8901daaf43\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:35Z"
  name: back-unpack-c59e2427
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
  uid: 5bc5c154-b3f2-47c8-b6f2-fab43db5f451
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T08:37:17Z"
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
    time: "2026-12-31T08:37:17Z"
  name: bowline-t835a2441-pulp
  namespace: t835a2441
  uid: aae48da6-5827-47db-80d7-a27d34e52fa4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T08:37:17Z"
  name: default
  namespace: t835a2441
  uid: cc63863b-643a-46ac-997e-bf42e76a1252
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"0991aaea20aa4ea5\",\"object\":\"t835a2441/pulp\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
  creationTimestamp: "2026-12-31T08:37:18Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:18Z"
  name: pulp
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: 986f7c15-7291-4a19-a595-ddce87869b5e
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"c27547b991f85aa9\",\"object\":\"t835a2441/pulp-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
  creationTimestamp: "2026-12-31T08:37:20Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:20Z"
  name: pulp-api-svc
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: 10c2a912-fddd-4d61-941e-878d5adb09cd
spec:
  clusterIP: "10.96.33.4"
  clusterIPs:
  - "10.96.33.4"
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
    bowline.dev/managed: "{\"applied\":\"7fa2b20b0393183b\",\"object\":\"t835a2441/pulp-content-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
  creationTimestamp: "2026-12-31T08:37:20Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:20Z"
  name: pulp-content-svc
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: ea5b4bc1-eb31-45d7-8a66-4ee39e8989b1
spec:
  clusterIP: "10.96.223.120"
  clusterIPs:
  - "10.96.223.120"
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
    bowline.dev/managed: "{\"applied\":\"15cf70a38fa98ff6\",\"object\":\"t835a2441/pulp-database-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
  creationTimestamp: "2026-12-31T08:37:19Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:clusterIP\":{},\"f:ports\":{\"k:{\\\"port\\\":5432,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:19Z"
  name: pulp-database-svc
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: 51621f15-0c13-49d9-92be-8df0c5580f46
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 5432
    protocol: TCP
    targetPort: 5432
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
    bowline.dev/managed: "{\"applied\":\"3b180e84fe3314ba\",\"object\":\"t835a2441/backups\",\"owner\":\"PulpBackup.repo-manager.pulpproject.org/t835a2441/nightly\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:37:30Z"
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
    time: "2026-12-31T08:37:30Z"
  name: backups
  namespace: t835a2441
  uid: 528b505e-0b1f-45a2-9ae1-d143d50f0813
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
    bowline.dev/managed: "{\"applied\":\"3994c6c2337c11be\",\"object\":\"t835a2441/pulp-file-storage\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T08:37:18Z"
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
    time: "2026-12-31T08:37:18Z"
  name: pulp-file-storage
  namespace: t835a2441
  uid: 7fc2352c-2d8e-4724-8116-9fa93608cda6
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
    bowline.dev/managed: "{\"applied\":\"74277a3bb7a0de6f\",\"object\":\"t835a2441/pulp-postgres-pulp-database-0\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\",\"permanent\":true}"
    bowline.dev/pulp-database: "{\"claim\":\"pulp-postgres-pulp-database-0\",\"image\":\"docker.io/library/postgres:15\",\"major\":15,\"path\":\"/var/lib/postgresql/data/pgdata\",\"size\":\"8Gi\",\"version\":\"\"}"
  creationTimestamp: "2026-12-31T08:37:18Z"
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
    time: "2026-12-31T08:37:18Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-database\":{}}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:37:24Z"
  name: pulp-postgres-pulp-database-0
  namespace: t835a2441
  uid: 90240a29-2e74-4445-878c-0d756a84861f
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
    bowline.dev/managed: "{\"applied\":\"3a1f0776a90b5c27\",\"object\":\"t835a2441/pulp-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
  creationTimestamp: "2026-12-31T08:37:26Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:maxReplicas\":{},\"f:metrics\":{},\"f:minReplicas\":{},\"f:scaleTargetRef\":{\"f:apiVersion\":{},\"f:kind\":{},\"f:name\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:26Z"
  name: pulp-content
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: 0de26e23-415a-4038-89cd-bbf9932474ae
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
    bowline.dev/managed: "{\"applied\":\"5daa0d4b314e993d\",\"object\":\"t835a2441/back-check-50b80a88\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t835a2441/back\"}"
  creationTimestamp: "2026-12-31T08:37:41Z"
  generation: 1
  labels:
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"01ba4d57-5a01-4410-9eb5-6e8901daaf43\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:podFailurePolicy\":{\"f:rules\":{}},\"f:suspend\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"restore\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FILES\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"FOLDER\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"MARK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"ONLY_CHECK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"OVERWRITE\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGCONNECT_TIMEOUT\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGDATABASE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGHOST\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPORT\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGSSLMODE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGUSER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:41Z"
  name: back-check-50b80a88
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
  uid: 0e7c3ea1-3677-462b-b887-70d9868faf6a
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
      batch.kubernetes.io/controller-uid: 0e7c3ea1-3677-462b-b887-70d9868faf6a
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: restore
        app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 0e7c3ea1-3677-462b-b887-70d9868faf6a
        batch.kubernetes.io/job-name: back-check-50b80a88
        controller-uid: 0e7c3ea1-3677-462b-b887-70d9868faf6a
        job-name: back-check-50b80a88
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
              name: back-login-85f16c44
        - name: PGPORT
          valueFrom:
            secretKeyRef:
              key: PGPORT
              name: back-login-85f16c44
        - name: PGDATABASE
          valueFrom:
            secretKeyRef:
              key: PGDATABASE
              name: back-login-85f16c44
        - name: PGUSER
          valueFrom:
            secretKeyRef:
              key: PGUSER
              name: back-login-85f16c44
        - name: PGPASSWORD
          valueFrom:
            secretKeyRef:
              key: PGPASSWORD
              name: back-login-85f16c44
        - name: PGSSLMODE
          valueFrom:
            secretKeyRef:
              key: PGSSLMODE
              name: back-login-85f16c44
        - name: PGCONNECT_TIMEOUT
          value: "30"
        - name: FILES
          value: /var/lib/pulp
        - name: FOLDER
          value: /backups/nightly-20261231-083730-fe669fa7
        - name: MARK
          value: back nightly-20261231-083730-fe669fa7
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
  - lastProbeTime: "2026-12-31T08:37:42Z"
    lastTransitionTime: "2026-12-31T08:37:42Z"
    message: Container restore for pod t835a2441/back-check-50b80a88-79rc8 failed with exit code 14 matching FailJob rule at index 0
    reason: PodFailurePolicy
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2026-12-31T08:37:42Z"
    lastTransitionTime: "2026-12-31T08:37:42Z"
    message: Container restore for pod t835a2441/back-check-50b80a88-79rc8 failed with exit code 14 matching FailJob rule at index 0
    reason: PodFailurePolicy
    status: "True"
    type: Failed
  failed: 1
  ready: 0
  startTime: "2026-12-31T08:37:41Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"4dad1697a285676c\",\"object\":\"t835a2441/back-check-97774af1\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t835a2441/back\"}"
  creationTimestamp: "2026-12-31T08:37:43Z"
  generation: 1
  labels:
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"01ba4d57-5a01-4410-9eb5-6e8901daaf43\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:podFailurePolicy\":{\"f:rules\":{}},\"f:suspend\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"restore\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FILES\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"FOLDER\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"MARK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"ONLY_CHECK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"OVERWRITE\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGCONNECT_TIMEOUT\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGDATABASE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGHOST\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPORT\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGSSLMODE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGUSER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:43Z"
  name: back-check-97774af1
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
  uid: 40d79b4a-56a6-473d-8112-86cc86f11532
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
      batch.kubernetes.io/controller-uid: 40d79b4a-56a6-473d-8112-86cc86f11532
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: restore
        app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 40d79b4a-56a6-473d-8112-86cc86f11532
        batch.kubernetes.io/job-name: back-check-97774af1
        controller-uid: 40d79b4a-56a6-473d-8112-86cc86f11532
        job-name: back-check-97774af1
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
              name: back-login-85f16c44
        - name: PGPORT
          valueFrom:
            secretKeyRef:
              key: PGPORT
              name: back-login-85f16c44
        - name: PGDATABASE
          valueFrom:
            secretKeyRef:
              key: PGDATABASE
              name: back-login-85f16c44
        - name: PGUSER
          valueFrom:
            secretKeyRef:
              key: PGUSER
              name: back-login-85f16c44
        - name: PGPASSWORD
          valueFrom:
            secretKeyRef:
              key: PGPASSWORD
              name: back-login-85f16c44
        - name: PGSSLMODE
          valueFrom:
            secretKeyRef:
              key: PGSSLMODE
              name: back-login-85f16c44
        - name: PGCONNECT_TIMEOUT
          value: "30"
        - name: FILES
          value: /var/lib/pulp
        - name: FOLDER
          value: /backups/nightly-20261231-083730-fe669fa7
        - name: MARK
          value: back nightly-20261231-083730-fe669fa7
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
  completionTime: "2026-12-31T08:37:44Z"
  conditions:
  - lastProbeTime: "2026-12-31T08:37:44Z"
    lastTransitionTime: "2026-12-31T08:37:44Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-31T08:37:44Z"
    lastTransitionTime: "2026-12-31T08:37:44Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-31T08:37:43Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"adb0a6e00b734366\",\"object\":\"t835a2441/back-load-edf55db0-as-0d63391e\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t835a2441/back\"}"
  creationTimestamp: "2026-12-31T08:37:46Z"
  generation: 1
  labels:
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"01ba4d57-5a01-4410-9eb5-6e8901daaf43\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:podFailurePolicy\":{\"f:rules\":{}},\"f:suspend\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"restore\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FILES\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"FOLDER\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"MARK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"ONLY_CHECK\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"OVERWRITE\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGCONNECT_TIMEOUT\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGDATABASE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGHOST\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGPORT\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGSSLMODE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PGUSER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/backups\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"backups\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:46Z"
  name: back-load-edf55db0-as-0d63391e
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
  uid: faf7073b-c4ad-4277-8f64-c702f7208836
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
      batch.kubernetes.io/controller-uid: faf7073b-c4ad-4277-8f64-c702f7208836
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: restore
        app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: faf7073b-c4ad-4277-8f64-c702f7208836
        batch.kubernetes.io/job-name: back-load-edf55db0-as-0d63391e
        controller-uid: faf7073b-c4ad-4277-8f64-c702f7208836
        job-name: back-load-edf55db0-as-0d63391e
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
              name: back-login-85f16c44
        - name: PGPORT
          valueFrom:
            secretKeyRef:
              key: PGPORT
              name: back-login-85f16c44
        - name: PGDATABASE
          valueFrom:
            secretKeyRef:
              key: PGDATABASE
              name: back-login-85f16c44
        - name: PGUSER
          valueFrom:
            secretKeyRef:
              key: PGUSER
              name: back-login-85f16c44
        - name: PGPASSWORD
          valueFrom:
            secretKeyRef:
              key: PGPASSWORD
              name: back-login-85f16c44
        - name: PGSSLMODE
          valueFrom:
            secretKeyRef:
              key: PGSSLMODE
              name: back-login-85f16c44
        - name: PGCONNECT_TIMEOUT
          value: "30"
        - name: FILES
          value: /var/lib/pulp
        - name: FOLDER
          value: /backups/nightly-20261231-083730-fe669fa7
        - name: MARK
          value: back nightly-20261231-083730-fe669fa7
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
  - lastProbeTime: "2026-12-31T08:38:13Z"
    lastTransitionTime: "2026-12-31T08:38:13Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2026-12-31T08:38:13Z"
    lastTransitionTime: "2026-12-31T08:38:13Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: Failed
  failed: 3
  ready: 0
  startTime: "2026-12-31T08:37:46Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"1f599626f04ef2d0\",\"object\":\"t835a2441/back-verify-71e4437f\",\"owner\":\"PulpRestore.repo-manager.pulpproject.org/t835a2441/back\"}"
  creationTimestamp: "2026-12-31T08:37:36Z"
  generation: 2
  labels:
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"01ba4d57-5a01-4410-9eb5-6e8901daaf43\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:podFailurePolicy\":{\"f:rules\":{}},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/part-of\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"unpack\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"FOLDER\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"SECRET\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/backups\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"backups\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:36Z"
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:suspend\":{}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:37:40Z"
  name: back-verify-71e4437f
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: PulpRestore
    name: back
    uid: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
  uid: 33d4692e-c1c7-470b-a9dd-f3d159915ca8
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
      batch.kubernetes.io/controller-uid: 33d4692e-c1c7-470b-a9dd-f3d159915ca8
  suspend: true
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 33d4692e-c1c7-470b-a9dd-f3d159915ca8
        batch.kubernetes.io/job-name: back-verify-71e4437f
        controller-uid: 33d4692e-c1c7-470b-a9dd-f3d159915ca8
        job-name: back-verify-71e4437f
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
          value: /backups/nightly-20261231-083730-fe669fa7
        - name: SECRET
          value: back-unpack-c59e2427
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
      serviceAccount: back-unpack-c59e2427
      serviceAccountName: back-unpack-c59e2427
      terminationGracePeriodSeconds: 30
      volumes:
      - name: backups
        persistentVolumeClaim:
          claimName: backups
status:
  conditions:
  - lastProbeTime: "2026-12-31T08:37:40Z"
    lastTransitionTime: "2026-12-31T08:37:40Z"
    message: Job suspended
    reason: JobSuspended
    status: "True"
    type: Suspended
  ready: 0
  startTime: "2026-12-31T08:37:36Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"3687f0183f6c0cfd\",\"object\":\"t835a2441/pulp-pulpcore-migration-c09bb222\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
  creationTimestamp: "2026-12-31T08:37:25Z"
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"migration\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:25Z"
  name: pulp-pulpcore-migration-c09bb222
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: 5e8e4aa5-ccd7-4b87-9ce8-b65acfbcab32
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 5e8e4aa5-ccd7-4b87-9ce8-b65acfbcab32
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 5e8e4aa5-ccd7-4b87-9ce8-b65acfbcab32
        batch.kubernetes.io/job-name: pulp-pulpcore-migration-c09bb222
        controller-uid: 5e8e4aa5-ccd7-4b87-9ce8-b65acfbcab32
        job-name: pulp-pulpcore-migration-c09bb222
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
  completionTime: "2026-12-31T08:37:26Z"
  conditions:
  - lastProbeTime: "2026-12-31T08:37:26Z"
    lastTransitionTime: "2026-12-31T08:37:26Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-31T08:37:26Z"
    lastTransitionTime: "2026-12-31T08:37:26Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-31T08:37:25Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"ede7f6dcf3c2bab6\",\"object\":\"t835a2441/pulp-reset-admin-password-af19ecb9\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
  creationTimestamp: "2026-12-31T08:37:27Z"
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: pulp
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"reset-admin-password\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"ADMIN_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:27Z"
  name: pulp-reset-admin-password-af19ecb9
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: 17fb9abf-6c58-4bdc-8ca8-0d010f27a0c3
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 17fb9abf-6c58-4bdc-8ca8-0d010f27a0c3
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: reset-admin-password
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 17fb9abf-6c58-4bdc-8ca8-0d010f27a0c3
        batch.kubernetes.io/job-name: pulp-reset-admin-password-af19ecb9
        controller-uid: 17fb9abf-6c58-4bdc-8ca8-0d010f27a0c3
        job-name: pulp-reset-admin-password-af19ecb9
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
  completionTime: "2026-12-31T08:37:28Z"
  conditions:
  - lastProbeTime: "2026-12-31T08:37:28Z"
    lastTransitionTime: "2026-12-31T08:37:28Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-31T08:37:28Z"
    lastTransitionTime: "2026-12-31T08:37:28Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-31T08:37:27Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"db94d7535f187669\",\"object\":\"t835a2441/pulp-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:37:26Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"api\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:livenessProbe\":{\"f:failureThreshold\":{},\"f:tcpSocket\":{\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"token-keys\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:33Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:replicas\":{}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:37:44Z"
  name: pulp-api
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: f12c07d7-e11b-44f3-b253-31bff73a9464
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
        bowline.dev/pulp-inputs: 11644013239da2a41124ffaf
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
  - lastTransitionTime: "2026-12-31T08:37:28Z"
    lastUpdateTime: "2026-12-31T08:37:28Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:37:26Z"
    lastUpdateTime: "2026-12-31T08:37:34Z"
    message: ReplicaSet "pulp-api-774858957b" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"1cc18bac9875ee3a\",\"object\":\"t835a2441/pulp-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:37:26Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"content\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:33Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:replicas\":{}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:37:45Z"
  name: pulp-content
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: 7573e4d7-743b-426c-ad88-9fd184644454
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
        bowline.dev/pulp-inputs: 5be2e76978bcb328fee20b78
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
  - lastTransitionTime: "2026-12-31T08:37:27Z"
    lastUpdateTime: "2026-12-31T08:37:27Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:37:26Z"
    lastUpdateTime: "2026-12-31T08:37:34Z"
    message: ReplicaSet "pulp-content-546b67fd8" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"2d9b007ec0731bec\",\"object\":\"t835a2441/pulp-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:37:26Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"worker\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:33Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:replicas\":{}}}"
    manager: bowline-patch
    operation: Update
    time: "2026-12-31T08:37:45Z"
  name: pulp-worker
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: 865e77b4-7226-49bc-9a8f-df74de8f969f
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
        bowline.dev/pulp-inputs: 5be2e76978bcb328fee20b78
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
  - lastTransitionTime: "2026-12-31T08:37:28Z"
    lastUpdateTime: "2026-12-31T08:37:28Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:37:27Z"
    lastUpdateTime: "2026-12-31T08:37:34Z"
    message: ReplicaSet "pulp-worker-654f765cf5" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"f266cc8b66a70608\",\"object\":\"t835a2441/pulp-database\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
  creationTimestamp: "2026-12-31T08:37:19Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"08fd1227-7ba5-4329-9556-ef08194df30e\\\"}\":{}}},\"f:spec\":{\"f:persistentVolumeClaimRetentionPolicy\":{\"f:whenDeleted\":{},\"f:whenScaled\":{}},\"f:podManagementPolicy\":{},\"f:replicas\":{},\"f:selector\":{},\"f:serviceName\":{},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"postgres\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PGDATA\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"PGPORT\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"POSTGRESQL_DATABASE\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRESQL_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRESQL_USER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRES_DB\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRES_HOST_AUTH_METHOD\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"POSTGRES_INITDB_ARGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}},\"k:{\\\"name\\\":\\\"POSTGRES_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"POSTGRES_USER\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"VOLUME\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":5432,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{},\"f:name\":{}}},\"f:readinessProbe\":{\"f:exec\":{\"f:command\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/mnt/volume\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/postgresql/data\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:subPath\":{}}}}},\"f:enableServiceLinks\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsGroup\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"pulp-postgres\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-31T08:37:19Z"
  name: pulp-database
  namespace: t835a2441
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: pulp
    uid: 08fd1227-7ba5-4329-9556-ef08194df30e
  uid: a72b14ac-2a95-4e63-a508-41f2fe16feac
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
        bowline.dev/pulp-inputs: c5951d288b14017183698f50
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
          value: "5432"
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
        - containerPort: 5432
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
  currentRevision: pulp-database-6c895d968f
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updateRevision: pulp-database-6c895d968f
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"00c7b908b1bd5f80\",\"object\":\"t835a2441/pulp-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T08:37:26Z"
  generation: 2
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 55d9f9dcfb
    pulp_cr: pulp
  name: pulp-api-55d9f9dcfb
  namespace: t835a2441
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-api
    uid: f12c07d7-e11b-44f3-b253-31bff73a9464
  uid: a49b2527-c28a-4d61-b040-a41cfccd6e76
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
      pod-template-hash: 55d9f9dcfb
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 30eaea7d0cbfc3cb239e66e7
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 55d9f9dcfb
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
    bowline.dev/managed: "{\"applied\":\"db94d7535f187669\",\"object\":\"t835a2441/pulp-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "0"
    deployment.kubernetes.io/max-replicas: "0"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:37:33Z"
  generation: 2
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 774858957b
    pulp_cr: pulp
  name: pulp-api-774858957b
  namespace: t835a2441
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-api
    uid: f12c07d7-e11b-44f3-b253-31bff73a9464
  uid: 0ee713cf-9b37-495f-a626-ded80d6ad5b0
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
      pod-template-hash: 774858957b
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 11644013239da2a41124ffaf
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 774858957b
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
    bowline.dev/managed: "{\"applied\":\"1cc18bac9875ee3a\",\"object\":\"t835a2441/pulp-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "0"
    deployment.kubernetes.io/max-replicas: "0"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:37:33Z"
  generation: 2
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 546b67fd8
    pulp_cr: pulp
  name: pulp-content-546b67fd8
  namespace: t835a2441
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-content
    uid: 7573e4d7-743b-426c-ad88-9fd184644454
  uid: 44d704d2-8834-4c78-bc5b-2e4986883034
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
      pod-template-hash: 546b67fd8
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 5be2e76978bcb328fee20b78
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 546b67fd8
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
    bowline.dev/managed: "{\"applied\":\"ae673c9faa005b40\",\"object\":\"t835a2441/pulp-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T08:37:26Z"
  generation: 2
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 74ddccf8
    pulp_cr: pulp
  name: pulp-content-74ddccf8
  namespace: t835a2441
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-content
    uid: 7573e4d7-743b-426c-ad88-9fd184644454
  uid: 62018116-eae0-4e52-b8ca-436485033e92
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
      pod-template-hash: 74ddccf8
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 8cafe494bfce72a3bb4ef2c6
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 74ddccf8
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
    bowline.dev/managed: "{\"applied\":\"2d9b007ec0731bec\",\"object\":\"t835a2441/pulp-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "0"
    deployment.kubernetes.io/max-replicas: "0"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-31T08:37:33Z"
  generation: 2
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 654f765cf5
    pulp_cr: pulp
  name: pulp-worker-654f765cf5
  namespace: t835a2441
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-worker
    uid: 865e77b4-7226-49bc-9a8f-df74de8f969f
  uid: 49a1cbe5-f87d-4e54-a223-d09766712027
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
      pod-template-hash: 654f765cf5
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 5be2e76978bcb328fee20b78
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 654f765cf5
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
    bowline.dev/managed: "{\"applied\":\"b8cfce2de7cf7273\",\"object\":\"t835a2441/pulp-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-31T08:37:26Z"
  generation: 2
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 85b55486f7
    pulp_cr: pulp
  name: pulp-worker-85b55486f7
  namespace: t835a2441
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: pulp-worker
    uid: 865e77b4-7226-49bc-9a8f-df74de8f969f
  uid: 1f716e22-8360-4d7c-b609-07b1dfe9f34a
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
      pod-template-hash: 85b55486f7
      pulp_cr: pulp
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 8cafe494bfce72a3bb4ef2c6
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-pulp
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 85b55486f7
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
          bowline.dev/pulp-inputs: c5951d288b14017183698f50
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
            value: "5432"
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
          - containerPort: 5432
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
    bowline.dev/managed: "{\"applied\":\"f266cc8b66a70608\",\"object\":\"t835a2441/pulp-database\",\"owner\":\"Pulp.repo-manager.pulpproject.org/t835a2441/pulp\"}"
    bowline.dev/rollout: managed
  creationTimestamp: "2026-12-31T08:37:19Z"
  labels:
    app: pulp-database
    app.kubernetes.io/component: database
    app.kubernetes.io/instance: pulp-database-pulp
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-database
    app.kubernetes.io/part-of: pulp
    controller.kubernetes.io/hash: 6c895d968f
    pulp_cr: pulp
  name: pulp-database-6c895d968f
  namespace: t835a2441
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: pulp-database
    uid: a72b14ac-2a95-4e63-a508-41f2fe16feac
  uid: e84482a7-9571-42a3-b69e-f4f213db17bc
revision: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:37:41Z"
  generateName: back-check-50b80a88-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 0e7c3ea1-3677-462b-b887-70d9868faf6a
    batch.kubernetes.io/job-name: back-check-50b80a88
    controller-uid: 0e7c3ea1-3677-462b-b887-70d9868faf6a
    job-name: back-check-50b80a88
    pulp_cr: pulp
  name: back-check-50b80a88-79rc8
  namespace: t835a2441
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-check-50b80a88
    uid: 0e7c3ea1-3677-462b-b887-70d9868faf6a
  uid: 0bc679d4-f3f3-4e85-9c05-cc8fcd77ad0b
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
          name: back-login-85f16c44
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-85f16c44
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-85f16c44
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-85f16c44
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-85f16c44
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-85f16c44
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-083730-fe669fa7
    - name: MARK
      value: back nightly-20261231-083730-fe669fa7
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
    lastTransitionTime: "2026-12-31T08:37:41Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:41Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:41Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:41Z"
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
        finishedAt: "2026-12-31T08:37:42Z"
        reason: Error
        startedAt: "2026-12-31T08:37:42Z"
  phase: Failed
  qosClass: BestEffort
  startTime: "2026-12-31T08:37:41Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:37:43Z"
  generateName: back-check-97774af1-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 40d79b4a-56a6-473d-8112-86cc86f11532
    batch.kubernetes.io/job-name: back-check-97774af1
    controller-uid: 40d79b4a-56a6-473d-8112-86cc86f11532
    job-name: back-check-97774af1
    pulp_cr: pulp
  name: back-check-97774af1-8ngtn
  namespace: t835a2441
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-check-97774af1
    uid: 40d79b4a-56a6-473d-8112-86cc86f11532
  uid: ef0035ff-1cb3-431a-88ef-1e1394760bff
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
          name: back-login-85f16c44
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-85f16c44
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-85f16c44
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-85f16c44
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-85f16c44
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-85f16c44
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-083730-fe669fa7
    - name: MARK
      value: back nightly-20261231-083730-fe669fa7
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
    lastTransitionTime: "2026-12-31T08:37:43Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:43Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:43Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:43Z"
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
        finishedAt: "2026-12-31T08:37:43Z"
        reason: Completed
        startedAt: "2026-12-31T08:37:43Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-31T08:37:43Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:37:46Z"
  generateName: back-load-edf55db0-as-0d63391e-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: faf7073b-c4ad-4277-8f64-c702f7208836
    batch.kubernetes.io/job-name: back-load-edf55db0-as-0d63391e
    controller-uid: faf7073b-c4ad-4277-8f64-c702f7208836
    job-name: back-load-edf55db0-as-0d63391e
    pulp_cr: pulp
  name: back-load-edf55db0-as-0d63391e-fhqqx
  namespace: t835a2441
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-load-edf55db0-as-0d63391e
    uid: faf7073b-c4ad-4277-8f64-c702f7208836
  uid: 3ace3963-8da1-4efa-b82d-3dafeb512d5c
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
          name: back-login-85f16c44
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-85f16c44
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-85f16c44
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-85f16c44
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-85f16c44
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-85f16c44
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-083730-fe669fa7
    - name: MARK
      value: back nightly-20261231-083730-fe669fa7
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
    lastTransitionTime: "2026-12-31T08:37:46Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:46Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:46Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:46Z"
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
        finishedAt: "2026-12-31T08:37:47Z"
        reason: Error
        startedAt: "2026-12-31T08:37:46Z"
  phase: Failed
  qosClass: BestEffort
  startTime: "2026-12-31T08:37:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:37:57Z"
  generateName: back-load-edf55db0-as-0d63391e-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: faf7073b-c4ad-4277-8f64-c702f7208836
    batch.kubernetes.io/job-name: back-load-edf55db0-as-0d63391e
    controller-uid: faf7073b-c4ad-4277-8f64-c702f7208836
    job-name: back-load-edf55db0-as-0d63391e
    pulp_cr: pulp
  name: back-load-edf55db0-as-0d63391e-lxswc
  namespace: t835a2441
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-load-edf55db0-as-0d63391e
    uid: faf7073b-c4ad-4277-8f64-c702f7208836
  uid: f20bf6d3-e47a-4a40-8b05-037933f57841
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
          name: back-login-85f16c44
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-85f16c44
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-85f16c44
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-85f16c44
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-85f16c44
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-85f16c44
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-083730-fe669fa7
    - name: MARK
      value: back nightly-20261231-083730-fe669fa7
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
    lastTransitionTime: "2026-12-31T08:37:57Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:57Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:57Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:57Z"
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
        finishedAt: "2026-12-31T08:37:57Z"
        reason: Error
        startedAt: "2026-12-31T08:37:57Z"
  phase: Failed
  qosClass: BestEffort
  startTime: "2026-12-31T08:37:57Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:38:12Z"
  generateName: back-load-edf55db0-as-0d63391e-
  generation: 1
  labels:
    app.kubernetes.io/component: restore
    app.kubernetes.io/instance: 01ba4d57-5a01-4410-9eb5-6e8901daaf43
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: faf7073b-c4ad-4277-8f64-c702f7208836
    batch.kubernetes.io/job-name: back-load-edf55db0-as-0d63391e
    controller-uid: faf7073b-c4ad-4277-8f64-c702f7208836
    job-name: back-load-edf55db0-as-0d63391e
    pulp_cr: pulp
  name: back-load-edf55db0-as-0d63391e-vvklg
  namespace: t835a2441
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: back-load-edf55db0-as-0d63391e
    uid: faf7073b-c4ad-4277-8f64-c702f7208836
  uid: febd5c29-68a7-40b6-92a5-6b2f4153b7af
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
          name: back-login-85f16c44
    - name: PGPORT
      valueFrom:
        secretKeyRef:
          key: PGPORT
          name: back-login-85f16c44
    - name: PGDATABASE
      valueFrom:
        secretKeyRef:
          key: PGDATABASE
          name: back-login-85f16c44
    - name: PGUSER
      valueFrom:
        secretKeyRef:
          key: PGUSER
          name: back-login-85f16c44
    - name: PGPASSWORD
      valueFrom:
        secretKeyRef:
          key: PGPASSWORD
          name: back-login-85f16c44
    - name: PGSSLMODE
      valueFrom:
        secretKeyRef:
          key: PGSSLMODE
          name: back-login-85f16c44
    - name: PGCONNECT_TIMEOUT
      value: "30"
    - name: FILES
      value: /var/lib/pulp
    - name: FOLDER
      value: /backups/nightly-20261231-083730-fe669fa7
    - name: MARK
      value: back nightly-20261231-083730-fe669fa7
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
    lastTransitionTime: "2026-12-31T08:38:12Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:38:12Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:38:12Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:38:12Z"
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
        finishedAt: "2026-12-31T08:38:13Z"
        reason: Error
        startedAt: "2026-12-31T08:38:12Z"
  phase: Failed
  qosClass: BestEffort
  startTime: "2026-12-31T08:38:12Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: c5951d288b14017183698f50
  creationTimestamp: "2026-12-31T08:37:19Z"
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
    controller-revision-hash: pulp-database-6c895d968f
    pulp_cr: pulp
    statefulset.kubernetes.io/pod-name: pulp-database-0
  name: pulp-database-0
  namespace: t835a2441
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: pulp-database
    uid: a72b14ac-2a95-4e63-a508-41f2fe16feac
  uid: d135aa4c-f5f8-4b1d-82de-0495227abbd6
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
      value: "5432"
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
    - containerPort: 5432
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
    lastTransitionTime: "2026-12-31T08:37:19Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:24Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:24Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:19Z"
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
        startedAt: "2026-12-31T08:37:19Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-31T08:37:19Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:37:25Z"
  generateName: pulp-pulpcore-migration-c09bb222-
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 5e8e4aa5-ccd7-4b87-9ce8-b65acfbcab32
    batch.kubernetes.io/job-name: pulp-pulpcore-migration-c09bb222
    controller-uid: 5e8e4aa5-ccd7-4b87-9ce8-b65acfbcab32
    job-name: pulp-pulpcore-migration-c09bb222
    pulp_cr: pulp
  name: pulp-pulpcore-migration-c09bb222-lczbh
  namespace: t835a2441
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: pulp-pulpcore-migration-c09bb222
    uid: 5e8e4aa5-ccd7-4b87-9ce8-b65acfbcab32
  uid: f196ae71-735b-4838-9d3c-9622666936f1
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
    lastTransitionTime: "2026-12-31T08:37:25Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:25Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:25Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:25Z"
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
        finishedAt: "2026-12-31T08:37:25Z"
        reason: Completed
        startedAt: "2026-12-31T08:37:25Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-31T08:37:25Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T08:37:27Z"
  generateName: pulp-reset-admin-password-af19ecb9-
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 17fb9abf-6c58-4bdc-8ca8-0d010f27a0c3
    batch.kubernetes.io/job-name: pulp-reset-admin-password-af19ecb9
    controller-uid: 17fb9abf-6c58-4bdc-8ca8-0d010f27a0c3
    job-name: pulp-reset-admin-password-af19ecb9
    pulp_cr: pulp
  name: pulp-reset-admin-password-af19ecb9-gqxcx
  namespace: t835a2441
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: pulp-reset-admin-password-af19ecb9
    uid: 17fb9abf-6c58-4bdc-8ca8-0d010f27a0c3
  uid: 9430e546-64fe-4cb4-997c-320e6ac083e3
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
    lastTransitionTime: "2026-12-31T08:37:27Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:27Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:27Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-31T08:37:27Z"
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
        finishedAt: "2026-12-31T08:37:27Z"
        reason: Completed
        startedAt: "2026-12-31T08:37:27Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-31T08:37:27Z"
