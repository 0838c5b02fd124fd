# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: f68729281c78c4e6
    helm.sh/resource-policy: keep
  name: sshkeys.generators.external-secrets.io
spec:
  group: generators.external-secrets.io
  names:
    categories:
    - external-secrets
    kind: SSHKey
    plural: sshkeys
    singular: sshkey
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Makes a key pair in OpenSSH's formats, under the keys privateKey and publicKey.
        properties:
          spec:
            description: Makes a key pair in OpenSSH's formats, under the keys privateKey and publicKey.
            properties:
              comment:
                description: The key's comment.
                nullable: true
                type: string
              keySize:
                description: For rsa, 1024 to 8192 bits (default 2048). For ecdsa, 256 (default), 384 or 521.
                format: int32
                nullable: true
                type: integer
              keyType:
                description: "Default: rsa."
                enum:
                - rsa
                - ecdsa
                - ed25519
                - null
                nullable: true
                type: string
            type: object
        type: object
    served: true
    storage: true
