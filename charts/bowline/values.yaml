# An unknown or malformed value fails the install.

# Also certmerge, aiven, vault, aws, pulp, or all. CRDs, rights and admission policies follow this list.
modules: [merge, sql, rollout]
# The namespaces to serve, which must exist. Empty means all; otherwise Bowline gets no cluster-wide right.
namespaces: []
# A CertMerge in one of these needs no consent to read or write elsewhere.
trustedNamespaces: []
# How often a remote system is looked at, unless an object sets its own interval.
pollInterval: 30s
# How far a kubelet may lag behind the API server. 0s trusts every kubelet, and needs no right to
# read the nodes' Leases in kube-node-lease.
kubeletLag: 60s
# Marks what this installation owns in remote systems. Empty means random, stored once in the
# Secret bowline-identity. Set it if the cluster may be rebuilt.
clusterId: ""
log:
  format: text # or json
  level: info # or error, warn, debug
rolloutWebhook:
  # A Secret in this namespace, whose key `url` is told of restarts, stalls and stopped changes.
  secret: ""
  format: json # or slack
# With vault or aws, once External Secrets is gone: serve all of its objects, whatever has no class too.
replaceExternalSecrets: false
# Stores and generators in these namespaces may use Bowline's own AWS identity.
awsOperatorIdentityNamespaces: []
# More flags of `bowline run`, such as --reloader-annotations.
extraArgs: []

# No image is published: build one, push it and name it here.
image:
  repository: localhost/bowline
  tag: "" # empty means the chart's appVersion
  digest: "" # wins over the tag
  pullPolicy: IfNotPresent
imagePullSecrets: []

crds:
  install: true
  # Modules whose CRDs are left out. `helm install` sees another project's CRDs and leaves them
  # alone; `helm template`, and so Argo CD, cannot see them and needs this list.
  skipModules: []

admissionPolicies:
  enabled: true
  # Kinds that also those who may not read Secrets may write, such as kafkatopics.aiven.io.
  # Servers and stores cannot be exempt.
  exempt: []

# Adds claims and merges to the ClusterRoles view, edit and admin.
userRoles:
  enabled: true

serviceAccount:
  annotations: {}

# One replica works, and the others stand by.
replicas: 2
podDisruptionBudget:
  enabled: true

# See Sizing in docs/operate.md.
resources:
  requests:
    cpu: 20m
    memory: 64Mi
  limits:
    memory: 256Mi

podSecurityContext:
  runAsNonRoot: true
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

# Variables such as DEFAULT_AIVEN_TOKEN, HTTPS_PROXY or SSL_CERT_DIR.
env: []
envFrom: []
volumes: []
volumeMounts: []
podAnnotations: {}
podLabels: {}
priorityClassName: ""
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}
# Empty spreads the replicas over nodes where it can.
topologySpreadConstraints: []

# These two need the Prometheus Operator's CRDs.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}
alerts:
  enabled: false
  # The names of alerts to leave out.
  disabled: []
  labels: {}

# A ConfigMap for Grafana's dashboard sidecar.
dashboard:
  enabled: false
  labels:
    grafana_dashboard: "1"

networkPolicy:
  enabled: false
  # The peers that may read the metrics. Empty means anyone.
  metricsFrom: []
  # Egress rules; they must cover DNS, the API server and each remote system. Empty means no limit.
  egress: []

# The name of the chart's objects. Empty means one made from the release's.
fullnameOverride: ""
