apiVersion: v1
kind: Secret
metadata: {name: TITLE-database}
stringData:
  POSTGRES_HOST: db.example.com
  POSTGRES_PORT: "5432"
  POSTGRES_USERNAME: pulp
  POSTGRES_PASSWORD: kept
  POSTGRES_DB_NAME: pulp
  POSTGRES_SSLMODE: prefer
---
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata: {name: TITLE}
spec:
  image: example.com/pulp
  image_version: "3.80"
  database: {external_db_secret: TITLE-database}
  file_storage_storage_class: standard
  file_storage_access_mode: ReadWriteMany
  file_storage_size: 1Gi
  content: {hpa: {enabled: true, max_replicas: 2}}
