# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 919f546171cc1eaf
    helm.sh/resource-policy: keep
  name: fakes.generators.external-secrets.io
spec:
  group: generators.external-secrets.io
  names:
    categories:
    - external-secrets
    kind: Fake
    plural: fakes
    singular: fake
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Gives the values that are written in it, for tests.
        properties:
          spec:
            description: Gives the values that are written in it, for tests.
            properties:
              controller:
                description: The class.
                nullable: true
                type: string
              data:
                additionalProperties:
                  type: string
                description: The keys and their values.
                nullable: true
                type: object
            type: object
        type: object
    served: true
    storage: true
