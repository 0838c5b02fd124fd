# Written by `cargo xtask generate`. Do not edit.
flags: []
kinds:
- access:
    forUsers: true
    hasOwnPolicy: false
  group: bowline.dev
  kind: SecretMerge
  plural: secretmerges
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
