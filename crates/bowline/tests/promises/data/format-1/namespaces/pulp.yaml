---
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata:
  annotations:
    bowline.dev/sources: "[{\"kind\":\"ConfigMap\",\"name\":\"packages-settings\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-admin-password\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-bucket\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-cache\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-container-auth\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-database\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-db-fields-encryption\",\"namespace\":\"pulp\"},{\"kind\":\"Secret\",\"name\":\"packages-secret-key\",\"namespace\":\"pulp\"}]"
  creationTimestamp: "2026-12-25T15:04:18Z"
  finalizers:
  - bowline.dev/cleanup
  generation: 1
  managedFields:
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:api\":{\"f:pdb\":{\"f:minAvailable\":{}},\"f:replicas\":{},\"f:resource_requirements\":{\"f:limits\":{\"f:cpu\":{},\"f:memory\":{}},\"f:requests\":{\"f:cpu\":{},\"f:memory\":{}}}},\"f:cache\":{\"f:enabled\":{},\"f:external_cache_secret\":{}},\"f:custom_pulp_settings\":{},\"f:database\":{\"f:external_db_secret\":{}},\"f:ingress_host\":{},\"f:ingress_tls_secret\":{},\"f:ingress_type\":{},\"f:object_storage_s3_secret\":{},\"f:web\":{\"f:replicas\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/sources\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"bowline.dev/cleanup\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-25T15:04:22Z"
  - apiVersion: repo-manager.pulpproject.org/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:admin_password_secret\":{},\"f:conditions\":{},\"f:container_token_secret\":{},\"f:db_fields_encryption_secret\":{},\"f:external_cache_secret\":{},\"f:image\":{},\"f:ingress_type\":{},\"f:object_storage_s3_secret\":{},\"f:pulp_secret_key\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-25T15:04:22Z"
  name: packages
  namespace: pulp
  uid: 2640081e-67d8-4db8-9757-133a6d8148fe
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
  - lastTransitionTime: "2026-12-25T15:04:19Z"
    message: Up to date
    observedGeneration: 1
    reason: IngressTasksFinished
    status: "True"
    type: Pulp-Ingress-Ready
  - lastTransitionTime: "2026-12-25T15:04:21Z"
    message: Up to date
    observedGeneration: 1
    reason: DatabaseTasksFinished
    status: "True"
    type: Pulp-Database-Ready
  - lastTransitionTime: "2026-12-25T15:04:22Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:04:22Z"
    message: Up to date
    observedGeneration: 1
    reason: OperatorFinishedExecution
    status: "True"
    type: Pulp-Operator-Finished-Execution
  - lastTransitionTime: "2026-12-25T15:04:21Z"
    message: Up to date
    observedGeneration: 1
    reason: ApiTasksFinished
    status: "True"
    type: Pulp-API-Ready
  - lastTransitionTime: "2026-12-25T15:04:22Z"
    message: Up to date
    observedGeneration: 1
    reason: ContentTasksFinished
    status: "True"
    type: Pulp-Content-Ready
  - lastTransitionTime: "2026-12-25T15:04:22Z"
    message: Up to date
    observedGeneration: 1
    reason: WorkerTasksFinished
    status: "True"
    type: Pulp-Worker-Ready
  - lastTransitionTime: "2026-12-25T15:04:22Z"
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
  creationTimestamp: "2026-12-25T15:04:18Z"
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
    time: "2026-12-25T15:04:18Z"
  name: packages-admin-password
  namespace: pulp
  uid: f09438db-2797-43b0-8bbc-e4959949043d
stringData:
  password: XwsZQTj36XPMQjiZ-Xu8pwobFc6cCOur
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:18Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:s3-access-key-id\":{},\"f:s3-bucket-name\":{},\"f:s3-endpoint\":{},\"f:s3-secret-access-key\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages-bucket
  namespace: pulp
  uid: 10f10097-febf-470c-acb3-237894fe949f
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
  creationTimestamp: "2026-12-25T15:04:18Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:REDIS_DB\":{},\"f:REDIS_HOST\":{},\"f:REDIS_PASSWORD\":{},\"f:REDIS_PORT\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages-cache
  namespace: pulp
  uid: bebb2cba-f224-47ec-bdc2-dd860a47c88b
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
  creationTimestamp: "2026-12-25T15:04:18Z"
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
    time: "2026-12-25T15:04:18Z"
  name: packages-container-auth
  namespace: pulp
  uid: 2c9d439b-36e8-4e0a-8ede-e79323725303
stringData:
  container_auth_private_key.pem: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgPycLJCNVP4lr+rLi
    av+ybMt3+B3FZlhueOVgst9KPFuhRANCAAS/WNr9cAn+hawZCxiNja/W7osYHVXR
    KQRbpdkQ7o9sobivCvEkFCzy9gC77HeXv9tKiO1xiV98HgdZ6VjqFnN+
    -----END PRIVATE KEY-----
  container_auth_public_key.pem: |
    -----BEGIN PUBLIC KEY-----
    MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEv1ja/XAJ/oWsGQsYjY2v1u6LGB1V
    0SkEW6XZEO6PbKG4rwrxJBQs8vYAu+x3l7/bSojtcYlffB4HWelY6hZzfg==
    -----END PUBLIC KEY-----
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:04:18Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:stringData\":{\"f:POSTGRES_DB_NAME\":{},\"f:POSTGRES_HOST\":{},\"f:POSTGRES_PASSWORD\":{},\"f:POSTGRES_PORT\":{},\"f:POSTGRES_SSLMODE\":{},\"f:POSTGRES_USERNAME\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages-database
  namespace: pulp
  uid: 99102021-d0ba-4db5-b527-49d942caeead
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
  creationTimestamp: "2026-12-25T15:04:18Z"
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
    time: "2026-12-25T15:04:18Z"
  name: packages-db-fields-encryption
  namespace: pulp
  uid: f093cd9a-28dd-4d71-bdbb-140e1b4809ff
stringData:
  database_fields.symmetric.key: myNZtae8YZDh3yBYGVGY7XyoIeg4meZ2Bo_mqzuDXW8=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"pulp/packages-pulp-state\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:18Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:record.json\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:22Z"
  name: packages-pulp-state
  namespace: pulp
  uid: a4022e1b-3847-4d64-b33d-6977e5a54b2d
stringData:
  record.json: "{\"accepted\":null,\"home\":{\"database\":\"f144535740b7541205b5b84c8cf4e607\",\"encryptionKey\":\"fcf67c85e4920fd15da5941abea18aa1\",\"storage\":\"667b7198ae102f47ff35cdf96450a28d\"},\"inherited\":{},\"jobs\":{\"migration\":{\"count\":1,\"inputs\":\"79289c7c8a609c053c61560862ca2a8b\",\"name\":\"packages-pulpcore-migration-620e6d40\",\"order\":\"269f82bb8cf331b3ad179a98661004c5\",\"reached\":\"ac48588f9ad73d11fb79664462bd2b3e\"},\"reset-admin-password\":{\"count\":1,\"inputs\":\"ca8052d4f03e4a068f124ee4b6d4bcac\",\"name\":\"packages-reset-admin-password-782ba964\",\"order\":\"6444e7733e72b932df811f050999635c\",\"reached\":\"1db5a3372537420a5f25806f034d036e\"}},\"moved\":[],\"stamps\":{\"api\":{\"inputs\":\"5d2cff9f980a8dab86fda2aeedaf777a\",\"stamp\":\"eadcc879cac1b7d12da97eb0\"},\"content\":{\"inputs\":\"334ae2185e45e662e53cc965000cce7e\",\"stamp\":\"58aca7b1bb313993272d1fe0\"},\"web\":{\"inputs\":\"1e067ad22b47f3e73e1bfe31d5bb436c\",\"stamp\":\"cc8914ec2004ca6b201896b3\"},\"worker\":{\"inputs\":\"334ae2185e45e662e53cc965000cce7e\",\"stamp\":\"58aca7b1bb313993272d1fe0\"}}}"
type: bowline.dev/state
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-secret-key\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\",\"permanent\":true}"
  creationTimestamp: "2026-12-25T15:04:18Z"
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
    time: "2026-12-25T15:04:18Z"
  name: packages-secret-key
  namespace: pulp
  uid: 7664f1a0-e524-4122-b5f8-5a14725130f5
stringData:
  secret_key: 8ynl3l_betz5aigLgmyNzPlrRbUMwHVqlicWmX2rQ70=7bws5a3_qOYJ8pD50CDfmAlVnSeH2_9uE5kjvMPCpNU=
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"labels\":[\"app.kubernetes.io/managed-by\",\"app.kubernetes.io/part-of\",\"pulp_cr\"],\"object\":\"pulp/packages-server\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T15:04:18Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:settings.py\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:18Z"
  name: packages-server
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: fc412308-9b95-466c-84c7-a34099bc454f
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
    SECRET_KEY = "8ynl3l_betz5aigLgmyNzPlrRbUMwHVqlicWmX2rQ70=7bws5a3_qOYJ8pD50CDfmAlVnSeH2_9uE5kjvMPCpNU="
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
  creationTimestamp: "2026-12-25T15:04:18Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:nginx.conf\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}},\"f:labels\":{\".\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}}}"
    manager: bowline
    operation: Update
    time: "2026-12-25T15:04:18Z"
  name: packages-configmap
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: abd443c6-4c6d-4788-862f-85713020d5b6
---
apiVersion: v1
data:
  allowed_export_paths: "['/tmp']"
  analytics: "False"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T15:04:18Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\"f:allowed_export_paths\":{},\"f:analytics\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages-settings
  namespace: pulp
  uid: 7273e05f-976d-4d0a-aeee-b959be706237
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"b23e740bb97aa286\",\"object\":\"pulp/packages\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T15:04:18Z"
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: cb68ff88-cb94-430b-9991-c380e7e8aad3
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"aa5e15399cefdb39\",\"object\":\"pulp/packages-api-svc\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T15:04:18Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages-api-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: a965714b-57df-4680-b9b3-c54d77ae1a5a
spec:
  clusterIP: "10.96.8.168"
  clusterIPs:
  - "10.96.8.168"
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
  creationTimestamp: "2026-12-25T15:04:18Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages-content-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: 5ecdd698-b7ab-4c88-b0e0-b2e53a176504
spec:
  clusterIP: "10.96.53.162"
  clusterIPs:
  - "10.96.53.162"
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
  creationTimestamp: "2026-12-25T15:04:18Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:ports\":{\"k:{\\\"port\\\":24880,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:name\":{},\"f:port\":{},\"f:protocol\":{},\"f:targetPort\":{}}},\"f:selector\":{},\"f:type\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages-web-svc
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: d06e7dc3-e84d-40da-b853-f44a2dfb3d23
spec:
  clusterIP: "10.96.251.8"
  clusterIPs:
  - "10.96.251.8"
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
  creationTimestamp: "2026-12-25T15:04:18Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:rules\":{},\"f:tls\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: 588a2ae2-7b86-46db-9e0d-7981420bb34f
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
  creationTimestamp: "2026-12-25T15:04:20Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:minAvailable\":{},\"f:selector\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:20Z"
  name: packages-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: 23a54609-9027-488e-82e8-153e44c53a14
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
    bowline.dev/managed: "{\"applied\":\"5e3108a2fcb95f78\",\"object\":\"pulp/packages-pulpcore-migration-620e6d40\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T15:04:18Z"
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"migration\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:18Z"
  name: packages-pulpcore-migration-620e6d40
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: ee6f0045-3767-4e3a-9727-abbf78ba9f42
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: ee6f0045-3767-4e3a-9727-abbf78ba9f42
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: ee6f0045-3767-4e3a-9727-abbf78ba9f42
        batch.kubernetes.io/job-name: packages-pulpcore-migration-620e6d40
        controller-uid: ee6f0045-3767-4e3a-9727-abbf78ba9f42
        job-name: packages-pulpcore-migration-620e6d40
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
  completionTime: "2026-12-25T15:04:19Z"
  conditions:
  - lastProbeTime: "2026-12-25T15:04:19Z"
    lastTransitionTime: "2026-12-25T15:04:19Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-25T15:04:20Z"
    lastTransitionTime: "2026-12-25T15:04:20Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T15:04:18Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"fd11d32b40ea1b5d\",\"object\":\"pulp/packages-reset-admin-password-782ba964\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
  creationTimestamp: "2026-12-25T15:04:21Z"
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    pulp_cr: packages
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{}},\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:backoffLimit\":{},\"f:template\":{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"reset-admin-password\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"ADMIN_PASSWORD\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}},\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:restartPolicy\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}},\"f:ttlSecondsAfterFinished\":{}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:21Z"
  name: packages-reset-admin-password-782ba964
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: 9229ebc6-1cf8-4fa2-9dd7-d29f289412d1
spec:
  backoffLimit: 2
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 9229ebc6-1cf8-4fa2-9dd7-d29f289412d1
  suspend: false
  template:
    metadata:
      labels:
        app.kubernetes.io/component: reset-admin-password
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/part-of: pulp
        batch.kubernetes.io/controller-uid: 9229ebc6-1cf8-4fa2-9dd7-d29f289412d1
        batch.kubernetes.io/job-name: packages-reset-admin-password-782ba964
        controller-uid: 9229ebc6-1cf8-4fa2-9dd7-d29f289412d1
        job-name: packages-reset-admin-password-782ba964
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
  completionTime: "2026-12-25T15:04:22Z"
  conditions:
  - lastProbeTime: "2026-12-25T15:04:22Z"
    lastTransitionTime: "2026-12-25T15:04:22Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-25T15:04:22Z"
    lastTransitionTime: "2026-12-25T15:04:22Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T15:04:21Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    bowline.dev/managed: "{\"applied\":\"b13840e4765fc29c\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:20Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"api\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:livenessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24817,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:resources\":{\"f:limits\":{\"f:cpu\":{},\"f:memory\":{}},\"f:requests\":{\"f:cpu\":{},\"f:memory\":{}}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_private_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/container_auth_public_key.pem\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"token-keys\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:20Z"
  name: packages-api
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: 3ddb836a-7035-4d6b-8c29-3db10259254d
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
        bowline.dev/pulp-inputs: eadcc879cac1b7d12da97eb0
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
  - lastTransitionTime: "2026-12-25T15:04:21Z"
    lastUpdateTime: "2026-12-25T15:04:21Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:04:20Z"
    lastUpdateTime: "2026-12-25T15:04:21Z"
    message: ReplicaSet "packages-api-6dfc856b9b" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"a27fd4b0cf26b985\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:20Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"content\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":24816,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:20Z"
  name: packages-content
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: ab601bae-f6a9-4798-8c23-d52554c5e494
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
        bowline.dev/pulp-inputs: 58aca7b1bb313993272d1fe0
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
  - lastTransitionTime: "2026-12-25T15:04:21Z"
    lastUpdateTime: "2026-12-25T15:04:21Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:04:20Z"
    lastUpdateTime: "2026-12-25T15:04:21Z"
    message: ReplicaSet "packages-content-597c77cd7c" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"eb22d3b8086f5fb9\",\"object\":\"pulp/packages-web\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:20Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"web\\\"}\":{\".\":{},\"f:command\":{},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:ports\":{\"k:{\\\"containerPort\\\":8080,\\\"protocol\\\":\\\"TCP\\\"}\":{\".\":{},\"f:containerPort\":{}}},\"f:readinessProbe\":{\"f:failureThreshold\":{},\"f:httpGet\":{\"f:path\":{},\"f:port\":{}},\"f:timeoutSeconds\":{}},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/nginx/nginx.conf\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}}}}},\"f:enableServiceLinks\":{},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"nginx\\\"}\":{\".\":{},\"f:configMap\":{\"f:items\":{},\"f:name\":{}},\"f:name\":{}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:20Z"
  name: packages-web
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: 1bab1f67-ffe4-40b7-9455-e9e1f60b3560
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
        bowline.dev/pulp-inputs: cc8914ec2004ca6b201896b3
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
  - lastTransitionTime: "2026-12-25T15:04:21Z"
    lastUpdateTime: "2026-12-25T15:04:21Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:04:20Z"
    lastUpdateTime: "2026-12-25T15:04:21Z"
    message: ReplicaSet "packages-web-555fdbd6cd" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"ea32f979fd724460\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:20Z"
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
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}},\"f:ownerReferences\":{\"k:{\\\"uid\\\":\\\"2640081e-67d8-4db8-9757-133a6d8148fe\\\"}\":{}}},\"f:spec\":{\"f:replicas\":{},\"f:selector\":{},\"f:strategy\":{\"f:rollingUpdate\":{\"f:maxSurge\":{},\"f:maxUnavailable\":{}},\"f:type\":{}},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/pulp-inputs\":{}},\"f:labels\":{\"f:app\":{},\"f:app.kubernetes.io/component\":{},\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/managed-by\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/part-of\":{},\"f:pulp_cr\":{}}},\"f:spec\":{\"f:automountServiceAccountToken\":{},\"f:containers\":{\"k:{\\\"name\\\":\\\"worker\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:enableServiceLinks\":{},\"f:initContainers\":{\"k:{\\\"name\\\":\\\"init-container\\\"}\":{\".\":{},\"f:command\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"PULP_SETTINGS\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:imagePullPolicy\":{},\"f:name\":{},\"f:securityContext\":{\"f:allowPrivilegeEscalation\":{},\"f:capabilities\":{\"f:drop\":{}},\"f:runAsNonRoot\":{},\"f:seccompProfile\":{\"f:type\":{}}},\"f:volumeMounts\":{\"k:{\\\"mountPath\\\":\\\"/etc/pulp/keys/database_fields.symmetric.key\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/etc/pulp/settings.py\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{},\"f:readOnly\":{},\"f:subPath\":{}},\"k:{\\\"mountPath\\\":\\\"/var/lib/pulp\\\"}\":{\".\":{},\"f:mountPath\":{},\"f:name\":{}}}}},\"f:securityContext\":{\"f:fsGroup\":{},\"f:fsGroupChangePolicy\":{},\"f:runAsUser\":{}},\"f:serviceAccountName\":{},\"f:volumes\":{\"k:{\\\"name\\\":\\\"encryption-key\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}},\"k:{\\\"name\\\":\\\"scratch\\\"}\":{\".\":{},\"f:emptyDir\":{},\"f:name\":{}},\"k:{\\\"name\\\":\\\"settings\\\"}\":{\".\":{},\"f:name\":{},\"f:secret\":{\"f:items\":{},\"f:secretName\":{}}}}}}}}"
    manager: bowline
    operation: Apply
    time: "2026-12-25T15:04:20Z"
  name: packages-worker
  namespace: pulp
  ownerReferences:
  - apiVersion: repo-manager.pulpproject.org/v1
    controller: true
    kind: Pulp
    name: packages
    uid: 2640081e-67d8-4db8-9757-133a6d8148fe
  uid: 08e59b59-34ee-41ea-bf31-5494feeb6ac0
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
        bowline.dev/pulp-inputs: 58aca7b1bb313993272d1fe0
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
  - lastTransitionTime: "2026-12-25T15:04:21Z"
    lastUpdateTime: "2026-12-25T15:04:21Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:04:20Z"
    lastUpdateTime: "2026-12-25T15:04:21Z"
    message: ReplicaSet "packages-worker-869ffc8874" has successfully progressed.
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
    bowline.dev/managed: "{\"applied\":\"b13840e4765fc29c\",\"object\":\"pulp/packages-api\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:20Z"
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6dfc856b9b
    pulp_cr: packages
  name: packages-api-6dfc856b9b
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-api
    uid: 3ddb836a-7035-4d6b-8c29-3db10259254d
  uid: c948dabd-603e-4abe-9993-696983dff55a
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
      pod-template-hash: 6dfc856b9b
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: eadcc879cac1b7d12da97eb0
      labels:
        app: pulp-api
        app.kubernetes.io/component: api
        app.kubernetes.io/instance: pulp-api-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-api
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 6dfc856b9b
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
    bowline.dev/managed: "{\"applied\":\"a27fd4b0cf26b985\",\"object\":\"pulp/packages-content\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:20Z"
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 597c77cd7c
    pulp_cr: packages
  name: packages-content-597c77cd7c
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-content
    uid: ab601bae-f6a9-4798-8c23-d52554c5e494
  uid: ba99133c-c0a7-46ea-809a-8dc5390e19e4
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
      pod-template-hash: 597c77cd7c
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 58aca7b1bb313993272d1fe0
      labels:
        app: pulp-content
        app.kubernetes.io/component: content
        app.kubernetes.io/instance: pulp-content-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-content
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 597c77cd7c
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
    bowline.dev/managed: "{\"applied\":\"eb22d3b8086f5fb9\",\"object\":\"pulp/packages-web\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:20Z"
  generation: 1
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 555fdbd6cd
    pulp_cr: packages
  name: packages-web-555fdbd6cd
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-web
    uid: 1bab1f67-ffe4-40b7-9455-e9e1f60b3560
  uid: 76ef0d4b-8945-413d-b666-92ccc7871395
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
      pod-template-hash: 555fdbd6cd
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: cc8914ec2004ca6b201896b3
      labels:
        app: pulp-web
        app.kubernetes.io/component: web
        app.kubernetes.io/instance: pulp-web-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-web
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 555fdbd6cd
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
    bowline.dev/managed: "{\"applied\":\"ea32f979fd724460\",\"object\":\"pulp/packages-worker\",\"owner\":\"Pulp.repo-manager.pulpproject.org/pulp/packages\"}"
    bowline.dev/rollout: managed
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T15:04:20Z"
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 869ffc8874
    pulp_cr: packages
  name: packages-worker-869ffc8874
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: packages-worker
    uid: 08e59b59-34ee-41ea-bf31-5494feeb6ac0
  uid: 822836f4-79eb-4a24-9054-f019fe69ec7f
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
      pod-template-hash: 869ffc8874
      pulp_cr: packages
  template:
    metadata:
      annotations:
        bowline.dev/pulp-inputs: 58aca7b1bb313993272d1fe0
      labels:
        app: pulp-worker
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: pulp-worker-packages
        app.kubernetes.io/managed-by: pulp-operator
        app.kubernetes.io/name: pulp-worker
        app.kubernetes.io/part-of: pulp
        pod-template-hash: 869ffc8874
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
    bowline.dev/pulp-inputs: eadcc879cac1b7d12da97eb0
  creationTimestamp: "2026-12-25T15:04:20Z"
  generateName: packages-api-6dfc856b9b-
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6dfc856b9b
    pulp_cr: packages
  name: packages-api-6dfc856b9b-q7pfc
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-api-6dfc856b9b
    uid: c948dabd-603e-4abe-9993-696983dff55a
  uid: ad845d1a-67c1-441c-af18-f3856ebb5a66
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
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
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
        startedAt: "2026-12-25T15:04:20Z"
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
        finishedAt: "2026-12-25T15:04:20Z"
        reason: Completed
        startedAt: "2026-12-25T15:04:20Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T15:04:20Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: eadcc879cac1b7d12da97eb0
  creationTimestamp: "2026-12-25T15:04:20Z"
  generateName: packages-api-6dfc856b9b-
  generation: 1
  labels:
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 6dfc856b9b
    pulp_cr: packages
  name: packages-api-6dfc856b9b-zbjxh
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-api-6dfc856b9b
    uid: c948dabd-603e-4abe-9993-696983dff55a
  uid: 9c9e7c67-9782-45fb-aad6-8e5dab9c2311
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
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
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
        startedAt: "2026-12-25T15:04:20Z"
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
        finishedAt: "2026-12-25T15:04:20Z"
        reason: Completed
        startedAt: "2026-12-25T15:04:20Z"
  phase: Running
  qosClass: Burstable
  startTime: "2026-12-25T15:04:20Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 58aca7b1bb313993272d1fe0
  creationTimestamp: "2026-12-25T15:04:20Z"
  generateName: packages-content-597c77cd7c-
  generation: 1
  labels:
    app: pulp-content
    app.kubernetes.io/component: content
    app.kubernetes.io/instance: pulp-content-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-content
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 597c77cd7c
    pulp_cr: packages
  name: packages-content-597c77cd7c-plnwp
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-content-597c77cd7c
    uid: ba99133c-c0a7-46ea-809a-8dc5390e19e4
  uid: 8e1ad59c-e983-47a7-8fce-6a945e8f447b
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
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:21Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:21Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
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
        startedAt: "2026-12-25T15:04:21Z"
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
        finishedAt: "2026-12-25T15:04:21Z"
        reason: Completed
        startedAt: "2026-12-25T15:04:21Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:20Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T15:04:18Z"
  generateName: packages-pulpcore-migration-620e6d40-
  generation: 1
  labels:
    app.kubernetes.io/component: migration
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: ee6f0045-3767-4e3a-9727-abbf78ba9f42
    batch.kubernetes.io/job-name: packages-pulpcore-migration-620e6d40
    controller-uid: ee6f0045-3767-4e3a-9727-abbf78ba9f42
    job-name: packages-pulpcore-migration-620e6d40
    pulp_cr: packages
  name: packages-pulpcore-migration-620e6d40-l7j8n
  namespace: pulp
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: packages-pulpcore-migration-620e6d40
    uid: ee6f0045-3767-4e3a-9727-abbf78ba9f42
  uid: ae1296aa-251e-412f-ac34-f781b37897da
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
    lastTransitionTime: "2026-12-25T15:04:18Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:18Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:18Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:18Z"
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
        finishedAt: "2026-12-25T15:04:19Z"
        reason: Completed
        startedAt: "2026-12-25T15:04:19Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:18Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T15:04:21Z"
  generateName: packages-reset-admin-password-782ba964-
  generation: 1
  labels:
    app.kubernetes.io/component: reset-admin-password
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/part-of: pulp
    batch.kubernetes.io/controller-uid: 9229ebc6-1cf8-4fa2-9dd7-d29f289412d1
    batch.kubernetes.io/job-name: packages-reset-admin-password-782ba964
    controller-uid: 9229ebc6-1cf8-4fa2-9dd7-d29f289412d1
    job-name: packages-reset-admin-password-782ba964
    pulp_cr: packages
  name: packages-reset-admin-password-782ba964-j69gl
  namespace: pulp
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: packages-reset-admin-password-782ba964
    uid: 9229ebc6-1cf8-4fa2-9dd7-d29f289412d1
  uid: bf9e6e72-d900-4c14-9aa4-27a49bc80d4f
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
    lastTransitionTime: "2026-12-25T15:04:21Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:21Z"
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:21Z"
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:21Z"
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
        finishedAt: "2026-12-25T15:04:21Z"
        reason: Completed
        startedAt: "2026-12-25T15:04:21Z"
  phase: Succeeded
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:21Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: cc8914ec2004ca6b201896b3
  creationTimestamp: "2026-12-25T15:04:20Z"
  generateName: packages-web-555fdbd6cd-
  generation: 1
  labels:
    app: pulp-web
    app.kubernetes.io/component: web
    app.kubernetes.io/instance: pulp-web-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-web
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 555fdbd6cd
    pulp_cr: packages
  name: packages-web-555fdbd6cd-nmrw4
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-web-555fdbd6cd
    uid: 76ef0d4b-8945-413d-b666-92ccc7871395
  uid: 1026c858-3f10-4cb4-871b-519797b98905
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
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:21Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:21Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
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
        startedAt: "2026-12-25T15:04:21Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:20Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    bowline.dev/pulp-inputs: 58aca7b1bb313993272d1fe0
  creationTimestamp: "2026-12-25T15:04:20Z"
  generateName: packages-worker-869ffc8874-
  generation: 1
  labels:
    app: pulp-worker
    app.kubernetes.io/component: worker
    app.kubernetes.io/instance: pulp-worker-packages
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-worker
    app.kubernetes.io/part-of: pulp
    pod-template-hash: 869ffc8874
    pulp_cr: packages
  name: packages-worker-869ffc8874-88ckl
  namespace: pulp
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: packages-worker-869ffc8874
    uid: 822836f4-79eb-4a24-9054-f019fe69ec7f
  uid: fcedf7bb-8e6d-49a5-9b3f-bbabe150125d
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
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T15:04:20Z"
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
        startedAt: "2026-12-25T15:04:20Z"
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
        finishedAt: "2026-12-25T15:04:20Z"
        reason: Completed
        startedAt: "2026-12-25T15:04:20Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2026-12-25T15:04:20Z"
