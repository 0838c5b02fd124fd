# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 08c2b9c08590d89b
    helm.sh/resource-policy: keep
  name: secretstores.external-secrets.io
spec:
  group: external-secrets.io
  names:
    categories:
    - external-secrets
    kind: SecretStore
    plural: secretstores
    shortNames:
    - ss
    singular: secretstore
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.controller
      name: Class
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Status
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
        description: How the ExternalSecrets of one namespace reach their secrets.
        properties:
          spec:
            description: How the ExternalSecrets of one namespace reach their secrets.
            properties:
              conditions:
                description: "The namespaces that may use a ClusterSecretStore: those that match any entry. Default: all."
                items:
                  description: Admits the namespaces that match any of its fields.
                  properties:
                    namespaceRegexes:
                      description: >-
                        Namespaces by regular expression, which matches anywhere in the name unless it
                        has ^ and $.
                      items:
                        type: string
                      nullable: true
                      type: array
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
                    namespaces:
                      description: Namespaces by name.
                      items:
                        type: string
                      nullable: true
                      type: array
                  type: object
                nullable: true
                type: array
              controller:
                description: |-
                  The class. Bowline serves the store if this is "bowline". Under --replace-external-secrets
                  it also serves those with no class, or with "default".
                nullable: true
                type: string
              provider:
                description: Where the secrets are.
                maxProperties: 1
                minProperties: 1
                properties:
                  aws:
                    description: AWS Secrets Manager or Parameter Store.
                    properties:
                      additionalRoles:
                        description: Roles to assume after that, in order.
                        items:
                          type: string
                        nullable: true
                        type: array
                      auth:
                        description: |-
                          How to log in. Default: as Bowline, which only a ClusterSecretStore may, or a namespace
                          that the installer has listed.
                        nullable: true
                        properties:
                          jwt:
                            description: The role of a ServiceAccount's annotation eks.amazonaws.com/role-arn.
                            nullable: true
                            properties:
                              serviceAccountRef:
                                description: The ServiceAccount.
                                nullable: true
                                properties:
                                  audiences:
                                    description: The audiences of its token, beside those that the login asks for.
                                    items:
                                      type: string
                                    nullable: true
                                    type: array
                                  name:
                                    description: The ServiceAccount's name.
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                required:
                                - name
                                type: object
                            type: object
                          secretRef:
                            description: Keys in a Secret.
                            nullable: true
                            properties:
                              accessKeyIDSecretRef:
                                description: The access key's ID.
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              secretAccessKeySecretRef:
                                description: The secret access key.
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              sessionTokenSecretRef:
                                description: The session token of temporary keys.
                                nullable: true
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                            required:
                            - accessKeyIDSecretRef
                            - secretAccessKeySecretRef
                            type: object
                        type: object
                      customSessionTags:
                        additionalProperties:
                          type: string
                        description: The further tags of Custom.
                        nullable: true
                        type: object
                      externalID:
                        description: The external ID for that role.
                        nullable: true
                        type: string
                      prefix:
                        description: Put before each key.
                        nullable: true
                        type: string
                      region:
                        description: "Such as eu-west-1. Default: Bowline's AWS_REGION."
                        nullable: true
                        type: string
                      role:
                        description: The role to assume last.
                        nullable: true
                        type: string
                      secretsManager:
                        description: How a secret that was pushed is deleted.
                        nullable: true
                        properties:
                          forceDeleteWithoutRecovery:
                            description: Deletes it at once and for good.
                            nullable: true
                            type: boolean
                          recoveryWindowInDays:
                            description: "For how many days it can be restored, from 7 to 30. Default: 30."
                            format: int64
                            nullable: true
                            type: integer
                        type: object
                      service:
                        description: SecretsManager or ParameterStore.
                        type: string
                      sessionTags:
                        description: The session's tags for that role.
                        items:
                          properties:
                            key:
                              description: Its key.
                              type: string
                            value:
                              description: Its value.
                              type: string
                          required:
                          - key
                          - value
                          type: object
                        nullable: true
                        type: array
                      sessionTagsPolicy:
                        description: |-
                          Simple sets the tags esoNamespace, esoStoreName and esoStoreKind in place of sessionTags, and
                          Custom also customSessionTags. Default: None.
                        enum:
                        - None
                        - Simple
                        - Custom
                        - null
                        nullable: true
                        type: string
                      transitiveTagKeys:
                        description: The keys of those that pass on to further roles.
                        items:
                          type: string
                        nullable: true
                        type: array
                    required:
                    - service
                    type: object
                  fake:
                    description: The values that are written here, for tests. What is pushed is kept in memory.
                    properties:
                      data:
                        description: The secrets.
                        items:
                          properties:
                            key:
                              description: Its name.
                              type: string
                            value:
                              description: Its value.
                              type: string
                            version:
                              description: Its version, which a reference has to name.
                              nullable: true
                              type: string
                          required:
                          - key
                          - value
                          type: object
                        type: array
                      validationResult:
                        description: Anything but 0 makes the store's check fail.
                        format: int32
                        nullable: true
                        type: integer
                    required:
                    - data
                    type: object
                  kubernetes:
                    description: The Secrets of one namespace, in this or another cluster.
                    properties:
                      auth:
                        description: How to log in there. Bowline never uses its own identity.
                        maxProperties: 1
                        minProperties: 1
                        nullable: true
                        properties:
                          cert:
                            description: A client certificate.
                            nullable: true
                            properties:
                              clientCert:
                                description: "The certificate as PEM. Default key: tls.crt."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              clientKey:
                                description: "Its private key as PEM. Default key: tls.key."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                            required:
                            - clientCert
                            - clientKey
                            type: object
                          serviceAccount:
                            description: A ServiceAccount of this cluster.
                            nullable: true
                            properties:
                              audiences:
                                description: The audiences of its token, beside those that the login asks for.
                                items:
                                  type: string
                                nullable: true
                                type: array
                              name:
                                description: The ServiceAccount's name.
                                type: string
                              namespace:
                                description: |-
                                  Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                  each ExternalSecret.
                                nullable: true
                                type: string
                            required:
                            - name
                            type: object
                          token:
                            description: A token.
                            nullable: true
                            properties:
                              bearerToken:
                                description: "The token. Default key: token."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                            required:
                            - bearerToken
                            type: object
                        type: object
                      authRef:
                        description: >-
                          A kubeconfig, in place of server and auth. It may name no command, plugin,
                          proxy or file.
                        nullable: true
                        properties:
                          key:
                            description: The key in it.
                            nullable: true
                            type: string
                          name:
                            description: The Secret's name.
                            nullable: true
                            type: string
                          namespace:
                            description: |-
                              Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                              each ExternalSecret.
                            nullable: true
                            type: string
                        type: object
                      remoteNamespace:
                        description: "The namespace of the Secrets. Default: default."
                        nullable: true
                        type: string
                      server:
                        description: The API server.
                        nullable: true
                        properties:
                          caBundle:
                            description: The CAs to trust in place of the system's, as PEM in base64.
                            nullable: true
                            type: string
                          caProvider:
                            description: A Secret or ConfigMap with those CAs, such as kube-root-ca.crt.
                            nullable: true
                            properties:
                              key:
                                description: The key that holds the certificates.
                                nullable: true
                                type: string
                              name:
                                description: The object's name.
                                type: string
                              namespace:
                                description: The object's namespace, which a ClusterSecretStore must give.
                                nullable: true
                                type: string
                              type:
                                description: The kind of object.
                                enum:
                                - Secret
                                - ConfigMap
                                type: string
                            required:
                            - name
                            - type
                            type: object
                          url:
                            description: "Its URL. Default: kubernetes.default, which is this cluster."
                            nullable: true
                            type: string
                        type: object
                    type: object
                  openBao:
                    description: A server of Vault or OpenBao, and a key-value engine in it.
                    properties:
                      auth:
                        description: |-
                          How to log in. The first of tokenSecretRef, appRole, kubernetes, ldap, userPass, jwt and cert
                          is used. One is required; iam and gcp are refused.
                        nullable: true
                        properties:
                          appRole:
                            description: Logs in with a role ID and a secret ID.
                            nullable: true
                            properties:
                              path:
                                description: "Where the auth method is mounted. Default: approle."
                                nullable: true
                                type: string
                              roleId:
                                description: The role ID.
                                nullable: true
                                type: string
                              roleRef:
                                description: The role ID in a Secret, if there is no roleId.
                                nullable: true
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              secretRef:
                                description: The secret ID.
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                            required:
                            - secretRef
                            type: object
                          cert:
                            description: Logs in with a client certificate.
                            nullable: true
                            properties:
                              clientCert:
                                description: "The certificate as PEM. Default key: tls.crt."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              path:
                                description: "Where the auth method is mounted. Default: cert."
                                nullable: true
                                type: string
                              secretRef:
                                description: "Its private key as PEM. Default key: tls.key."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              vaultRole:
                                description: "The role in Vault. Default: any that matches."
                                nullable: true
                                type: string
                            required:
                            - clientCert
                            - secretRef
                            type: object
                          jwt:
                            description: Logs in with a JWT.
                            nullable: true
                            properties:
                              kubernetesServiceAccountToken:
                                description: The token of a ServiceAccount, if there is no secretRef.
                                nullable: true
                                properties:
                                  audiences:
                                    description: "Further audiences. Default: vault."
                                    items:
                                      type: string
                                    nullable: true
                                    type: array
                                  expirationSeconds:
                                    description: "It has no effect: the token lasts ten minutes, and is used once."
                                    format: int64
                                    nullable: true
                                    type: integer
                                  serviceAccountRef:
                                    description: The ServiceAccount.
                                    properties:
                                      audiences:
                                        description: The audiences of its token, beside those that the login asks for.
                                        items:
                                          type: string
                                        nullable: true
                                        type: array
                                      name:
                                        description: The ServiceAccount's name.
                                        type: string
                                      namespace:
                                        description: |-
                                          Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                          each ExternalSecret.
                                        nullable: true
                                        type: string
                                    required:
                                    - name
                                    type: object
                                required:
                                - serviceAccountRef
                                type: object
                              path:
                                description: "Where the auth method is mounted. Default: jwt."
                                nullable: true
                                type: string
                              role:
                                description: "The role in Vault. Default: that of the method."
                                nullable: true
                                type: string
                              secretRef:
                                description: "A JWT in a Secret. Default key: token."
                                nullable: true
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                            type: object
                          kubernetes:
                            description: Logs in with the token of a ServiceAccount.
                            nullable: true
                            properties:
                              mountPath:
                                description: "Where the auth method is mounted. Default: kubernetes."
                                nullable: true
                                type: string
                              role:
                                description: The role in Vault.
                                type: string
                              secretRef:
                                description: "A ServiceAccount's token in a Secret, if there is no serviceAccountRef. Default key: token."
                                nullable: true
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              serviceAccountRef:
                                description: |-
                                  The ServiceAccount to log in as. Only a ClusterSecretStore may leave out both this and
                                  secretRef, and then logs in as Bowline.
                                nullable: true
                                properties:
                                  audiences:
                                    description: The audiences of its token, beside those that the login asks for.
                                    items:
                                      type: string
                                    nullable: true
                                    type: array
                                  name:
                                    description: The ServiceAccount's name.
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                required:
                                - name
                                type: object
                            required:
                            - role
                            type: object
                          ldap:
                            description: Logs in as a user of LDAP.
                            nullable: true
                            properties:
                              path:
                                description: "Where the auth method is mounted. Default: ldap or userpass."
                                nullable: true
                                type: string
                              secretRef:
                                description: "The password, in which every byte counts. Default key: password."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              username:
                                description: The user's name.
                                type: string
                            required:
                            - secretRef
                            - username
                            type: object
                          namespace:
                            description: The Vault namespace to log in to, if it is not that of the secrets.
                            nullable: true
                            type: string
                          tokenSecretRef:
                            description: A Vault token, which Bowline neither renews nor revokes.
                            nullable: true
                            properties:
                              key:
                                description: The key in it.
                                nullable: true
                                type: string
                              name:
                                description: The Secret's name.
                                nullable: true
                                type: string
                              namespace:
                                description: |-
                                  Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                  each ExternalSecret.
                                nullable: true
                                type: string
                            type: object
                          userPass:
                            description: Logs in with a name and a password.
                            nullable: true
                            properties:
                              path:
                                description: "Where the auth method is mounted. Default: ldap or userpass."
                                nullable: true
                                type: string
                              secretRef:
                                description: "The password, in which every byte counts. Default key: password."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              username:
                                description: The user's name.
                                type: string
                            required:
                            - secretRef
                            - username
                            type: object
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      caBundle:
                        description: The CAs to trust in place of the system's, as PEM in base64.
                        nullable: true
                        type: string
                      caProvider:
                        description: A Secret or ConfigMap with those CAs as PEM, if there is no caBundle.
                        nullable: true
                        properties:
                          key:
                            description: The key that holds the certificates.
                            nullable: true
                            type: string
                          name:
                            description: The object's name.
                            type: string
                          namespace:
                            description: The object's namespace, which a ClusterSecretStore must give.
                            nullable: true
                            type: string
                          type:
                            description: The kind of object.
                            enum:
                            - Secret
                            - ConfigMap
                            type: string
                        required:
                        - name
                        - type
                        type: object
                      checkAndSet:
                        description: "It has no effect: each push to KV v2 is made with check-and-set."
                        nullable: true
                        properties:
                          required:
                            description: It has no effect.
                            nullable: true
                            type: boolean
                        type: object
                      forwardInconsistent:
                        description: Has such a replica forward the request to the active node until then.
                        nullable: true
                        type: boolean
                      headers:
                        additionalProperties:
                          type: string
                        description: More headers for each request.
                        nullable: true
                        type: object
                      namespace:
                        description: The namespace in Vault Enterprise or OpenBao.
                        nullable: true
                        type: string
                      path:
                        description: |-
                          Where the engine is mounted. Without it, each key begins with its mount, or under openBao
                          the mount is kv.
                        nullable: true
                        type: string
                      readYourWrites:
                        description: >-
                          Has a replica of Vault Enterprise answer only once it has seen the last write
                          or login.
                        nullable: true
                        type: boolean
                      server:
                        description: Vault's URL, with http or https.
                        type: string
                      tls:
                        description: A client certificate, for a listener that demands one.
                        nullable: true
                        properties:
                          certSecretRef:
                            description: "The certificate as PEM. Default key: tls.crt."
                            nullable: true
                            properties:
                              key:
                                description: The key in it.
                                nullable: true
                                type: string
                              name:
                                description: The Secret's name.
                                nullable: true
                                type: string
                              namespace:
                                description: |-
                                  Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                  each ExternalSecret.
                                nullable: true
                                type: string
                            type: object
                          keySecretRef:
                            description: "Its private key as PEM. Default key: tls.key."
                            nullable: true
                            properties:
                              key:
                                description: The key in it.
                                nullable: true
                                type: string
                              name:
                                description: The Secret's name.
                                nullable: true
                                type: string
                              namespace:
                                description: |-
                                  Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                  each ExternalSecret.
                                nullable: true
                                type: string
                            type: object
                        type: object
                      version:
                        description: "The engine's version. Default: v2."
                        enum:
                        - v1
                        - v2
                        - null
                        nullable: true
                        type: string
                    required:
                    - server
                    type: object
                  vault:
                    description: A server of Vault or OpenBao, and a key-value engine in it.
                    properties:
                      auth:
                        description: |-
                          How to log in. The first of tokenSecretRef, appRole, kubernetes, ldap, userPass, jwt and cert
                          is used. One is required; iam and gcp are refused.
                        nullable: true
                        properties:
                          appRole:
                            description: Logs in with a role ID and a secret ID.
                            nullable: true
                            properties:
                              path:
                                description: "Where the auth method is mounted. Default: approle."
                                nullable: true
                                type: string
                              roleId:
                                description: The role ID.
                                nullable: true
                                type: string
                              roleRef:
                                description: The role ID in a Secret, if there is no roleId.
                                nullable: true
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              secretRef:
                                description: The secret ID.
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                            required:
                            - secretRef
                            type: object
                          cert:
                            description: Logs in with a client certificate.
                            nullable: true
                            properties:
                              clientCert:
                                description: "The certificate as PEM. Default key: tls.crt."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              path:
                                description: "Where the auth method is mounted. Default: cert."
                                nullable: true
                                type: string
                              secretRef:
                                description: "Its private key as PEM. Default key: tls.key."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              vaultRole:
                                description: "The role in Vault. Default: any that matches."
                                nullable: true
                                type: string
                            required:
                            - clientCert
                            - secretRef
                            type: object
                          jwt:
                            description: Logs in with a JWT.
                            nullable: true
                            properties:
                              kubernetesServiceAccountToken:
                                description: The token of a ServiceAccount, if there is no secretRef.
                                nullable: true
                                properties:
                                  audiences:
                                    description: "Further audiences. Default: vault."
                                    items:
                                      type: string
                                    nullable: true
                                    type: array
                                  expirationSeconds:
                                    description: "It has no effect: the token lasts ten minutes, and is used once."
                                    format: int64
                                    nullable: true
                                    type: integer
                                  serviceAccountRef:
                                    description: The ServiceAccount.
                                    properties:
                                      audiences:
                                        description: The audiences of its token, beside those that the login asks for.
                                        items:
                                          type: string
                                        nullable: true
                                        type: array
                                      name:
                                        description: The ServiceAccount's name.
                                        type: string
                                      namespace:
                                        description: |-
                                          Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                          each ExternalSecret.
                                        nullable: true
                                        type: string
                                    required:
                                    - name
                                    type: object
                                required:
                                - serviceAccountRef
                                type: object
                              path:
                                description: "Where the auth method is mounted. Default: jwt."
                                nullable: true
                                type: string
                              role:
                                description: "The role in Vault. Default: that of the method."
                                nullable: true
                                type: string
                              secretRef:
                                description: "A JWT in a Secret. Default key: token."
                                nullable: true
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                            type: object
                          kubernetes:
                            description: Logs in with the token of a ServiceAccount.
                            nullable: true
                            properties:
                              mountPath:
                                description: "Where the auth method is mounted. Default: kubernetes."
                                nullable: true
                                type: string
                              role:
                                description: The role in Vault.
                                type: string
                              secretRef:
                                description: "A ServiceAccount's token in a Secret, if there is no serviceAccountRef. Default key: token."
                                nullable: true
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              serviceAccountRef:
                                description: |-
                                  The ServiceAccount to log in as. Only a ClusterSecretStore may leave out both this and
                                  secretRef, and then logs in as Bowline.
                                nullable: true
                                properties:
                                  audiences:
                                    description: The audiences of its token, beside those that the login asks for.
                                    items:
                                      type: string
                                    nullable: true
                                    type: array
                                  name:
                                    description: The ServiceAccount's name.
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                required:
                                - name
                                type: object
                            required:
                            - role
                            type: object
                          ldap:
                            description: Logs in as a user of LDAP.
                            nullable: true
                            properties:
                              path:
                                description: "Where the auth method is mounted. Default: ldap or userpass."
                                nullable: true
                                type: string
                              secretRef:
                                description: "The password, in which every byte counts. Default key: password."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              username:
                                description: The user's name.
                                type: string
                            required:
                            - secretRef
                            - username
                            type: object
                          namespace:
                            description: The Vault namespace to log in to, if it is not that of the secrets.
                            nullable: true
                            type: string
                          tokenSecretRef:
                            description: A Vault token, which Bowline neither renews nor revokes.
                            nullable: true
                            properties:
                              key:
                                description: The key in it.
                                nullable: true
                                type: string
                              name:
                                description: The Secret's name.
                                nullable: true
                                type: string
                              namespace:
                                description: |-
                                  Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                  each ExternalSecret.
                                nullable: true
                                type: string
                            type: object
                          userPass:
                            description: Logs in with a name and a password.
                            nullable: true
                            properties:
                              path:
                                description: "Where the auth method is mounted. Default: ldap or userpass."
                                nullable: true
                                type: string
                              secretRef:
                                description: "The password, in which every byte counts. Default key: password."
                                properties:
                                  key:
                                    description: The key in it.
                                    nullable: true
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    nullable: true
                                    type: string
                                  namespace:
                                    description: |-
                                      Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                      each ExternalSecret.
                                    nullable: true
                                    type: string
                                type: object
                              username:
                                description: The user's name.
                                type: string
                            required:
                            - secretRef
                            - username
                            type: object
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      caBundle:
                        description: The CAs to trust in place of the system's, as PEM in base64.
                        nullable: true
                        type: string
                      caProvider:
                        description: A Secret or ConfigMap with those CAs as PEM, if there is no caBundle.
                        nullable: true
                        properties:
                          key:
                            description: The key that holds the certificates.
                            nullable: true
                            type: string
                          name:
                            description: The object's name.
                            type: string
                          namespace:
                            description: The object's namespace, which a ClusterSecretStore must give.
                            nullable: true
                            type: string
                          type:
                            description: The kind of object.
                            enum:
                            - Secret
                            - ConfigMap
                            type: string
                        required:
                        - name
                        - type
                        type: object
                      checkAndSet:
                        description: "It has no effect: each push to KV v2 is made with check-and-set."
                        nullable: true
                        properties:
                          required:
                            description: It has no effect.
                            nullable: true
                            type: boolean
                        type: object
                      forwardInconsistent:
                        description: Has such a replica forward the request to the active node until then.
                        nullable: true
                        type: boolean
                      headers:
                        additionalProperties:
                          type: string
                        description: More headers for each request.
                        nullable: true
                        type: object
                      namespace:
                        description: The namespace in Vault Enterprise or OpenBao.
                        nullable: true
                        type: string
                      path:
                        description: |-
                          Where the engine is mounted. Without it, each key begins with its mount, or under openBao
                          the mount is kv.
                        nullable: true
                        type: string
                      readYourWrites:
                        description: >-
                          Has a replica of Vault Enterprise answer only once it has seen the last write
                          or login.
                        nullable: true
                        type: boolean
                      server:
                        description: Vault's URL, with http or https.
                        type: string
                      tls:
                        description: A client certificate, for a listener that demands one.
                        nullable: true
                        properties:
                          certSecretRef:
                            description: "The certificate as PEM. Default key: tls.crt."
                            nullable: true
                            properties:
                              key:
                                description: The key in it.
                                nullable: true
                                type: string
                              name:
                                description: The Secret's name.
                                nullable: true
                                type: string
                              namespace:
                                description: |-
                                  Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                  each ExternalSecret.
                                nullable: true
                                type: string
                            type: object
                          keySecretRef:
                            description: "Its private key as PEM. Default key: tls.key."
                            nullable: true
                            properties:
                              key:
                                description: The key in it.
                                nullable: true
                                type: string
                              name:
                                description: The Secret's name.
                                nullable: true
                                type: string
                              namespace:
                                description: |-
                                  Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
                                  each ExternalSecret.
                                nullable: true
                                type: string
                            type: object
                        type: object
                      version:
                        description: "The engine's version. Default: v2."
                        enum:
                        - v1
                        - v2
                        - null
                        nullable: true
                        type: string
                    required:
                    - server
                    type: object
                type: object
                x-kubernetes-preserve-unknown-fields: true
              refreshInterval:
                description: "How often the store is checked, in seconds or as a duration such as 1m. Default: 5m."
                nullable: true
                x-kubernetes-int-or-string: true
              retrySettings:
                description: "It has no effect: Bowline retries by itself."
                nullable: true
                properties:
                  maxRetries:
                    description: It has no effect.
                    format: int32
                    nullable: true
                    type: integer
                  retryInterval:
                    description: It has no effect.
                    nullable: true
                    type: string
                type: object
            required:
            - provider
            type: object
          status:
            description: Whether the store works.
            nullable: true
            properties:
              capabilities:
                description: ReadWrite if a PushSecret can use it, and else ReadOnly.
                nullable: true
                type: string
              conditions:
                description: Ready, with the reason Valid, ValidationUnknown or InvalidProviderConfig.
                items:
                  description: A condition, as External Secrets spells it.
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      format: date-time
                      nullable: true
                      type: string
                    message:
                      description: "On a failure: Bowline's own reason, the broken link and the fix."
                      nullable: true
                      type: string
                    reason:
                      description: The reason that External Secrets would give.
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
            type: object
        required:
        - spec
        title: SecretStore
        type: object
    served: true
    storage: true
    subresources:
      status: {}
