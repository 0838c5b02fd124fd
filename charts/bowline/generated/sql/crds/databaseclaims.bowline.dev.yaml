# Written by `cargo xtask generate`. Do not edit.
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
