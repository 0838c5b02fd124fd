---
home: t27fe2f4b
taken: "2026-12-31T04:50:14Z"
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:50:10Z"
  labels:
    kubernetes.io/metadata.name: t27fe2f4b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:kubernetes.io/metadata.name\":{}}}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:50:10Z"
  name: t27fe2f4b
  uid: e7ed808c-f27d-4908-8254-675e519b4270
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: aiven.io/v1alpha1
kind: ServiceUserRotation
metadata:
  annotations:
    bowline.dev/aiven-resource: shop/kafka/blue/green
    bowline.dev/installation: t27fe2f4b
    bowline.dev/min-overlap: 0s
    bowline.dev/needs: Secret/t27fe2f4b/aiven-token
    bowline.dev/rotation-status: "{\"blockedBy\":[\"Pod t27fe2f4b/web (started before Secret t27fe2f4b/app changed)\"],\"deadline\":\"2027-01-01T04:50:13Z\",\"edition\":2,\"phase\":\"Overlap\"}"
    bowline.dev/sources: "[{\"kind\":\"Aiven\",\"name\":\"127.0.0.1:1\",\"remote\":true},{\"kind\":\"Secret\",\"name\":\"aiven-token\",\"namespace\":\"t27fe2f4b\"}]"
    controllers.aiven.io/generation-was-processed: "1"
    controllers.aiven.io/instance-is-running: "true"
  creationTimestamp: "2026-12-31T04:50:11Z"
  finalizers:
  - finalizers.aiven.io/delete-remote-resource
  generation: 1
  managedFields:
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:authSecretRef\":{\"f:key\":{},\"f:name\":{}},\"f:project\":{},\"f:rotationInterval\":{},\"f:serviceName\":{},\"f:usernames\":{}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:50:11Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/min-overlap\":{}}}}"
    manager: testkit
    operation: Update
    time: "2026-12-31T04:50:12Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/aiven-resource\":{},\"f:bowline.dev/installation\":{},\"f:bowline.dev/needs\":{},\"f:bowline.dev/rotation-status\":{},\"f:bowline.dev/sources\":{},\"f:controllers.aiven.io/generation-was-processed\":{},\"f:controllers.aiven.io/instance-is-running\":{}},\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/delete-remote-resource\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:50:13Z"
  - apiVersion: aiven.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:status\":{\".\":{},\"f:conditions\":{}}}"
    manager: bowline-runtime
    operation: Update
    subresource: status
    time: "2026-12-31T04:50:13Z"
  name: app
  namespace: t27fe2f4b
  uid: 544c8418-667c-4e5c-a6ba-96b4a4800af9
spec:
  authSecretRef:
    key: token
    name: aiven-token
  project: shop
  rotationInterval: 720h
  serviceName: kafka
  usernames:
  - blue
  - green
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:50:13Z"
    message: The old credential may still be held by Pod t27fe2f4b/web (started before Secret t27fe2f4b/app changed). Restart or delete those
    observedGeneration: 1
    reason: Blocked
    status: "False"
    type: Rotation
  - lastTransitionTime: "2026-12-31T04:50:13Z"
    message: Up to date
    observedGeneration: 1
    reason: Reconciled
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:50:11Z"
    message: It exists at Aiven
    observedGeneration: 1
    reason: CreatedOrUpdated
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T04:50:13Z"
    message: It is ready at Aiven
    observedGeneration: 1
    reason: CheckRunning
    status: "True"
    type: Running
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:50:10Z"
  finalizers:
  - finalizers.aiven.io/needed-to-delete-services
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:token\":{}},\"f:type\":{}}"
    manager: unknown
    operation: Update
    time: "2026-12-31T04:50:10Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:finalizers\":{\".\":{},\"v:\\\"finalizers.aiven.io/needed-to-delete-services\\\"\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:50:11Z"
  name: aiven-token
  namespace: t27fe2f4b
  uid: a1846529-eb88-4e93-a91b-7eef69537d94
stringData:
  token: simulator-admin-token
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/lineage: "{\"544c8418-667c-4e5c-a6ba-96b4a4800af9\":{\"edition\":2,\"keys\":[\"SERVICEUSERROTATION_ACCESS_CERT\",\"SERVICEUSERROTATION_ACCESS_KEY\",\"SERVICEUSERROTATION_PASSWORD\",\"SERVICEUSERROTATION_USERNAME\",\"aiven-rotation-published-at\"],\"kubelets\":{},\"since\":\"2026-12-31T04:50:13Z\"}}"
    bowline.dev/managed: "{\"annotations\":[\"bowline.dev/rollout\"],\"keys\":[\"SERVICEUSERROTATION_ACCESS_CERT\",\"SERVICEUSERROTATION_ACCESS_KEY\",\"SERVICEUSERROTATION_CA_CERT\",\"SERVICEUSERROTATION_HOST\",\"SERVICEUSERROTATION_PASSWORD\",\"SERVICEUSERROTATION_PORT\",\"SERVICEUSERROTATION_SASL_HOST\",\"SERVICEUSERROTATION_SASL_PORT\",\"SERVICEUSERROTATION_SCHEMA_REGISTRY_HOST\",\"SERVICEUSERROTATION_SCHEMA_REGISTRY_PORT\",\"SERVICEUSERROTATION_USERNAME\",\"aiven-rotation-published-at\"],\"object\":\"t27fe2f4b/app\",\"owner\":\"ServiceUserRotation.aiven.io/t27fe2f4b/app\"}"
    bowline.dev/rollout: auto
  creationTimestamp: "2026-12-31T04:50:12Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:SERVICEUSERROTATION_ACCESS_CERT\":{},\"f:SERVICEUSERROTATION_ACCESS_KEY\":{},\"f:SERVICEUSERROTATION_CA_CERT\":{},\"f:SERVICEUSERROTATION_HOST\":{},\"f:SERVICEUSERROTATION_PASSWORD\":{},\"f:SERVICEUSERROTATION_PORT\":{},\"f:SERVICEUSERROTATION_SASL_HOST\":{},\"f:SERVICEUSERROTATION_SASL_PORT\":{},\"f:SERVICEUSERROTATION_SCHEMA_REGISTRY_HOST\":{},\"f:SERVICEUSERROTATION_SCHEMA_REGISTRY_PORT\":{},\"f:SERVICEUSERROTATION_USERNAME\":{},\"f:aiven-rotation-published-at\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{},\"f:bowline.dev/rollout\":{}},\"f:ownerReferences\":{\".\":{},\"k:{\\\"uid\\\":\\\"544c8418-667c-4e5c-a6ba-96b4a4800af9\\\"}\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:50:13Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:annotations\":{\"f:bowline.dev/lineage\":{}}}}"
    manager: bowline-runtime
    operation: Update
    time: "2026-12-31T04:50:13Z"
  name: app
  namespace: t27fe2f4b
  ownerReferences:
  - apiVersion: aiven.io/v1alpha1
    controller: true
    kind: ServiceUserRotation
    name: app
    uid: 544c8418-667c-4e5c-a6ba-96b4a4800af9
  uid: 26519aeb-7320-4157-96af-3bb1d1cb9333
stringData:
  SERVICEUSERROTATION_ACCESS_CERT: |
    -----BEGIN CERTIFICATE-----
    MIIBSDCB8KADAgECAhQF313b0q7wyF0waozYEF08oE+zjTAKBggqhkjOPQQDAjA6
    MTgwNgYDVQQDDC81YzcxZTQzNy0wOWE5LTRkOWItYWVjMy04YzE1MzBmYTk2ZTYg
    UHJvamVjdCBDQTAeFw03NTAxMDEwMDAwMDBaFw0yOTAzMzAwMDAwMDBaMBAxDjAM
    BgNVBAMMBWdyZWVuMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEg+7ZB7df3qOb
    J3HPfLrGbNxOe8ZVxBNb+PFCQWELAZR8RQMUZdeYjTsoyGT5k/57BbUAdR/wW3pc
    d36gr8eCHTAKBggqhkjOPQQDAgNHADBEAiBsdhsAaxjuvZG1NzSaNcf+nYrjKyqR
    z6I2VbU+Lst0kgIgdktSBKCSAGPA8HN4VDf6mOD48yuDQthKveH9w+tPT1g=
    -----END CERTIFICATE-----
  SERVICEUSERROTATION_ACCESS_KEY: |
    -----BEGIN PRIVATE KEY-----
    MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgeFaNlsYfH2Md1SgS
    xdafKtQwaK4mp5iCY+/Nsf6L+NKhRANCAASD7tkHt1/eo5sncc98usZs3E57xlXE
    E1v48UJBYQsBlHxFAxRl15iNOyjIZPmT/nsFtQB1H/Bbelx3fqCvx4Id
    -----END PRIVATE KEY-----
  SERVICEUSERROTATION_CA_CERT: |
    -----BEGIN CERTIFICATE-----
    MIIBqjCCAVCgAwIBAgIUTYIv+Ksi0ToX3yp9Ql1qIUXCfKUwCgYIKoZIzj0EAwIw
    OjE4MDYGA1UEAwwvNWM3MWU0MzctMDlhOS00ZDliLWFlYzMtOGMxNTMwZmE5NmU2
    IFByb2plY3QgQ0EwIBcNNzUwMTAxMDAwMDAwWhgPNDA5NjAxMDEwMDAwMDBaMDox
    ODA2BgNVBAMMLzVjNzFlNDM3LTA5YTktNGQ5Yi1hZWMzLThjMTUzMGZhOTZlNiBQ
    cm9qZWN0IENBMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAExHva5ThVfxUjrqQg
    vysf5Jh6W5DaXGiQ1MZEQhhZgGg/s1Q618xA/GfZVaIMJaFfAULCzQWFsgur5P8f
    CQkwKKMyMDAwHQYDVR0OBBYEFMZ3B94Lb6Wyk6/vlSLXH5djZC5QMA8GA1UdEwEB
    /wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIhAPkVdTshGuMG74wqBQ5QmfIk44nS
    UuDJ5iodMBYi2115AiAj06e4o5BTm2E0pWH4fzcFDYHuBgAGXPZtQPrLF3HO5w==
    -----END CERTIFICATE-----
  SERVICEUSERROTATION_HOST: kafka-shop.aiven.example
  SERVICEUSERROTATION_PASSWORD: edition2-fkP7Q7OZ6lejxfIJ-HPoW9z79fZiMRuY
  SERVICEUSERROTATION_PORT: "12691"
  SERVICEUSERROTATION_SASL_HOST: kafka-shop.aiven.example
  SERVICEUSERROTATION_SASL_PORT: "12702"
  SERVICEUSERROTATION_SCHEMA_REGISTRY_HOST: kafka-shop.aiven.example
  SERVICEUSERROTATION_SCHEMA_REGISTRY_PORT: "12692"
  SERVICEUSERROTATION_USERNAME: green
  aiven-rotation-published-at: "2026-12-31T04:50:12Z"
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    bowline.dev/managed: "{\"object\":\"t27fe2f4b/app-serviceuserrotation-state\",\"owner\":\"ServiceUserRotation.aiven.io/t27fe2f4b/app\",\"permanent\":true}"
  creationTimestamp: "2026-12-31T04:50:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:data\":{\".\":{},\"f:password.1\":{},\"f:password.2\":{},\"f:rotation\":{},\"f:since.1\":{},\"f:since.2\":{},\"f:username.1\":{},\"f:username.2\":{}},\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:bowline.dev/managed\":{}}},\"f:type\":{}}"
    manager: bowline
    operation: Update
    time: "2026-12-31T04:50:13Z"
  name: app-serviceuserrotation-state
  namespace: t27fe2f4b
  uid: 10346ea0-1568-463e-b666-e31e55e51500
stringData:
  password.1: edition1-Z5fZSxPSxR1VlGBy-WZCT7vX1dmiMrbJ
  password.2: edition2-fkP7Q7OZ6lejxfIJ-HPoW9z79fZiMRuY
  rotation: "{\"edition\":2,\"issued\":\"2026-12-31T04:50:11.403533705Z\",\"lastRotated\":null,\"phase\":\"Overlap\",\"published\":\"2026-12-31T04:50:13.260925248Z\",\"request\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"revocation\":{\"queued\":null,\"seen\":null,\"served\":null,\"serving\":null},\"schedule\":{\"seconds\":2592000,\"since\":\"2026-12-31T04:50:11.403533705Z\"},\"warned\":false}"
  since.1: "2026-12-31T04:50:11Z"
  since.2: "2026-12-31T04:50:12Z"
  username.1: blue
  username.2: green
type: bowline.dev/state
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:50:10Z"
  labels:
    app.kubernetes.io/instance: bowline
    app.kubernetes.io/name: bowline
    app.kubernetes.io/version: "0.1.0"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:metadata\":{\"f:labels\":{\"f:app.kubernetes.io/instance\":{},\"f:app.kubernetes.io/name\":{},\"f:app.kubernetes.io/version\":{}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:50:10Z"
  name: bowline-t27fe2f4b-aiven
  namespace: t27fe2f4b
  uid: 93e6f9fb-e8b2-4cbd-95fe-49348a7151ca
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:50:10Z"
  name: default
  namespace: t27fe2f4b
  uid: 34d8b637-1ff4-480e-a2b6-68b548728b66
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-31T04:50:12Z"
  generation: 1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: "{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"app\\\"}\":{\".\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"P\\\"}\":{\".\":{},\"f:name\":{},\"f:valueFrom\":{\"f:secretKeyRef\":{}}}},\"f:image\":{},\"f:name\":{}}}}}"
    manager: testkit
    operation: Apply
    time: "2026-12-31T04:50:12Z"
  name: web
  namespace: t27fe2f4b
  uid: 38f47fb7-551e-4dcf-91d9-2349383ad33c
spec:
  containers:
  - env:
    - name: P
      valueFrom:
        secretKeyRef:
          key: SERVICEUSERROTATION_PASSWORD
          name: app
    image: app
    imagePullPolicy: Always
    name: app
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7q2tx
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: kube-api-access-7q2tx
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  phase: Pending
  qosClass: BestEffort
