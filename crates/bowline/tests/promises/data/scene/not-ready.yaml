apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata: {name: waiting}
spec:
  sources: [{name: absent}]
---
apiVersion: repo-manager.pulpproject.org/v1
kind: PulpBackup
metadata: {name: refused}
spec: {}
---
apiVersion: repo-manager.pulpproject.org/v1
kind: PulpRestore
metadata: {name: refused}
spec: {}
