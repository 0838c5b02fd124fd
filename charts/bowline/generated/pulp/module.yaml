# Written by `cargo xtask generate`. Do not edit.
flags: []
kinds:
- access:
    forUsers: false
  group: repo-manager.pulpproject.org
  kind: Pulp
  plural: pulps
- access:
    forUsers: false
  group: repo-manager.pulpproject.org
  kind: PulpBackup
  plural: pulpbackups
- access:
    forUsers: false
  group: repo-manager.pulpproject.org
  kind: PulpRestore
  plural: pulprestores
policies:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-pulp-no-escalation
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - repo-manager.pulpproject.org
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - pulps
      - apiGroups:
        - repo-manager.pulpproject.org
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - pulpbackups
      - apiGroups:
        - repo-manager.pulpproject.org
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - pulprestores
    validations:
    - expression: "!variables.changes || authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()"
      messageExpression: "'Bowline acts on a ' + request.kind.kind + ' with its own rights, so only those who may get Secrets in namespace ' + request.namespace + ' can write one' + ('')"
      reason: Forbidden
    - expression: "!variables.specChanges || !(request.resource.group == 'repo-manager.pulpproject.org' && request.resource.resource == 'pulps') || authorizer.group('apps').resource('deployments').namespace(request.namespace).check('create').allowed()"
      messageExpression: "'Bowline acts on a ' + request.kind.kind + ' with its own rights, so only those who may create Deployments in namespace ' + request.namespace + ' can write one'"
      reason: Forbidden
    - expression: "!variables.specChanges || !(request.resource.group == 'repo-manager.pulpproject.org' && request.resource.resource == 'pulpbackups') || authorizer.group('apps').resource('deployments').namespace(request.namespace).check('create').allowed()"
      messageExpression: "'Bowline acts on a ' + request.kind.kind + ' with its own rights, so only those who may create Deployments in namespace ' + request.namespace + ' can write one'"
      reason: Forbidden
    - expression: "!variables.specChanges || !(request.resource.group == 'repo-manager.pulpproject.org' && request.resource.resource == 'pulprestores') || authorizer.group('apps').resource('deployments').namespace(request.namespace).check('create').allowed()"
      messageExpression: "'Bowline acts on a ' + request.kind.kind + ' with its own rights, so only those who may create Deployments in namespace ' + request.namespace + ' can write one'"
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
    name: bowline-pulp-no-escalation
  spec:
    policyName: bowline-pulp-no-escalation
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
  - configmaps
  - persistentvolumeclaims
  - secrets
  - serviceaccounts
  - services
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
  - deployments
  - statefulsets
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - batch
  resources:
  - jobs
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - rolebindings
  - roles
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - repo-manager.pulpproject.org
  resources:
  - pulps
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - repo-manager.pulpproject.org
  resources:
  - pulpbackups
  - pulprestores
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - repo-manager.pulpproject.org
  resources:
  - pulpbackups/status
  - pulprestores/status
  - pulps/status
  verbs:
  - patch
- apiGroups:
  - route.openshift.io
  resources:
  - routes
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - route.openshift.io
  resources:
  - routes/custom-host
  verbs:
  - create
  - update
