# Written by `cargo xtask generate`. Do not edit.
flags:
- name: --replace-external-secrets
  policies:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: bowline-aws-replaced-stores
    spec:
      failurePolicy: Fail
      matchConditions:
      - expression: dyn(object).?spec.?controller.orValue('') in ['', 'default']
        name: served-by-bowline
      - expression: oldObject == null || dyn(oldObject).?spec != dyn(object).?spec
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
          authorizer.group('').resource('secrets').namespace(request.?namespace.orValue('')).check('get').allowed()
        message: >-
          a store sends Secrets to its server, so you need the right to get the Secrets
          of its namespace, or of all for a ClusterSecretStore
        reason: Forbidden
      - expression: "!(true && dyn(object).?spec.?provider.?kubernetes.?auth.?serviceAccount.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(dyn(object).?spec.?provider.?kubernetes.?auth.?serviceAccount.?name.orValue('')).namespace(request.?namespace.orValue('')).check('create').allowed()"
        message: >-
          this sends a ServiceAccount's token to its server, so you need the right to
          create serviceaccounts/token for that account
        reason: Forbidden
      - expression: "!(true && dyn(object).?spec.?provider.?aws.?auth.?jwt.?serviceAccountRef.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(dyn(object).?spec.?provider.?aws.?auth.?jwt.?serviceAccountRef.?name.orValue('')).namespace(request.?namespace.orValue('')).check('create').allowed()"
        message: >-
          this sends a ServiceAccount's token to its server, so you need the right to
          create serviceaccounts/token for that account
        reason: Forbidden
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      name: bowline-aws-replaced-stores
    spec:
      policyName: bowline-aws-replaced-stores
      validationActions:
      - Deny
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: bowline-aws-replaced-generators
    spec:
      failurePolicy: Fail
      matchConditions:
      - expression: >-
          (request.kind.kind == 'ECRAuthorizationToken' && dyn(object).?spec.hasValue()
          && dyn(object).?spec.?controller.orValue('') in ['', 'default']) ||
          (request.kind.kind == 'ClusterGenerator' &&
          dyn(object).?spec.?generator.?ecrAuthorizationTokenSpec.hasValue() &&
          dyn(object).?spec.?generator.?ecrAuthorizationTokenSpec.?controller.orValue('') in ['', 'default']) || false
        name: served-by-bowline
      - expression: oldObject == null || dyn(oldObject).?spec != dyn(object).?spec
        name: spec-changes
      matchConstraints:
        resourceRules:
        - apiGroups:
          - generators.external-secrets.io
          apiVersions:
          - "*"
          operations:
          - CREATE
          - UPDATE
          resources:
          - clustergenerators
          - ecrauthorizationtokens
      validations:
      - expression: >-
          authorizer.group('').resource('secrets').namespace(request.?namespace.orValue('')).check('get').allowed()
        message: >-
          this generator sends Secrets to its server, so you need the right to get the
          Secrets of its namespace, or of all for a ClusterGenerator
        reason: Forbidden
      - expression: "!(request.kind.kind == 'ECRAuthorizationToken' && dyn(object).?spec.?auth.?jwt.?serviceAccountRef.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(dyn(object).?spec.?auth.?jwt.?serviceAccountRef.?name.orValue('')).namespace(request.?namespace.orValue('')).check('create').allowed()"
        message: >-
          this sends a ServiceAccount's token to its server, so you need the right to
          create serviceaccounts/token for that account
        reason: Forbidden
      - expression: "!(request.kind.kind == 'ClusterGenerator' && dyn(object).?spec.?generator.?ecrAuthorizationTokenSpec.?auth.?jwt.?serviceAccountRef.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(dyn(object).?spec.?generator.?ecrAuthorizationTokenSpec.?auth.?jwt.?serviceAccountRef.?name.orValue('')).namespace(request.?namespace.orValue('')).check('create').allowed()"
        message: >-
          this sends a ServiceAccount's token to its server, so you need the right to
          create serviceaccounts/token for that account
        reason: Forbidden
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      name: bowline-aws-replaced-generators
    spec:
      policyName: bowline-aws-replaced-generators
      validationActions:
      - Deny
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: bowline-aws-fan-out
    spec:
      failurePolicy: Fail
      matchConditions:
      - expression: "true"
        name: served-by-bowline
      - expression: oldObject == null || dyn(oldObject).?spec != dyn(object).?spec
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
          - clusterexternalsecrets
          - clusterpushsecrets
      validations:
      - expression: >-
          authorizer.group('').resource('secrets').namespace(request.?namespace.orValue('')).check('get').allowed()
        message: it acts in every namespace, so you need the right to get the Secrets of all
        reason: Forbidden
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      name: bowline-aws-fan-out
    spec:
      policyName: bowline-aws-fan-out
      validationActions:
      - Deny
  rules:
  - apiGroups:
    - ""
    resources:
    - configmaps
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
    - namespaces
    verbs:
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - ""
    resources:
    - serviceaccounts
    verbs:
    - get
    - list
    - watch
  - apiGroups:
    - external-secrets.io
    resources:
    - externalsecrets
    - pushsecrets
    verbs:
    - create
    - delete
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - external-secrets.io
    resources:
    - clusterexternalsecrets
    - clusterpushsecrets
    - clustersecretstores
    - secretstores
    verbs:
    - get
    - list
    - patch
    - watch
  - apiGroups:
    - external-secrets.io
    resources:
    - clusterexternalsecrets/status
    - clusterpushsecrets/status
    - clustersecretstores/status
    - externalsecrets/status
    - pushsecrets/status
    - secretstores/status
    verbs:
    - patch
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
- access:
    forUsers: false
  group: external-secrets.io
  kind: ClusterExternalSecret
  plural: clusterexternalsecrets
- access:
    forUsers: true
  group: external-secrets.io
  kind: PushSecret
  plural: pushsecrets
- access:
    forUsers: false
  group: external-secrets.io
  kind: ClusterPushSecret
  plural: clusterpushsecrets
- access:
    forUsers: false
  group: generators.external-secrets.io
  kind: ClusterGenerator
  plural: clustergenerators
- access:
    forUsers: true
  group: generators.external-secrets.io
  kind: Password
  plural: passwords
- access:
    forUsers: true
  group: generators.external-secrets.io
  kind: UUID
  plural: uuids
- access:
    forUsers: true
  group: generators.external-secrets.io
  kind: SSHKey
  plural: sshkeys
- access:
    forUsers: true
  group: generators.external-secrets.io
  kind: Fake
  plural: fakes
- access:
    forUsers: false
  group: generators.external-secrets.io
  kind: ECRAuthorizationToken
  plural: ecrauthorizationtokens
policies:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aws-stores
  spec:
    failurePolicy: Fail
    matchConditions:
    - expression: dyn(object).?spec.?controller.orValue('') == 'bowline'
      name: served-by-bowline
    - expression: oldObject == null || dyn(oldObject).?spec != dyn(object).?spec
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
        authorizer.group('').resource('secrets').namespace(request.?namespace.orValue('')).check('get').allowed()
      message: >-
        a store sends Secrets to its server, so you need the right to get the Secrets
        of its namespace, or of all for a ClusterSecretStore
      reason: Forbidden
    - expression: "!(true && dyn(object).?spec.?provider.?kubernetes.?auth.?serviceAccount.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(dyn(object).?spec.?provider.?kubernetes.?auth.?serviceAccount.?name.orValue('')).namespace(request.?namespace.orValue('')).check('create').allowed()"
      message: >-
        this sends a ServiceAccount's token to its server, so you need the right to
        create serviceaccounts/token for that account
      reason: Forbidden
    - expression: "!(true && dyn(object).?spec.?provider.?aws.?auth.?jwt.?serviceAccountRef.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(dyn(object).?spec.?provider.?aws.?auth.?jwt.?serviceAccountRef.?name.orValue('')).namespace(request.?namespace.orValue('')).check('create').allowed()"
      message: >-
        this sends a ServiceAccount's token to its server, so you need the right to
        create serviceaccounts/token for that account
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aws-stores
  spec:
    policyName: bowline-aws-stores
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aws-generators
  spec:
    failurePolicy: Fail
    matchConditions:
    - expression: >-
        (request.kind.kind == 'ECRAuthorizationToken' && dyn(object).?spec.hasValue()
        && dyn(object).?spec.?controller.orValue('') == 'bowline') || (request.kind.kind
        == 'ClusterGenerator' &&
        dyn(object).?spec.?generator.?ecrAuthorizationTokenSpec.hasValue() &&
        dyn(object).?spec.?generator.?ecrAuthorizationTokenSpec.?controller.orValue('') == 'bowline') || false
      name: served-by-bowline
    - expression: oldObject == null || dyn(oldObject).?spec != dyn(object).?spec
      name: spec-changes
    matchConstraints:
      resourceRules:
      - apiGroups:
        - generators.external-secrets.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - clustergenerators
        - ecrauthorizationtokens
    validations:
    - expression: >-
        authorizer.group('').resource('secrets').namespace(request.?namespace.orValue('')).check('get').allowed()
      message: >-
        this generator sends Secrets to its server, so you need the right to get the
        Secrets of its namespace, or of all for a ClusterGenerator
      reason: Forbidden
    - expression: "!(request.kind.kind == 'ECRAuthorizationToken' && dyn(object).?spec.?auth.?jwt.?serviceAccountRef.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(dyn(object).?spec.?auth.?jwt.?serviceAccountRef.?name.orValue('')).namespace(request.?namespace.orValue('')).check('create').allowed()"
      message: >-
        this sends a ServiceAccount's token to its server, so you need the right to
        create serviceaccounts/token for that account
      reason: Forbidden
    - expression: "!(request.kind.kind == 'ClusterGenerator' && dyn(object).?spec.?generator.?ecrAuthorizationTokenSpec.?auth.?jwt.?serviceAccountRef.hasValue()) || authorizer.group('').resource('serviceaccounts').subresource('token').name(dyn(object).?spec.?generator.?ecrAuthorizationTokenSpec.?auth.?jwt.?serviceAccountRef.?name.orValue('')).namespace(request.?namespace.orValue('')).check('create').allowed()"
      message: >-
        this sends a ServiceAccount's token to its server, so you need the right to
        create serviceaccounts/token for that account
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aws-generators
  spec:
    policyName: bowline-aws-generators
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aws-cascade-orphan
  spec:
    failurePolicy: Fail
    matchConditions:
    - expression: "'bowline.dev/cleanup' in oldObject.metadata.?finalizers.orValue([])"
      name: served-by-bowline
    matchConstraints:
      resourceRules:
      - apiGroups:
        - external-secrets.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - pushsecrets
    validations:
    - expression: >-
        request.?options.?propagationPolicy.orValue('') != 'Orphan' ||
        dyn(oldObject).?spec.?deletionPolicy.orValue('') != 'Delete'
      message: >-
        --cascade=orphan cannot be relied on for a PushSecret; to keep what it has
        pushed, set spec.deletionPolicy to None first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aws-cascade-orphan
  spec:
    policyName: bowline-aws-cascade-orphan
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aws-no-escalation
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
      - apiGroups:
        - external-secrets.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - pushsecrets
      - apiGroups:
        - generators.external-secrets.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - passwords
      - apiGroups:
        - generators.external-secrets.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - uuids
      - apiGroups:
        - generators.external-secrets.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - sshkeys
      - apiGroups:
        - generators.external-secrets.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - fakes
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
    name: bowline-aws-no-escalation
  spec:
    policyName: bowline-aws-no-escalation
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
- apiGroups:
  - generators.external-secrets.io
  resources:
  - clustergenerators
  - ecrauthorizationtokens
  - fakes
  - passwords
  - sshkeys
  - uuids
  verbs:
  - get
  - list
  - watch
