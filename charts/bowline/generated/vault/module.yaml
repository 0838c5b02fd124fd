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
  group: external-secrets.io
  kind: ExternalSecret
  plural: externalsecrets
- access:
    forUsers: false
  group: external-secrets.io
  kind: SecretStore
  plural: secretstores
- access:
    forUsers: false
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
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-vault-no-escalation
  spec:
    failurePolicy: Fail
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
        - externalsecrets
    validations:
    - expression: "!variables.changes || authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()"
      messageExpression: "'Bowline acts on a ' + request.kind.kind + ' with its own rights, so only those who may get Secrets in namespace ' + request.namespace + ' can write one' + ('')"
      reason: Forbidden
    variables:
    - expression: dyn(object).?spec.orValue({})
      name: spec
    - expression: oldObject == null || variables.spec != dyn(oldObject).?spec.orValue({})
      name: specChanges
    - expression: >-
        variables.specChanges || object.metadata.?annotations.orValue({}).exists(key,
        key.startsWith('bowline.dev/') && !key.startsWith('bowline.dev/revoke.') && !(key
        in ['bowline.dev/paused', 'bowline.dev/abandon', 'bowline.dev/rotate',
        'bowline.dev/revoke']) && oldObject.metadata.?annotations[?key] !=
        object.metadata.?annotations[?key])
      name: changes
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-vault-no-escalation
  spec:
    policyName: bowline-vault-no-escalation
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
