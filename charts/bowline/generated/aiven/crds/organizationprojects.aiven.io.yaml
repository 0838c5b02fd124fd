# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: ab41f75e50f0c9e3
    helm.sh/resource-policy: keep
  name: organizationprojects.aiven.io
spec:
  group: aiven.io
  names:
    categories:
    - aiven
    kind: OrganizationProject
    plural: organizationprojects
    singular: organizationproject
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.organizationId
      name: Organization
      type: string
    - jsonPath: .spec.projectId
      name: Project
      type: string
    - jsonPath: .spec.parentId
      name: Parent
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A project in an organization, and a Secret with its CA certificate.
        properties:
          spec:
            description: A project in an organization, and a Secret with its CA certificate.
            properties:
              authSecretRef:
                description: >-
                  The Secret, in this namespace, that holds the Aiven token. The operator's
                  DEFAULT_AIVEN_TOKEN wins over it.
                properties:
                  key:
                    description: The key that holds the token.
                    minLength: 1
                    type: string
                  name:
                    description: The Secret's name.
                    minLength: 1
                    type: string
                required:
                - key
                - name
                type: object
              basePort:
                description: "The first port of its services. Default: Aiven chooses."
                format: int64
                maximum: 30000.0
                minimum: 10000.0
                type: integer
              billingGroupId:
                description: The id of the billing group that pays for it.
                minLength: 1
                type: string
              connInfoSecretTarget:
                description: |-
                  The Secret with the connection details. Default: one with this object's name. An existing
                  one that nobody controls is taken over, and keeps its other keys.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations to set on the Secret. Those that others set survive.
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels to set on the Secret. Those that others set survive.
                    type: object
                  name:
                    description: The Secret's name. Immutable.
                    type: string
                    x-kubernetes-validations:
                    - message: cannot be changed; create another object instead
                      rule: self == oldSelf
                  prefix:
                    description: "Goes in front of each key. Default: the kind in upper case, and an underscore."
                    type: string
                required:
                - name
                type: object
              connInfoSecretTargetDisabled:
                description: Publish no Secret. It can only be set when the object is created.
                type: boolean
              organizationId:
                description: The organization's id. Immutable.
                minLength: 1
                type: string
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              parentId:
                description: The id of the organization or organizational unit that holds the project.
                minLength: 1
                type: string
              projectId:
                description: The project's name. Immutable.
                maxLength: 63
                pattern: ^[a-zA-Z0-9_-]+$
                type: string
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              tags:
                additionalProperties:
                  type: string
                description: |-
                  Its tags. An empty map clears them, as does removing this field. If it was never set, they
                  are left alone.
                type: object
              technicalEmails:
                description: >-
                  Who gets technical notices. Left out, they are left alone; an empty list clears
                  them.
                items:
                  maxLength: 254
                  type: string
                maxItems: 10
                type: array
            required:
            - billingGroupId
            - organizationId
            - parentId
            - projectId
            type: object
            x-kubernetes-validations:
            - message: >-
                connInfoSecretTargetDisabled cannot be changed, added or removed; create
                another object instead
              rule: >-
                has(self.connInfoSecretTargetDisabled) ==
                has(oldSelf.connInfoSecretTargetDisabled) && (!has(self.connInfoSecretTargetDisabled) ||
                self.connInfoSecretTargetDisabled == oldSelf.connInfoSecretTargetDisabled)
          status:
            description: What Bowline last saw.
            properties:
              conditions:
                description: >-
                  Ready, and aiven-operator's Initialized, Running and Error. Drifted lists
                  differences that are left as they are.
                items:
                  description: >-
                    Condition contains details for one aspect of the current state of this API
                    Resource.
                  properties:
                    lastTransitionTime:
                      description: >-
                        lastTransitionTime is the last time the condition transitioned from one status
                        to another. This should be when the underlying condition changed.  If that is not
                        known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: >-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      type: string
                    observedGeneration:
                      description: >-
                        observedGeneration represents the .metadata.generation that the condition was
                        set based upon. For instance, if .metadata.generation is currently 12, but the
                        .status.conditions[x].observedGeneration is 9, the condition is out of date with
                        respect to the current state of the instance.
                      format: int64
                      type: integer
                    reason:
                      description: >-
                        reason contains a programmatic identifier indicating the reason for the
                        condition's last transition. Producers of specific condition types may define expected
                        values and meanings for this field, and whether the values are considered a
                        guaranteed API. The value should be a CamelCase string. This field may not be empty.
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
