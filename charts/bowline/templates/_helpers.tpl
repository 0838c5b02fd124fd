{{- define "bowline.name" -}}
{{- $fromRelease := ternary .Release.Name (printf "%s-bowline" .Release.Name) (contains "bowline" .Release.Name) -}}
{{- .Values.fullnameOverride | default $fromRelease | trunc 63 | trimSuffix "-" -}}
{{- end -}}

{{/* For objects outside the release's namespace, where two releases may have one name. */}}
{{- define "bowline.uniqueName" -}}
{{ include "bowline.name" . }}.{{ .Release.Namespace }}
{{- end -}}

{{/* Empty if there is no need for one, or if the release is to have no cluster-scoped object. */}}
{{- define "bowline.cleanupBinding" -}}
{{- if and .Values.namespaces (or .Values.crds.install .Values.admissionPolicies.enabled .Values.userRoles.enabled) -}}
{{ include "bowline.uniqueName" . }}.cleanup
{{- end -}}
{{- end -}}

{{- define "bowline.selector" -}}
app.kubernetes.io/name: bowline
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "bowline.labels" -}}
{{ include "bowline.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end -}}

{{/* The name, namespace and labels of an object in the release's namespace. */}}
{{- define "bowline.metadata" -}}
name: {{ include "bowline.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "bowline.labels" . | nindent 2 }}
{{- end -}}

{{/* The enabled modules as a JSON list, with `all` spelled out. */}}
{{- define "bowline.modules" -}}
{{- $known := list -}}
{{- range $path, $_ := .Files.Glob "generated/*/module.yaml" -}}
  {{- $known = append $known (dir $path | base) -}}
{{- end -}}
{{- range $value, $names := dict "modules" (without .Values.modules "all") "crds.skipModules" .Values.crds.skipModules -}}
  {{- range $names -}}
    {{- if not (has . $known) -}}
      {{- fail (printf "%s: there is no module %q; choose from %s" $value . (join ", " $known)) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- ternary $known .Values.modules (has "all" .Values.modules) | sortAlpha | toJson -}}
{{- end -}}

{{/* extraArgs as a JSON list, with the flags that have a value of their own and change what is installed. */}}
{{- define "bowline.extraArgs" -}}
{{- $args := .Values.extraArgs -}}
{{- if and .Values.replaceExternalSecrets (not (has "--replace-external-secrets" $args)) -}}
  {{- $args = append $args "--replace-external-secrets" -}}
{{- end -}}
{{- toJson $args -}}
{{- end -}}

{{/* Takes the root and a key of the generated module.yaml; joins that list of each enabled module and flag. */}}
{{- define "bowline.declared" -}}
{{- $root := first . -}}
{{- $key := last . -}}
{{- $items := list -}}
{{- range include "bowline.modules" $root | fromJsonArray -}}
  {{- $module := $root.Files.Get (printf "generated/%s/module.yaml" .) | fromYaml -}}
  {{- $items = concat $items (get $module $key) -}}
  {{- range $module.flags -}}
    {{- if and (hasKey . $key) (has .name (include "bowline.extraArgs" $root | fromJsonArray)) -}}
      {{- $items = concat $items (get . $key) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- $items | uniq | toJson -}}
{{- end -}}

{{/*
Sorts the enabled modules' CRDs by who has them in the cluster. `ours` holds the files to render.
`foreign` holds the names of another project's, and `elsewhere` of Bowline's from another source.
*/}}
{{- define "bowline.crds" -}}
{{- $crds := dict "ours" list "foreign" list "elsewhere" list -}}
{{- /* Modules may share a CRD, which is left out if any of them is skipped. */ -}}
{{- $seen := dict -}}
{{- range .Values.crds.skipModules -}}
  {{- range $path, $_ := $.Files.Glob (printf "generated/%s/crds/*.yaml" .) -}}
    {{- $_ := set $seen (base $path) true -}}
  {{- end -}}
{{- end -}}
{{- range $module := include "bowline.modules" . | fromJsonArray -}}
  {{- if $.Values.crds.install -}}
    {{- range $path, $_ := $.Files.Glob (printf "generated/%s/crds/*.yaml" $module) -}}
      {{- $name := base $path | trimSuffix ".yaml" -}}
      {{- $live := lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" $name -}}
      {{- $marks := dig "metadata" "annotations" dict $live -}}
      {{- $release := list (get $marks "meta.helm.sh/release-namespace") (get $marks "meta.helm.sh/release-name") -}}
      {{- if hasKey $seen (base $path) -}}
      {{- else if and $live (not (hasKey $marks "bowline.dev/schema")) -}}
        {{- $_ := set $crds "foreign" (append $crds.foreign $name) -}}
      {{- else if and $live (not (deepEqual $release (list $.Release.Namespace $.Release.Name))) -}}
        {{- $_ := set $crds "elsewhere" (append $crds.elsewhere $name) -}}
      {{- else -}}
        {{- $_ := set $crds "ours" (append $crds.ours $path) -}}
      {{- end -}}
      {{- $_ := set $seen (base $path) true -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- toJson $crds -}}
{{- end -}}
