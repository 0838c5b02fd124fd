# Written by `cargo xtask generate`. Do not edit.
flags: []
kinds:
- access:
    forUsers: true
    hasOwnPolicy: false
  group: certmerge.lecentre.net
  kind: CertMerge
  plural: certmerges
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
  - certmerge.lecentre.net
  resources:
  - certmerges
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - certmerge.lecentre.net
  resources:
  - certmerges/status
  verbs:
  - patch
