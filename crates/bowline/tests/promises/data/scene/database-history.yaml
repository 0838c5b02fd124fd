apiVersion: v1
kind: Secret
metadata: {name: extra}
stringData: {colour: blue}
---
# It will drop one credential and keep the other.
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata: {name: mixed}
spec:
  sources:
    - {name: postgres-steady, keys: {password: KEPT}}
    - {name: mysql-steady, keys: {password: DROPPED}}
---
apiVersion: bowline.dev/v1alpha1
kind: DatabaseClaim
metadata: {name: overdue}
spec:
  serverRef: {name: postgres, namespace: databases}
  rotation: {minOverlap: 0s, deadline: 0s}
---
apiVersion: v1
kind: Pod
metadata: {name: overdue-holder}
spec:
  containers: [{name: app, image: app, envFrom: [{secretRef: {name: overdue}}]}]
