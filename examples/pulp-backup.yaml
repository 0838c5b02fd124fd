# One backup of the Pulp in pulp-quick-start.yaml, on the new claim first-backup-claim.
apiVersion: repo-manager.pulpproject.org/v1
kind: PulpBackup
metadata: {name: first}
spec:
  deployment_name: pulp
  backup_storage_requirements: 20Gi
