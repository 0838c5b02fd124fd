---
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"ConfigMap\",\"name\":\"packages-settings\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-admin-password\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-bucket\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-cache\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-container-auth\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-database\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-db-fields-encryption\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-secret-key\",\"namespace\":\"pulp\"}]"
  creationTimestamp: "2026-12-25T14:56:03Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:api\":{\"f:pdb\":{\"f:minAvailable\":{}},\"f:replicas\":{},\"f:resource_requirements\":{\"f:limits\":{\"f:cpu\":{},\"f:memory\":{}},\"f:requests\":{\"f:cpu\":{},\"f:memory\":{}}}},\"f:cache\":{\"f:enabled\":{},\"f:external_cache_secret\":{}},\"f:custom_pulp_settings\":{},\"f:database\":{\"f:external_db_secret\":{}},\"f:ingress_host\":{},\"f:ingress_tls_secret\":{},\"f:ingress_type\":{},\"f:object_storage_s3_secret\":{},\"f:web\":{\"f:replicas\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:03Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T14:56:09Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:external_cache_secret\":{},\"f:image\":{},\"f:ingress_type\":{},\"f:object_storage_s3_secret\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T14:56:09Z"
  name: packages
  namespace: pulp
  uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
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
  ingress_host: packages.example.com
  ingress_tls_secret: packages-tls
  ingress_type: ingress
  object_storage_s3_secret: packages-bucket
  web:
    replicas: 1
status:
  admin_password_secret: packages-admin-password
  conditions:
  - lastTransitionTime: "2026-12-25T14:56:05Z"
    message: Up to date
    observedGeneration: 1
    reason: IngressTasksFinished
    status: "True"
    type: Pulp-Ingress-Ready
  - lastTransitionTime: "2026-12-25T14:56:07Z"
    message: Up to date
    observedGeneration: 1
    reason: DatabaseTasksFinished
    status: "True"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-25T14:56:09Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:56:09Z"
    message: Up to date
    observedGeneration: 1
    reason: OperatorFinishedExecution
    status: "True"
    type: Pulp-Operator-Finished-Execution
  - lastTransitionTime: "2026-12-25T14:56:08Z"
    message: Up to date
    observedGeneration: 1
    reason: ApiTasksFinished
    status: "True"
    type: Pulp-API-Ready
  - lastTransitionTime: "2026-12-25T14:56:08Z"
    message: Up to date
    observedGeneration: 1
    reason: ContentTasksFinished
    status: "True"
    type: Pulp-Content-Ready
  - lastTransitionTime: "2026-12-25T14:56:08Z"
    message: Up to date
    observedGeneration: 1
    reason: WorkerTasksFinished
    status: "True"
    type: Pulp-Worker-Ready
  - lastTransitionTime: "2026-12-25T14:56:08Z"
    message: Up to date
    observedGeneration: 1
    reason: WebTasksFinished
    status: "True"
    type: Pulp-Web-Ready
  container_token_secret: packages-container-auth
  db_fields_encryption_secret: packages-db-fields-encryption
  external_cache_secret: packages-cache
  image: quay.io/pulp/pulp-minimal:stable
  ingress_type: ingress
  object_storage_s3_secret: packages-bucket
  pulp_secret_key: packages-secret-key
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-admin-password\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:04Z"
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
    time: "2026-12-25T14:56:04Z"
  name: packages-admin-password
  namespace: pulp
  uid: 07574537-4c2b-4abf-bac4-765bfa126731
stringData:
  password: ogoUov2dVLFPLlpu-FquGui0VAFdw4WV
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:s3-access-key-id\":{},\"f:s3-bucket-name\":{},\"f:s3-endpoint\":{},\"f:s3-secret-access-key\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:03Z"
  name: packages-bucket
  namespace: pulp
  uid: b53f91c4-f1c2-417a-85e3-ad393d05d23a
stringData:
  s3-access-key-id: change-me
  s3-bucket-name: packages
  s3-endpoint: https://s3.example.com
  s3-secret-access-key: change-me
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:REDIS_DB\":{},\"f:REDIS_HOST\":{},\"f:REDIS_PASSWORD\":{},\"f:REDIS_PORT\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:03Z"
  name: packages-cache
  namespace: pulp
  uid: cdc30ba7-202b-48fa-9ce9-83e8114fd785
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
  creationTimestamp: "2026-12-25T14:56:04Z"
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
    time: "2026-12-25T14:56:04Z"
  name: packages-container-auth
  namespace: pulp
  uid: 34949a2a-0b86-41aa-b5b2-caf855fcf84c
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgLJAsi2PsG3FJrNCb
    Mt8E7BQcDQQ5weF418B9gBuDplKhRANCAATwUSiE6uVXhH3qumgqPq4fstH89Ty7
    gSvxSEl8IDxeC8ocZcvCDgMNwp7+IxYmeTxxSEmQI2cnA0I1N5hQYvWv
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE8FEohOrlV4R96rpoKj6uH7LR/PU8
    u4Er8UhJfCA8XgvKHGXLwg4DDcKe/iMWJnk8cUhJkCNnJwNCNTeYUGL1rw==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:56:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:03Z"
  name: packages-database
  namespace: pulp
  uid: 9d1fd176-7d39-4348-a033-69145a739f59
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
  creationTimestamp: "2026-12-25T14:56:04Z"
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
    time: "2026-12-25T14:56:04Z"
  name: packages-db-fields-encryption
  namespace: pulp
  uid: d1587e15-c4cc-441d-b4a4-c7c7faad90f7
stringData:
  database_fields.symmetric.key: BbTqEWO5SzeYuNVCgk-E6sAAkIGj5Vmfx5oCGnk9rA8=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"pulp/packages-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:04Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:09Z"
  name: packages-pulp-state
  namespace: pulp
  uid: 67206a1d-59d0-4209-8f49-a0bc71304c58
stringData:
  record.json: "{\"accepted\":null,\"home\":{\"database\":\"f144535740b7541205b5b84c8cf4e607\",\"encryptionKey\":\"4b276df0a5e195baf60a9779b99b221f\",\"storage\":\"667b7198ae102f47ff35cdf96450a28d\"},\"inherited\":{},\"jobs\":{\"migration\":{\"count\":1,\"inputs\":\"3895532f800f14a9f7107431f5a74d48\",\"name\":\"packages-pulpcore-migration-485bdba6\",\"order\":\"269f82bb8cf331b3ad179a98661004c5\",\"reached\":\"ac48588f9ad73d11fb79664462bd2b3e\"},\"reset-admin-password\":{\"count\":1,\"inputs\":\"abdaa9123b4162b1097057dee21ecd1a\",\"name\":\"packages-reset-admin-password-9cbf4e5d\",\"order\":\"8ff54f2a7f07e432ca8235720e386e80\",\"reached\":\"067fce42e88f8856d6cea66e71859cfc\"}},\"moved\":[],\"stamps\":{\"api\":{\"inputs\":\"0bc9758e0d2a3dc7af1660a89010d679\",\"stamp\":\"1abd7596b91c0bc1ee5d6b63\"},\"content\":{\"inputs\":\"edc9f4adc6209a817804043d4f03d1e4\",\"stamp\":\"75df6cedbe55c9e320395b9f\"},\"web\":{\"inputs\":\"cf51d2d204b069da3778d8de2bfd5bff\",\"stamp\":\"ebc0d78a4dff3b6ceec10b66\"},\"worker\":{\"inputs\":\"edc9f4adc6209a817804043d4f03d1e4\",\"stamp\":\"75df6cedbe55c9e320395b9f\"}}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-secret-key\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T14:56:04Z"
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
    time: "2026-12-25T14:56:04Z"
  name: packages-secret-key
  namespace: pulp
  uid: 2531a3bd-e66c-4610-a202-4d73adffc7de
stringData:
  secret_key: o9i78rd3zlFRpP_ZyU-VkZYCkV-qvXlUfisaKt0xkuc=lTzGzNf8OHVBECSUYQjjfnybZ7U6A0PjcmOOxLQeKPQ=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T14:56:04Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:04Z"
  name: packages-server
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: 13b924ae-943c-463b-b32f-d5c3ee7ceabf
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
    SECRET_KEY = "o9i78rd3zlFRpP_ZyU-VkZYCkV-qvXlUfisaKt0xkuc=lTzGzNf8OHVBECSUYQjjfnybZ7U6A0PjcmOOxLQeKPQ="
    STATIC_ROOT = "/var/lib/operator/static/"
    STORAGES = {"default": {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": {"access_key": "change-me", "addressing_style": "path", "bucket_name": "packages", "endpoint_url": "https://s3.example.com", "secret_key": "change-me", "signature_version": "s3v4"}}, "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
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
  creationTimestamp: "2026-12-25T14:56:04Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:nginx.conf\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T14:56:04Z"
  name: packages-configmap
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: dbfc5c28-092c-4807-bea9-8fa00f2cd179
---
apiVersion: v1
data:
  allowed_export_paths: "['/tmp']"
  analytics: "False"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:56:03Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:allowed_export_paths\":{},\"f:analytics\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T14:56:03Z"
  name: packages-settings
  namespace: pulp
  uid: 911bac33-6c2f-4c08-817d-d32661bfe544
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"b23e740bb97aa286\",\"object\":\"pulp/packages\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T14:56:04Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:04Z"
  name: packages
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: c60457b4-330c-478d-aa5d-c1a7a8b100d0
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"aa5e15399cefdb39\",\"object\":\"pulp/packages-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T14:56:04Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:04Z"
  name: packages-api-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: 3846c42b-39f8-4159-a6d6-66737b67bc51
spec:
  clusterIP: "10.96.79.186"
  clusterIPs:
  - "10.96.79.186"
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
  creationTimestamp: "2026-12-25T14:56:04Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:04Z"
  name: packages-content-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: 0454a55c-8329-415c-8095-36e74902b517
spec:
  clusterIP: "10.96.60.40"
  clusterIPs:
  - "10.96.60.40"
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
  creationTimestamp: "2026-12-25T14:56:04Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24880,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:04Z"
  name: packages-web-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: cdbdf5ab-2c5a-4432-8e11-928bbfed42d8
spec:
  clusterIP: "10.96.186.230"
  clusterIPs:
  - "10.96.186.230"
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
    bowline.dev/managed: "{\"applied\":\"6c4f64de90deff30\",\"object\":\"pulp/packages\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T14:56:04Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:rules\":{},\"f:tls\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:04Z"
  name: packages
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: 476c34d9-2aaf-4e9f-b969-5dd4e3fd8981
spec:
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
  creationTimestamp: "2026-12-25T14:56:06Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:minAvailable\":{},\"f:selector\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:06Z"
  name: packages-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: 6bfa9316-8891-4386-a79c-da76e6076546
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
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"48fac14e4419da2e\",\"object\":\"pulp/packages-pulpcore-migration-485bdba6\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T14:56:04Z"
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"migration\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:04Z"
  name: packages-pulpcore-migration-485bdba6
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: d994156f-6f38-4576-9187-72dcff5142a8
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: d994156f-6f38-4576-9187-72dcff5142a8
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: d994156f-6f38-4576-9187-72dcff5142a8
        batch.kubernetes.io/job-name: packages-pulpcore-migration-485bdba6
        controller-uid: d994156f-6f38-4576-9187-72dcff5142a8
        job-name: packages-pulpcore-migration-485bdba6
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
  completionTime: "2026-12-25T14:56:05Z"
  conditions:
  - lastProbeTime: "2026-12-25T14:56:05Z"
    lastTransitionTime: "2026-12-25T14:56:05Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-25T14:56:05Z"
    lastTransitionTime: "2026-12-25T14:56:05Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T14:56:04Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"435dfaaa3370d711\",\"object\":\"pulp/packages-reset-admin-password-9cbf4e5d\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T14:56:07Z"
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"reset-admin-password\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"ADMIN_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:07Z"
  name: packages-reset-admin-password-9cbf4e5d
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: f3940f5c-bf9b-44c6-a3a0-7cd0a76bf6d0
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: f3940f5c-bf9b-44c6-a3a0-7cd0a76bf6d0
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: reset-admin-password
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: f3940f5c-bf9b-44c6-a3a0-7cd0a76bf6d0
        batch.kubernetes.io/job-name: packages-reset-admin-password-9cbf4e5d
        controller-uid: f3940f5c-bf9b-44c6-a3a0-7cd0a76bf6d0
        job-name: packages-reset-admin-password-9cbf4e5d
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
  completionTime: "2026-12-25T14:56:08Z"
  conditions:
  - lastProbeTime: "2026-12-25T14:56:08Z"
    lastTransitionTime: "2026-12-25T14:56:08Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-25T14:56:08Z"
    lastTransitionTime: "2026-12-25T14:56:08Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T14:56:07Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"1d4d70258c2f9489\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:06Z"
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
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"api\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:livenessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:resources\":{\"f:limits\":{\"f:cpu\":{},\"f:memory\":{}},\"f:requests\":{\"f:cpu\":{},\"f:memory\":{}}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"token-keys\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:06Z"
  name: packages-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: be4e4249-2380-40e3-a887-c1bc337aa944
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
        bowline.dev/pulp-inputs: 1abd7596b91c0bc1ee5d6b63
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
  - lastTransitionTime: "2026-12-25T14:56:07Z"
    lastUpdateTime: "2026-12-25T14:56:07Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:56:06Z"
    lastUpdateTime: "2026-12-25T14:56:07Z"
    message: ReplicaSet "packages-api-566d775d7d" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"5ff384d96946b883\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:06Z"
  generation: 1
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"content\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:06Z"
  name: packages-content
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: 550daa45-1ad9-45d9-ab52-ccc052b36315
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
        bowline.dev/pulp-inputs: 75df6cedbe55c9e320395b9f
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
  - lastTransitionTime: "2026-12-25T14:56:08Z"
    lastUpdateTime: "2026-12-25T14:56:08Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:56:06Z"
    lastUpdateTime: "2026-12-25T14:56:08Z"
    message: ReplicaSet "packages-content-68f9f49f9" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"37d90b2e220ea4f2\",\"object\":\"pulp/packages-web\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:06Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"web\\\"}\":{\".\":{},\"f:command\":{},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":8080,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/nginx/nginx.conf\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}}}}},\"f:enableServiceLinks\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"nginx\\\"}\":{\".\":{},\"f:configMap\":{\"f:items\":{},\"f:name\":{}},\"f:name\":{}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:06Z"
  name: packages-web
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: 85753113-e0a0-4620-819a-e07db1249fd5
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
        bowline.dev/pulp-inputs: ebc0d78a4dff3b6ceec10b66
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
  - lastTransitionTime: "2026-12-25T14:56:08Z"
    lastUpdateTime: "2026-12-25T14:56:08Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:56:07Z"
    lastUpdateTime: "2026-12-25T14:56:08Z"
    message: ReplicaSet "packages-web-84cd867f65" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"5c184c465e53dea8\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:06Z"
  generation: 1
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"57bd35a9-df4a-4d1e-9e14-2fae3528914e\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"worker\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T14:56:06Z"
  name: packages-worker
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 57bd35a9-df4a-4d1e-9e14-2fae3528914e
  uid: 7d5d984b-221d-4d64-bfd3-59f0463a5397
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
        bowline.dev/pulp-inputs: 75df6cedbe55c9e320395b9f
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
  - lastTransitionTime: "2026-12-25T14:56:08Z"
    lastUpdateTime: "2026-12-25T14:56:08Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:56:06Z"
    lastUpdateTime: "2026-12-25T14:56:08Z"
    message: ReplicaSet "packages-worker-664bd564d8" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"1d4d70258c2f9489\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:06Z"
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 566d775d7d
    pulp_cr: packages
  name: packages-api-566d775d7d
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-api
    uid: be4e4249-2380-40e3-a887-c1bc337aa944
  uid: b31a0b15-03f5-42bb-9e50-87a75ade467e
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
      pod-template-hash: 566d775d7d
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 1abd7596b91c0bc1ee5d6b63
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 566d775d7d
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
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"5ff384d96946b883\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:06Z"
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 68f9f49f9
    pulp_cr: packages
  name: packages-content-68f9f49f9
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-content
    uid: 550daa45-1ad9-45d9-ab52-ccc052b36315
  uid: d701ec33-6350-4af9-8cac-7af45c7dc9a6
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
      pod-template-hash: 68f9f49f9
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 75df6cedbe55c9e320395b9f
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 68f9f49f9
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
    bowline.dev/managed: "{\"applied\":\"37d90b2e220ea4f2\",\"object\":\"pulp/packages-web\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:06Z"
  generation: 1
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 84cd867f65
    pulp_cr: packages
  name: packages-web-84cd867f65
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-web
    uid: 85753113-e0a0-4620-819a-e07db1249fd5
  uid: 140e3b0a-80d5-408e-8d20-aa8af0369b6a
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
      pod-template-hash: 84cd867f65
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: ebc0d78a4dff3b6ceec10b66
      labels:
        app: pulp-web
        app.kubernetes.io/component: web
        app.kubernetes.io/instance: pulp-web-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-web
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 84cd867f65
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
    bowline.dev/managed: "{\"applied\":\"5c184c465e53dea8\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T14:56:06Z"
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 664bd564d8
    pulp_cr: packages
  name: packages-worker-664bd564d8
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-worker
    uid: 7d5d984b-221d-4d64-bfd3-59f0463a5397
  uid: a131282d-a311-4183-a3d0-2a8993333961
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
      pod-template-hash: 664bd564d8
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 75df6cedbe55c9e320395b9f
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 664bd564d8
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
  annotations:
    bowline.dev/pulp-inputs: 1abd7596b91c0bc1ee5d6b63
  creationTimestamp: "2026-12-25T14:56:06Z"
  generateName: packages-api-566d775d7d-
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 566d775d7d
    pulp_cr: packages
  name: packages-api-566d775d7d-6wrx8
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-api-566d775d7d
    uid: b31a0b15-03f5-42bb-9e50-87a75ade467e
  uid: 0f9cc051-671f-4777-b757-9c6e3af8599d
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
    lastTransitionTime: "2026-12-25T14:56:06Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:06Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:06Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:06Z"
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
        startedAt: "2026-12-25T14:56:06Z"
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
        finishedAt: "2026-12-25T14:56:06Z"
        reason: Completed
        startedAt: "2026-12-25T14:56:06Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:56:06Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 1abd7596b91c0bc1ee5d6b63
  creationTimestamp: "2026-12-25T14:56:06Z"
  generateName: packages-api-566d775d7d-
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 566d775d7d
    pulp_cr: packages
  name: packages-api-566d775d7d-c2rcd
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-api-566d775d7d
    uid: b31a0b15-03f5-42bb-9e50-87a75ade467e
  uid: 85baf109-8efc-4f14-898f-04ea626b9016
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
    lastTransitionTime: "2026-12-25T14:56:06Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:06Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:06Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:06Z"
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
        startedAt: "2026-12-25T14:56:06Z"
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
        finishedAt: "2026-12-25T14:56:06Z"
        reason: Completed
        startedAt: "2026-12-25T14:56:06Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T14:56:06Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 75df6cedbe55c9e320395b9f
  creationTimestamp: "2026-12-25T14:56:06Z"
  generateName: packages-content-68f9f49f9-
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 68f9f49f9
    pulp_cr: packages
  name: packages-content-68f9f49f9-8n68w
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-content-68f9f49f9
    uid: d701ec33-6350-4af9-8cac-7af45c7dc9a6
  uid: 7c11df87-dde9-46b4-b4fc-c1c606a13c61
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
    lastTransitionTime: "2026-12-25T14:56:06Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:06Z"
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
        startedAt: "2026-12-25T14:56:06Z"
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
        finishedAt: "2026-12-25T14:56:07Z"
        reason: Completed
        startedAt: "2026-12-25T14:56:06Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:06Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:56:04Z"
  generateName: packages-pulpcore-migration-485bdba6-
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: d994156f-6f38-4576-9187-72dcff5142a8
    batch.kubernetes.io/job-name: packages-pulpcore-migration-485bdba6
    controller-uid: d994156f-6f38-4576-9187-72dcff5142a8
    job-name: packages-pulpcore-migration-485bdba6
    pulp_cr: packages
  name: packages-pulpcore-migration-485bdba6-lqmdf
  namespace: pulp
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: packages-pulpcore-migration-485bdba6
    uid: d994156f-6f38-4576-9187-72dcff5142a8
  uid: 940a442e-0b94-4b5a-92cb-6c8dc1cda944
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
    lastTransitionTime: "2026-12-25T14:56:04Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:04Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:04Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:04Z"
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
        finishedAt: "2026-12-25T14:56:04Z"
        reason: Completed
        startedAt: "2026-12-25T14:56:04Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:04Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:56:07Z"
  generateName: packages-reset-admin-password-9cbf4e5d-
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: f3940f5c-bf9b-44c6-a3a0-7cd0a76bf6d0
    batch.kubernetes.io/job-name: packages-reset-admin-password-9cbf4e5d
    controller-uid: f3940f5c-bf9b-44c6-a3a0-7cd0a76bf6d0
    job-name: packages-reset-admin-password-9cbf4e5d
    pulp_cr: packages
  name: packages-reset-admin-password-9cbf4e5d-mh9n5
  namespace: pulp
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: packages-reset-admin-password-9cbf4e5d
    uid: f3940f5c-bf9b-44c6-a3a0-7cd0a76bf6d0
  uid: 932e8bb9-3e30-4502-a9a8-6ac5dca76ad2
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
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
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
        finishedAt: "2026-12-25T14:56:08Z"
        reason: Completed
        startedAt: "2026-12-25T14:56:08Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:07Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: ebc0d78a4dff3b6ceec10b66
  creationTimestamp: "2026-12-25T14:56:07Z"
  generateName: packages-web-84cd867f65-
  generation: 1
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 84cd867f65
    pulp_cr: packages
  name: packages-web-84cd867f65-l4l57
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-web-84cd867f65
    uid: 140e3b0a-80d5-408e-8d20-aa8af0369b6a
  uid: bca09768-6a0c-4531-9f31-8fb0c5c2e0d3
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
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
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
        startedAt: "2026-12-25T14:56:07Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:07Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 75df6cedbe55c9e320395b9f
  creationTimestamp: "2026-12-25T14:56:06Z"
  generateName: packages-worker-664bd564d8-
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 664bd564d8
    pulp_cr: packages
  name: packages-worker-664bd564d8-mbhtf
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-worker-664bd564d8
    uid: a131282d-a311-4183-a3d0-2a8993333961
  uid: 01fb086e-3cf6-4a7f-8e4a-cddd54012fb1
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
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:56:07Z"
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
        startedAt: "2026-12-25T14:56:07Z"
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
        finishedAt: "2026-12-25T14:56:07Z"
        reason: Completed
        startedAt: "2026-12-25T14:56:07Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T14:56:07Z"
