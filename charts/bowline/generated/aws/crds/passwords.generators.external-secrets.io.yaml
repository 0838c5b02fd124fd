# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 4c3418bfa97a2c20
    helm.sh/resource-policy: keep
  name: passwords.generators.external-secrets.io
spec:
  group: generators.external-secrets.io
  names:
    categories:
    - external-secrets
    kind: Password
    plural: passwords
    singular: password
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Makes random passwords.
        properties:
          spec:
            description: Makes random passwords.
            properties:
              allowRepeat:
                description: Lets a character come more than once.
                nullable: true
                type: boolean
              digits:
                description: "How many of them are digits. Default: a quarter."
                format: int32
                nullable: true
                type: integer
              encoding:
                description: "How the password is encoded. Default: raw."
                enum:
                - raw
                - base64
                - base64url
                - base32
                - hex
                - null
                nullable: true
                type: string
              length:
                description: "The number of characters. Default: 24."
                format: int32
                nullable: true
                type: integer
              noUpper:
                description: Leaves out upper-case letters.
                nullable: true
                type: boolean
              secretKeys:
                description: "The keys, of which each gets a password of its own. Default: password."
                items:
                  type: string
                nullable: true
                type: array
              symbolCharacters:
                description: The symbols to choose from.
                nullable: true
                type: string
              symbols:
                description: "How many of them are symbols. Default: a quarter."
                format: int32
                nullable: true
                type: integer
            type: object
        type: object
    served: true
    storage: true
