# Written by `cargo xtask generate`. Do not edit.
flags: []
kinds:
- access:
    forUsers: true
  group: bowline.dev
  kind: SecretMerge
  plural: secretmerges
policies:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-merge-no-escalation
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
        - secretmerges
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
    name: bowline-merge-no-escalation
  spec:
    policyName: bowline-merge-no-escalation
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
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - bowline.dev
  resources:
  - secretmerges
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - bowline.dev
  resources:
  - secretmerges/status
  verbs:
  - patch
