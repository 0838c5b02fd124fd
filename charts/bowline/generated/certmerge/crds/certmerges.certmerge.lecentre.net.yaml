# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: f3a13cd3a2da8273
    helm.sh/resource-policy: keep
  name: certmerges.certmerge.lecentre.net
spec:
  group: certmerge.lecentre.net
  names:
    kind: CertMerge
    plural: certmerges
    singular: certmerge
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .spec.name
      name: Secret
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          Merges TLS Secrets into one Secret, with the keys NAME.crt and NAME.key for
          each.
        properties:
          spec:
            description: >-
              Merges TLS Secrets into one Secret, with the keys NAME.crt and NAME.key for
              each.
            properties:
              name:
                description: The name of the merged Secret.
                maxLength: 253
                minLength: 1
                type: string
              namespace:
                description: >-
                  Its namespace; by default this one. Another needs the operator's
                  --trusted-namespaces.
                nullable: true
                type: string
              secretlist:
                description: Sources by name. One that is missing, or is not a TLS Secret, is skipped.
                items:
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
                maxItems: 2000
                type: array
              selector:
                description: Sources by their labels.
                items:
                  properties:
                    labelselector:
                      description: The labels. Operators are exists, !, in, notin, =, == and !=.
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
                                - in
                                - notin
                                - exists
                                - "!"
                                - "="
                                - ==
                                - "!="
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
                    namespace:
                      description: >-
                        Where to look; by default in every namespace that shares its Secrets with this
                        one.
                      nullable: true
                      type: string
                  required:
                  - labelselector
                  type: object
                maxItems: 100
                type: array
            required:
            - name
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
              items:
                description: The Secrets that are in it, up to 200.
                items:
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
                type: array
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
              skipped:
                description: The sources that were left out, and why.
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
              updatedTimestamp:
                description: When it was last written.
                nullable: true
                type: string
              uptodate:
                description: Whether the merged Secret is current.
                nullable: true
                type: boolean
              version:
                description: How often the merged Secret has been written.
                nullable: true
                type: string
            type: object
        required:
        - spec
        title: CertMerge
        type: object
    served: true
    storage: true
    subresources:
      status: {}
