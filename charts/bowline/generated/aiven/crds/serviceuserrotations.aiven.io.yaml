# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 1d79d3b0c22d27ef
    helm.sh/resource-policy: keep
  name: serviceuserrotations.aiven.io
spec:
  group: aiven.io
  names:
    categories:
    - aiven
    kind: ServiceUserRotation
    plural: serviceuserrotations
    singular: serviceuserrotation
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.serviceName
      name: Service Name
      type: string
    - jsonPath: .spec.project
      name: Project
      type: string
    - jsonPath: .spec.rotationInterval
      name: Interval
      type: string
    - jsonPath: .status.conditions[?(@.type=="Rotation")].reason
      name: Rotation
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
        description: |-
          Publishes two service users in turn, each time with a new password. A user's password is not
          replaced while a Pod may still hold it.
        properties:
          spec:
            description: |-
              Publishes two service users in turn, each time with a new password. A user's password is not
              replaced while a Pod may still hold it.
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
                x-kubernetes-validations:
                - message: prefix cannot be changed
                  rule: >-
                    has(self.prefix) == has(oldSelf.prefix) && (!has(self.prefix) || self.prefix ==
                    oldSelf.prefix)
              connInfoSecretTargetDisabled:
                description: Publish no Secret. It can only be set when the object is created.
                type: boolean
              project:
                description: The Aiven project. Immutable.
                maxLength: 63
                pattern: ^[a-zA-Z0-9_-]+$
                type: string
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              rotationInterval:
                description: The time from one rotation to the next, such as 720h. At least 1h.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: write a duration of 1h or more, such as 720h
                  rule: duration(self) >= duration('1h')
              serviceName:
                description: The service's name at Aiven. It need not have a Kubernetes object. Immutable.
                maxLength: 63
                pattern: ^[a-z][-a-z0-9]+$
                type: string
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              usernames:
                description: Two users that exist. They are never created or deleted. Immutable.
                items:
                  maxLength: 64
                  minLength: 1
                  type: string
                maxItems: 2
                minItems: 2
                type: array
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
                - message: name two different users, neither of them avnadmin
                  rule: size(self) != 2 || (self[0] != self[1] && !('avnadmin' in self))
            required:
            - project
            - rotationInterval
            - serviceName
            - usernames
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
