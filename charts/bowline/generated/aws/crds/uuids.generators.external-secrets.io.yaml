# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 4b93c24aad66fff9
    helm.sh/resource-policy: keep
  name: uuids.generators.external-secrets.io
spec:
  group: generators.external-secrets.io
  names:
    categories:
    - external-secrets
    kind: UUID
    plural: uuids
    singular: uuid
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Makes a random UUID, under the key uuid.
        properties:
          spec:
            description: Makes a random UUID, under the key uuid.
            type: object
        type: object
    served: true
    storage: true
