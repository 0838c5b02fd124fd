{{- if .Values.admissionPolicies.enabled }}
{{- $policies := include "bowline.declared" (list . "policies") | fromJsonArray }}
{{- range include "bowline.declared" (list . "flags") | fromJsonArray }}
{{- $variable := printf "BOWLINE_%s" (trimPrefix "--" .name | replace "-" "_" | upper) }}
{{- if contains $variable (toJson $.Values.env) }}
{{- fail (printf "env: put %s in extraArgs in place of %s, so that its admission policy is installed" .name $variable) }}
{{- end }}
{{- end }}
{{- $exempt := list }}
{{- range .Values.admissionPolicies.exempt }}
{{- $name := splitn "." 2 . }}
{{- $exempt = append $exempt (dict "apiGroups" (list $name._1) "apiVersions" (list "*") "operations" (list "*") "resources" (list $name._0)) }}
{{- end }}

{{- /* Each release has its own copies, which hold only in the namespaces that it serves. */}}
{{- $prefix := printf "%s." (include "bowline.uniqueName" .) }}
{{- range $policies }}
{{- $spec := .spec }}
{{- if eq .kind "ValidatingAdmissionPolicyBinding" }}
{{- $_ := set $spec "policyName" (print $prefix (trimPrefix "bowline-" $spec.policyName)) }}
{{- with $.Values.namespaces }}
{{- $served := dict "key" "kubernetes.io/metadata.name" "operator" "In" "values" . }}
{{- $_ := merge $spec (dict "matchResources" (dict "namespaceSelector" (dict "matchExpressions" (list $served)))) }}
{{- end }}
{{- else if and $exempt (hasSuffix "-no-escalation" .metadata.name) }}
{{- $_ := set $spec.matchConstraints "excludeResourceRules" $exempt }}
{{- end }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: {{ .kind }}
metadata:
  name: {{ $prefix }}{{ trimPrefix "bowline-" .metadata.name }}
  labels:
    {{- include "bowline.labels" $ | nindent 4 }}
spec:
  {{- toYaml $spec | nindent 2 }}
{{- end }}
{{- end }}
