apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "bowline.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      {{- include "bowline.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "bowline.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "bowline.name" . }}
      {{- /* The variables of a Service named bowline would look like Bowline's own. */}}
      enableServiceLinks: false
      containers:
        - name: bowline
          {{- with .Values.image }}
          {{- $version := empty .digest | ternary (printf ":%s" (.tag | default $.Chart.AppVersion)) (printf "@%s" .digest) }}
          image: {{ print .repository $version | quote }}
          imagePullPolicy: {{ .pullPolicy }}
          {{- end }}
          args:
            - run
            - --modules={{ include "bowline.modules" . | fromJsonArray | join "," }}
            {{- /* Also with one replica, which overlaps with its successor in an upgrade. */}}
            - --leader-elect
            - --leader-election-id={{ include "bowline.name" . }}
            - --poll-interval={{ .Values.pollInterval }}
            - --kubelet-lag={{ .Values.kubeletLag }}
            - --log-format={{ .Values.log.format }}
            - --log-level={{ .Values.log.level }}
            {{- with .Values.namespaces }}
            - --namespaces={{ join "," . }}
            {{- end }}
            {{- with include "bowline.cleanupBinding" . }}
            - --cleanup-binding={{ . }}
            {{- end }}
            {{- with .Values.trustedNamespaces }}
            - --trusted-namespaces={{ join "," . }}
            {{- end }}
            {{- with .Values.clusterId }}
            - --cluster-id={{ . }}
            {{- end }}
            {{- with .Values.rolloutWebhook.secret }}
            - --rollout-webhook-secret={{ . }}
            - --rollout-webhook-format={{ $.Values.rolloutWebhook.format }}
            {{- end }}
            {{- with .Values.awsOperatorIdentityNamespaces }}
            - {{ join "," . | printf "--aws-operator-identity-namespaces=%s" | quote }}
            {{- end }}
            {{- range include "bowline.extraArgs" . | fromJsonArray }}
            - {{ quote . }}
            {{- end }}
          env:
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            {{- with .Values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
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
          {{- range $field, $value := pick .Values "envFrom" "resources" "securityContext" "volumeMounts" }}
          {{- with $value }}
          {{ $field }}:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          {{- end }}
      {{- $pod := pick .Values "affinity" "imagePullSecrets" "nodeSelector" "priorityClassName" "tolerations" "topologySpreadConstraints" "volumes" }}
      {{- range $field, $value := set $pod "securityContext" .Values.podSecurityContext }}
      {{- with $value }}
      {{- dict $field . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      {{- if not .Values.topologySpreadConstraints }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "bowline.selector" . | nindent 14 }}
      {{- end }}
