# Written by `cargo xtask generate`. Do not edit.
flags: []
kinds:
- access:
    forUsers: false
  group: bowline.dev
  kind: DatabaseServer
  plural: databaseservers
- access:
    forUsers: true
  group: bowline.dev
  kind: DatabaseClaim
  plural: databaseclaims
policies:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: databaseservers.bowline.dev
  spec:
    failurePolicy: Fail
    matchConditions:
    - expression: >-
        oldObject == null || object.spec != oldObject.spec ||
        object.metadata.?annotations[?'bowline.dev/share-with'].orValue('') !=
        oldObject.metadata.?annotations[?'bowline.dev/share-with'].orValue('')
      name: changes-access
    matchConstraints:
      resourceRules:
      - apiGroups:
        - bowline.dev
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - databaseservers
    validations:
    - expression: >-
        authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()
      message: >-
        a DatabaseServer uses the Secrets of its namespace, so only those who may get
        them can create, change or share one
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: databaseservers.bowline.dev
  spec:
    policyName: databaseservers.bowline.dev
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-sql-no-escalation
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - bowline.dev
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - databaseclaims
    validations:
    - expression: "!variables.changes || (request.resource.group == 'bowline.dev' && request.resource.resource == 'databaseclaims') && (([variables.spec] + variables.spec.?users.orValue([])).all(login, size(login.?target.?template.orValue({})) == 0 && !login.?target.?annotations[?'bowline.dev/share-with'].hasValue())) || authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()"
      messageExpression: "'Bowline acts on a ' + request.kind.kind + ' with its own rights, so only those who may get Secrets in namespace ' + request.namespace + ' can write one' + ((request.resource.group == 'bowline.dev' && request.resource.resource == 'databaseclaims') ? \" whose target has a template or bowline.dev/share-with\" : '')"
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
    name: bowline-sql-no-escalation
  spec:
    policyName: bowline-sql-no-escalation
    validationActions:
    - Deny
rules:
- apiGroups:
  - ""
  resources:
  - events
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
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - daemonsets
  - deployments
  - statefulsets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - argoproj.io
  resources:
  - rollouts
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - bowline.dev
  resources:
  - databaseclaims
  - databaseservers
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - bowline.dev
  resources:
  - databaseclaims/status
  - databaseservers/status
  verbs:
  - patch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
