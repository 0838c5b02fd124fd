apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata: {name: ENGINE-steady}
spec:
  serverRef: {name: ENGINE, namespace: databases}
  databaseName: steady
  deletionPolicy: Delete
  rotation: {interval: 720h, minOverlap: 0s}
  target:
    labels: {team: shop}
    template: {DATABASE_URL: "{{ .uri }}"}
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata: {name: ENGINE-overlap}
spec:
  serverRef: {name: ENGINE, namespace: databases}
  users:
    - {name: reports, access: ReadOnly}
    - {name: importer, access: ReadWrite}
  rotation: {interval: 720h, minOverlap: 0s}
---
# The password reaches its consumers through another Secret.
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata: {name: ENGINE-env}
spec:
  sources: [{name: ENGINE-overlap, keys: {password: PASSWORD}}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ENGINE-overlap
  annotations: {bowline.dev/rollout: auto}
spec:
  selector: {matchLabels: {app: ENGINE}}
  template:
    metadata: {labels: {app: ENGINE}}
    spec:
      containers: [{name: app, image: app, envFrom: [{secretRef: {name: ENGINE-env}}]}]
---
# Nothing restarts this one, so it holds the rotation in its overlap.
apiVersion: v1
kind: Pod
metadata: {name: ENGINE-holder}
spec:
  containers: [{name: app, image: app, envFrom: [{secretRef: {name: ENGINE-env}}]}]
