---
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"inherited-admin-password\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"inherited-container-auth\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"inherited-database\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"inherited-db-fields-encryption\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"inherited-secret-key\",\"namespace\":\"pulp\"}]"
  creationTimestamp: "2026-12-25T18:15:32Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:content\":{\"f:hpa\":{\"f:enabled\":{},\"f:max_replicas\":{}}},\"f:database\":{\"f:external_db_secret\":{}},\"f:file_storage_access_mode\":{},\"f:file_storage_size\":{},\"f:file_storage_storage_class\":{},\"f:image\":{},\"f:image_version\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:32Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:33Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:image\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:33Z"
  name: inherited
  namespace: pulp
  uid: c1ff66c1-a4bd-4931-bba9-526b3dc3b72d
spec:
  content:
    hpa:
      enabled: true
      max_replicas: 2
  database:
    external_db_secret: inherited-database
  file_storage_access_mode: ReadWriteMany
  file_storage_size: 1Gi
  file_storage_storage_class: standard
  image: example.com/pulp
  image_version: "3.80"
status:
  admin_password_secret: inherited-admin-password
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: Up to date
    observedGeneration: 1
    reason: DatabaseTasksFinished
    status: "True"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: Up to date
    observedGeneration: 1
    reason: ApiTasksFinished
    status: "True"
    type: Pulp-API-Ready
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: Up to date
    observedGeneration: 1
    reason: ContentTasksFinished
    status: "True"
    type: Pulp-Content-Ready
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: Up to date
    observedGeneration: 1
    reason: WorkerTasksFinished
    status: "True"
    type: Pulp-Worker-Ready
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    message: Up to date
    observedGeneration: 1
    reason: OperatorFinishedExecution
    status: "True"
    type: Pulp-Operator-Finished-Execution
  container_token_secret: inherited-container-auth
  db_fields_encryption_secret: inherited-db-fields-encryption
  image: example.com/pulp:3.80
  pulp_secret_key: inherited-secret-key
---
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata:
  annotations:
    bowline.dev/accept-move: "1"
    bowline.dev/sources: "[{\"kind\":\"ConfigMap\",\"name\":\"packages-settings\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-admin-password\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-bucket\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-cache\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-container-auth\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-database\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-db-fields-encryption\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-secret-key\",\"namespace\":\"pulp\"}]"
  creationTimestamp: "2026-12-25T18:15:24Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 2
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:api\":{\"f:pdb\":{\"f:minAvailable\":{}},\"f:replicas\":{},\"f:resource_requirements\":{\"f:limits\":{\"f:cpu\":{},\"f:memory\":{}},\"f:requests\":{\"f:cpu\":{},\"f:memory\":{}}}},\"f:cache\":{\"f:enabled\":{},\"f:external_cache_secret\":{}},\"f:custom_pulp_settings\":{},\"f:database\":{\"f:external_db_secret\":{}},\"f:ingress_host\":{},\"f:ingress_tls_secret\":{},\"f:ingress_type\":{},\"f:object_storage_s3_secret\":{},\"f:web\":{\"f:replicas\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/accept-move\":{}}},\"f:spec\":{\"f:ingress_class_name\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:28Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:15:30Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:external_cache_secret\":{},\"f:image\":{},\"f:ingress_class_name\":{},\"f:ingress_type\":{},\"f:object_storage_s3_secret\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:15:31Z"
  name: packages
  namespace: pulp
  uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
spec:
  api:
    pdb:
      minAvailable: 1
    replicas: 2
    resource_requirements:
      limits:
        cpu: 1
        memory: 1Gi
      requests:
        cpu: 200m
        memory: 400Mi
  cache:
    enabled: true
    external_cache_secret: packages-cache
  custom_pulp_settings: packages-settings
  database:
    external_db_secret: packages-database
  ingress_class_name: public
  ingress_host: packages.example.com
  ingress_tls_secret: packages-tls
  ingress_type: ingress
  object_storage_s3_secret: packages-bucket
  web:
    replicas: 1
status:
  admin_password_secret: packages-admin-password
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:25Z"
    message: Up to date
    observedGeneration: 2
    reason: IngressTasksFinished
    status: "True"
    type: Pulp-Ingress-Ready
  - lastTransitionTime: "2026-12-25T18:15:30Z"
    message: Up to date
    observedGeneration: 2
    reason: DatabaseTasksFinished
    status: "True"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-25T18:15:31Z"
    message: Up to date
    observedGeneration: 2
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:15:31Z"
    message: Up to date
    observedGeneration: 2
    reason: OperatorFinishedExecution
    status: "True"
    type: Pulp-Operator-Finished-Execution
  - lastTransitionTime: "2026-12-25T18:15:31Z"
    message: Up to date
    observedGeneration: 2
    reason: ApiTasksFinished
    status: "True"
    type: Pulp-API-Ready
  - lastTransitionTime: "2026-12-25T18:15:31Z"
    message: Up to date
    observedGeneration: 2
    reason: ContentTasksFinished
    status: "True"
    type: Pulp-Content-Ready
  - lastTransitionTime: "2026-12-25T18:15:31Z"
    message: Up to date
    observedGeneration: 2
    reason: WorkerTasksFinished
    status: "True"
    type: Pulp-Worker-Ready
  - lastTransitionTime: "2026-12-25T18:15:27Z"
    message: Up to date
    observedGeneration: 2
    reason: WebTasksFinished
    status: "True"
    type: Pulp-Web-Ready
  - lastTransitionTime: "2026-12-25T18:15:29Z"
    message: Pulp was given a new storage, and Bowline moves no data; change it back, or accept it with a new value of the annotation bowline.dev/accept-move
    observedGeneration: 2
    reason: DataMoved
    status: "True"
    type: DataMoved
  container_token_secret: packages-container-auth
  db_fields_encryption_secret: packages-db-fields-encryption
  external_cache_secret: packages-cache
  image: quay.io/pulp/pulp-minimal:stable
  ingress_class_name: public
  ingress_type: ingress
  object_storage_s3_secret: packages-bucket
  pulp_secret_key: packages-secret-key
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:32Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: manager
    operation: Update
    time: "2026-12-25T18:15:32Z"
  name: inherited-admin-password
  namespace: pulp
  uid: e7340c17-9a24-4799-a5b0-43c8151000f5
stringData:
  password: admin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/inherited-container-auth\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:32Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:container_auth_private_key.pem\":{},\"f:container_auth_public_key.pem\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:32Z"
  name: inherited-container-auth
  namespace: pulp
  uid: d60887fd-0dc0-47bd-b759-bccab7fb9042
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg33EmxFcEG0g8Qn/F
    L1BShDh9n/ElVLk4tZBKhbaCrxChRANCAASPRIteCGr4adJT4sWLPa7Q9Qbo+sMU
    nsezKks4l9vN4t3kag5ctgwMuJndUEvmimOGcl9CqcnN3GN1TNyLlDDA
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEj0SLXghq+GnSU+LFiz2u0PUG6PrD
    FJ7HsypLOJfbzeLd5GoOXLYMDLiZ3VBL5opjhnJfQqnJzdxjdUzci5QwwA==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:32Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:32Z"
  name: inherited-database
  namespace: pulp
  uid: 58ab56c2-3371-47ae-bc3e-b45ac05f6fd4
stringData:
  POSTGRES_DB_NAME: pulp
  POSTGRES_HOST: db.example.com
  POSTGRES_PASSWORD: kept
  POSTGRES_PORT: "5432"
  POSTGRES_SSLMODE: prefer
  POSTGRES_USERNAME: pulp
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:32Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database_fields.symmetric.key\":{}},\"f:metadata\":{\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: manager
    operation: Update
    time: "2026-12-25T18:15:32Z"
  name: inherited-db-fields-encryption
  namespace: pulp
  uid: bfd144c4-7e11-45a1-82c7-cc0597c9c332
stringData:
  database_fields.symmetric.key: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"pulp/inherited-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:32Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:33Z"
  name: inherited-pulp-state
  namespace: pulp
  uid: 0d02b2a9-ef13-4d1b-b948-37e5018344b3
stringData:
  record.json: "{\"accepted\":null,\"home\":{\"database\":\"bf5783bfe323bde089c54fb5fb9ea60d\",\"encryptionKey\":\"a079c79f496a51462e8ce8d3c4000ab9\",\"storage\":\"66e65fd7064974f5528e0a357e11e91c\"},\"inherited\":{\"api\":\"3b2c8520d98671877299113d280aad25\",\"settings.py\":\"346bb5a230291754524bf8a5c548e3be\"},\"jobs\":{\"migration\":{\"count\":0,\"inputs\":\"\",\"name\":\"\",\"order\":\"\",\"reached\":\"9d00b07a0d4d46a9bc7d92a2257ba704\"},\"reset-admin-password\":{\"count\":0,\"inputs\":\"\",\"name\":\"\",\"order\":\"\",\"reached\":\"291354c7cd95b7b1f635e441f143dbd5\"}},\"moved\":[],\"stamps\":{\"content\":{\"inputs\":\"8da223192ebfd643c3315a91bdc808af\",\"stamp\":\"c77795fc1a70a6f58023718a\"},\"worker\":{\"inputs\":\"8da223192ebfd643c3315a91bdc808af\",\"stamp\":\"c77795fc1a70a6f58023718a\"}}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:32Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:secret_key\":{}},\"f:metadata\":{\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: manager
    operation: Update
    time: "2026-12-25T18:15:32Z"
  name: inherited-secret-key
  namespace: pulp
  uid: 959489ec-78d4-40fa-9eaa-28ad898c6fc0
stringData:
  secret_key: django
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/inherited-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
  creationTimestamp: "2026-12-25T18:15:31Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: manager
    operation: Update
    time: "2026-12-25T18:15:31Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"c1ff66c1-a4bd-4931-bba9-526b3dc3b72d\\\"}\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:32Z"
  name: inherited-server
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: c1ff66c1-a4bd-4931-bba9-526b3dc3b72d
  uid: 4eafd768-79aa-4b18-bdc6-4e72931e1d4e
stringData:
  settings.py: |
    DATABASES = {'default': {
      'HOST': 'db.example.com', 'PORT': '5432', 'NAME': 'pulp', 'USER': 'pulp', 'PASSWORD': 'kept',
      'OPTIONS': {'sslmode': 'prefer'},
    }}
    TOKEN_SERVER = "http://inherited-api-svc.pulp.svc.cluster.local:24817/token/"
    SECRET_KEY = "django"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-admin-password\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:24Z"
  name: packages-admin-password
  namespace: pulp
  uid: 3c988d5c-8374-4d61-86e7-787c4be733de
stringData:
  password: x7mKuco9GrE2VLmi-S6uDaily0vm9BEZ
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:s3-access-key-id\":{},\"f:s3-bucket-name\":{},\"f:s3-endpoint\":{},\"f:s3-secret-access-key\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:s3-bucket-name\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:15:28Z"
  name: packages-bucket
  namespace: pulp
  uid: f0f61a64-8004-45c4-bdc4-74b0e6179f36
stringData:
  s3-access-key-id: change-me
  s3-bucket-name: elsewhere
  s3-endpoint: https://s3.example.com
  s3-secret-access-key: change-me
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:REDIS_DB\":{},\"f:REDIS_HOST\":{},\"f:REDIS_PASSWORD\":{},\"f:REDIS_PORT\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  name: packages-cache
  namespace: pulp
  uid: 247332af-1bab-4747-bc26-0e977031ba1b
stringData:
  REDIS_DB: ""
  REDIS_HOST: valkey.example.com
  REDIS_PASSWORD: change-me
  REDIS_PORT: "6379"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-container-auth\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:container_auth_private_key.pem\":{},\"f:container_auth_public_key.pem\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:24Z"
  name: packages-container-auth
  namespace: pulp
  uid: cc200fdd-d46f-4b99-8e43-14909a8765cb
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgFy09oEsqUS5qTk5s
    1cvujo76envL0zDrY86xQThGyE2hRANCAAQkn9Alx/5RvIZIkyku8cwTBBhSxy1l
    64366ZJYCwFbf4En3ZF+B9b7yyNng9/F8BEtpjECMuIPBZ6Cg+DGKMOG
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEJJ/QJcf+UbyGSJMpLvHMEwQYUsct
    ZeuN+umSWAsBW3+BJ92RfgfW+8sjZ4PfxfARLaYxAjLiDwWegoPgxijDhg==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:15:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  name: packages-database
  namespace: pulp
  uid: 5eef4812-12d6-483f-95fb-cbec2e9537ea
stringData:
  POSTGRES_DB_NAME: pulp
  POSTGRES_HOST: postgres.example.com
  POSTGRES_PASSWORD: change-me
  POSTGRES_PORT: "5432"
  POSTGRES_SSLMODE: require
  POSTGRES_USERNAME: pulp
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-db-fields-encryption\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:database_fields.symmetric.key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:24Z"
  name: packages-db-fields-encryption
  namespace: pulp
  uid: 8fdbc03a-d2e2-4a75-9abb-0a048016e377
stringData:
  database_fields.symmetric.key: KfXn_-fr1CrxBtDGwEUxGE6pALU_hSAOiY-wYibIq7c=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"pulp/packages-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:30Z"
  name: packages-pulp-state
  namespace: pulp
  uid: 6856394a-1c85-4454-907e-5fa593903510
stringData:
  record.json: "{\"accepted\":\"1\",\"home\":{\"database\":\"f144535740b7541205b5b84c8cf4e607\",\"encryptionKey\":\"b9313cc6a6d9d8c531b73ae789181880\",\"storage\":\"667b7198ae102f47ff35cdf96450a28d\"},\"inherited\":{},\"jobs\":{\"migration\":{\"count\":2,\"inputs\":\"cf9e69c9408009a9ec4a9b1aa93455d7\",\"name\":\"packages-pulpcore-migration-1edfb2c4\",\"order\":\"a1490ca88bcc6fd79a0b9519282a4ef6\",\"reached\":\"b2afc18cd096c3490b5d073820eb9618\"},\"reset-admin-password\":{\"count\":1,\"inputs\":\"dbd32ef18e7cd730b34a300b8cc684ef\",\"name\":\"packages-reset-admin-password-c630a43a\",\"order\":\"ff38657d7bc63773dc18467a7796e1ac\",\"reached\":\"3dc2d69836925740dbf1adb32d701343\"}},\"moved\":[\"storage\"],\"stamps\":{\"api\":{\"inputs\":\"21adf4e41fd8af01c2d7e449531c40ab\",\"stamp\":\"b2515382d18bee222ad5ab41\"},\"content\":{\"inputs\":\"b8e521d408bab68d9da09bcfbb3a826c\",\"stamp\":\"c04d1af68493e64a227bc9a9\"},\"web\":{\"inputs\":\"d31d1775a78ffb5c805bad269e8a4d3c\",\"stamp\":\"02494da3cfdbd2411abd4c23\"},\"worker\":{\"inputs\":\"b8e521d408bab68d9da09bcfbb3a826c\",\"stamp\":\"c04d1af68493e64a227bc9a9\"}}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-secret-key\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:secret_key\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:24Z"
  name: packages-secret-key
  namespace: pulp
  uid: 53b510b2-bc23-4e7f-9b3f-2033369af12d
stringData:
  secret_key: v7Yt8UKL0zx-u42if8F986xRTbu4IlfIpjBdMb2c2kc=1Yy-Jcd8wZhmpOwrn6vKpvYlL_Mdq3Mabr4Ptm8CWmM=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:28Z"
  name: packages-server
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: f3b943a1-4a5f-44d1-a7c3-cedead3a1c63
stringData:
  settings.py: |
    # Written by Bowline, which undoes edits.
    ANSIBLE_API_HOSTNAME = "https://packages.example.com"
    ANSIBLE_CERTS_DIR = "/etc/pulp/keys/"
    CACHE_ENABLED = True
    CONTENT_ORIGIN = "https://packages.example.com"
    DATABASES = {"default": {"CONN_MAX_AGE": 0, "ENGINE": "django.db.backends.postgresql", "HOST": "postgres.example.com", "NAME": "pulp", "OPTIONS": {"sslmode": "require"}, "PASSWORD": "change-me", "PORT": "5432", "USER": "pulp"}}
    DB_ENCRYPTION_KEY = "/etc/pulp/keys/database_fields.symmetric.key"
    MEDIA_ROOT = ""
    PRIVATE_KEY_PATH = "/etc/pulp/keys/container_auth_private_key.pem"
    PUBLIC_KEY_PATH = "/etc/pulp/keys/container_auth_public_key.pem"
    REDIS_DB = ""
    REDIS_HOST = "valkey.example.com"
    REDIS_PASSWORD = "change-me"
    REDIS_PORT = "6379"
    SECRET_KEY = "v7Yt8UKL0zx-u42if8F986xRTbu4IlfIpjBdMb2c2kc=1Yy-Jcd8wZhmpOwrn6vKpvYlL_Mdq3Mabr4Ptm8CWmM="
    STATIC_ROOT = "/var/lib/operator/static/"
    STORAGES = {"default": {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": {"access_key": "change-me", "addressing_style": "path", "bucket_name": "elsewhere", "endpoint_url": "https://s3.example.com", "secret_key": "change-me", "signature_version": "s3v4"}}, "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
    TOKEN_AUTH_DISABLED = False
    TOKEN_SERVER = "https://packages.example.com/token/"
    TOKEN_SIGNATURE_ALGORITHM = "ES256"
    ALLOWED_EXPORT_PATHS = ['/tmp']
    ANALYTICS = False
type: Opaque
---
apiVersion: v1
data:
  nginx.conf: |
    # Written by Bowline, which undoes edits.
    pid /tmp/nginx.pid;
    error_log stderr;
    worker_processes 1;

    events {
        worker_connections 1024;
    }

    http {
        access_log /dev/stdout;
        server_tokens off;

        client_body_temp_path /tmp/nginx-body;
        proxy_temp_path /tmp/nginx-proxy;
        fastcgi_temp_path /tmp/nginx-fastcgi;
        scgi_temp_path /tmp/nginx-scgi;
        uwsgi_temp_path /tmp/nginx-uwsgi;

        # Behind an Ingress that ends TLS, Pulp's links must still say https.
        map $http_x_forwarded_proto $client_scheme {
            default $scheme;
            https https;
        }

        # The routes that plugins put in the image use these two names.
        upstream pulp-api {
            server packages-api-svc:24817;
        }
        upstream pulp-content {
            server packages-content-svc:24816;
        }

        server {
            listen 8080;
            listen [::]:8080;

            client_max_body_size 10m;
            proxy_connect_timeout 120;
            proxy_read_timeout 120;
            proxy_send_timeout 120;
            proxy_redirect off;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_set_header X-Forwarded-Proto $client_scheme;

            location /pulp/content/ {
                proxy_pass http://pulp-content;
            }
            location / {
                proxy_pass http://pulp-api;
            }

            include /etc/nginx/pulp/*.conf;
            include /opt/app-root/etc/nginx.default.d/*.conf;
        }
    }
kind: ConfigMap
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-configmap\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:nginx.conf\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:15:24Z"
  name: packages-configmap
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: 94b69396-1cb7-408c-a4ea-d5ee424534d2
---
apiVersion: v1
data:
  allowed_export_paths: "['/tmp']"
  analytics: "False"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:15:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:allowed_export_paths\":{},\"f:analytics\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  name: packages-settings
  namespace: pulp
  uid: 25d01211-8b57-4b18-8482-e84d9ab9c174
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"d16eab71db1e4cf9\",\"object\":\"pulp/inherited\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
  creationTimestamp: "2026-12-25T18:15:32Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"c1ff66c1-a4bd-4931-bba9-526b3dc3b72d\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:32Z"
  name: inherited
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: c1ff66c1-a4bd-4931-bba9-526b3dc3b72d
  uid: 18e591ca-0dcd-4309-9708-0288759ebe1f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"b23e740bb97aa286\",\"object\":\"pulp/packages\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  name: packages
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: ff675547-7b28-495e-ad09-af59b9d92574
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"2902134f6dba5db3\",\"object\":\"pulp/inherited-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
  creationTimestamp: "2026-12-25T18:15:32Z"
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"c1ff66c1-a4bd-4931-bba9-526b3dc3b72d\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:32Z"
  name: inherited-api-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: c1ff66c1-a4bd-4931-bba9-526b3dc3b72d
  uid: e67bfbdc-2851-4135-b7a6-09b54507e7d4
spec:
  clusterIP: "10.96.80.59"
  clusterIPs:
  - "10.96.80.59"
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
    app.kubernetes.io/instance: pulp-api-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"085aff47886a1137\",\"object\":\"pulp/inherited-content-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
  creationTimestamp: "2026-12-25T18:15:32Z"
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"c1ff66c1-a4bd-4931-bba9-526b3dc3b72d\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:32Z"
  name: inherited-content-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: c1ff66c1-a4bd-4931-bba9-526b3dc3b72d
  uid: b3d4291a-3f7a-48a2-8305-9e33bcc373da
spec:
  clusterIP: "10.96.119.121"
  clusterIPs:
  - "10.96.119.121"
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
    app.kubernetes.io/instance: pulp-content-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"aa5e15399cefdb39\",\"object\":\"pulp/packages-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  name: packages-api-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: 436177d0-8812-488d-81bb-7720a6596303
spec:
  clusterIP: "10.96.200.172"
  clusterIPs:
  - "10.96.200.172"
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
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"c080c1070427e92b\",\"object\":\"pulp/packages-content-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  name: packages-content-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: f624f2f4-6931-41d8-9ad3-677cf960b541
spec:
  clusterIP: "10.96.203.18"
  clusterIPs:
  - "10.96.203.18"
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
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"b7c5256fa7c0b3e8\",\"object\":\"pulp/packages-web-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:24Z"
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24880,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:24Z"
  name: packages-web-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: 7c693118-9cf2-4211-b5b8-2eb23b401b6e
spec:
  clusterIP: "10.96.142.200"
  clusterIPs:
  - "10.96.142.200"
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web-8080
    port: 24880
    protocol: TCP
    targetPort: 8080
  selector:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"f1d19fe8532f7cbe\",\"object\":\"pulp/packages\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:25Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:ingressClassName\":{},\"f:rules\":{},\"f:tls\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:28Z"
  name: packages
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: 4b04b7bf-153f-4884-9be8-971020723b72
spec:
  ingressClassName: public
  rules:
  - host: packages.example.com
    http:
      paths:
      - backend:
          service:
            name: packages-web-svc
            port:
              number: 24880
        path: /
        pathType: Prefix
  tls:
  - hosts:
    - packages.example.com
    secretName: packages-tls
status:
  loadBalancer: {}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"d9be9c3e0c9ceb00\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:26Z"
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: policy/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:minAvailable\":{},\"f:selector\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:26Z"
  name: packages-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: fa3f3210-d422-4a52-82f9-555c5b8f4a33
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: pulp-api
      app.kubernetes.io/component: api
      app.kubernetes.io/instance: pulp-api-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-api
      app.kubernetes.io/part-of: pulp
      pulp_cr: packages
status:
  currentHealthy: 0
  desiredHealthy: 0
  disruptionsAllowed: 0
  expectedPods: 0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"9b879af9243cb011\",\"object\":\"pulp/inherited-file-storage\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:15:32Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:accessModes\":{},\"f:resources\":{\"f:requests\":{\"f:storage\":{}}},\"f:storageClassName\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:32Z"
  name: inherited-file-storage
  namespace: pulp
  uid: b453b290-d80a-44c8-9b66-5562d1642496
spec:
  accessModes:
  - ReadWriteMany
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"fc8b5e45bb9b2628\",\"object\":\"pulp/inherited-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
  creationTimestamp: "2026-12-25T18:15:32Z"
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: autoscaling/v2
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"c1ff66c1-a4bd-4931-bba9-526b3dc3b72d\\\"}\":{}}},\"f:spec\":{\"f:maxReplicas\":{},\"f:metrics\":{},\"f:minReplicas\":{},\"f:scaleTargetRef\":{\"f:apiVersion\":{},\"f:kind\":{},\"f:name\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:32Z"
  name: inherited-content
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: c1ff66c1-a4bd-4931-bba9-526b3dc3b72d
  uid: bca71f21-09b6-4bf2-b580-b30c47a3f432
spec:
  maxReplicas: 2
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
    name: inherited-content
status:
  currentMetrics: null
  desiredReplicas: 0
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"06b949c8e862794b\",\"object\":\"pulp/packages-pulpcore-migration-1edfb2c4\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:28Z"
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"migration\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:28Z"
  name: packages-pulpcore-migration-1edfb2c4
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: d748c53d-054d-4316-ae16-7e520060fe81
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: d748c53d-054d-4316-ae16-7e520060fe81
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: d748c53d-054d-4316-ae16-7e520060fe81
        batch.kubernetes.io/job-name: packages-pulpcore-migration-1edfb2c4
        controller-uid: d748c53d-054d-4316-ae16-7e520060fe81
        job-name: packages-pulpcore-migration-1edfb2c4
        pulp_cr: packages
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
  ttlSecondsAfterFinished: 3600
status:
  completionTime: "2026-12-25T18:15:29Z"
  conditions:
  - lastProbeTime: "2026-12-25T18:15:29Z"
    lastTransitionTime: "2026-12-25T18:15:29Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-25T18:15:29Z"
    lastTransitionTime: "2026-12-25T18:15:29Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T18:15:28Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"d68c51ce95ecd414\",\"object\":\"pulp/packages-reset-admin-password-c630a43a\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:15:27Z"
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"reset-admin-password\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"ADMIN_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:27Z"
  name: packages-reset-admin-password-c630a43a
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: 806dc46f-dee9-444e-8e4b-f3e958557184
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 806dc46f-dee9-444e-8e4b-f3e958557184
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: reset-admin-password
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 806dc46f-dee9-444e-8e4b-f3e958557184
        batch.kubernetes.io/job-name: packages-reset-admin-password-c630a43a
        controller-uid: 806dc46f-dee9-444e-8e4b-f3e958557184
        job-name: packages-reset-admin-password-c630a43a
        pulp_cr: packages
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
              name: packages-admin-password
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
  ttlSecondsAfterFinished: 3600
status:
  completionTime: "2026-12-25T18:15:28Z"
  conditions:
  - lastProbeTime: "2026-12-25T18:15:28Z"
    lastTransitionTime: "2026-12-25T18:15:28Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-25T18:15:28Z"
    lastTransitionTime: "2026-12-25T18:15:28Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T18:15:27Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"fc7c57fa94d9c8e6\",\"object\":\"pulp/inherited-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:32Z"
  generation: 2
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"c1ff66c1-a4bd-4931-bba9-526b3dc3b72d\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"api\\\"}\":{\".\":{},\"f:args\":{},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:resources\":{},\"f:terminationMessagePath\":{},\"f:terminationMessagePolicy\":{},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:subPath\":{}}}}},\"f:dnsPolicy\":{},\"f:restartPolicy\":{},\"f:schedulerName\":{},\"f:securityContext\":{},\"f:serviceAccount\":{},\"f:serviceAccountName\":{},\"f:terminationGracePeriodSeconds\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"files\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:defaultMode\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:32Z"
  name: inherited-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: c1ff66c1-a4bd-4931-bba9-526b3dc3b72d
  uid: 59fd2bc7-c354-4e32-81e5-65573ea69462
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-api
      app.kubernetes.io/component: api
      app.kubernetes.io/instance: pulp-api-inherited
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-api
      app.kubernetes.io/part-of: pulp
      pulp_cr: inherited
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-inherited
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pulp_cr: inherited
    spec:
      containers:
      - args:
        - earlier-start
        image: example.com/pulp:3.80
        imagePullPolicy: IfNotPresent
        name: api
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/pulp/settings.py
          name: settings
          subPath: settings.py
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: inherited
      serviceAccountName: inherited
      terminationGracePeriodSeconds: 30
      volumes:
      - name: settings
        secret:
          defaultMode: 420
          secretName: inherited-server
      - name: files
        persistentVolumeClaim:
          claimName: inherited-file-storage
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:32Z"
    lastUpdateTime: "2026-12-25T18:15:32Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:32Z"
    lastUpdateTime: "2026-12-25T18:15:32Z"
    message: ReplicaSet "inherited-api-5b55fc9d4f" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"7fb8a09f0b5847f3\",\"object\":\"pulp/inherited-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:32Z"
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"c1ff66c1-a4bd-4931-bba9-526b3dc3b72d\\\"}\":{}}},\"f:spec\":{\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"content\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:32Z"
  name: inherited-content
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: c1ff66c1-a4bd-4931-bba9-526b3dc3b72d
  uid: 2042742e-cef8-46c5-894a-179caee200d1
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-content
      app.kubernetes.io/component: content
      app.kubernetes.io/instance: pulp-content-inherited
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-content
      app.kubernetes.io/part-of: pulp
      pulp_cr: inherited
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c77795fc1a70a6f58023718a
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-inherited
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pulp_cr: inherited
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
        image: example.com/pulp:3.80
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
        image: example.com/pulp:3.80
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
      serviceAccount: inherited
      serviceAccountName: inherited
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: inherited-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: inherited-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: inherited-db-fields-encryption
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    lastUpdateTime: "2026-12-25T18:15:33Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:32Z"
    lastUpdateTime: "2026-12-25T18:15:33Z"
    message: ReplicaSet "inherited-content-7c5d4c878" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"b72a08d4e863b739\",\"object\":\"pulp/inherited-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:33Z"
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"c1ff66c1-a4bd-4931-bba9-526b3dc3b72d\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"worker\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:33Z"
  name: inherited-worker
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: c1ff66c1-a4bd-4931-bba9-526b3dc3b72d
  uid: e9c999b1-b4cb-4ab5-b7c4-c80dd995bd14
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-worker
      app.kubernetes.io/component: worker
      app.kubernetes.io/instance: pulp-worker-inherited
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-worker
      app.kubernetes.io/part-of: pulp
      pulp_cr: inherited
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c77795fc1a70a6f58023718a
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-inherited
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pulp_cr: inherited
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-worker
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: example.com/pulp:3.80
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
        image: example.com/pulp:3.80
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
      serviceAccount: inherited
      serviceAccountName: inherited
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: inherited-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: inherited-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: inherited-db-fields-encryption
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    lastUpdateTime: "2026-12-25T18:15:33Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:33Z"
    lastUpdateTime: "2026-12-25T18:15:33Z"
    message: ReplicaSet "inherited-worker-685b965d57" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"f415990716641c89\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:26Z"
  generation: 2
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"api\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:livenessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:resources\":{\"f:limits\":{\"f:cpu\":{},\"f:memory\":{}},\"f:requests\":{\"f:cpu\":{},\"f:memory\":{}}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"token-keys\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:30Z"
  name: packages-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: cd4c9d56-95e1-4618-908b-9990fb8e0dee
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-api
      app.kubernetes.io/component: api
      app.kubernetes.io/instance: pulp-api-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-api
      app.kubernetes.io/part-of: pulp
      pulp_cr: packages
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: b2515382d18bee222ad5ab41
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pulp_cr: packages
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
          httpGet:
            path: /pulp/api/v3/livez/
            port: 24817
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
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
        resources:
          limits:
            cpu: "1"
            memory: 1Gi
          requests:
            cpu: 200m
            memory: 400Mi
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
          name: scratch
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
      - name: token-keys
        secret:
          defaultMode: 420
          items:
          - key: container_auth_private_key.pem
            path: container_auth_private_key.pem
          - key: container_auth_public_key.pem
            path: container_auth_public_key.pem
          secretName: packages-container-auth
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:27Z"
    lastUpdateTime: "2026-12-25T18:15:27Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:26Z"
    lastUpdateTime: "2026-12-25T18:15:31Z"
    message: ReplicaSet "packages-api-b6645d55f" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"840dc2cccc9afd71\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:26Z"
  generation: 2
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"content\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:30Z"
  name: packages-content
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: 01564e8b-9227-4c9d-855a-812e1b211d3d
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-content
      app.kubernetes.io/component: content
      app.kubernetes.io/instance: pulp-content-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-content
      app.kubernetes.io/part-of: pulp
      pulp_cr: packages
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c04d1af68493e64a227bc9a9
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pulp_cr: packages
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
          name: scratch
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:27Z"
    lastUpdateTime: "2026-12-25T18:15:27Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:26Z"
    lastUpdateTime: "2026-12-25T18:15:30Z"
    message: ReplicaSet "packages-content-7fd499567b" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"ad3fe919f05518a9\",\"object\":\"pulp/packages-web\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:26Z"
  generation: 1
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"web\\\"}\":{\".\":{},\"f:command\":{},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":8080,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/nginx/nginx.conf\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}}}}},\"f:enableServiceLinks\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"nginx\\\"}\":{\".\":{},\"f:configMap\":{\"f:items\":{},\"f:name\":{}},\"f:name\":{}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:26Z"
  name: packages-web
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: d67c8b89-4299-40b7-8fae-8511e8e7becb
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-web
      app.kubernetes.io/component: web
      app.kubernetes.io/instance: pulp-web-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-web
      app.kubernetes.io/part-of: pulp
      pulp_cr: packages
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 02494da3cfdbd2411abd4c23
      labels:
        app: pulp-web
        app.kubernetes.io/component: web
        app.kubernetes.io/instance: pulp-web-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-web
        app.kubernetes.io/part-of: pulp
        pulp_cr: packages
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - nginx
        - -c
        - /etc/nginx/nginx.conf
        - -g
        - daemon off;
        image: quay.io/pulp/pulp-web:stable
        imagePullPolicy: IfNotPresent
        name: web
        ports:
        - containerPort: 8080
          protocol: TCP
        readinessProbe:
          failureThreshold: 2
          httpGet:
            path: /pulp/api/v3/status/
            port: 8080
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
        - mountPath: /etc/nginx/nginx.conf
          name: nginx
          readOnly: true
          subPath: nginx.conf
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - configMap:
          defaultMode: 420
          items:
          - key: nginx.conf
            path: nginx.conf
          name: packages-configmap
        name: nginx
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:27Z"
    lastUpdateTime: "2026-12-25T18:15:27Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:26Z"
    lastUpdateTime: "2026-12-25T18:15:27Z"
    message: ReplicaSet "packages-web-cf9c87554" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"114ae88a7f214d0c\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:26Z"
  generation: 2
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"dc1566c1-18fb-430a-9ef5-12253ce5e337\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"worker\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:15:30Z"
  name: packages-worker
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: dc1566c1-18fb-430a-9ef5-12253ce5e337
  uid: 39098784-86c0-4c27-ac2d-3b73f5c3cf8a
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: pulp-worker
      app.kubernetes.io/component: worker
      app.kubernetes.io/instance: pulp-worker-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-worker
      app.kubernetes.io/part-of: pulp
      pulp_cr: packages
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c04d1af68493e64a227bc9a9
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pulp_cr: packages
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
          name: scratch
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:15:27Z"
    lastUpdateTime: "2026-12-25T18:15:27Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:15:26Z"
    lastUpdateTime: "2026-12-25T18:15:31Z"
    message: ReplicaSet "packages-worker-6fdcbd96d5" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"fc7c57fa94d9c8e6\",\"object\":\"pulp/inherited-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:32Z"
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 5b55fc9d4f
    pulp_cr: inherited
  name: inherited-api-5b55fc9d4f
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: inherited-api
    uid: 59fd2bc7-c354-4e32-81e5-65573ea69462
  uid: e8e6d308-9459-421d-962a-f63cbd2b9859
spec:
  replicas: 1
  selector:
    matchLabels:
      app: pulp-api
      app.kubernetes.io/component: api
      app.kubernetes.io/instance: pulp-api-inherited
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-api
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 5b55fc9d4f
      pulp_cr: inherited
  template:
    metadata:
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-inherited
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 5b55fc9d4f
        pulp_cr: inherited
    spec:
      containers:
      - args:
        - earlier-start
        image: example.com/pulp:3.80
        imagePullPolicy: IfNotPresent
        name: api
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/pulp/settings.py
          name: settings
          subPath: settings.py
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: inherited
      serviceAccountName: inherited
      terminationGracePeriodSeconds: 30
      volumes:
      - name: settings
        secret:
          defaultMode: 420
          secretName: inherited-server
      - name: files
        persistentVolumeClaim:
          claimName: inherited-file-storage
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"7fb8a09f0b5847f3\",\"object\":\"pulp/inherited-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:32Z"
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 7c5d4c878
    pulp_cr: inherited
  name: inherited-content-7c5d4c878
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: inherited-content
    uid: 2042742e-cef8-46c5-894a-179caee200d1
  uid: 229fbcdd-6e58-44d1-b52f-738f6b15c7db
spec:
  replicas: 1
  selector:
    matchLabels:
      app: pulp-content
      app.kubernetes.io/component: content
      app.kubernetes.io/instance: pulp-content-inherited
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-content
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 7c5d4c878
      pulp_cr: inherited
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c77795fc1a70a6f58023718a
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-inherited
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 7c5d4c878
        pulp_cr: inherited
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
        image: example.com/pulp:3.80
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
        image: example.com/pulp:3.80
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
      serviceAccount: inherited
      serviceAccountName: inherited
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: inherited-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: inherited-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: inherited-db-fields-encryption
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"b72a08d4e863b739\",\"object\":\"pulp/inherited-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:33Z"
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 685b965d57
    pulp_cr: inherited
  name: inherited-worker-685b965d57
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: inherited-worker
    uid: e9c999b1-b4cb-4ab5-b7c4-c80dd995bd14
  uid: debdb524-9bbf-4c41-bde2-9341a14ab9c4
spec:
  replicas: 1
  selector:
    matchLabels:
      app: pulp-worker
      app.kubernetes.io/component: worker
      app.kubernetes.io/instance: pulp-worker-inherited
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-worker
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 685b965d57
      pulp_cr: inherited
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c77795fc1a70a6f58023718a
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-inherited
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 685b965d57
        pulp_cr: inherited
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - pulpcore-worker
        env:
        - name: PULP_SETTINGS
          value: /etc/pulp/settings.py
        image: example.com/pulp:3.80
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
        image: example.com/pulp:3.80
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
      serviceAccount: inherited
      serviceAccountName: inherited
      terminationGracePeriodSeconds: 30
      volumes:
      - name: file-storage
        persistentVolumeClaim:
          claimName: inherited-file-storage
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: inherited-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: inherited-db-fields-encryption
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"43f8c400bc0efae3\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:26Z"
  generation: 3
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 84f89956b4
    pulp_cr: packages
  name: packages-api-84f89956b4
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-api
    uid: cd4c9d56-95e1-4618-908b-9990fb8e0dee
  uid: 4d246d00-65a0-4501-9cad-b9ef7921a91a
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pulp-api
      app.kubernetes.io/component: api
      app.kubernetes.io/instance: pulp-api-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-api
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 84f89956b4
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: e5e3f0cdb9604ceccdeb506d
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 84f89956b4
        pulp_cr: packages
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
          httpGet:
            path: /pulp/api/v3/livez/
            port: 24817
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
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
        resources:
          limits:
            cpu: "1"
            memory: 1Gi
          requests:
            cpu: 200m
            memory: 400Mi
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
          name: scratch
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
      - name: token-keys
        secret:
          defaultMode: 420
          items:
          - key: container_auth_private_key.pem
            path: container_auth_private_key.pem
          - key: container_auth_public_key.pem
            path: container_auth_public_key.pem
          secretName: packages-container-auth
status:
  observedGeneration: 3
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"f415990716641c89\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:30Z"
  generation: 2
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: b6645d55f
    pulp_cr: packages
  name: packages-api-b6645d55f
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-api
    uid: cd4c9d56-95e1-4618-908b-9990fb8e0dee
  uid: 36d46d86-8268-441d-bb0e-53ca56518e8d
spec:
  replicas: 2
  selector:
    matchLabels:
      app: pulp-api
      app.kubernetes.io/component: api
      app.kubernetes.io/instance: pulp-api-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-api
      app.kubernetes.io/part-of: pulp
      pod-template-hash: b6645d55f
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: b2515382d18bee222ad5ab41
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: b6645d55f
        pulp_cr: packages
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
          httpGet:
            path: /pulp/api/v3/livez/
            port: 24817
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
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
        resources:
          limits:
            cpu: "1"
            memory: 1Gi
          requests:
            cpu: 200m
            memory: 400Mi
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
          name: scratch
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
      - name: token-keys
        secret:
          defaultMode: 420
          items:
          - key: container_auth_private_key.pem
            path: container_auth_private_key.pem
          - key: container_auth_public_key.pem
            path: container_auth_public_key.pem
          secretName: packages-container-auth
status:
  availableReplicas: 2
  fullyLabeledReplicas: 2
  observedGeneration: 2
  readyReplicas: 2
  replicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"bdba754266c92a0f\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:26Z"
  generation: 2
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 5f669dcd98
    pulp_cr: packages
  name: packages-content-5f669dcd98
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-content
    uid: 01564e8b-9227-4c9d-855a-812e1b211d3d
  uid: 31430fec-2f8f-4e59-bc8d-d743e91808a8
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pulp-content
      app.kubernetes.io/component: content
      app.kubernetes.io/instance: pulp-content-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-content
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 5f669dcd98
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 0efbe50f4169b7a5d8c8e657
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 5f669dcd98
        pulp_cr: packages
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
          name: scratch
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"840dc2cccc9afd71\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:30Z"
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 7fd499567b
    pulp_cr: packages
  name: packages-content-7fd499567b
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-content
    uid: 01564e8b-9227-4c9d-855a-812e1b211d3d
  uid: baa60a1a-42b4-4b73-8a37-dcf2d9abee62
spec:
  replicas: 1
  selector:
    matchLabels:
      app: pulp-content
      app.kubernetes.io/component: content
      app.kubernetes.io/instance: pulp-content-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-content
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 7fd499567b
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c04d1af68493e64a227bc9a9
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 7fd499567b
        pulp_cr: packages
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
          name: scratch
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"ad3fe919f05518a9\",\"object\":\"pulp/packages-web\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:26Z"
  generation: 1
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pod-template-hash: cf9c87554
    pulp_cr: packages
  name: packages-web-cf9c87554
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-web
    uid: d67c8b89-4299-40b7-8fae-8511e8e7becb
  uid: f08a35a0-6428-4304-9f28-15abffe5eab5
spec:
  replicas: 1
  selector:
    matchLabels:
      app: pulp-web
      app.kubernetes.io/component: web
      app.kubernetes.io/instance: pulp-web-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-web
      app.kubernetes.io/part-of: pulp
      pod-template-hash: cf9c87554
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 02494da3cfdbd2411abd4c23
      labels:
        app: pulp-web
        app.kubernetes.io/component: web
        app.kubernetes.io/instance: pulp-web-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-web
        app.kubernetes.io/part-of: pulp
        pod-template-hash: cf9c87554
        pulp_cr: packages
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - nginx
        - -c
        - /etc/nginx/nginx.conf
        - -g
        - daemon off;
        image: quay.io/pulp/pulp-web:stable
        imagePullPolicy: IfNotPresent
        name: web
        ports:
        - containerPort: 8080
          protocol: TCP
        readinessProbe:
          failureThreshold: 2
          httpGet:
            path: /pulp/api/v3/status/
            port: 8080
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
        - mountPath: /etc/nginx/nginx.conf
          name: nginx
          readOnly: true
          subPath: nginx.conf
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 700
        fsGroupChangePolicy: OnRootMismatch
        runAsUser: 700
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - configMap:
          defaultMode: 420
          items:
          - key: nginx.conf
            path: nginx.conf
          name: packages-configmap
        name: nginx
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"2a61ccec2771bcbf\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:15:26Z"
  generation: 2
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 58fbf6d9f
    pulp_cr: packages
  name: packages-worker-58fbf6d9f
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-worker
    uid: 39098784-86c0-4c27-ac2d-3b73f5c3cf8a
  uid: 072b8791-8e34-4258-8ba9-87ccc0353fa1
spec:
  replicas: 0
  selector:
    matchLabels:
      app: pulp-worker
      app.kubernetes.io/component: worker
      app.kubernetes.io/instance: pulp-worker-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-worker
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 58fbf6d9f
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 0efbe50f4169b7a5d8c8e657
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 58fbf6d9f
        pulp_cr: packages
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
          name: scratch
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"114ae88a7f214d0c\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:15:30Z"
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6fdcbd96d5
    pulp_cr: packages
  name: packages-worker-6fdcbd96d5
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-worker
    uid: 39098784-86c0-4c27-ac2d-3b73f5c3cf8a
  uid: 805523d5-2d35-40b0-a9be-08ec3063286e
spec:
  replicas: 1
  selector:
    matchLabels:
      app: pulp-worker
      app.kubernetes.io/component: worker
      app.kubernetes.io/instance: pulp-worker-packages
      app.kubernetes.io/managed-by: pulp-operator
      app.kubernetes.io/name: pulp-worker
      app.kubernetes.io/part-of: pulp
      pod-template-hash: 6fdcbd96d5
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: c04d1af68493e64a227bc9a9
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 6fdcbd96d5
        pulp_cr: packages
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
          name: scratch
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
          name: scratch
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
      serviceAccount: packages
      serviceAccountName: packages
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - name: settings
        secret:
          defaultMode: 420
          items:
          - key: settings.py
            path: settings.py
          secretName: packages-server
      - name: encryption-key
        secret:
          defaultMode: 420
          items:
          - key: database_fields.symmetric.key
            path: database_fields.symmetric.key
          secretName: packages-db-fields-encryption
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:15:32Z"
  generateName: inherited-api-5b55fc9d4f-
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 5b55fc9d4f
    pulp_cr: inherited
  name: inherited-api-5b55fc9d4f-dn5bt
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: inherited-api-5b55fc9d4f
    uid: e8e6d308-9459-421d-962a-f63cbd2b9859
  uid: 850b05ad-f56b-46fd-b852-bdfb6b7019d8
spec:
  containers:
  - args:
    - earlier-start
    image: example.com/pulp:3.80
    imagePullPolicy: IfNotPresent
    name: api
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /etc/pulp/settings.py
      name: settings
      subPath: settings.py
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-htbtz
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: inherited
  serviceAccountName: inherited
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
  - name: settings
    secret:
      defaultMode: 420
      secretName: inherited-server
  - name: files
    persistentVolumeClaim:
      claimName: inherited-file-storage
  - name: kube-api-access-htbtz
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:32Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:32Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:32Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:32Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: example.com/pulp:3.80
    imageID: ""
    lastState: {}
    name: api
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:15:32Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:32Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: c77795fc1a70a6f58023718a
  creationTimestamp: "2026-12-25T18:15:32Z"
  generateName: inherited-content-7c5d4c878-
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 7c5d4c878
    pulp_cr: inherited
  name: inherited-content-7c5d4c878-nhhb4
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: inherited-content-7c5d4c878
    uid: 229fbcdd-6e58-44d1-b52f-738f6b15c7db
  uid: 3ba77494-e4b5-4a3a-b74a-7ecfe1545662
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
    image: example.com/pulp:3.80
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
    image: example.com/pulp:3.80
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
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: inherited
  serviceAccountName: inherited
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
      claimName: inherited-file-storage
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: inherited-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: inherited-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:32Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:33Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:33Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:32Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: example.com/pulp:3.80
    imageID: ""
    lastState: {}
    name: content
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:15:33Z"
  initContainerStatuses:
  - image: example.com/pulp:3.80
    imageID: ""
    lastState: {}
    name: init-container
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-25T18:15:33Z"
        reason: Completed
        startedAt: "2026-12-25T18:15:33Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:32Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: c77795fc1a70a6f58023718a
  creationTimestamp: "2026-12-25T18:15:33Z"
  generateName: inherited-worker-685b965d57-
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 685b965d57
    pulp_cr: inherited
  name: inherited-worker-685b965d57-62rmq
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: inherited-worker-685b965d57
    uid: debdb524-9bbf-4c41-bde2-9341a14ab9c4
  uid: 76cbedc1-8f56-46d6-ab94-f320084e6c17
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - pulpcore-worker
    env:
    - name: PULP_SETTINGS
      value: /etc/pulp/settings.py
    image: example.com/pulp:3.80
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
    image: example.com/pulp:3.80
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
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: inherited
  serviceAccountName: inherited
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
      claimName: inherited-file-storage
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: inherited-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: inherited-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:33Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:33Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:33Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:33Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: example.com/pulp:3.80
    imageID: ""
    lastState: {}
    name: worker
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:15:33Z"
  initContainerStatuses:
  - image: example.com/pulp:3.80
    imageID: ""
    lastState: {}
    name: init-container
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-25T18:15:33Z"
        reason: Completed
        startedAt: "2026-12-25T18:15:33Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:33Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: b2515382d18bee222ad5ab41
  creationTimestamp: "2026-12-25T18:15:30Z"
  generateName: packages-api-b6645d55f-
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: b6645d55f
    pulp_cr: packages
  name: packages-api-b6645d55f-8mrz8
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-api-b6645d55f
    uid: 36d46d86-8268-441d-bb0e-53ca56518e8d
  uid: 775e01ef-475f-4c48-bc70-31e001db10e6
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
      httpGet:
        path: /pulp/api/v3/livez/
        port: 24817
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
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
    resources:
      limits:
        cpu: "1"
        memory: 1Gi
      requests:
        cpu: 200m
        memory: 400Mi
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
      name: scratch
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
      name: scratch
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
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: packages
  serviceAccountName: packages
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
  - emptyDir: {}
    name: scratch
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: packages-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: packages-db-fields-encryption
  - name: token-keys
    secret:
      defaultMode: 420
      items:
      - key: container_auth_private_key.pem
        path: container_auth_private_key.pem
      - key: container_auth_public_key.pem
        path: container_auth_public_key.pem
      secretName: packages-container-auth
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: api
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:15:30Z"
  initContainerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: init-container
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-25T18:15:30Z"
        reason: Completed
        startedAt: "2026-12-25T18:15:30Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T18:15:30Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: b2515382d18bee222ad5ab41
  creationTimestamp: "2026-12-25T18:15:30Z"
  generateName: packages-api-b6645d55f-
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: b6645d55f
    pulp_cr: packages
  name: packages-api-b6645d55f-t4dzf
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-api-b6645d55f
    uid: 36d46d86-8268-441d-bb0e-53ca56518e8d
  uid: 99814fa8-842c-42cc-acc5-d2775b965abd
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
      httpGet:
        path: /pulp/api/v3/livez/
        port: 24817
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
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
    resources:
      limits:
        cpu: "1"
        memory: 1Gi
      requests:
        cpu: 200m
        memory: 400Mi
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
      name: scratch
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
      name: scratch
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
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: packages
  serviceAccountName: packages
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
  - emptyDir: {}
    name: scratch
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: packages-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: packages-db-fields-encryption
  - name: token-keys
    secret:
      defaultMode: 420
      items:
      - key: container_auth_private_key.pem
        path: container_auth_private_key.pem
      - key: container_auth_public_key.pem
        path: container_auth_public_key.pem
      secretName: packages-container-auth
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: api
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:15:30Z"
  initContainerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: init-container
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-25T18:15:30Z"
        reason: Completed
        startedAt: "2026-12-25T18:15:30Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T18:15:30Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: c04d1af68493e64a227bc9a9
  creationTimestamp: "2026-12-25T18:15:30Z"
  generateName: packages-content-7fd499567b-
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 7fd499567b
    pulp_cr: packages
  name: packages-content-7fd499567b-v4h2r
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-content-7fd499567b
    uid: baa60a1a-42b4-4b73-8a37-dcf2d9abee62
  uid: 5e737c0c-a55d-414f-81ec-beacd5e5a3ce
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
      name: scratch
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
      name: scratch
    - mountPath: /etc/pulp/settings.py
      name: settings
      readOnly: true
      subPath: settings.py
    - mountPath: /etc/pulp/keys/database_fields.symmetric.key
      name: encryption-key
      readOnly: true
      subPath: database_fields.symmetric.key
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: packages
  serviceAccountName: packages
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
  - emptyDir: {}
    name: scratch
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: packages-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: packages-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: content
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:15:30Z"
  initContainerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: init-container
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-25T18:15:30Z"
        reason: Completed
        startedAt: "2026-12-25T18:15:30Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:30Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:15:28Z"
  generateName: packages-pulpcore-migration-1edfb2c4-
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: d748c53d-054d-4316-ae16-7e520060fe81
    batch.kubernetes.io/job-name: packages-pulpcore-migration-1edfb2c4
    controller-uid: d748c53d-054d-4316-ae16-7e520060fe81
    job-name: packages-pulpcore-migration-1edfb2c4
    pulp_cr: packages
  name: packages-pulpcore-migration-1edfb2c4-8987d
  namespace: pulp
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: packages-pulpcore-migration-1edfb2c4
    uid: d748c53d-054d-4316-ae16-7e520060fe81
  uid: 923909a8-3b94-42d1-9bb3-5e54d1f97d32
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
      name: scratch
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
  serviceAccount: packages
  serviceAccountName: packages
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
  - emptyDir: {}
    name: scratch
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: packages-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: packages-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:28Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:28Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:28Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:28Z"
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
        finishedAt: "2026-12-25T18:15:28Z"
        reason: Completed
        startedAt: "2026-12-25T18:15:28Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:28Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:15:27Z"
  generateName: packages-reset-admin-password-c630a43a-
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 806dc46f-dee9-444e-8e4b-f3e958557184
    batch.kubernetes.io/job-name: packages-reset-admin-password-c630a43a
    controller-uid: 806dc46f-dee9-444e-8e4b-f3e958557184
    job-name: packages-reset-admin-password-c630a43a
    pulp_cr: packages
  name: packages-reset-admin-password-c630a43a-gg9w7
  namespace: pulp
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: packages-reset-admin-password-c630a43a
    uid: 806dc46f-dee9-444e-8e4b-f3e958557184
  uid: 892255af-9742-4ae2-a3cf-839fbe01971f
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
          name: packages-admin-password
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
      name: scratch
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
  serviceAccount: packages
  serviceAccountName: packages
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
  - emptyDir: {}
    name: scratch
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: packages-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: packages-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:27Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:27Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:27Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:27Z"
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
        finishedAt: "2026-12-25T18:15:27Z"
        reason: Completed
        startedAt: "2026-12-25T18:15:27Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:27Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 02494da3cfdbd2411abd4c23
  creationTimestamp: "2026-12-25T18:15:26Z"
  generateName: packages-web-cf9c87554-
  generation: 1
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pod-template-hash: cf9c87554
    pulp_cr: packages
  name: packages-web-cf9c87554-7d5wv
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-web-cf9c87554
    uid: f08a35a0-6428-4304-9f28-15abffe5eab5
  uid: d64747df-1a14-498b-b427-42e0dd13f574
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - nginx
    - -c
    - /etc/nginx/nginx.conf
    - -g
    - daemon off;
    image: quay.io/pulp/pulp-web:stable
    imagePullPolicy: IfNotPresent
    name: web
    ports:
    - containerPort: 8080
      protocol: TCP
    readinessProbe:
      failureThreshold: 2
      httpGet:
        path: /pulp/api/v3/status/
        port: 8080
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
    - mountPath: /etc/nginx/nginx.conf
      name: nginx
      readOnly: true
      subPath: nginx.conf
  dnsPolicy: ClusterFirst
  enableServiceLinks: false
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: packages
  serviceAccountName: packages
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
  - configMap:
      defaultMode: 420
      items:
      - key: nginx.conf
        path: nginx.conf
      name: packages-configmap
    name: nginx
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:26Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:27Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:27Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:26Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: quay.io/pulp/pulp-web:stable
    imageID: ""
    lastState: {}
    name: web
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:15:27Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:26Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: c04d1af68493e64a227bc9a9
  creationTimestamp: "2026-12-25T18:15:30Z"
  generateName: packages-worker-6fdcbd96d5-
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6fdcbd96d5
    pulp_cr: packages
  name: packages-worker-6fdcbd96d5-vw882
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-worker-6fdcbd96d5
    uid: 805523d5-2d35-40b0-a9be-08ec3063286e
  uid: 7e22d080-026f-4c9f-8f0b-45a680919ac4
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
      name: scratch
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
      name: scratch
    - mountPath: /etc/pulp/settings.py
      name: settings
      readOnly: true
      subPath: settings.py
    - mountPath: /etc/pulp/keys/database_fields.symmetric.key
      name: encryption-key
      readOnly: true
      subPath: database_fields.symmetric.key
  nodeName: stand-in
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    fsGroup: 700
    fsGroupChangePolicy: OnRootMismatch
    runAsUser: 700
  serviceAccount: packages
  serviceAccountName: packages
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
  - emptyDir: {}
    name: scratch
  - name: settings
    secret:
      defaultMode: 420
      items:
      - key: settings.py
        path: settings.py
      secretName: packages-server
  - name: encryption-key
    secret:
      defaultMode: 420
      items:
      - key: database_fields.symmetric.key
        path: database_fields.symmetric.key
      secretName: packages-db-fields-encryption
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:15:30Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: worker
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T18:15:30Z"
  initContainerStatuses:
  - image: quay.io/pulp/pulp-minimal:stable
    imageID: ""
    lastState: {}
    name: init-container
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-25T18:15:30Z"
        reason: Completed
        startedAt: "2026-12-25T18:15:30Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:15:30Z"
