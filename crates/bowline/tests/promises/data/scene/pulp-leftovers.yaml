# A part of what pulp-operator leaves behind, for the Pulp in pulp-small.yaml.
apiVersion: v1
kind: Secret
metadata: {name: inherited-server, labels: {pulp_cr: inherited, app.kubernetes.io/part-of: pulp, app.kubernetes.io/managed-by: pulp-operator}}
stringData:
  settings.py: |
    DATABASES = {'default': {
      'HOST': 'db.example.com', 'PORT': '5432', 'NAME': 'pulp', 'USER': 'pulp', 'PASSWORD': 'kept',
      'OPTIONS': {'sslmode': 'prefer'},
    }}
    TOKEN_SERVER = "http://inherited-api-svc.pulp.svc.cluster.local:24817/token/"
    SECRET_KEY = "django"
---
apiVersion: v1
kind: Secret
metadata: {name: inherited-secret-key, labels: {pulp_cr: inherited, app.kubernetes.io/part-of: pulp, app.kubernetes.io/managed-by: pulp-operator}}
stringData:
  secret_key: django
---
apiVersion: v1
kind: Secret
metadata: {name: inherited-admin-password, labels: {pulp_cr: inherited, app.kubernetes.io/part-of: pulp, app.kubernetes.io/managed-by: pulp-operator}}
stringData:
  password: admin
---
apiVersion: v1
kind: Secret
metadata: {name: inherited-db-fields-encryption, labels: {pulp_cr: inherited, app.kubernetes.io/part-of: pulp, app.kubernetes.io/managed-by: pulp-operator}}
stringData:
  database_fields.symmetric.key: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: inherited, labels: {pulp_cr: inherited, app.kubernetes.io/part-of: pulp, app.kubernetes.io/managed-by: pulp-operator}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: inherited-file-storage, labels: {pulp_cr: inherited, app.kubernetes.io/part-of: pulp, app.kubernetes.io/managed-by: pulp-operator}}
spec: {storageClassName: standard, accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: inherited-api
  labels: &labels
    app: pulp-api
    app.kubernetes.io/component: api
    app.kubernetes.io/instance: pulp-api-inherited
    app.kubernetes.io/managed-by: pulp-operator
    app.kubernetes.io/name: pulp-api
    app.kubernetes.io/part-of: pulp
    pulp_cr: inherited
spec:
  selector: {matchLabels: *labels}
  template:
    metadata: {labels: *labels}
    spec:
      serviceAccountName: inherited
      volumes:
        - {name: settings, secret: {secretName: inherited-server}}
        - {name: files, persistentVolumeClaim: {claimName: inherited-file-storage}}
      containers:
        - name: api
          image: example.com/pulp:3.80
          args: [earlier-start]
          volumeMounts: [{name: settings, mountPath: /etc/pulp/settings.py, subPath: settings.py}]
