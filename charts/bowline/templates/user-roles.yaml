{{- $kinds := list }}
{{- range include "bowline.declared" (list . "kinds") | fromJsonArray }}
{{- if .access.forUsers }}
{{- $kinds = append $kinds . }}
{{- end }}
{{- end }}
{{- if and .Values.userRoles.enabled $kinds }}
{{- range $role, $verbs := dict "view" "get, list, watch" "edit" "create, update, patch, delete, deletecollection" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "bowline.uniqueName" $ }}.{{ $role }}
  labels:
    {{- include "bowline.labels" $ | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-{{ $role }}: "true"
rules:
  {{- range $kinds }}
  - apiGroups: [{{ .group }}]
    resources: [{{ .plural }}]
    verbs: [{{ $verbs }}]
  {{- end }}
{{- end }}
{{- end }}
