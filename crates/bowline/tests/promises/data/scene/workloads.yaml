apiVersion: v1
kind: Secret
metadata: {name: settings}
stringData: {value: first}
---
apiVersion: v1
kind: Secret
metadata: {name: held}
stringData: {value: first}
---
apiVersion: v1
kind: Secret
metadata: {name: lost}
stringData: {value: first}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {colour: blue}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rolled
  annotations: {bowline.dev/rollout: auto}
spec:
  selector: {matchLabels: {app: deployment-rolled}}
  template:
    metadata: {labels: {app: deployment-rolled}}
    spec:
      containers:
        - name: app
          image: app
          envFrom: [{secretRef: {name: settings}}, {configMapRef: {name: settings}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rolled
  annotations: {bowline.dev/rollout: auto}
spec:
  selector: {matchLabels: {app: statefulset-rolled}}
  template:
    metadata: {labels: {app: statefulset-rolled}}
    spec:
      containers:
        - name: app
          image: app
          envFrom: [{secretRef: {name: settings}}, {configMapRef: {name: settings}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: rolled
  annotations: {bowline.dev/rollout: auto}
spec:
  selector: {matchLabels: {app: daemonset-rolled}}
  template:
    metadata: {labels: {app: daemonset-rolled}}
    spec:
      containers:
        - name: app
          image: app
          envFrom: [{secretRef: {name: settings}}, {configMapRef: {name: settings}}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rolling
  annotations: {bowline.dev/rollout: auto}
spec:
  selector: {matchLabels: {app: deployment-rolling}}
  template:
    metadata: {labels: {app: deployment-rolling}}
    spec:
      containers:
        - name: app
          image: app
          env: [{name: FAILS_WITH, valueFrom: {secretKeyRef: {name: settings, key: value}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: stale
  annotations: {bowline.dev/rollout: never}
spec:
  selector: {matchLabels: {app: deployment-stale}}
  template:
    metadata: {labels: {app: deployment-stale}}
    spec:
      containers:
        - name: app
          image: app
          envFrom: [{secretRef: {name: held}}]
---
# Its Pod outlives an edit of the template, after which the pending change is no longer certain.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: stale
  annotations: {bowline.dev/rollout: never}
spec:
  updateStrategy: {type: OnDelete}
  selector: {matchLabels: {app: statefulset-stale}}
  template:
    metadata: {labels: {app: statefulset-stale}}
    spec:
      containers: [{name: app, image: app, envFrom: [{secretRef: {name: held}}]}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: stalled
  annotations: {bowline.dev/rollout: auto}
spec:
  selector: {matchLabels: {app: deployment-stalled}}
  template:
    metadata: {labels: {app: deployment-stalled}}
    spec:
      containers: [{name: app, image: app, envFrom: [{secretRef: {name: lost}}]}]
