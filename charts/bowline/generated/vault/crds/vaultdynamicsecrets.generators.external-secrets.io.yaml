# Written by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    bowline.dev/schema: 80f496234769007c
    helm.sh/resource-policy: keep
  name: vaultdynamicsecrets.generators.external-secrets.io
spec:
  group: generators.external-secrets.io
  names:
    categories:
    - external-secrets
    kind: VaultDynamicSecret
    plural: vaultdynamicsecrets
    singular: vaultdynamicsecret
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          Gets a credential from an engine of Vault or OpenBao: a lease, a certificate, or the password of
          a static role.
        properties:
          spec:
            description: |-
              Gets a credential from an engine of Vault or OpenBao: a lease, a certificate, or the password of
              a static role.
            properties:
              allowEmptyResponse:
                description: An empty reply gives no keys, and is no error.
                nullable: true
                type: boolean
              controller:
                description: >-
                  The class. Bowline serves the ExternalSecrets that name this generator if it is
                  "bowline".
                nullable: true
                type: string
              getParameters:
                additionalProperties:
                  items:
                    type: string
                  type: array
                description: The query of a GET.
                nullable: true
                type: object
              method:
                description: GET (default), LIST or DELETE. Any other is sent as POST.
                nullable: true
                type: string
              parameters:
                description: The body of a POST.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              path:
                description: The path to call, such as database/creds/shop or pki/issue/web.
                type: string
              provider:
                description: The server, and how to log in.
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
              resultType:
                description: "The part of the reply whose members become keys. Default: Data."
                enum:
                - Data
                - Auth
                - Raw
                - null
                nullable: true
                type: string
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
            - path
            - provider
            type: object
        type: object
    served: true
    storage: true
