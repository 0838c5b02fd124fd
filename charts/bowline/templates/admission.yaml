{{- if .Values.admissionPolicies.enabled }}
{{- $guarded := dict }}
{{- $harmless := list }}
{{- $otherwise := list }}
{{- $creates := list }}
{{- range $kind := include "bowline.declared" (list . "kinds") | fromJsonArray }}
{{- $isExempt := has (printf "%s.%s" .plural .group) $.Values.admissionPolicies.exempt }}
{{- if not (or $isExempt .access.hasOwnPolicy) }}
{{- $_ := set $guarded .group (append (get $guarded .group | default list) .plural) }}
{{- $isKind := printf "(request.resource.group == '%s' && request.resource.resource == '%s')" .group .plural }}
{{- with .access.harmless }}
{{- $harmless = append $harmless (printf "%s && (%s)" $isKind .expression) }}
{{- $otherwise = append $otherwise (printf "%s ? %s : " $isKind (print " " .otherwise | quote)) }}
{{- end }}
{{- range .access.creates }}
{{- $isAllowed := printf "authorizer.group('%s').resource('%s').namespace(request.namespace).check('create').allowed()" .group .plural }}
{{- $message := printf "variables.denial + 'create %ss in namespace ' + request.namespace + ' can write one'" .kind }}
{{- $creates = append $creates (dict "expression" (printf "!variables.specChanges || !%s || %s" $isKind $isAllowed) "messageExpression" $message "reason" "Forbidden") }}
{{- end }}
{{- end }}
{{- end }}

{{- $policies := include "bowline.declared" (list . "policies") | fromJsonArray }}
{{- range include "bowline.declared" (list . "flags") | fromJsonArray }}
{{- $variable := printf "BOWLINE_%s" (trimPrefix "--" .name | replace "-" "_" | upper) }}
{{- if contains $variable (toJson $.Values.env) }}
{{- fail (printf "env: put %s in extraArgs in place of %s, so that its admission policy is installed" .name $variable) }}
{{- end }}
{{- if has .name $.Values.extraArgs }}
{{- $policies = concat $policies .policies }}
{{- end }}
{{- end }}
{{- if $guarded }}
{{- $rules := list }}
{{- range $group, $plurals := $guarded }}
{{- $rules = append $rules (dict "apiGroups" (list $group) "apiVersions" (list "*") "operations" (list "CREATE" "UPDATE") "resources" $plurals) }}
{{- end }}
{{- $spec := set (.Files.Get "files/no-escalation.yaml" | fromYaml) "matchConstraints" (dict "resourceRules" $rules) }}
{{- $_ := set $spec "variables" (append $spec.variables (dict "name" "isHarmless" "expression" (join " || " $harmless | default "false"))) }}
{{- $_ := set $spec "variables" (append $spec.variables (dict "name" "otherwise" "expression" (print (join "" $otherwise) "''"))) }}
{{- $_ := set $spec "validations" (concat $spec.validations $creates) }}
{{- $metadata := dict "name" "no-escalation" }}
{{- $policies = append $policies (dict "kind" "ValidatingAdmissionPolicy" "metadata" $metadata "spec" $spec) }}
{{- $binding := dict "policyName" $metadata.name "validationActions" (list "Deny") }}
{{- $policies = append $policies (dict "kind" "ValidatingAdmissionPolicyBinding" "metadata" $metadata "spec" $binding) }}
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
