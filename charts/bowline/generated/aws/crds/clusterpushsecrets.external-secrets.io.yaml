# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 3209c1b572b9d3dc
    helm.sh/resource-policy: keep
  name: clusterpushsecrets.external-secrets.io
spec:
  group: external-secrets.io
  names:
    categories:
    - external-secrets
    kind: ClusterPushSecret
    plural: clusterpushsecrets
    singular: clusterpushsecret
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Keeps a PushSecret in each of many namespaces.
        properties:
          spec:
            description: Keeps a PushSecret in each of many namespaces.
            properties:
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
              pushSecretMetadata:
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
              pushSecretName:
                description: "Their name. Default: this object's."
                nullable: true
                type: string
              pushSecretSpec:
                description: The spec of each PushSecret.
                properties:
                  data:
                    description: Single entries, for every store.
                    items:
                      properties:
                        conversionStrategy:
                          description: "ReverseUnicode turns such as \"_U002f_\" in the Secret's keys back. Default: None."
                          enum:
                          - None
                          - ReverseUnicode
                          - null
                          nullable: true
                          type: string
                        match:
                          description: What goes where.
                          properties:
                            remoteRef:
                              description: Its place in the store.
                              properties:
                                property:
                                  description: "The one member of it to set. Default: all of it."
                                  nullable: true
                                  type: string
                                remoteKey:
                                  description: The remote secret's name.
                                  type: string
                              required:
                              - remoteKey
                              type: object
                            secretKey:
                              description: "The key in the Secret. Default: all keys."
                              nullable: true
                              type: string
                          required:
                          - remoteRef
                          type: object
                        metadata:
                          description: A PushSecretMetadata, whose spec has settings for the store's provider.
                          nullable: true
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      required:
                      - match
                      type: object
                    nullable: true
                    type: array
                  dataTo:
                    description: Sets of keys, each for some of the stores.
                    items:
                      properties:
                        conversionStrategy:
                          description: "ReverseUnicode turns such as \"_U002f_\" in the Secret's keys back. Default: None."
                          enum:
                          - None
                          - ReverseUnicode
                          - null
                          nullable: true
                          type: string
                        match:
                          description: "Chooses keys. Default: all."
                          nullable: true
                          properties:
                            regexp:
                              description: A regular expression, which matches anywhere in a key unless it has ^ and $.
                              nullable: true
                              type: string
                          type: object
                        metadata:
                          description: A PushSecretMetadata, whose spec has settings for the store's provider.
                          nullable: true
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        remoteKey:
                          description: "Pushes those keys together, under this name. Default: each under its own."
                          nullable: true
                          type: string
                        rewrite:
                          description: Changes to the name of each, in order.
                          items:
                            maxProperties: 1
                            minProperties: 1
                            properties:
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
                        storeRef:
                          description: Which of secretStoreRefs it is for.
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
                            labelSelector:
                              description: Stores by their labels.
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
                            name:
                              description: A store's name.
                              nullable: true
                              type: string
                          type: object
                      type: object
                    nullable: true
                    type: array
                  deletionPolicy:
                    description: >-
                      None (default), or Delete to remove what is no longer pushed, and all with this
                      object.
                    enum:
                    - Delete
                    - None
                    - null
                    nullable: true
                    type: string
                  refreshInterval:
                    description: "How often the stores are checked, such as 15m; 0 means that it is pushed once. Default: 1h."
                    nullable: true
                    type: string
                  secretStoreRefs:
                    description: The stores to write to.
                    items:
                      properties:
                        kind:
                          description: "Default: SecretStore."
                          enum:
                          - SecretStore
                          - ClusterSecretStore
                          - null
                          nullable: true
                          type: string
                        labelSelector:
                          description: Stores by their labels.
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
                        name:
                          description: A store's name.
                          nullable: true
                          type: string
                      type: object
                    type: array
                  selector:
                    description: What to push.
                    maxProperties: 1
                    minProperties: 1
                    properties:
                      generatorRef:
                        description: A generator, whose values are made anew at each refreshInterval.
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
                      secret:
                        description: Secrets of this namespace.
                        nullable: true
                        properties:
                          name:
                            description: A Secret's name.
                            nullable: true
                            type: string
                          selector:
                            description: Secrets by their labels, if there is no name.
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
                        type: object
                    type: object
                  template:
                    description: Adds keys to those of the Secret, before they are pushed.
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
                  updatePolicy:
                    description: Replace (default), or IfNotExists to leave what is there.
                    enum:
                    - Replace
                    - IfNotExists
                    - null
                    nullable: true
                    type: string
                required:
                - secretStoreRefs
                - selector
                type: object
              refreshTime:
                description: "It has no effect: a change is seen at once."
                nullable: true
                type: string
            required:
            - pushSecretSpec
            type: object
          status:
            description: Where the PushSecrets are.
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
              pushSecretName:
                description: Their name.
                nullable: true
                type: string
            type: object
        required:
        - spec
        title: ClusterPushSecret
        type: object
    served: true
    storage: true
    subresources:
      status: {}
