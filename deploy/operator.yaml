# Written by `cargo xtask generate`. Do not edit.
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bowline
  namespace: "bowline"
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: bowline
      app.kubernetes.io/instance: "bowline"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/instance: bowline
    app.kubernetes.io/name: bowline
    app.kubernetes.io/version: 0.1.0
  name: bowline
  namespace: bowline
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/instance: bowline
    app.kubernetes.io/name: bowline
    app.kubernetes.io/version: 0.1.0
  name: bowline.bowline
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
  - apiGroups:
    - ""
    resources:
    - events
    verbs:
    - create
    - get
  - apiGroups:
    - ""
    resources:
    - configmaps
    - pods
    - podtemplates
    - secrets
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
    - patch
    - watch
  - apiGroups:
    - apps
    resources:
    - replicasets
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
    - patch
    - watch
  - apiGroups:
    - batch
    resources:
    - cronjobs
    - jobs
    verbs:
    - get
    - list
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: bowline.bowline.edit
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
rules:
  - apiGroups: [bowline.dev]
    resources: [secretmerges]
    verbs: [create, update, patch, delete, deletecollection]
  - apiGroups: [bowline.dev]
    resources: [databaseclaims]
    verbs: [create, update, patch, delete, deletecollection]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: bowline.bowline.view
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [bowline.dev]
    resources: [secretmerges]
    verbs: [get, list, watch]
  - apiGroups: [bowline.dev]
    resources: [databaseclaims]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/instance: bowline
    app.kubernetes.io/name: bowline
    app.kubernetes.io/version: 0.1.0
  name: bowline.bowline
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: bowline.bowline
subjects:
  - kind: ServiceAccount
    name: bowline
    namespace: "bowline"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/instance: bowline
    app.kubernetes.io/name: bowline
    app.kubernetes.io/version: 0.1.0
  name: bowline
  namespace: bowline
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [bowline-identity]
    verbs: [get]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [bowline]
    verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/instance: bowline
    app.kubernetes.io/name: bowline
    app.kubernetes.io/version: 0.1.0
  name: bowline
  namespace: bowline
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: bowline
subjects:
  - kind: ServiceAccount
    name: bowline
    namespace: "bowline"
---
apiVersion: v1
kind: Service
metadata:
  name: bowline
  namespace: "bowline"
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
  ports:
    - name: metrics
      port: 8080
      targetPort: metrics
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bowline
  namespace: "bowline"
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: bowline
      app.kubernetes.io/instance: "bowline"
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: bowline
        app.kubernetes.io/name: bowline
        app.kubernetes.io/version: 0.1.0
    spec:
      serviceAccountName: bowline
      enableServiceLinks: false
      containers:
        - name: bowline
          image: "localhost/bowline:0.1.0"
          imagePullPolicy: IfNotPresent
          args:
            - run
            - --modules=merge,rollout,sql
            - --leader-elect
            - --leader-election-id=bowline
            - --poll-interval=30s
            - --kubelet-lag=60s
            - --log-format=text
            - --log-level=info
          env:
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
          ports:
            - name: metrics
              containerPort: 8080
            - name: health
              containerPort: 8081
          livenessProbe:
            httpGet:
              path: /healthz
              port: health
            timeoutSeconds: 5
          readinessProbe:
            httpGet:
              path: /readyz
              port: health
            periodSeconds: 5
            timeoutSeconds: 5
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 20m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: bowline
              app.kubernetes.io/instance: "bowline"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: bowline.bowline.merge-no-escalation
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups:
      - bowline.dev
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - secretmerges
  validations:
  - expression: '!variables.changes || authorizer.group('''').resource(''secrets'').namespace(request.namespace).check(''get'').allowed()'
    messageExpression: '''Bowline acts on a '' + request.kind.kind + '' with its own
      rights, so only those who may get Secrets in namespace '' + request.namespace
      + '' can write one'' + ('''')'
    reason: Forbidden
  variables:
  - expression: dyn(object).?spec.orValue({})
    name: spec
  - expression: oldObject == null || variables.spec != dyn(oldObject).?spec.orValue({})
    name: specChanges
  - expression: variables.specChanges || object.metadata.?annotations.orValue({}).exists(key,
      key.startsWith('bowline.dev/') && !key.startsWith('bowline.dev/revoke.') && !(key
      in ['bowline.dev/paused', 'bowline.dev/abandon', 'bowline.dev/rotate', 'bowline.dev/revoke'])
      && oldObject.metadata.?annotations[?key] != object.metadata.?annotations[?key])
    name: changes
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: bowline.bowline.databaseservers.bowline.dev
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
spec:
  failurePolicy: Fail
  matchConditions:
  - expression: oldObject == null || object.spec != oldObject.spec || object.metadata.?annotations[?'bowline.dev/share-with'].orValue('')
      != oldObject.metadata.?annotations[?'bowline.dev/share-with'].orValue('')
    name: changes-access
  matchConstraints:
    resourceRules:
    - apiGroups:
      - bowline.dev
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - databaseservers
  validations:
  - expression: authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()
    message: a DatabaseServer uses the Secrets of its namespace, so only those who may
      get them can create, change or share one
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: bowline.bowline.sql-no-escalation
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups:
      - bowline.dev
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - databaseclaims
  validations:
  - expression: '!variables.changes || (request.resource.group == ''bowline.dev'' &&
      request.resource.resource == ''databaseclaims'') && (([variables.spec] + variables.spec.?users.orValue([])).all(login,
      size(login.?target.?template.orValue({})) == 0 && !login.?target.?annotations[?''bowline.dev/share-with''].hasValue()))
      || authorizer.group('''').resource(''secrets'').namespace(request.namespace).check(''get'').allowed()'
    messageExpression: '''Bowline acts on a '' + request.kind.kind + '' with its own
      rights, so only those who may get Secrets in namespace '' + request.namespace
      + '' can write one'' + ((request.resource.group == ''bowline.dev'' && request.resource.resource
      == ''databaseclaims'') ? " whose target has a template or bowline.dev/share-with"
      : '''')'
    reason: Forbidden
  variables:
  - expression: dyn(object).?spec.orValue({})
    name: spec
  - expression: oldObject == null || variables.spec != dyn(oldObject).?spec.orValue({})
    name: specChanges
  - expression: variables.specChanges || object.metadata.?annotations.orValue({}).exists(key,
      key.startsWith('bowline.dev/') && !key.startsWith('bowline.dev/revoke.') && !(key
      in ['bowline.dev/paused', 'bowline.dev/abandon', 'bowline.dev/rotate', 'bowline.dev/revoke'])
      && oldObject.metadata.?annotations[?key] != object.metadata.?annotations[?key])
    name: changes
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: bowline.bowline.merge-no-escalation
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
spec:
  policyName: bowline.bowline.merge-no-escalation
  validationActions:
  - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: bowline.bowline.databaseservers.bowline.dev
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
spec:
  policyName: bowline.bowline.databaseservers.bowline.dev
  validationActions:
  - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: bowline.bowline.sql-no-escalation
  labels:
    app.kubernetes.io/name: bowline
    app.kubernetes.io/instance: "bowline"
    app.kubernetes.io/version: "0.1.0"
spec:
  policyName: bowline.bowline.sql-no-escalation
  validationActions:
  - Deny
