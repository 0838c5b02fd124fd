# Written by `cargo xtask generate`. Do not edit.
flags:
- name: --vault-classless-stores
  policies:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: bowline-vault-classless-stores
    spec:
      failurePolicy: Fail
      matchConditions:
      - expression: object.spec.?controller.orValue('') == '' && has(object.spec.provider.vault)
        name: served-by-bowline
      - expression: oldObject == null || oldObject.spec != object.spec
        name: spec-changes
      matchConstraints:
        resourceRules:
        - apiGroups:
          - external-secrets.io
          apiVersions:
          - "*"
          operations:
          - CREATE
          - UPDATE
          resources:
          - secretstores
          - clustersecretstores
      validations:
      - expression: >-
          authorizer.group('').resource('secrets').namespace(variables.scope).check('get').allowed()
        message: >-
          a store sends Secrets to its server, so you need the right to get the Secrets
          of its namespace, or of all for a ClusterSecretStore
        reason: Forbidden
      - expression: "!object.spec.provider.?vault.?auth.?kubernetes.hasValue() || (variables.account == '' && object.spec.provider.?vault.?auth.?kubernetes.?secretRef.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(variables.account).namespace(variables.scope).check('create').allowed()"
        message: >-
          this store sends a ServiceAccount's token to its server, so you need the right
          to create serviceaccounts/token for that account
        reason: Forbidden
      variables:
      - expression: request.?namespace.orValue('')
        name: scope
      - expression: >-
          object.spec.provider.?vault.?auth.?kubernetes.?serviceAccountRef.?name.orValue('')
        name: account
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      name: bowline-vault-classless-stores
    spec:
      policyName: bowline-vault-classless-stores
      validationActions:
      - Deny
kinds:
- access:
    forUsers: true
    hasOwnPolicy: false
  group: external-secrets.io
  kind: ExternalSecret
  plural: externalsecrets
- access:
    forUsers: false
    hasOwnPolicy: true
  group: external-secrets.io
  kind: SecretStore
  plural: secretstores
- access:
    forUsers: false
    hasOwnPolicy: true
  group: external-secrets.io
  kind: ClusterSecretStore
  plural: clustersecretstores
policies:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-vault-stores
  spec:
    failurePolicy: Fail
    matchConditions:
    - expression: object.spec.?controller.orValue('') == 'bowline'
      name: served-by-bowline
    - expression: oldObject == null || oldObject.spec != object.spec
      name: spec-changes
    matchConstraints:
      resourceRules:
      - apiGroups:
        - external-secrets.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - secretstores
        - clustersecretstores
    validations:
    - expression: >-
        authorizer.group('').resource('secrets').namespace(variables.scope).check('get').allowed()
      message: >-
        a store sends Secrets to its server, so you need the right to get the Secrets
        of its namespace, or of all for a ClusterSecretStore
      reason: Forbidden
    - expression: "!object.spec.provider.?vault.?auth.?kubernetes.hasValue() || (variables.account == '' && object.spec.provider.?vault.?auth.?kubernetes.?secretRef.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(variables.account).namespace(variables.scope).check('create').allowed()"
      message: >-
        this store sends a ServiceAccount's token to its server, so you need the right
        to create serviceaccounts/token for that account
      reason: Forbidden
    variables:
    - expression: request.?namespace.orValue('')
      name: scope
    - expression: >-
        object.spec.provider.?vault.?auth.?kubernetes.?serviceAccountRef.?name.orValue('')
      name: account
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-vault-stores
  spec:
    policyName: bowline-vault-stores
    validationActions:
    - Deny
rules:
- apiGroups:
  - ""
  resources:
  - events
  - serviceaccounts/token
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - ""
  resources:
  - configmaps
  - namespaces
  - serviceaccounts
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - external-secrets.io
  resources:
  - clustersecretstores
  - externalsecrets
  - secretstores
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - external-secrets.io
  resources:
  - clustersecretstores/status
  - externalsecrets/status
  - secretstores/status
  verbs:
  - patch
