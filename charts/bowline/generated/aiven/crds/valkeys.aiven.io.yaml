# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 880788f02ff23746
    helm.sh/resource-policy: keep
  name: valkeys.aiven.io
spec:
  group: aiven.io
  names:
    categories:
    - aiven
    kind: Valkey
    plural: valkeys
    singular: valkey
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.project
      name: Project
      type: string
    - jsonPath: .spec.cloudName
      name: Region
      type: string
    - jsonPath: .spec.plan
      name: Plan
      type: string
    - jsonPath: .status.state
      name: State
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
        description: A Valkey service at Aiven, named as the object is.
        properties:
          spec:
            description: A Valkey service at Aiven, named as the object is.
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
              cloudName:
                description: The cloud and region, such as google-europe-west1.
                maxLength: 256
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
              disk_space:
                description: |-
                  The size of the disk, such as 90GiB. It is not applied while the service has an autoscaler.
                  A new plan is sent with this size, or the present one if that is larger.
                pattern: (?i)^[1-9][0-9]*(GiB|G)?$
                type: string
              maintenanceWindowDow:
                description: The day on which maintenance may begin.
                enum:
                - monday
                - tuesday
                - wednesday
                - thursday
                - friday
                - saturday
                - sunday
                type: string
              maintenanceWindowTime:
                description: The time at which maintenance may begin, in UTC, such as 23:00:00.
                maxLength: 8
                type: string
              plan:
                description: The plan, such as startup-4.
                maxLength: 128
                type: string
              powered:
                default: true
                description: >-
                  Whether the service runs. Powering off waits for a first backup, and loses a
                  Kafka's topics.
                type: boolean
              project:
                description: The Aiven project. Immutable.
                maxLength: 63
                pattern: ^[a-zA-Z0-9_-]+$
                type: string
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              projectVPCRef:
                description: The ProjectVPC to run in. Removing it moves the service to the public network.
                properties:
                  name:
                    description: The object's name.
                    maxLength: 253
                    minLength: 1
                    type: string
                  namespace:
                    description: >-
                      Its namespace, by default this one. An object elsewhere must name this
                      namespace in its annotation bowline.dev/share-with.
                    maxLength: 63
                    type: string
                required:
                - name
                type: object
              projectVpcId:
                description: >-
                  The id of the VPC to run in. Removing it moves the service to the public
                  network.
                maxLength: 36
                type: string
              serviceIntegrations:
                description: Makes a new service a read replica of another. Immutable.
                items:
                  properties:
                    integrationType:
                      description: Always read_replica.
                      enum:
                      - read_replica
                      maxLength: 64
                      type: string
                    sourceServiceName:
                      description: The service to replicate, in the same project.
                      maxLength: 64
                      minLength: 1
                      type: string
                  required:
                  - integrationType
                  - sourceServiceName
                  type: object
                maxItems: 1
                type: array
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              tags:
                additionalProperties:
                  type: string
                description: |-
                  All of the service's tags. Removing this field clears them. If it was never set, they are
                  left alone.
                type: object
              technicalEmails:
                description: |-
                  Who gets technical notices. Removing this field clears them. If it was never set, they are
                  left alone.
                items:
                  properties:
                    email:
                      description: An email address.
                      pattern: ^[a-zA-Z0-9._%+-]+@[a-zA-Z0-9.-]+\.[a-zA-Z]{2,}$
                      type: string
                  required:
                  - email
                  type: object
                maxItems: 10
                type: array
              terminationProtection:
                description: Refuse to delete the service, here and at Aiven.
                type: boolean
              userConfig:
                description: |-
                  Aiven's options for this type of service. They are passed on as they are, and those left out
                  are left alone. A higher pg_version waits for Aiven's upgrade check, and a failed check is
                  repeated after 30 minutes or an edit.
                type: object
                x-kubernetes-preserve-unknown-fields: true
            required:
            - plan
            - project
            type: object
            x-kubernetes-validations:
            - message: >-
                connInfoSecretTargetDisabled cannot be changed, added or removed; create
                another object instead
              rule: >-
                has(self.connInfoSecretTargetDisabled) ==
                has(oldSelf.connInfoSecretTargetDisabled) && (!has(self.connInfoSecretTargetDisabled) ||
                self.connInfoSecretTargetDisabled == oldSelf.connInfoSecretTargetDisabled)
            - message: set either projectVpcId or projectVPCRef, not both
              rule: "!has(self.projectVPCRef) || !has(self.projectVpcId) || self.projectVpcId == ''"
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
              state:
                description: The service's state at Aiven.
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
