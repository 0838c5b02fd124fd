# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: a8a831c04324c1cb
    helm.sh/resource-policy: keep
  name: pulprestores.repo-manager.pulpproject.org
spec:
  group: repo-manager.pulpproject.org
  names:
    categories:
    - bowline
    kind: PulpRestore
    plural: pulprestores
    singular: pulprestore
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: One restore of a backup.
        properties:
          spec:
            description: One restore of a backup.
            properties:
              backup_dir:
                description: "The backup's folder on it. Default: the PulpBackup's."
                type: string
              backup_name:
                description: The PulpBackup. It need not exist if backup_dir is set.
                type: string
              backup_pvc:
                description: "The claim that holds the backup. Default: the PulpBackup's."
                type: string
              deployment_name:
                description: |-
                  The Pulp to restore into. It is made from the backup if it does not exist. Default: the name
                  that it had.
                type: string
              image:
                description: |-
                  An image with python3, with its tag, which checks the backup. Default: that of the Pulp, or
                  Pulp's pulp-minimal.
                type: string
              image_pull_secrets:
                description: The names of Secrets to pull it with.
                items:
                  type: string
                type: array
              keep_replicas:
                description: "Gives a new Pulp the numbers of pods that it had. Default: one of each."
                type: boolean
            type: object
          status:
            nullable: true
            properties:
              conditions:
                description: Ready and RestoreComplete.
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      format: int64
                      type: integer
                    reason:
                      type: string
                    status:
                      type: string
                    type:
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
              postgres_secret:
                description: The Secret of the database that was restored into.
                type: string
            type: object
        required:
        - spec
        title: PulpRestore
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1beta2
    schema:
      openAPIV3Schema:
        description: One restore of a backup.
        properties:
          spec:
            description: One restore of a backup.
            properties:
              backup_dir:
                description: "The backup's folder on it. Default: the PulpBackup's."
                type: string
              backup_name:
                description: The PulpBackup. It need not exist if backup_dir is set.
                type: string
              backup_pvc:
                description: "The claim that holds the backup. Default: the PulpBackup's."
                type: string
              deployment_name:
                description: |-
                  The Pulp to restore into. It is made from the backup if it does not exist. Default: the name
                  that it had.
                type: string
              image:
                description: |-
                  An image with python3, with its tag, which checks the backup. Default: that of the Pulp, or
                  Pulp's pulp-minimal.
                type: string
              image_pull_secrets:
                description: The names of Secrets to pull it with.
                items:
                  type: string
                type: array
              keep_replicas:
                description: "Gives a new Pulp the numbers of pods that it had. Default: one of each."
                type: boolean
            type: object
          status:
            nullable: true
            properties:
              conditions:
                description: Ready and RestoreComplete.
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      format: int64
                      type: integer
                    reason:
                      type: string
                    status:
                      type: string
                    type:
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
              postgres_secret:
                description: The Secret of the database that was restored into.
                type: string
            type: object
        required:
        - spec
        title: PulpRestore
        type: object
    served: true
    storage: false
    subresources:
      status: {}
