# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 590e4c98c1ea3212
    helm.sh/resource-policy: keep
  name: secretmerges.bowline.dev
spec:
  group: bowline.dev
  names:
    categories:
    - bowline
    kind: SecretMerge
    plural: secretmerges
    singular: secretmerge
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .status.secretName
      name: Secret
      type: string
    - jsonPath: .status.keys
      name: Keys
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Keeps one Secret equal to the keys of other Secrets and ConfigMaps.
        properties:
          spec:
            description: Keeps one Secret equal to the keys of other Secrets and ConfigMaps.
            properties:
              onConflict:
                default: Error
                description: |-
                  What to do when sources give different values for one key. Error (the default) keeps the
                  last good Secret, Last lets the later source override, and Concatenate joins the distinct
                  values in order, with a line end between texts, as for a CA bundle.
                enum:
                - Error
                - Last
                - Concatenate
                type: string
              sources:
                description: What to merge, in order.
                items:
                  description: One object by name, or any number by their labels.
                  properties:
                    keys:
                      additionalProperties:
                        maxLength: 253
                        pattern: ^([-._a-zA-Z0-9]|\{key\}|\{name\}|\{namespace\})+$
                        type: string
                      description: |-
                        Output keys by source key; "*" stands for all keys that are not named. An output key may
                        hold {key}, {name} and {namespace}. Default: {"*": "{key}"}.
                      type: object
                    kind:
                      default: Secret
                      description: Secret (the default) or ConfigMap.
                      enum:
                      - Secret
                      - ConfigMap
                      type: string
                    name:
                      description: The object's name.
                      maxLength: 253
                      minLength: 1
                      nullable: true
                      type: string
                    namespace:
                      description: |-
                        Where to look; by default here. With a selector, * stands for any text. An object elsewhere
                        must name this namespace in its annotation bowline.dev/share-with.
                      maxLength: 63
                      nullable: true
                      pattern: ^[-a-z0-9*]*$
                      type: string
                    optional:
                      default: false
                      description: |-
                        Go on without the named object if it is missing or lacks a mapped key, or without the
                        selection if it has become empty.
                      type: boolean
                    selector:
                      description: Takes every object with these labels, in order of namespace and name.
                      nullable: true
                      properties:
                        matchExpressions:
                          description: Further conditions on labels.
                          items:
                            properties:
                              key:
                                description: The label.
                                type: string
                              operator:
                                description: How it is compared with the values.
                                enum:
                                - In
                                - NotIn
                                - Exists
                                - DoesNotExist
                                type: string
                              values:
                                description: The values.
                                items:
                                  type: string
                                type: array
                            required:
                            - key
                            - operator
                            type: object
                            x-kubernetes-validations:
                            - message: an operator that tests for existence takes no values, and every other needs some
                              rule: >-
                                (self.operator in ['Exists', 'DoesNotExist', 'exists', '!']) !=
                                (has(self.values) && size(self.values) > 0)
                          maxItems: 32
                          type: array
                        matchLabels:
                          additionalProperties:
                            type: string
                          description: Labels that must have these values.
                          type: object
                      type: object
                  type: object
                  x-kubernetes-validations:
                  - message: give either name, for one object, or selector, for all that match
                    rule: has(self.name) != has(self.selector)
                  - message: a namespace pattern needs a selector; with name, give one namespace
                    rule: >-
                      has(self.selector) || !has(self.__namespace__) ||
                      !self.__namespace__.contains('*')
                maxItems: 2000
                minItems: 1
                type: array
              target:
                default: {}
                description: The Secret to publish.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations to set on the Secret.
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels to set on the Secret.
                    type: object
                  name:
                    description: "The Secret's name. Default: the object's name."
                    maxLength: 253
                    nullable: true
                    type: string
                    x-kubernetes-validations:
                    - message: use lower-case letters, digits, '-' and '.', with a letter or digit at each end
                      rule: >-
                        self.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$')
                  template:
                    additionalProperties:
                      type: string
                    description: "More keys: Go templates over the produced ones, such as \"{{ .uri }}\"."
                    maxProperties: 100
                    type: object
                  templateOnly:
                    description: Publish only the templated keys.
                    nullable: true
                    type: boolean
                  type:
                    description: "The Secret's type. Default: Opaque."
                    maxLength: 253
                    nullable: true
                    type: string
                    x-kubernetes-validations:
                    - message: Bowline does not publish token Secrets; use Opaque or another type
                      rule: "!(self in ['kubernetes.io/service-account-token', 'bootstrap.kubernetes.io/token'])"
                type: object
                x-kubernetes-validations:
                - message: templateOnly would publish nothing; add a template or remove templateOnly
                  rule: "!has(self.templateOnly) || !self.templateOnly || (has(self.template) && size(self.template) > 0)"
            required:
            - sources
            type: object
          status:
            description: |-
              The status fields that the runtime fills. Flatten it into a kind's status, so that the CRD has
              room for them, and leave it at its default.
            nullable: true
            properties:
              conditions:
                description: Ready, with Reconciling or Stalled while they hold.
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
              installation:
                description: >-
                  The namespace of the installation that serves it, unless the annotation
                  bowline.dev/installation says so.
                nullable: true
                type: string
              keys:
                description: How many keys it has.
                format: uint
                minimum: 0.0
                nullable: true
                type: integer
              moreSources:
                description: How many more sources were read.
                format: uint32
                minimum: 0.0
                nullable: true
                type: integer
              observedGeneration:
                description: The generation that this status describes.
                format: int64
                nullable: true
                type: integer
              secretName:
                description: The Secret that was last published.
                nullable: true
                type: string
              skipped:
                description: The selected or optional sources that were left out, and why.
                items:
                  type: string
                type: array
              sources:
                description: What was read, up to 20 entries, missing ones first.
                items:
                  description: An object or remote system that was read.
                  properties:
                    kind:
                      description: The object's kind, or the name of the remote system.
                      type: string
                    missing:
                      description: It does not exist, or is not shared with the namespace that asked.
                      type: boolean
                    name:
                      description: The object's name, or the remote system's address.
                      type: string
                    namespace:
                      description: The object's namespace.
                      type: string
                    remote:
                      description: It is a remote system.
                      type: boolean
                    via:
                      description: >-
                        The source that refers to this one, as "Kind namespace/name", if the object
                        itself does not.
                      nullable: true
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
            type: object
        required:
        - spec
        title: SecretMerge
        type: object
    served: true
    storage: true
    subresources:
      status: {}
