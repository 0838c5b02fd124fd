# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 866ce297c7d4cea9
    helm.sh/resource-policy: keep
  name: projects.aiven.io
spec:
  group: aiven.io
  names:
    categories:
    - aiven
    kind: Project
    plural: projects
    singular: project
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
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
        description: An Aiven project, named as the object is, and a Secret with its CA certificate.
        properties:
          spec:
            description: An Aiven project, named as the object is, and a Secret with its CA certificate.
            properties:
              accountId:
                description: The account that the project belongs to.
                maxLength: 32
                type: string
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
              billingAddress:
                description: The name and address on invoices.
                maxLength: 1000
                type: string
              billingCurrency:
                description: The currency of invoices.
                enum:
                - AUD
                - CAD
                - CHF
                - DKK
                - EUR
                - GBP
                - NOK
                - SEK
                - USD
                type: string
              billingEmails:
                description: Who gets invoices.
                items:
                  type: string
                maxItems: 10
                type: array
              billingExtraText:
                description: More text for invoices, such as a cost centre.
                maxLength: 1000
                type: string
              billingGroupId:
                description: The billing group that a new project joins. Immutable.
                maxLength: 36
                minLength: 36
                type: string
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              cardId:
                description: "The credit card: its id, or its last four digits."
                maxLength: 64
                type: string
              cloud:
                description: The default cloud of new services.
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
              copyFromProject:
                description: The project whose settings a new project copies. Immutable.
                maxLength: 63
                type: string
                x-kubernetes-validations:
                - message: cannot be changed; create another object instead
                  rule: self == oldSelf
              countryCode:
                description: The two-letter code of the billing country.
                maxLength: 2
                minLength: 2
                type: string
              tags:
                additionalProperties:
                  type: string
                description: All of the project's tags.
                type: object
              technicalEmails:
                description: Who gets technical notices.
                items:
                  type: string
                maxItems: 10
                type: array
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
              availableCredits:
                description: The credits that are left.
                type: string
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
              country:
                description: The billing country.
                type: string
              estimatedBalance:
                description: The cost that has not been invoiced.
                type: string
              paymentMethod:
                description: How invoices are paid.
                type: string
              vatId:
                description: The VAT number.
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
