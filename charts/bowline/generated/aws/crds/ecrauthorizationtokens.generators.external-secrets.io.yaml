# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 4a3dd8adc833452f
    helm.sh/resource-policy: keep
  name: ecrauthorizationtokens.generators.external-secrets.io
spec:
  group: generators.external-secrets.io
  names:
    categories:
    - external-secrets
    kind: ECRAuthorizationToken
    plural: ecrauthorizationtokens
    singular: ecrauthorizationtoken
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          Gets a login for ECR, under the keys username, password, proxy_endpoint and expires_at. It is
          replaced when half its life has passed.
        properties:
          spec:
            description: |-
              Gets a login for ECR, under the keys username, password, proxy_endpoint and expires_at. It is
              replaced when half its life has passed.
            properties:
              auth:
                description: |-
                  How to log in. Default: as Bowline, which only a ClusterGenerator may, or a namespace that
                  the installer has listed.
                nullable: true
                properties:
                  jwt:
                    description: The role of a ServiceAccount's annotation eks.amazonaws.com/role-arn.
                    nullable: true
                    properties:
                      serviceAccountRef:
                        description: The ServiceAccount.
                        nullable: true
                        properties:
                          audiences:
                            description: The audiences of its token, beside those that the login asks for.
                            items:
                              type: string
                            nullable: true
                            type: array
                          name:
                            description: The ServiceAccount's name.
                            type: string
                          namespace:
                            description: |-
                              Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                              each ExternalSecret.
                            nullable: true
                            type: string
                        required:
                        - name
                        type: object
                    type: object
                  secretRef:
                    description: Keys in a Secret.
                    nullable: true
                    properties:
                      accessKeyIDSecretRef:
                        description: The access key's ID.
                        properties:
                          key:
                            description: The key in it.
                            nullable: true
                            type: string
                          name:
                            description: The Secret's name.
                            nullable: true
                            type: string
                          namespace:
                            description: |-
                              Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                              each ExternalSecret.
                            nullable: true
                            type: string
                        type: object
                      secretAccessKeySecretRef:
                        description: The secret access key.
                        properties:
                          key:
                            description: The key in it.
                            nullable: true
                            type: string
                          name:
                            description: The Secret's name.
                            nullable: true
                            type: string
                          namespace:
                            description: |-
                              Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                              each ExternalSecret.
                            nullable: true
                            type: string
                        type: object
                      sessionTokenSecretRef:
                        description: The session token of temporary keys.
                        nullable: true
                        properties:
                          key:
                            description: The key in it.
                            nullable: true
                            type: string
                          name:
                            description: The Secret's name.
                            nullable: true
                            type: string
                          namespace:
                            description: |-
                              Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                              each ExternalSecret.
                            nullable: true
                            type: string
                        type: object
                    required:
                    - accessKeyIDSecretRef
                    - secretAccessKeySecretRef
                    type: object
                type: object
              region:
                description: "Such as eu-west-1. Default: Bowline's AWS_REGION."
                nullable: true
                type: string
              role:
                description: A role to assume after that.
                nullable: true
                type: string
              scope:
                description: private (default) or public.
                nullable: true
                type: string
            type: object
        type: object
    served: true
    storage: true
