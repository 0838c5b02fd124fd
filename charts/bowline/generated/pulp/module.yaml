# Written by `cargo xtask generate`. Do not edit.
flags: []
kinds:
- access:
    creates:
    - group: apps
      kind: Deployment
      plural: deployments
    forUsers: false
    hasOwnPolicy: false
  group: repo-manager.pulpproject.org
  kind: Pulp
  plural: pulps
- access:
    creates:
    - group: apps
      kind: Deployment
      plural: deployments
    forUsers: false
    hasOwnPolicy: false
  group: repo-manager.pulpproject.org
  kind: PulpBackup
  plural: pulpbackups
- access:
    creates:
    - group: apps
      kind: Deployment
      plural: deployments
    forUsers: false
    hasOwnPolicy: false
  group: repo-manager.pulpproject.org
  kind: PulpRestore
  plural: pulprestores
policies: []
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
  - repo-manager.pulpproject.org
  resources:
  - pulpbackups
  - pulprestores
  - pulps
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
