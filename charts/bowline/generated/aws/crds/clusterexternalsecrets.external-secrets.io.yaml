# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: e8167dcb8b0446a8
    helm.sh/resource-policy: keep
  name: clusterexternalsecrets.external-secrets.io
spec:
  group: external-secrets.io
  names:
    categories:
    - external-secrets
    kind: ClusterExternalSecret
    plural: clusterexternalsecrets
    shortNames:
    - ces
    singular: clusterexternalsecret
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.externalSecretSpec.secretStoreRef.name
      name: Store
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: Keeps an ExternalSecret in each of many namespaces.
        properties:
          spec:
            description: Keeps an ExternalSecret in each of many namespaces.
            properties:
              externalSecretMetadata:
                description: Their labels and annotations.
                nullable: true
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations.
                    nullable: true
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels.
                    nullable: true
                    type: object
                type: object
              externalSecretName:
                description: "Their name. Default: this object's."
                nullable: true
                type: string
              externalSecretSpec:
                description: The spec of each ExternalSecret.
                properties:
                  data:
                    description: Single keys. They override those of dataFrom.
                    items:
                      properties:
                        remoteRef:
                          description: Its value in the store.
                          properties:
                            conversionStrategy:
                              description: |-
                                What becomes of a character that a Secret's key cannot hold, if there is no rewrite: "_"
                                (Default) or its code as in "_U002f_" (Unicode).
                              enum:
                              - Default
                              - Unicode
                              - null
                              nullable: true
                              type: string
                            decodingStrategy:
                              description: |-
                                How values are decoded. Auto also decodes a password that only looks like base64.
                                Default: None.
                              enum:
                              - None
                              - Base64
                              - Base64URL
                              - Auto
                              - null
                              nullable: true
                              type: string
                            key:
                              description: The secret's name or path in the store.
                              type: string
                            metadataPolicy:
                              description: "Fetch reads the secret's metadata in place of its data. Default: None."
                              enum:
                              - None
                              - Fetch
                              - null
                              nullable: true
                              type: string
                            nullBytePolicy:
                              description: "Fail refuses a value with a null byte. Default: Ignore."
                              enum:
                              - Ignore
                              - Fail
                              - null
                              nullable: true
                              type: string
                            property:
                              description: "One of its keys, or else a gjson path such as db.hosts.0. Default: the whole secret as JSON."
                              nullable: true
                              type: string
                            version:
                              description: "A version, as the store names them. Default: the latest."
                              nullable: true
                              type: string
                          required:
                          - key
                          type: object
                        secretKey:
                          description: The key in the Secret.
                          maxLength: 253
                          minLength: 1
                          pattern: ^[-._a-zA-Z0-9]+$
                          type: string
                        sourceRef:
                          description: Another store than secretStoreRef.
                          nullable: true
                          properties:
                            generatorRef:
                              description: Under dataFrom, a generator that gives the keys in place of a store.
                              nullable: true
                              properties:
                                apiVersion:
                                  description: "Default: generators.external-secrets.io/v1alpha1."
                                  nullable: true
                                  type: string
                                kind:
                                  default: ""
                                  description: Such as Password or ClusterGenerator.
                                  type: string
                                name:
                                  default: ""
                                  description: The generator's name.
                                  type: string
                              type: object
                            storeRef:
                              description: The store of this entry.
                              nullable: true
                              properties:
                                kind:
                                  description: "Default: SecretStore."
                                  enum:
                                  - SecretStore
                                  - ClusterSecretStore
                                  - null
                                  nullable: true
                                  type: string
                                name:
                                  description: The store's name.
                                  nullable: true
                                  type: string
                              type: object
                          type: object
                      required:
                      - remoteRef
                      - secretKey
                      type: object
                    nullable: true
                    type: array
                  dataFrom:
                    description: Sets of keys. A later one overrides an earlier one.
                    items:
                      properties:
                        extract:
                          description: Gives a key for each member of one secret, or of its property.
                          nullable: true
                          properties:
                            conversionStrategy:
                              description: |-
                                What becomes of a character that a Secret's key cannot hold, if there is no rewrite: "_"
                                (Default) or its code as in "_U002f_" (Unicode).
                              enum:
                              - Default
                              - Unicode
                              - null
                              nullable: true
                              type: string
                            decodingStrategy:
                              description: |-
                                How values are decoded. Auto also decodes a password that only looks like base64.
                                Default: None.
                              enum:
                              - None
                              - Base64
                              - Base64URL
                              - Auto
                              - null
                              nullable: true
                              type: string
                            key:
                              description: The secret's name or path in the store.
                              type: string
                            metadataPolicy:
                              description: "Fetch reads the secret's metadata in place of its data. Default: None."
                              enum:
                              - None
                              - Fetch
                              - null
                              nullable: true
                              type: string
                            nullBytePolicy:
                              description: "Fail refuses a value with a null byte. Default: Ignore."
                              enum:
                              - Ignore
                              - Fail
                              - null
                              nullable: true
                              type: string
                            property:
                              description: "One of its keys, or else a gjson path such as db.hosts.0. Default: the whole secret as JSON."
                              nullable: true
                              type: string
                            version:
                              description: "A version, as the store names them. Default: the latest."
                              nullable: true
                              type: string
                          required:
                          - key
                          type: object
                        find:
                          description: "Gives a key for each secret that matches: its name, with the whole secret."
                          nullable: true
                          properties:
                            conversionStrategy:
                              description: |-
                                What becomes of a character that a Secret's key cannot hold, if there is no rewrite: "_"
                                (Default) or its code as in "_U002f_" (Unicode).
                              enum:
                              - Default
                              - Unicode
                              - null
                              nullable: true
                              type: string
                            decodingStrategy:
                              description: |-
                                How values are decoded. Auto also decodes a password that only looks like base64.
                                Default: None.
                              enum:
                              - None
                              - Base64
                              - Base64URL
                              - Auto
                              - null
                              nullable: true
                              type: string
                            name:
                              description: Chooses secrets by their name or path.
                              nullable: true
                              properties:
                                regexp:
                                  description: A regular expression, which matches anywhere in the path unless it has ^ and $.
                                  nullable: true
                                  type: string
                              type: object
                            nullBytePolicy:
                              description: "Fail refuses a value with a null byte. Default: Ignore."
                              enum:
                              - Ignore
                              - Fail
                              - null
                              nullable: true
                              type: string
                            path:
                              description: "The folder to search, with its subfolders. Default: the whole store."
                              nullable: true
                              type: string
                            tags:
                              additionalProperties:
                                type: string
                              description: |-
                                Chooses secrets by their tags, labels or custom metadata. If name is given too, Vault and
                                Parameter Store use only name, Kubernetes only tags, and Secrets Manager both.
                              nullable: true
                              type: object
                          type: object
                        rewrite:
                          description: Changes to those keys, in order.
                          items:
                            maxProperties: 1
                            minProperties: 1
                            properties:
                              merge:
                                description: Joins values that are JSON objects.
                                nullable: true
                                properties:
                                  conflictPolicy:
                                    description: >-
                                      Whether a member that comes twice is an Error (default), or the last wins
                                      (Ignore).
                                    enum:
                                    - Error
                                    - Ignore
                                    - null
                                    nullable: true
                                    type: string
                                  into:
                                    description: The key of the joined object.
                                    nullable: true
                                    type: string
                                  priority:
                                    description: >-
                                      Keys that are joined last, in this order. The others go first, in alphabetical
                                      order.
                                    items:
                                      type: string
                                    nullable: true
                                    type: array
                                  priorityPolicy:
                                    description: "Whether each of those keys must exist. Default: Strict."
                                    enum:
                                    - Strict
                                    - IgnoreNotFound
                                    - null
                                    nullable: true
                                    type: string
                                  strategy:
                                    description: >-
                                      Extract (default) gives a key for each member. JSON adds the joined object
                                      under `into`.
                                    enum:
                                    - Extract
                                    - JSON
                                    - null
                                    nullable: true
                                    type: string
                                type: object
                              regexp:
                                description: Replaces each match in each key.
                                nullable: true
                                properties:
                                  source:
                                    description: A regular expression.
                                    type: string
                                  target:
                                    description: Its replacement, in which $1 or ${name} stands for a group.
                                    type: string
                                required:
                                - source
                                - target
                                type: object
                              transform:
                                description: Renames each key by a template.
                                nullable: true
                                properties:
                                  template:
                                    description: A Go template in which .value is the key.
                                    type: string
                                required:
                                - template
                                type: object
                            type: object
                          nullable: true
                          type: array
                        sourceRef:
                          description: Another store than secretStoreRef, or a generator.
                          nullable: true
                          properties:
                            generatorRef:
                              description: Under dataFrom, a generator that gives the keys in place of a store.
                              nullable: true
                              properties:
                                apiVersion:
                                  description: "Default: generators.external-secrets.io/v1alpha1."
                                  nullable: true
                                  type: string
                                kind:
                                  default: ""
                                  description: Such as Password or ClusterGenerator.
                                  type: string
                                name:
                                  default: ""
                                  description: The generator's name.
                                  type: string
                              type: object
                            storeRef:
                              description: The store of this entry.
                              nullable: true
                              properties:
                                kind:
                                  description: "Default: SecretStore."
                                  enum:
                                  - SecretStore
                                  - ClusterSecretStore
                                  - null
                                  nullable: true
                                  type: string
                                name:
                                  description: The store's name.
                                  nullable: true
                                  type: string
                              type: object
                          type: object
                      type: object
                    nullable: true
                    type: array
                  refreshInterval:
                    description: "A duration such as 15m; 0 means once. Default: 1h."
                    nullable: true
                    type: string
                  refreshPolicy:
                    description: |-
                      When the stores are read: at each refreshInterval (Periodic, the default), when this object
                      changes (OnChange), or once (CreatedOnce).
                    enum:
                    - Periodic
                    - OnChange
                    - CreatedOnce
                    - null
                    nullable: true
                    type: string
                  secretStoreRef:
                    description: The store of the entries that name none.
                    nullable: true
                    properties:
                      kind:
                        description: "Default: SecretStore."
                        enum:
                        - SecretStore
                        - ClusterSecretStore
                        - null
                        nullable: true
                        type: string
                      name:
                        description: The store's name.
                        nullable: true
                        type: string
                    type: object
                  syncWindows:
                    description: Limits the periodic refreshes to some times. An edit or a repair does not wait.
                    nullable: true
                    properties:
                      kind:
                        description: >-
                          Whether refreshes happen only within the windows (allow), or only outside them
                          (deny).
                        enum:
                        - allow
                        - deny
                        type: string
                      windows:
                        description: The windows.
                        items:
                          properties:
                            duration:
                              description: How long it stays open, such as 2h.
                              type: string
                            schedule:
                              description: "When it opens: five cron fields in UTC, or such as @daily."
                              type: string
                          required:
                          - duration
                          - schedule
                          type: object
                        type: array
                    required:
                    - kind
                    - windows
                    type: object
                  target:
                    default:
                      creationPolicy: Owner
                      deletionPolicy: Retain
                    description: The Secret to write.
                    properties:
                      creationPolicy:
                        default: Owner
                        description: |-
                          Owner (default): the Secret goes with this object. Orphan: it stays. Merge: add keys to an
                          existing Secret. CreateOrMerge: create that if need be. None: write nothing.
                        enum:
                        - Owner
                        - Orphan
                        - Merge
                        - CreateOrMerge
                        - None
                        type: string
                      deletionPolicy:
                        default: Retain
                        description: |-
                          When a secret is deleted in its store. Retain (default): keep everything and report it. Merge:
                          remove its keys. Delete: also remove the Secret when no key is left, which needs creationPolicy
                          Owner. A secret that leaves a find loses its key under every policy.
                        enum:
                        - Retain
                        - Merge
                        - Delete
                        type: string
                      immutable:
                        description: "Makes the Secret immutable: its data is written once."
                        nullable: true
                        type: boolean
                      manifest:
                        description: |-
                          The kind to write: a Secret (default), or a ConfigMap, which all who may read those can see.
                          A ConfigMap needs --replace-external-secrets, and creationPolicy Owner or Orphan.
                        nullable: true
                        properties:
                          apiVersion:
                            default: ""
                            description: v1.
                            type: string
                          kind:
                            default: ""
                            description: Secret or ConfigMap.
                            type: string
                        type: object
                      name:
                        description: "The Secret's name. Default: this object's name."
                        nullable: true
                        type: string
                      template:
                        description: >-
                          Shapes the Secret. Without it, this object's labels and annotations are copied
                          to the Secret.
                        nullable: true
                        properties:
                          data:
                            additionalProperties:
                              type: string
                            description: >-
                              Keys, each a Go template over the values that were read. They override
                              templateFrom.
                            nullable: true
                            type: object
                          engineVersion:
                            description: The template language.
                            enum:
                            - v2
                            - null
                            nullable: true
                            type: string
                          mergePolicy:
                            description: >-
                              Replace (default) writes only the templated keys, and Merge also those that
                              were read.
                            enum:
                            - Replace
                            - Merge
                            - null
                            nullable: true
                            type: string
                          metadata:
                            description: The Secret's labels and annotations.
                            nullable: true
                            properties:
                              annotations:
                                additionalProperties:
                                  type: string
                                description: Annotations, whose values are templates.
                                nullable: true
                                type: object
                              finalizers:
                                description: Finalizers, which Bowline adds and never removes.
                                items:
                                  type: string
                                nullable: true
                                type: array
                              labels:
                                additionalProperties:
                                  type: string
                                description: Labels, whose values are templates.
                                nullable: true
                                type: object
                            type: object
                          templateFrom:
                            description: Templates that are kept elsewhere, or that give several keys.
                            items:
                              properties:
                                configMap:
                                  description: Templates in a ConfigMap of this namespace.
                                  nullable: true
                                  properties:
                                    items:
                                      description: Its keys that hold templates.
                                      items:
                                        properties:
                                          key:
                                            description: The key.
                                            type: string
                                          templateAs:
                                            description: |-
                                              Values (default): the template gives the value of this key. KeysAndValues: it gives a YAML
                                              map of keys and values.
                                            enum:
                                            - Values
                                            - KeysAndValues
                                            - null
                                            nullable: true
                                            type: string
                                        required:
                                        - key
                                        type: object
                                      type: array
                                    name:
                                      description: The object's name.
                                      type: string
                                  required:
                                  - items
                                  - name
                                  type: object
                                literal:
                                  description: A template that gives a YAML map of keys and values.
                                  nullable: true
                                  type: string
                                secret:
                                  description: Templates in a Secret of this namespace.
                                  nullable: true
                                  properties:
                                    items:
                                      description: Its keys that hold templates.
                                      items:
                                        properties:
                                          key:
                                            description: The key.
                                            type: string
                                          templateAs:
                                            description: |-
                                              Values (default): the template gives the value of this key. KeysAndValues: it gives a YAML
                                              map of keys and values.
                                            enum:
                                            - Values
                                            - KeysAndValues
                                            - null
                                            nullable: true
                                            type: string
                                        required:
                                        - key
                                        type: object
                                      type: array
                                    name:
                                      description: The object's name.
                                      type: string
                                  required:
                                  - items
                                  - name
                                  type: object
                                target:
                                  description: "Where the results go: Data (default), Labels or Annotations."
                                  nullable: true
                                  type: string
                                valuesDecodingStrategy:
                                  description: "How the results are decoded. Default: None."
                                  enum:
                                  - None
                                  - Base64
                                  - Base64URL
                                  - Auto
                                  - null
                                  nullable: true
                                  type: string
                              type: object
                            nullable: true
                            type: array
                          type:
                            description: "The Secret's type. Default: the one that it has, or Opaque."
                            nullable: true
                            type: string
                        type: object
                    type: object
                type: object
              namespaceSelector:
                description: Namespaces by their labels.
                nullable: true
                properties:
                  matchExpressions:
                    description: >-
                      matchExpressions is a list of label selector requirements. The requirements are
                      ANDed.
                    items:
                      description: >-
                        A label selector requirement is a selector that contains values, a key, and an
                        operator that relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies to.
                          type: string
                        operator:
                          description: >-
                            operator represents a key's relationship to a set of values. Valid operators
                            are In, NotIn, Exists and DoesNotExist.
                          type: string
                        values:
                          description: >-
                            values is an array of string values. If the operator is In or NotIn, the values
                            array must be non-empty. If the operator is Exists or DoesNotExist, the values
                            array must be empty. This array is replaced during a strategic merge patch.
                          items:
                            type: string
                          type: array
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: >-
                      matchLabels is a map of {key,value} pairs. A single {key,value} in the
                      matchLabels map is equivalent to an element of matchExpressions, whose key field is
                      "key", the operator is "In", and the values array contains only "value". The
                      requirements are ANDed.
                    type: object
                type: object
              namespaceSelectors:
                description: Namespaces that match any of these.
                items:
                  description: >-
                    A label selector is a label query over a set of resources. The result of
                    matchLabels and matchExpressions are ANDed. An empty label selector matches all
                    objects. A null label selector matches no objects.
                  properties:
                    matchExpressions:
                      description: >-
                        matchExpressions is a list of label selector requirements. The requirements are
                        ANDed.
                      items:
                        description: >-
                          A label selector requirement is a selector that contains values, a key, and an
                          operator that relates the key and values.
                        properties:
                          key:
                            description: key is the label key that the selector applies to.
                            type: string
                          operator:
                            description: >-
                              operator represents a key's relationship to a set of values. Valid operators
                              are In, NotIn, Exists and DoesNotExist.
                            type: string
                          values:
                            description: >-
                              values is an array of string values. If the operator is In or NotIn, the values
                              array must be non-empty. If the operator is Exists or DoesNotExist, the values
                              array must be empty. This array is replaced during a strategic merge patch.
                            items:
                              type: string
                            type: array
                        required:
                        - key
                        - operator
                        type: object
                      type: array
                    matchLabels:
                      additionalProperties:
                        type: string
                      description: >-
                        matchLabels is a map of {key,value} pairs. A single {key,value} in the
                        matchLabels map is equivalent to an element of matchExpressions, whose key field is
                        "key", the operator is "In", and the values array contains only "value". The
                        requirements are ANDed.
                      type: object
                  type: object
                nullable: true
                type: array
              namespaces:
                description: Namespaces by name. All three ways to name them add up.
                items:
                  type: string
                nullable: true
                type: array
              refreshTime:
                description: "It has no effect: a change is seen at once."
                nullable: true
                type: string
            required:
            - externalSecretSpec
            type: object
          status:
            description: Where the ExternalSecrets are.
            nullable: true
            properties:
              conditions:
                description: Ready, if no namespace has failed. Each child has a status of its own.
                items:
                  description: >-
                    A condition with no reason or time, for which External Secrets' schema has no
                    room.
                  properties:
                    message:
                      description: What has failed.
                      nullable: true
                      type: string
                    status:
                      description: True or False.
                      type: string
                    type:
                      description: Ready.
                      type: string
                  required:
                  - status
                  - type
                  type: object
                nullable: true
                type: array
              externalSecretName:
                description: Their name.
                nullable: true
                type: string
              failedNamespaces:
                description: Those that could not get one.
                items:
                  properties:
                    namespace:
                      description: The namespace.
                      type: string
                    reason:
                      description: What is wrong, and the fix.
                      nullable: true
                      type: string
                  required:
                  - namespace
                  type: object
                nullable: true
                type: array
              provisionedNamespaces:
                description: The namespaces that have their child.
                items:
                  type: string
                nullable: true
                type: array
            type: object
        required:
        - spec
        title: ClusterExternalSecret
        type: object
    served: true
    storage: true
    subresources:
      status: {}
