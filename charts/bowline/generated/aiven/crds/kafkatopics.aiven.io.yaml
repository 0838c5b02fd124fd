# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: a779377b044e0e63
    helm.sh/resource-policy: keep
  name: kafkatopics.aiven.io
spec:
  group: aiven.io
  names:
    categories:
    - aiven
    kind: KafkaTopic
    plural: kafkatopics
    singular: kafkatopic
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.serviceName
      name: Service Name
      type: string
    - jsonPath: .spec.project
      name: Project
      type: string
    - jsonPath: .spec.partitions
      name: Partitions
      type: string
    - jsonPath: .spec.replication
      name: Replication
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
        description: A topic in a Kafka service.
        properties:
          spec:
            description: A topic in a Kafka service.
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
              config:
                description: >-
                  Kafka's settings under Aiven's names, such as retention_ms. Those left out are
                  left alone.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              partitions:
                description: The number of partitions. It can only grow.
                format: int64
                maximum: 1000000.0
                minimum: 1.0
                type: integer
                x-kubernetes-validations:
                - message: Kafka cannot remove partitions; create another topic instead
                  rule: self >= oldSelf
              project:
                description: The Aiven project. Immutable.
                maxLength: 63
                pattern: ^[a-zA-Z0-9_-]+$
                type: string
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              replication:
                description: The number of copies of each partition.
                format: int64
                minimum: 2.0
                type: integer
              serviceName:
                description: The service's name at Aiven. It need not have a Kubernetes object. Immutable.
                maxLength: 63
                pattern: ^[a-z][-a-z0-9]+$
                type: string
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              tags:
                description: |-
                  The topic's tags. An empty list clears them, as does removing this field. If it was never
                  set, they are left alone.
                items:
                  properties:
                    key:
                      description: The tag's name.
                      maxLength: 64
                      minLength: 1
                      type: string
                    value:
                      description: The tag's value.
                      maxLength: 256
                      type: string
                  required:
                  - key
                  type: object
                type: array
              termination_protection:
                description: Refuse to delete this object. Aiven's console can still delete the topic.
                type: boolean
              topicName:
                description: "The topic's name. Default: the object's name. Immutable."
                maxLength: 249
                minLength: 1
                type: string
            required:
            - partitions
            - project
            - replication
            - serviceName
            type: object
            x-kubernetes-validations:
            - message: topicName cannot be changed, added or removed; create another object instead
              rule: >-
                has(self.topicName) == has(oldSelf.topicName) && (!has(self.topicName) ||
                self.topicName == oldSelf.topicName)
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
                description: CONFIGURING, ACTIVE or DELETING.
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
