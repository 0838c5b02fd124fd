{{- define "bowline.binding" -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ .binds | default .kind }}Binding
metadata:
  {{- toYaml .metadata | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ .kind }}
  name: {{ .metadata.name }}
subjects:
  - kind: ServiceAccount
    name: {{ include "bowline.name" .root }}
    namespace: {{ .root.Release.Namespace | quote }}
{{- end -}}

{{- $labels := include "bowline.labels" . | fromYaml -}}
{{- $own := include "bowline.metadata" . | fromYaml -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- toYaml $own | nindent 2 }}
  {{- with .Values.serviceAccount.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- toYaml $own | nindent 2 }}
rules:
  {{- /* RBAC cannot limit `create` to a name. */}}
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [bowline-identity{{ with .Values.rolloutWebhook.secret }}, {{ quote . }}{{ end }}]
    verbs: [get]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ include "bowline.name" . }}]
    verbs: [get, update]
---
{{ include "bowline.binding" (dict "root" . "kind" "Role" "metadata" $own) }}

{{- $rules := include "bowline.declared" (list . "rules") | fromJsonArray }}
{{- range $namespace := .Values.namespaces | default (list "") }}
{{- $kind := empty $namespace | ternary "ClusterRole" "Role" }}
{{- $metadata := dict "name" (include "bowline.uniqueName" $) "labels" $labels }}
{{- if $namespace }}
{{- $_ := set $metadata "namespace" $namespace }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  {{- toYaml $metadata | nindent 2 }}
rules:
  {{- toYaml $rules | nindent 2 }}
---
{{ include "bowline.binding" (dict "root" $ "kind" $kind "metadata" $metadata) }}
{{- end }}

{{- /* The nodes' Leases show which kubelets may have missed a new password. */}}
{{- $readsLeases := contains "leases" (toJson $rules) }}
{{- if and .Values.namespaces $readsLeases (ne .Values.kubeletLag "0s") }}
{{- $metadata := dict "name" (printf "%s-nodes" (include "bowline.uniqueName" .)) "namespace" "kube-node-lease" "labels" $labels }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- toYaml $metadata | nindent 2 }}
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, list, watch]
---
{{ include "bowline.binding" (dict "root" . "kind" "Role" "metadata" $metadata) }}
{{- end }}

{{- /* A namespace's deletion takes its Role at once. A binding to a ClusterRole is one object, which
Bowline can hold with a finalizer and let go of with its last write. It grants nothing elsewhere. */}}
{{- with $name := include "bowline.cleanupBinding" . }}
{{- $bindings := dict "apiGroups" (list "rbac.authorization.k8s.io") "resources" (list "rolebindings") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- toYaml (dict "name" $name "labels" $labels) | nindent 2 }}
rules:
  {{- toYaml $rules | nindent 2 }}
  {{- list (merge (dict "verbs" (list "list" "watch")) $bindings) | toYaml | nindent 2 }}
  {{- list (merge (dict "verbs" (list "get" "patch") "resourceNames" (list $name)) $bindings) | toYaml | nindent 2 }}
{{- range $.Values.namespaces }}
---
{{ include "bowline.binding" (dict "root" $ "kind" "ClusterRole" "binds" "Role" "metadata" (dict "name" $name "namespace" . "labels" $labels)) }}
{{- end }}
{{- end }}
