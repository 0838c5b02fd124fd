# Written by `cargo xtask generate`. Do not edit.
---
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
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 1c9dfceed2a71303
    helm.sh/resource-policy: keep
  name: databaseclaims.bowline.dev
spec:
  group: bowline.dev
  names:
    categories:
    - bowline
    kind: DatabaseClaim
    plural: databaseclaims
    shortNames:
    - dbclaim
    singular: databaseclaim
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.binding.name
      name: Secret
      type: string
    - jsonPath: .status.database
      name: Database
      type: string
    - jsonPath: .status.rotation.phase
      name: Rotation
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A database with its logins, each published as a Secret.
        properties:
          spec:
            description: A database with its logins, each published as a Secret.
            properties:
              adopt:
                description: Take over the database if it exists. The server's allowAdoption must list it.
                nullable: true
                type: boolean
              adoptSecrets:
                description: |-
                  Take over Secrets that have the targets' names, except a server's admin Secret. They keep
                  their other keys, and stay when the claim goes.
                nullable: true
                type: boolean
              connectionLimit:
                description: "How many connections the owner's login may have. Default: no limit."
                format: int32
                maximum: 1000000.0
                minimum: 1.0
                nullable: true
                type: integer
              databaseName:
                description: |-
                  The database's name, exactly as given; not a system database. Default: made from the claim's
                  namespace and name. Immutable.
                maxLength: 64
                minLength: 1
                nullable: true
                type: string
              deletionPolicy:
                description: |-
                  What deleting a claim does to its database. Retain (the default) keeps the data and disables the
                  logins. Delete drops both. Orphan keeps the data, the logins and the Secrets working.
                enum:
                - Retain
                - Delete
                - Orphan
                nullable: true
                type: string
              encoding:
                description: |-
                  PostgreSQL's encoding or MySQL's character set, for a new database. Default: the server's on
                  PostgreSQL, utf8mb4 on MySQL. Immutable.
                maxLength: 64
                minLength: 1
                nullable: true
                type: string
              extensions:
                description: |-
                  PostgreSQL: extensions to create, in this order, before the Secret appears. One that leaves
                  the list is not dropped.
                items:
                  maxLength: 63
                  minLength: 1
                  type: string
                maxItems: 50
                type: array
              icuLocale:
                description: "PostgreSQL: an ICU locale such as de-DE, for a new database. Immutable."
                maxLength: 64
                minLength: 1
                nullable: true
                type: string
              locale:
                description: PostgreSQL's locale or MySQL's collation, for a new database. Immutable.
                maxLength: 64
                minLength: 1
                nullable: true
                type: string
              rotation:
                description: Rotates all passwords, and has the workloads that use them restarted.
                nullable: true
                properties:
                  deadline:
                    description: |-
                      How long consumers have to move on before onDeadline applies. Default: 24h, or minOverlap if
                      that is longer.
                    maxLength: 32
                    nullable: true
                    type: string
                    x-kubernetes-validations:
                    - message: write a duration such as 5m, 12h, 90d or 1d12h
                      rule: self.matches('^([0-9]+d|([0-9]+d)?([0-9]+([.][0-9]+)?(ms|s|m|h))+)$')
                  interval:
                    description: "The greatest age of a password before it is rotated, such as 90d or 12h. Default: only on request."
                    maxLength: 32
                    nullable: true
                    type: string
                    x-kubernetes-validations:
                    - message: write a duration such as 5m, 12h, 90d or 1d12h
                      rule: self.matches('^([0-9]+d|([0-9]+d)?([0-9]+([.][0-9]+)?(ms|s|m|h))+)$')
                  minOverlap:
                    description: |-
                      How long the old passwords work at least once the new ones are published. Default: 5m, or
                      deadline if that is shorter.
                    maxLength: 32
                    nullable: true
                    type: string
                    x-kubernetes-validations:
                    - message: write a duration such as 5m, 12h, 90d or 1d12h
                      rule: self.matches('^([0-9]+d|([0-9]+d)?([0-9]+([.][0-9]+)?(ms|s|m|h))+)$')
                  onDeadline:
                    description: |-
                      What happens when consumers have not moved on by the deadline. Wait (the default) warns and
                      keeps the old passwords working. Revoke retires them.
                    enum:
                    - Wait
                    - Revoke
                    nullable: true
                    type: string
                type: object
              schemas:
                description: |-
                  PostgreSQL: schemas to create before the Secret appears. One that leaves the list is not
                  dropped.
                items:
                  maxLength: 63
                  minLength: 1
                  type: string
                maxItems: 100
                type: array
              serverRef:
                description: The DatabaseServer. Immutable.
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
              target:
                description: The Secret with the owner's login.
                nullable: true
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
              users:
                description: More logins, with fewer rights than the owner's.
                items:
                  description: A further login.
                  properties:
                    access:
                      description: >-
                        ReadOnly reads all tables. ReadWrite also changes their rows. Both cover later
                        tables.
                      enum:
                      - ReadOnly
                      - ReadWrite
                      type: string
                    connectionLimit:
                      description: "How many connections this login may have. Default: no limit."
                      format: int32
                      maximum: 1000000.0
                      minimum: 1.0
                      nullable: true
                      type: integer
                    name:
                      description: Names the user within the claim. Its name on the server is in its Secret.
                      maxLength: 40
                      minLength: 1
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                      x-kubernetes-validations:
                      - message: the owner's login is spec.target; choose another name
                        rule: self != 'owner'
                    target:
                      description: The Secret with this login. Its name defaults to CLAIM-USER.
                      nullable: true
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
                  - access
                  - name
                  type: object
                maxItems: 16
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
            required:
            - serverRef
            type: object
            x-kubernetes-validations:
            - message: serverRef is immutable; create another claim and move the data
              rule: self.serverRef == oldSelf.serverRef
            - message: databaseName is immutable, and cannot be added or removed; create another claim
              rule: "has(self.databaseName) ? has(oldSelf.databaseName) && self.databaseName == oldSelf.databaseName : !has(oldSelf.databaseName)"
            - message: encoding is immutable, and cannot be added or removed; create another claim
              rule: "has(self.encoding) ? has(oldSelf.encoding) && self.encoding == oldSelf.encoding : !has(oldSelf.encoding)"
            - message: locale is immutable, and cannot be added or removed; create another claim
              rule: "has(self.locale) ? has(oldSelf.locale) && self.locale == oldSelf.locale : !has(oldSelf.locale)"
            - message: icuLocale is immutable, and cannot be added or removed; create another claim
              rule: "has(self.icuLocale) ? has(oldSelf.icuLocale) && self.icuLocale == oldSelf.icuLocale : !has(oldSelf.icuLocale)"
          status:
            description: What a claim has got.
            nullable: true
            properties:
              binding:
                description: The owner's Secret, as the Service Binding specification has it.
                nullable: true
                properties:
                  name:
                    description: The Secret's name.
                    type: string
                required:
                - name
                type: object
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
              database:
                description: The database's name.
                nullable: true
                type: string
              installation:
                description: >-
                  The namespace of the installation that serves it, unless the annotation
                  bowline.dev/installation says so.
                nullable: true
                type: string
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
              rotation:
                description: Where rotation stands.
                nullable: true
                properties:
                  blockedBy:
                    description: What keeps the old passwords from being retired, up to 20 entries.
                    items:
                      type: string
                    type: array
                  deadline:
                    description: When onDeadline applies to the rotation that is under way.
                    nullable: true
                    type: string
                  edition:
                    description: The number of the published passwords, which each rotation raises.
                    format: int64
                    type: integer
                  lastRotated:
                    description: When the last finished rotation published its passwords.
                    nullable: true
                    type: string
                  lockedOut:
                    description: What may still hold a password that no longer works, up to 20 entries.
                    items:
                      type: string
                    type: array
                  loginRevocations:
                    additionalProperties:
                      type: string
                    description: >-
                      By login, the last value of the annotation bowline.dev/revoke.LOGIN that was
                      served.
                    type: object
                  nextRotation:
                    description: When the interval starts the next rotation.
                    nullable: true
                    type: string
                  phase:
                    description: Steady, Preparing, Overlap or Retiring.
                    enum:
                    - Steady
                    - Preparing
                    - Overlap
                    - Retiring
                    type: string
                  request:
                    description: The last value of the annotation bowline.dev/rotate that was fully served.
                    nullable: true
                    type: string
                  resumeWith:
                    description: |-
                      While the reason is StaleState: the value of bowline.dev/rotate or bowline.dev/revoke that
                      goes forward.
                    nullable: true
                    type: string
                  revocation:
                    description: The last value of the annotation bowline.dev/revoke that was fully served.
                    nullable: true
                    type: string
                  stillWorking:
                    description: Logins from before an adoption that still work, up to 20 entries.
                    items:
                      type: string
                    type: array
                required:
                - edition
                - phase
                type: object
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
        title: DatabaseClaim
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 788a611f56917368
    helm.sh/resource-policy: keep
  name: databaseservers.bowline.dev
spec:
  group: bowline.dev
  names:
    categories:
    - bowline
    kind: DatabaseServer
    plural: databaseservers
    shortNames:
    - dbserver
    singular: databaseserver
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .spec.engine
      name: Engine
      type: string
    - jsonPath: .status.version
      name: Version
      type: string
    - jsonPath: .spec.host
      name: Host
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          A PostgreSQL, MySQL or MariaDB server on which DatabaseClaims get their
          databases.
        properties:
          spec:
            description: >-
              A PostgreSQL, MySQL or MariaDB server on which DatabaseClaims get their
              databases.
            properties:
              adminRole:
                description: |-
                  PostgreSQL: a role with CREATEDB and CREATEROLE that the admin enters with SET ROLE, so that
                  the admin's user name can change.
                maxLength: 63
                minLength: 1
                nullable: true
                type: string
              allowAdoption:
                description: The existing databases that a claim with `adopt` may take over.
                items:
                  description: Lets claims in one namespace take over one database.
                  properties:
                    database:
                      description: The database's exact name.
                      maxLength: 64
                      minLength: 1
                      type: string
                    fromCluster:
                      description: The id of a lost cluster, whose claim's database may be taken.
                      maxLength: 128
                      minLength: 1
                      nullable: true
                      type: string
                    namespace:
                      description: The claim's namespace.
                      maxLength: 63
                      minLength: 1
                      type: string
                    retireLogins:
                      description: >-
                        Old logins that Bowline may disable once nothing holds them. No other is ever
                        disabled.
                      items:
                        maxLength: 128
                        minLength: 1
                        type: string
                      maxItems: 20
                      type: array
                  required:
                  - database
                  - namespace
                  type: object
                maxItems: 1000
                type: array
              allowedExtensions:
                description: |-
                  PostgreSQL: the extensions that claims may ask for. Default: any that the server trusts.
                  An owner can still create a trusted one itself. An untrusted one that is listed is installed
                  by the admin in the schema `bowline_extensions`, which joins the database's search path
                  unless that is already set.
                items:
                  type: string
                maxItems: 200
                nullable: true
                type: array
              clientEndpoint:
                description: "The address that goes into the claims' Secrets, such as a pooler's. Default: host and port."
                nullable: true
                properties:
                  host:
                    description: A host name or IP address.
                    maxLength: 255
                    minLength: 1
                    type: string
                  port:
                    description: "Default: the server's port."
                    format: int32
                    maximum: 65535.0
                    minimum: 1.0
                    nullable: true
                    type: integer
                required:
                - host
                type: object
              credentialsSecretRef:
                description: The Secret with the admin's user name and password.
                properties:
                  name:
                    description: The Secret's name.
                    maxLength: 253
                    minLength: 1
                    type: string
                  namespace:
                    description: >-
                      Its namespace, by default the server's. A Secret elsewhere must be shared with
                      that one.
                    maxLength: 63
                    nullable: true
                    type: string
                  passwordKey:
                    description: "The key of the password. Default: password."
                    maxLength: 253
                    minLength: 1
                    nullable: true
                    type: string
                  usernameKey:
                    description: "The key of the user name. Default: username."
                    maxLength: 253
                    minLength: 1
                    nullable: true
                    type: string
                required:
                - name
                type: object
              defaultConnectionLimit:
                description: "The connectionLimit of a login whose claim sets none. Default: no limit."
                format: int32
                maximum: 1000000.0
                minimum: 1.0
                nullable: true
                type: integer
              engine:
                description: PostgreSQL, MySQL or MariaDB. Immutable.
                enum:
                - PostgreSQL
                - MySQL
                - MariaDB
                type: string
              host:
                description: >-
                  The primary's host name or IP address. Bowline needs a direct connection, not a
                  pooler.
                maxLength: 255
                minLength: 1
                type: string
              maintenanceDatabase:
                description: "PostgreSQL: the database to which the admin connects. Default: postgres."
                maxLength: 63
                minLength: 1
                nullable: true
                type: string
              maxClaims:
                description: |-
                  How many claims of this cluster may have a database on the server. Retained databases do not
                  count. Default: no limit.
                format: int32
                maximum: 1000000.0
                minimum: 0.0
                nullable: true
                type: integer
              maxConnectionLimit:
                description: |-
                  How many connections all logins of one claim may have together. Logins without a limit share
                  the rest. A claim that asks for more is cut in proportion, and says InvalidSpec. On
                  PostgreSQL it can have twice as many during a rotation. Default: no limit.
                format: int32
                maximum: 1000000.0
                minimum: 1.0
                nullable: true
                type: integer
              passwordFormat:
                description: |-
                  How a new password is sent to the server. Default: Hashed. Plain is for a server that refuses
                  hashes, and can reach its log. MySQL always gets plain passwords, and does not log them.
                enum:
                - Hashed
                - Plain
                nullable: true
                type: string
              port:
                description: "Default: 5432 for PostgreSQL, 3306 for the others."
                format: int32
                maximum: 65535.0
                minimum: 1.0
                nullable: true
                type: integer
              rotation:
                description: |-
                  Rotates the admin's own password, and writes it into the admin's Secret, which must be in
                  this namespace. PostgreSQL has one password for a role, so minOverlap does not apply there.
                nullable: true
                properties:
                  deadline:
                    description: |-
                      How long consumers have to move on before onDeadline applies. Default: 24h, or minOverlap if
                      that is longer.
                    maxLength: 32
                    nullable: true
                    type: string
                    x-kubernetes-validations:
                    - message: write a duration such as 5m, 12h, 90d or 1d12h
                      rule: self.matches('^([0-9]+d|([0-9]+d)?([0-9]+([.][0-9]+)?(ms|s|m|h))+)$')
                  interval:
                    description: "The greatest age of a password before it is rotated, such as 90d or 12h. Default: only on request."
                    maxLength: 32
                    nullable: true
                    type: string
                    x-kubernetes-validations:
                    - message: write a duration such as 5m, 12h, 90d or 1d12h
                      rule: self.matches('^([0-9]+d|([0-9]+d)?([0-9]+([.][0-9]+)?(ms|s|m|h))+)$')
                  minOverlap:
                    description: |-
                      How long the old passwords work at least once the new ones are published. Default: 5m, or
                      deadline if that is shorter.
                    maxLength: 32
                    nullable: true
                    type: string
                    x-kubernetes-validations:
                    - message: write a duration such as 5m, 12h, 90d or 1d12h
                      rule: self.matches('^([0-9]+d|([0-9]+d)?([0-9]+([.][0-9]+)?(ms|s|m|h))+)$')
                  onDeadline:
                    description: |-
                      What happens when consumers have not moved on by the deadline. Wait (the default) warns and
                      keeps the old passwords working. Revoke retires them.
                    enum:
                    - Wait
                    - Revoke
                    nullable: true
                    type: string
                type: object
              tls:
                description: "How Bowline and the applications secure their connections. Default: VerifyFull."
                nullable: true
                properties:
                  caSecretRef:
                    description: |-
                      The CA certificates to trust, which claims get under the key `certificates`. Default: the
                      system's.
                    nullable: true
                    properties:
                      key:
                        description: "Default: ca.crt."
                        maxLength: 253
                        minLength: 1
                        nullable: true
                        type: string
                      name:
                        description: The Secret's name, in the server's namespace.
                        maxLength: 253
                        minLength: 1
                        type: string
                    required:
                    - name
                    type: object
                  mode:
                    description: |-
                      What is checked of the server. VerifyFull (the default) checks the certificate and its name,
                      VerifyCA only the certificate. Require encrypts and checks nothing. Disable does not encrypt.
                    enum:
                    - VerifyFull
                    - VerifyCA
                    - Require
                    - Disable
                    nullable: true
                    type: string
                type: object
                x-kubernetes-validations:
                - message: >-
                    this mode checks no certificate; remove caSecretRef, or use VerifyFull or
                    VerifyCA
                  rule: "!has(self.caSecretRef) || !has(self.mode) || self.mode in ['VerifyFull', 'VerifyCA']"
            required:
            - credentialsSecretRef
            - engine
            - host
            type: object
            x-kubernetes-validations:
            - message: engine is immutable; create another DatabaseServer
              rule: self.engine == oldSelf.engine
            - message: >-
                maintenanceDatabase, adminRole and allowedExtensions are for PostgreSQL; remove
                them
              rule: >-
                self.engine == 'PostgreSQL' || !(has(self.maintenanceDatabase) ||
                has(self.adminRole) || has(self.allowedExtensions))
          status:
            description: Whether the server can be used.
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
              rotation:
                description: Where the rotation of the admin's password stands.
                nullable: true
                properties:
                  blockedBy:
                    description: What keeps the old passwords from being retired, up to 20 entries.
                    items:
                      type: string
                    type: array
                  deadline:
                    description: When onDeadline applies to the rotation that is under way.
                    nullable: true
                    type: string
                  edition:
                    description: The number of the published passwords, which each rotation raises.
                    format: int64
                    type: integer
                  lastRotated:
                    description: When the last finished rotation published its passwords.
                    nullable: true
                    type: string
                  lockedOut:
                    description: What may still hold a password that no longer works, up to 20 entries.
                    items:
                      type: string
                    type: array
                  loginRevocations:
                    additionalProperties:
                      type: string
                    description: >-
                      By login, the last value of the annotation bowline.dev/revoke.LOGIN that was
                      served.
                    type: object
                  nextRotation:
                    description: When the interval starts the next rotation.
                    nullable: true
                    type: string
                  phase:
                    description: Steady, Preparing, Overlap or Retiring.
                    enum:
                    - Steady
                    - Preparing
                    - Overlap
                    - Retiring
                    type: string
                  request:
                    description: The last value of the annotation bowline.dev/rotate that was fully served.
                    nullable: true
                    type: string
                  resumeWith:
                    description: |-
                      While the reason is StaleState: the value of bowline.dev/rotate or bowline.dev/revoke that
                      goes forward.
                    nullable: true
                    type: string
                  revocation:
                    description: The last value of the annotation bowline.dev/revoke that was fully served.
                    nullable: true
                    type: string
                  stillWorking:
                    description: Logins from before an adoption that still work, up to 20 entries.
                    items:
                      type: string
                    type: array
                required:
                - edition
                - phase
                type: object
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
              version:
                description: The version that the server last reported.
                nullable: true
                type: string
            type: object
        required:
        - spec
        title: DatabaseServer
        type: object
    served: true
    storage: true
    subresources:
      status: {}
