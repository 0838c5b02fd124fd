# Pulp with a database and a cache that Bowline runs. Needs `bowline run --modules pulp`.
# Name a storage class of your cluster. Pods on several nodes need one that gives ReadWriteMany.
apiVersion: repo-manager.pulpproject.org/v1
kind: Pulp
metadata: {name: pulp}
spec:
  cache: {enabled: true}
  file_storage_storage_class: standard
  file_storage_access_mode: ReadWriteMany
  file_storage_size: 10Gi
  pulp_settings: {analytics: false}
