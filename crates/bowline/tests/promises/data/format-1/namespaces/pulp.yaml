---
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"Secret\",\"name\":\"inherited-admin-password\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"inherited-container-auth\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"inherited-database\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"inherited-db-fields-encryption\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"inherited-secret-key\",\"namespace\":\"pulp\"}]"
  creationTimestamp: "2026-12-25T18:01:56Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:content\":{\"f:hpa\":{\"f:enabled\":{},\"f:max_replicas\":{}}},\"f:database\":{\"f:external_db_secret\":{}},\"f:file_storage_access_mode\":{},\"f:file_storage_size\":{},\"f:file_storage_storage_class\":{},\"f:image\":{},\"f:image_version\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:56Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:01:57Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:image\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:01:57Z"
  name: inherited
  namespace: pulp
  uid: 1039a2b6-94a5-47a6-86f5-4c8a85b8384a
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
  - lastTransitionTime: "2026-12-25T18:01:56Z"
    message: Up to date
    observedGeneration: 1
    reason: DatabaseTasksFinished
    status: "True"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-25T18:01:57Z"
    message: Up to date
    observedGeneration: 1
    reason: ApiTasksFinished
    status: "True"
    type: Pulp-API-Ready
  - lastTransitionTime: "2026-12-25T18:01:57Z"
    message: Up to date
    observedGeneration: 1
    reason: ContentTasksFinished
    status: "True"
    type: Pulp-Content-Ready
  - lastTransitionTime: "2026-12-25T18:01:57Z"
    message: Up to date
    observedGeneration: 1
    reason: WorkerTasksFinished
    status: "True"
    type: Pulp-Worker-Ready
  - lastTransitionTime: "2026-12-25T18:01:57Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:57Z"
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
  creationTimestamp: "2026-12-25T18:01:49Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 2
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:api\":{\"f:pdb\":{\"f:minAvailable\":{}},\"f:replicas\":{},\"f:resource_requirements\":{\"f:limits\":{\"f:cpu\":{},\"f:memory\":{}},\"f:requests\":{\"f:cpu\":{},\"f:memory\":{}}}},\"f:cache\":{\"f:enabled\":{},\"f:external_cache_secret\":{}},\"f:custom_pulp_settings\":{},\"f:database\":{\"f:external_db_secret\":{}},\"f:ingress_host\":{},\"f:ingress_tls_secret\":{},\"f:ingress_type\":{},\"f:object_storage_s3_secret\":{},\"f:web\":{\"f:replicas\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:49Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/accept-move\":{}}},\"f:spec\":{\"f:ingress_class_name\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:01:52Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T18:01:54Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:external_cache_secret\":{},\"f:image\":{},\"f:ingress_class_name\":{},\"f:ingress_type\":{},\"f:object_storage_s3_secret\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T18:01:55Z"
  name: packages
  namespace: pulp
  uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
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
  - lastTransitionTime: "2026-12-25T18:01:50Z"
    message: Up to date
    observedGeneration: 2
    reason: IngressTasksFinished
    status: "True"
    type: Pulp-Ingress-Ready
  - lastTransitionTime: "2026-12-25T18:01:54Z"
    message: Up to date
    observedGeneration: 2
    reason: DatabaseTasksFinished
    status: "True"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-25T18:01:55Z"
    message: Up to date
    observedGeneration: 2
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:01:55Z"
    message: Up to date
    observedGeneration: 2
    reason: OperatorFinishedExecution
    status: "True"
    type: Pulp-Operator-Finished-Execution
  - lastTransitionTime: "2026-12-25T18:01:55Z"
    message: Up to date
    observedGeneration: 2
    reason: ApiTasksFinished
    status: "True"
    type: Pulp-API-Ready
  - lastTransitionTime: "2026-12-25T18:01:55Z"
    message: Up to date
    observedGeneration: 2
    reason: ContentTasksFinished
    status: "True"
    type: Pulp-Content-Ready
  - lastTransitionTime: "2026-12-25T18:01:55Z"
    message: Up to date
    observedGeneration: 2
    reason: WorkerTasksFinished
    status: "True"
    type: Pulp-Worker-Ready
  - lastTransitionTime: "2026-12-25T18:01:52Z"
    message: Up to date
    observedGeneration: 2
    reason: WebTasksFinished
    status: "True"
    type: Pulp-Web-Ready
  - lastTransitionTime: "2026-12-25T18:01:53Z"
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
  creationTimestamp: "2026-12-25T18:01:55Z"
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
    time: "2026-12-25T18:01:55Z"
  name: inherited-admin-password
  namespace: pulp
  uid: aa24949a-943e-4237-be1c-e45490e73932
stringData:
  password: admin
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/inherited-container-auth\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:01:56Z"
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
    time: "2026-12-25T18:01:56Z"
  name: inherited-container-auth
  namespace: pulp
  uid: 01ae11c4-2fb0-45a1-b236-0022ea05fdad
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgPjZx1beCtmE4wa0/
    DqhSET9WTpmawCiFBn3ClwJmuc+hRANCAAQu8bQ4/0K2o8bOOolrCIF5vvoqSiWC
    FAEMaR0dn2BhADIzxYvz8ccKHQVPXs5xF4+2hjo59mnqizDNxpdCZj34
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAELvG0OP9CtqPGzjqJawiBeb76Kkol
    ghQBDGkdHZ9gYQAyM8WL8/HHCh0FT17OcRePtoY6OfZp6oswzcaXQmY9+A==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:01:56Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:56Z"
  name: inherited-database
  namespace: pulp
  uid: 9c3d20d9-a1d7-4380-bd9e-0ff3ddbb95f5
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
  creationTimestamp: "2026-12-25T18:01:55Z"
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
    time: "2026-12-25T18:01:55Z"
  name: inherited-db-fields-encryption
  namespace: pulp
  uid: 9e0686d2-aee1-4ed1-8d0c-1e9cbcf5431d
stringData:
  database_fields.symmetric.key: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"pulp/inherited-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:01:56Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:56Z"
  name: inherited-pulp-state
  namespace: pulp
  uid: 5647f1fc-a195-433c-81fa-b5d3cf70b2df
stringData:
  record.json: "{\"accepted\":null,\"home\":{\"database\":\"bf5783bfe323bde089c54fb5fb9ea60d\",\"encryptionKey\":\"a079c79f496a51462e8ce8d3c4000ab9\",\"storage\":\"66e65fd7064974f5528e0a357e11e91c\"},\"inherited\":{\"api\":\"d4a7111a05b24b2636d483966ef7998a\",\"settings.py\":\"346bb5a230291754524bf8a5c548e3be\"},\"jobs\":{\"migration\":{\"count\":0,\"inputs\":\"\",\"name\":\"\",\"order\":\"\",\"reached\":\"9d00b07a0d4d46a9bc7d92a2257ba704\"},\"reset-admin-password\":{\"count\":0,\"inputs\":\"\",\"name\":\"\",\"order\":\"\",\"reached\":\"291354c7cd95b7b1f635e441f143dbd5\"}},\"moved\":[],\"stamps\":{\"content\":{\"inputs\":\"8da223192ebfd643c3315a91bdc808af\",\"stamp\":\"0364d6d6742fa1d2547571ba\"},\"worker\":{\"inputs\":\"8da223192ebfd643c3315a91bdc808af\",\"stamp\":\"0364d6d6742fa1d2547571ba\"}}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:01:55Z"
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
    time: "2026-12-25T18:01:55Z"
  name: inherited-secret-key
  namespace: pulp
  uid: ab47839b-7cd8-4a9c-ac94-a94d228382c6
stringData:
  secret_key: django
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/inherited-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
  creationTimestamp: "2026-12-25T18:01:55Z"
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
    time: "2026-12-25T18:01:55Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"1039a2b6-94a5-47a6-86f5-4c8a85b8384a\\\"}\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:56Z"
  name: inherited-server
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: 1039a2b6-94a5-47a6-86f5-4c8a85b8384a
  uid: 21a816ed-aae1-44f5-a8ad-7cbdf981a71b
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
  creationTimestamp: "2026-12-25T18:01:49Z"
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
    time: "2026-12-25T18:01:49Z"
  name: packages-admin-password
  namespace: pulp
  uid: a5820322-fbd5-4d44-9e92-4bd9cb892fc4
stringData:
  password: ZCXHn1KeOmzh1eAz-mpE0Y9EzdGzaT1A
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:01:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:s3-access-key-id\":{},\"f:s3-bucket-name\":{},\"f:s3-endpoint\":{},\"f:s3-secret-access-key\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:49Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:s3-bucket-name\":{}}}"
    manager: testkit
    operation: Update
    time: "2026-12-25T18:01:52Z"
  name: packages-bucket
  namespace: pulp
  uid: fe71c84f-f34b-46dd-a659-8e9cee090a7b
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
  creationTimestamp: "2026-12-25T18:01:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:REDIS_DB\":{},\"f:REDIS_HOST\":{},\"f:REDIS_PASSWORD\":{},\"f:REDIS_PORT\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:49Z"
  name: packages-cache
  namespace: pulp
  uid: af583e5e-6790-4593-9210-7d38e3661dc0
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
  creationTimestamp: "2026-12-25T18:01:49Z"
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
    time: "2026-12-25T18:01:49Z"
  name: packages-container-auth
  namespace: pulp
  uid: d7b0ca80-b5eb-48d1-8dee-16a752a03d3f
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgNTyN3+MIr4I9OemA
    p8PXqjT1jJfVk0Wlp8ZTZU46IQChRANCAASTJYpj9Tc5eFP8yEi+ucp9npqBzOPN
    TrKDsDpj2OMGaw1+W8ch10JWMjuMD6ylHh4ERYqaRdtz1lyYLZwzXESj
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEkyWKY/U3OXhT/MhIvrnKfZ6agczj
    zU6yg7A6Y9jjBmsNflvHIddCVjI7jA+spR4eBEWKmkXbc9ZcmC2cM1xEow==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:01:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:49Z"
  name: packages-database
  namespace: pulp
  uid: 106a93cb-e742-4c1d-b2fc-a7d9706bb37d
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
  creationTimestamp: "2026-12-25T18:01:49Z"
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
    time: "2026-12-25T18:01:49Z"
  name: packages-db-fields-encryption
  namespace: pulp
  uid: 9f588b4f-f93b-4759-8166-96e653a5d723
stringData:
  database_fields.symmetric.key: 5lmpu26gtlmZqUihNmNAdsUHT9oXpl38-6KZjVbnTZI=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"pulp/packages-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:01:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:54Z"
  name: packages-pulp-state
  namespace: pulp
  uid: d51a3e82-9867-4d7b-9109-dfa7ba27275c
stringData:
  record.json: "{\"accepted\":\"1\",\"home\":{\"database\":\"f144535740b7541205b5b84c8cf4e607\",\"encryptionKey\":\"39a4bc0afbe2a456d42213ea62be48e8\",\"storage\":\"667b7198ae102f47ff35cdf96450a28d\"},\"inherited\":{},\"jobs\":{\"migration\":{\"count\":2,\"inputs\":\"de53d7668da011f456f04af46abb2e2f\",\"name\":\"packages-pulpcore-migration-529616ec\",\"order\":\"a1490ca88bcc6fd79a0b9519282a4ef6\",\"reached\":\"b2afc18cd096c3490b5d073820eb9618\"},\"reset-admin-password\":{\"count\":1,\"inputs\":\"2aa2b564883c4edc3f506988adca9b52\",\"name\":\"packages-reset-admin-password-ad7dacc3\",\"order\":\"7b796443a1dfdc6d39be58705b08e84d\",\"reached\":\"d5879b4edab1f388a244ca8e568d8697\"}},\"moved\":[\"storage\"],\"stamps\":{\"api\":{\"inputs\":\"95e1516a47ac00a4a5a8265b340d57e1\",\"stamp\":\"fe541952f773dcf43dc06b41\"},\"content\":{\"inputs\":\"2fdef709585ae5371837526d52063cef\",\"stamp\":\"87c173c115bc324200ec4922\"},\"web\":{\"inputs\":\"1fcda4204ccd0ce581ea2a3582a7cca3\",\"stamp\":\"7ad0454dbeb722dfbf6c9777\"},\"worker\":{\"inputs\":\"2fdef709585ae5371837526d52063cef\",\"stamp\":\"87c173c115bc324200ec4922\"}}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-secret-key\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T18:01:49Z"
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
    time: "2026-12-25T18:01:49Z"
  name: packages-secret-key
  namespace: pulp
  uid: 4be8cc36-14ea-4553-b5e6-7ba0d0c8bbfb
stringData:
  secret_key: BaP3YLb1O_6kDPYzN5CyDETEywHTnSIMRATW6vZJ2WU=bwoTo5XDWTCH5JTKoRcSAP82sRgZAAv7X7Xg05UegU8=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:01:49Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:53Z"
  name: packages-server
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: 6d77013c-af5a-4f5e-a6e2-624b8833d6e1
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
    SECRET_KEY = "BaP3YLb1O_6kDPYzN5CyDETEywHTnSIMRATW6vZJ2WU=bwoTo5XDWTCH5JTKoRcSAP82sRgZAAv7X7Xg05UegU8="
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
  creationTimestamp: "2026-12-25T18:01:49Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:nginx.conf\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T18:01:49Z"
  name: packages-configmap
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: c5575e9b-6349-4368-855f-4a4af5081161
---
apiVersion: v1
data:
  allowed_export_paths: "['/tmp']"
  analytics: "False"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:01:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:allowed_export_paths\":{},\"f:analytics\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T18:01:49Z"
  name: packages-settings
  namespace: pulp
  uid: 9278447d-045f-4659-89d3-a0699b0d0226
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"d16eab71db1e4cf9\",\"object\":\"pulp/inherited\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
  creationTimestamp: "2026-12-25T18:01:56Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"1039a2b6-94a5-47a6-86f5-4c8a85b8384a\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:56Z"
  name: inherited
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: 1039a2b6-94a5-47a6-86f5-4c8a85b8384a
  uid: fa0b6732-b753-40df-a5d4-b17e759e0929
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"b23e740bb97aa286\",\"object\":\"pulp/packages\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:01:49Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:49Z"
  name: packages
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: 69e9ae34-c9f4-4d9d-b5b3-744626cdc52b
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"2902134f6dba5db3\",\"object\":\"pulp/inherited-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
  creationTimestamp: "2026-12-25T18:01:56Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"1039a2b6-94a5-47a6-86f5-4c8a85b8384a\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:56Z"
  name: inherited-api-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: 1039a2b6-94a5-47a6-86f5-4c8a85b8384a
  uid: f921bd53-b302-410d-a83b-43f2f6d27b3e
spec:
  clusterIP: "10.96.203.2"
  clusterIPs:
  - "10.96.203.2"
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
  creationTimestamp: "2026-12-25T18:01:56Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"1039a2b6-94a5-47a6-86f5-4c8a85b8384a\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:56Z"
  name: inherited-content-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: 1039a2b6-94a5-47a6-86f5-4c8a85b8384a
  uid: 6b681008-f030-4887-95b6-2fd538599f9a
spec:
  clusterIP: "10.96.220.105"
  clusterIPs:
  - "10.96.220.105"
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
  creationTimestamp: "2026-12-25T18:01:49Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:49Z"
  name: packages-api-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: 3c5d7df2-c503-4efc-9003-8c63819963dc
spec:
  clusterIP: "10.96.155.188"
  clusterIPs:
  - "10.96.155.188"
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
  creationTimestamp: "2026-12-25T18:01:49Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:49Z"
  name: packages-content-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: 1f9affc2-55ca-4158-b5a0-2442c745caf0
spec:
  clusterIP: "10.96.220.39"
  clusterIPs:
  - "10.96.220.39"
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
  creationTimestamp: "2026-12-25T18:01:49Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24880,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:49Z"
  name: packages-web-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: 137e5e08-d77c-4f7c-b5db-9e5b1410cc68
spec:
  clusterIP: "10.96.58.101"
  clusterIPs:
  - "10.96.58.101"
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
  creationTimestamp: "2026-12-25T18:01:49Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:ingressClassName\":{},\"f:rules\":{},\"f:tls\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:52Z"
  name: packages
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: 07b131a1-32ba-41b8-99f3-86b58de7e49f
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
  creationTimestamp: "2026-12-25T18:01:51Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:minAvailable\":{},\"f:selector\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:51Z"
  name: packages-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: 882374fb-1a9f-47ed-96cc-df0afff79e04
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
  creationTimestamp: "2026-12-25T18:01:56Z"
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
    time: "2026-12-25T18:01:56Z"
  name: inherited-file-storage
  namespace: pulp
  uid: 47046a7b-9708-44a7-8fa2-ff1d8e50daf7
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
  creationTimestamp: "2026-12-25T18:01:56Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"1039a2b6-94a5-47a6-86f5-4c8a85b8384a\\\"}\":{}}},\"f:spec\":{\"f:maxReplicas\":{},\"f:metrics\":{},\"f:minReplicas\":{},\"f:scaleTargetRef\":{\"f:apiVersion\":{},\"f:kind\":{},\"f:name\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:56Z"
  name: inherited-content
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: 1039a2b6-94a5-47a6-86f5-4c8a85b8384a
  uid: 819a7428-3adc-48ef-b285-844229e69ab5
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
    bowline.dev/managed: "{\"applied\":\"0ee9870454dce810\",\"object\":\"pulp/packages-pulpcore-migration-529616ec\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:01:53Z"
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"migration\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:53Z"
  name: packages-pulpcore-migration-529616ec
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: 7c56c044-023c-4450-b983-666cc0c5e9c7
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 7c56c044-023c-4450-b983-666cc0c5e9c7
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 7c56c044-023c-4450-b983-666cc0c5e9c7
        batch.kubernetes.io/job-name: packages-pulpcore-migration-529616ec
        controller-uid: 7c56c044-023c-4450-b983-666cc0c5e9c7
        job-name: packages-pulpcore-migration-529616ec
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
  completionTime: "2026-12-25T18:01:54Z"
  conditions:
  - lastProbeTime: "2026-12-25T18:01:54Z"
    lastTransitionTime: "2026-12-25T18:01:54Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-25T18:01:54Z"
    lastTransitionTime: "2026-12-25T18:01:54Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T18:01:53Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"f27d9d048a205481\",\"object\":\"pulp/packages-reset-admin-password-ad7dacc3\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T18:01:51Z"
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"reset-admin-password\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"ADMIN_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:51Z"
  name: packages-reset-admin-password-ad7dacc3
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: fe7bdb46-03df-43d2-8f32-bb665d5f88b7
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: fe7bdb46-03df-43d2-8f32-bb665d5f88b7
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: reset-admin-password
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: fe7bdb46-03df-43d2-8f32-bb665d5f88b7
        batch.kubernetes.io/job-name: packages-reset-admin-password-ad7dacc3
        controller-uid: fe7bdb46-03df-43d2-8f32-bb665d5f88b7
        job-name: packages-reset-admin-password-ad7dacc3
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
  completionTime: "2026-12-25T18:01:52Z"
  conditions:
  - lastProbeTime: "2026-12-25T18:01:52Z"
    lastTransitionTime: "2026-12-25T18:01:52Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-25T18:01:52Z"
    lastTransitionTime: "2026-12-25T18:01:52Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T18:01:51Z"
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
  creationTimestamp: "2026-12-25T18:01:56Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"1039a2b6-94a5-47a6-86f5-4c8a85b8384a\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"api\\\"}\":{\".\":{},\"f:args\":{},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:resources\":{},\"f:terminationMessagePath\":{},\"f:terminationMessagePolicy\":{},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:subPath\":{}}}}},\"f:dnsPolicy\":{},\"f:restartPolicy\":{},\"f:schedulerName\":{},\"f:securityContext\":{},\"f:serviceAccount\":{},\"f:serviceAccountName\":{},\"f:terminationGracePeriodSeconds\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"files\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:defaultMode\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:56Z"
  name: inherited-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: 1039a2b6-94a5-47a6-86f5-4c8a85b8384a
  uid: 9faecdfd-1578-4dab-9279-1b1206d84fc0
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
  - lastTransitionTime: "2026-12-25T18:01:56Z"
    lastUpdateTime: "2026-12-25T18:01:56Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:01:56Z"
    lastUpdateTime: "2026-12-25T18:01:56Z"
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
    bowline.dev/managed: "{\"applied\":\"31e18dbda2de7266\",\"object\":\"pulp/inherited-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:01:56Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"1039a2b6-94a5-47a6-86f5-4c8a85b8384a\\\"}\":{}}},\"f:spec\":{\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"content\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:56Z"
  name: inherited-content
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: 1039a2b6-94a5-47a6-86f5-4c8a85b8384a
  uid: b80d79a7-cdcd-4240-841e-0132589e4dc1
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
        bowline.dev/pulp-inputs: 0364d6d6742fa1d2547571ba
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
  - lastTransitionTime: "2026-12-25T18:01:56Z"
    lastUpdateTime: "2026-12-25T18:01:56Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:01:56Z"
    lastUpdateTime: "2026-12-25T18:01:56Z"
    message: ReplicaSet "inherited-content-c8dbdf7d8" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"61bc6e45b1f43bc1\",\"object\":\"pulp/inherited-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:01:56Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"1039a2b6-94a5-47a6-86f5-4c8a85b8384a\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"worker\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"file-storage\\\"}\":{\".\":{},\"f:name\":{},\"f:persistentVolumeClaim\":{\"f:claimName\":{}}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:56Z"
  name: inherited-worker
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: inherited
    uid: 1039a2b6-94a5-47a6-86f5-4c8a85b8384a
  uid: bea0a13a-b203-4055-8673-72bd2dcd11d6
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
        bowline.dev/pulp-inputs: 0364d6d6742fa1d2547571ba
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
  - lastTransitionTime: "2026-12-25T18:01:56Z"
    lastUpdateTime: "2026-12-25T18:01:56Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:01:56Z"
    lastUpdateTime: "2026-12-25T18:01:56Z"
    message: ReplicaSet "inherited-worker-6c7c5b8cdc" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"ba99869ad7a2e6b9\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:01:51Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"api\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:livenessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:resources\":{\"f:limits\":{\"f:cpu\":{},\"f:memory\":{}},\"f:requests\":{\"f:cpu\":{},\"f:memory\":{}}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"token-keys\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:54Z"
  name: packages-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: f615d29c-111a-40d9-adc9-e405d6ff84d8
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
        bowline.dev/pulp-inputs: fe541952f773dcf43dc06b41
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
  - lastTransitionTime: "2026-12-25T18:01:51Z"
    lastUpdateTime: "2026-12-25T18:01:51Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:01:51Z"
    lastUpdateTime: "2026-12-25T18:01:55Z"
    message: ReplicaSet "packages-api-7bcbf4c898" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"9fa9ca5edb2f1aa2\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:01:51Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"content\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:54Z"
  name: packages-content
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: aaa3df39-a0f9-4532-acab-dd816efca612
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
        bowline.dev/pulp-inputs: 87c173c115bc324200ec4922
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
  - lastTransitionTime: "2026-12-25T18:01:51Z"
    lastUpdateTime: "2026-12-25T18:01:51Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:01:51Z"
    lastUpdateTime: "2026-12-25T18:01:55Z"
    message: ReplicaSet "packages-content-d7c69bc8d" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"f384515adc77d51c\",\"object\":\"pulp/packages-web\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:01:51Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"web\\\"}\":{\".\":{},\"f:command\":{},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":8080,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/nginx/nginx.conf\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}}}}},\"f:enableServiceLinks\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"nginx\\\"}\":{\".\":{},\"f:configMap\":{\"f:items\":{},\"f:name\":{}},\"f:name\":{}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:51Z"
  name: packages-web
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: b46ce7a7-fe70-48de-a9ac-1bc8d507b1d5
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
        bowline.dev/pulp-inputs: 7ad0454dbeb722dfbf6c9777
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
  - lastTransitionTime: "2026-12-25T18:01:51Z"
    lastUpdateTime: "2026-12-25T18:01:51Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:01:51Z"
    lastUpdateTime: "2026-12-25T18:01:51Z"
    message: ReplicaSet "packages-web-56848b45b7" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"5e507b3e49b9565c\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:01:51Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"worker\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T18:01:54Z"
  name: packages-worker
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 792ce8d3-be5e-4cd4-b4f7-0abbcdaf6cdc
  uid: 63aeb17f-f80d-43c5-8172-97e1d003ea2b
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
        bowline.dev/pulp-inputs: 87c173c115bc324200ec4922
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
  - lastTransitionTime: "2026-12-25T18:01:51Z"
    lastUpdateTime: "2026-12-25T18:01:51Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:01:51Z"
    lastUpdateTime: "2026-12-25T18:01:54Z"
    message: ReplicaSet "packages-worker-6c9d54b87c" has successfully progressed.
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
  creationTimestamp: "2026-12-25T18:01:56Z"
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
    uid: 9faecdfd-1578-4dab-9279-1b1206d84fc0
  uid: db5f92ba-095a-4dbc-872a-b522b57c5f61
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
    bowline.dev/managed: "{\"applied\":\"31e18dbda2de7266\",\"object\":\"pulp/inherited-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:01:56Z"
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: c8dbdf7d8
    pulp_cr: inherited
  name: inherited-content-c8dbdf7d8
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: inherited-content
    uid: b80d79a7-cdcd-4240-841e-0132589e4dc1
  uid: ad164033-a2bb-4402-a2c9-b03201756df4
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
      pod-template-hash: c8dbdf7d8
      pulp_cr: inherited
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 0364d6d6742fa1d2547571ba
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-inherited
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: c8dbdf7d8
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
    bowline.dev/managed: "{\"applied\":\"61bc6e45b1f43bc1\",\"object\":\"pulp/inherited-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/inherited\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:01:56Z"
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6c7c5b8cdc
    pulp_cr: inherited
  name: inherited-worker-6c7c5b8cdc
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: inherited-worker
    uid: bea0a13a-b203-4055-8673-72bd2dcd11d6
  uid: aae9ba0e-d5fb-48cc-abfa-24f38f6c291f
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
      pod-template-hash: 6c7c5b8cdc
      pulp_cr: inherited
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 0364d6d6742fa1d2547571ba
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-inherited
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 6c7c5b8cdc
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
    bowline.dev/managed: "{\"applied\":\"caf58806a97d45ae\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:01:51Z"
  generation: 3
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 644dbd8978
    pulp_cr: packages
  name: packages-api-644dbd8978
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-api
    uid: f615d29c-111a-40d9-adc9-e405d6ff84d8
  uid: 53c094e6-bff4-426e-8167-fc835d23aa96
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
      pod-template-hash: 644dbd8978
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 4dd5fbf5e516ab3cd10fbfeb
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 644dbd8978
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
    bowline.dev/managed: "{\"applied\":\"ba99869ad7a2e6b9\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:01:54Z"
  generation: 2
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 7bcbf4c898
    pulp_cr: packages
  name: packages-api-7bcbf4c898
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-api
    uid: f615d29c-111a-40d9-adc9-e405d6ff84d8
  uid: 8b63a9ea-ebc2-4254-a678-620d611d8f6d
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
      pod-template-hash: 7bcbf4c898
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: fe541952f773dcf43dc06b41
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 7bcbf4c898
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
    bowline.dev/managed: "{\"applied\":\"4389dea843f493ff\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:01:51Z"
  generation: 2
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 74d74bdf77
    pulp_cr: packages
  name: packages-content-74d74bdf77
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-content
    uid: aaa3df39-a0f9-4532-acab-dd816efca612
  uid: 4011b162-36dd-4361-a7b1-e0c8a7026433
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
      pod-template-hash: 74d74bdf77
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: dd599e7575e822496d3bcd7f
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 74d74bdf77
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
    bowline.dev/managed: "{\"applied\":\"9fa9ca5edb2f1aa2\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:01:54Z"
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: d7c69bc8d
    pulp_cr: packages
  name: packages-content-d7c69bc8d
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-content
    uid: aaa3df39-a0f9-4532-acab-dd816efca612
  uid: a6b572f4-d2c4-49a8-b630-bfba791ccc82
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
      pod-template-hash: d7c69bc8d
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 87c173c115bc324200ec4922
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: d7c69bc8d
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
    bowline.dev/managed: "{\"applied\":\"f384515adc77d51c\",\"object\":\"pulp/packages-web\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:01:51Z"
  generation: 1
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 56848b45b7
    pulp_cr: packages
  name: packages-web-56848b45b7
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-web
    uid: b46ce7a7-fe70-48de-a9ac-1bc8d507b1d5
  uid: ed257430-9e49-47f1-8708-03721302a108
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
      pod-template-hash: 56848b45b7
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 7ad0454dbeb722dfbf6c9777
      labels:
        app: pulp-web
        app.kubernetes.io/component: web
        app.kubernetes.io/instance: pulp-web-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-web
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 56848b45b7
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
    bowline.dev/managed: "{\"applied\":\"5e507b3e49b9565c\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T18:01:54Z"
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6c9d54b87c
    pulp_cr: packages
  name: packages-worker-6c9d54b87c
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-worker
    uid: 63aeb17f-f80d-43c5-8172-97e1d003ea2b
  uid: 33310ae4-f28e-40bd-9112-963aa27e5621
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
      pod-template-hash: 6c9d54b87c
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 87c173c115bc324200ec4922
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 6c9d54b87c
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
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"5483523530e68289\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T18:01:51Z"
  generation: 2
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 7f7c478b58
    pulp_cr: packages
  name: packages-worker-7f7c478b58
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-worker
    uid: 63aeb17f-f80d-43c5-8172-97e1d003ea2b
  uid: e80b1558-0231-4c9e-a752-303e9c9f22b7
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
      pod-template-hash: 7f7c478b58
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: dd599e7575e822496d3bcd7f
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 7f7c478b58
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
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:01:56Z"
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
  name: inherited-api-5b55fc9d4f-9vcbj
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: inherited-api-5b55fc9d4f
    uid: db5f92ba-095a-4dbc-872a-b522b57c5f61
  uid: 722fff90-7f87-4c44-b300-5bebd4459e66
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
      name: kube-api-access-7pc5v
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
  - name: kube-api-access-7pc5v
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
    lastTransitionTime: "2026-12-25T18:01:56Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:56Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:56Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:56Z"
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
        startedAt: "2026-12-25T18:01:56Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:01:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 0364d6d6742fa1d2547571ba
  creationTimestamp: "2026-12-25T18:01:56Z"
  generateName: inherited-content-c8dbdf7d8-
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: c8dbdf7d8
    pulp_cr: inherited
  name: inherited-content-c8dbdf7d8-72wm4
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: inherited-content-c8dbdf7d8
    uid: ad164033-a2bb-4402-a2c9-b03201756df4
  uid: e2b268a4-21b6-4c4e-8e67-65090abf437d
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
    lastTransitionTime: "2026-12-25T18:01:56Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:56Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:56Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:56Z"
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
        startedAt: "2026-12-25T18:01:56Z"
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
        finishedAt: "2026-12-25T18:01:56Z"
        reason: Completed
        startedAt: "2026-12-25T18:01:56Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:01:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 0364d6d6742fa1d2547571ba
  creationTimestamp: "2026-12-25T18:01:56Z"
  generateName: inherited-worker-6c7c5b8cdc-
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6c7c5b8cdc
    pulp_cr: inherited
  name: inherited-worker-6c7c5b8cdc-rkhqq
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: inherited-worker-6c7c5b8cdc
    uid: aae9ba0e-d5fb-48cc-abfa-24f38f6c291f
  uid: ee45e57e-6f93-4ffe-8500-7f7bb3304a97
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
    lastTransitionTime: "2026-12-25T18:01:56Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:56Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:56Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:56Z"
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
        startedAt: "2026-12-25T18:01:56Z"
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
        finishedAt: "2026-12-25T18:01:56Z"
        reason: Completed
        startedAt: "2026-12-25T18:01:56Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:01:56Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: fe541952f773dcf43dc06b41
  creationTimestamp: "2026-12-25T18:01:54Z"
  generateName: packages-api-7bcbf4c898-
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 7bcbf4c898
    pulp_cr: packages
  name: packages-api-7bcbf4c898-77d4r
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-api-7bcbf4c898
    uid: 8b63a9ea-ebc2-4254-a678-620d611d8f6d
  uid: da5696da-763a-41d2-8aee-d1ab31bcb381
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
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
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
        startedAt: "2026-12-25T18:01:54Z"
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
        finishedAt: "2026-12-25T18:01:54Z"
        reason: Completed
        startedAt: "2026-12-25T18:01:54Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T18:01:54Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: fe541952f773dcf43dc06b41
  creationTimestamp: "2026-12-25T18:01:54Z"
  generateName: packages-api-7bcbf4c898-
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 7bcbf4c898
    pulp_cr: packages
  name: packages-api-7bcbf4c898-sf84f
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-api-7bcbf4c898
    uid: 8b63a9ea-ebc2-4254-a678-620d611d8f6d
  uid: 0377b215-8ca7-4264-8664-89c6e9b5b015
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
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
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
        startedAt: "2026-12-25T18:01:54Z"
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
        finishedAt: "2026-12-25T18:01:54Z"
        reason: Completed
        startedAt: "2026-12-25T18:01:54Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T18:01:54Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 87c173c115bc324200ec4922
  creationTimestamp: "2026-12-25T18:01:54Z"
  generateName: packages-content-d7c69bc8d-
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: d7c69bc8d
    pulp_cr: packages
  name: packages-content-d7c69bc8d-28bdm
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-content-d7c69bc8d
    uid: a6b572f4-d2c4-49a8-b630-bfba791ccc82
  uid: aec26468-d80a-480e-8f86-c3e02f9fb369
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
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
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
        startedAt: "2026-12-25T18:01:54Z"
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
        finishedAt: "2026-12-25T18:01:54Z"
        reason: Completed
        startedAt: "2026-12-25T18:01:54Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:01:54Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:01:53Z"
  generateName: packages-pulpcore-migration-529616ec-
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 7c56c044-023c-4450-b983-666cc0c5e9c7
    batch.kubernetes.io/job-name: packages-pulpcore-migration-529616ec
    controller-uid: 7c56c044-023c-4450-b983-666cc0c5e9c7
    job-name: packages-pulpcore-migration-529616ec
    pulp_cr: packages
  name: packages-pulpcore-migration-529616ec-7nmcl
  namespace: pulp
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: packages-pulpcore-migration-529616ec
    uid: 7c56c044-023c-4450-b983-666cc0c5e9c7
  uid: 5192f91a-62fd-4246-84c5-667c27c7c557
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
    lastTransitionTime: "2026-12-25T18:01:53Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:53Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:53Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:53Z"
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
        finishedAt: "2026-12-25T18:01:53Z"
        reason: Completed
        startedAt: "2026-12-25T18:01:53Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-25T18:01:53Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T18:01:51Z"
  generateName: packages-reset-admin-password-ad7dacc3-
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: fe7bdb46-03df-43d2-8f32-bb665d5f88b7
    batch.kubernetes.io/job-name: packages-reset-admin-password-ad7dacc3
    controller-uid: fe7bdb46-03df-43d2-8f32-bb665d5f88b7
    job-name: packages-reset-admin-password-ad7dacc3
    pulp_cr: packages
  name: packages-reset-admin-password-ad7dacc3-228gg
  namespace: pulp
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: packages-reset-admin-password-ad7dacc3
    uid: fe7bdb46-03df-43d2-8f32-bb665d5f88b7
  uid: 28fa6d7e-e2d2-4692-bb00-2f56e6a0bad8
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
    lastTransitionTime: "2026-12-25T18:01:51Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:51Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:51Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:51Z"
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
        finishedAt: "2026-12-25T18:01:51Z"
        reason: Completed
        startedAt: "2026-12-25T18:01:51Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-25T18:01:51Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 7ad0454dbeb722dfbf6c9777
  creationTimestamp: "2026-12-25T18:01:51Z"
  generateName: packages-web-56848b45b7-
  generation: 1
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 56848b45b7
    pulp_cr: packages
  name: packages-web-56848b45b7-hm525
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-web-56848b45b7
    uid: ed257430-9e49-47f1-8708-03721302a108
  uid: 54e66fb9-546b-44db-8ab8-fdf275b80987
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
    lastTransitionTime: "2026-12-25T18:01:51Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:51Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:51Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:51Z"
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
        startedAt: "2026-12-25T18:01:51Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:01:51Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 87c173c115bc324200ec4922
  creationTimestamp: "2026-12-25T18:01:54Z"
  generateName: packages-worker-6c9d54b87c-
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6c9d54b87c
    pulp_cr: packages
  name: packages-worker-6c9d54b87c-cjtmj
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-worker-6c9d54b87c
    uid: 33310ae4-f28e-40bd-9112-963aa27e5621
  uid: bda2aa2e-01a2-478b-b004-b770d8e5ad01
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
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T18:01:54Z"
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
        startedAt: "2026-12-25T18:01:54Z"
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
        finishedAt: "2026-12-25T18:01:54Z"
        reason: Completed
        startedAt: "2026-12-25T18:01:54Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T18:01:54Z"
