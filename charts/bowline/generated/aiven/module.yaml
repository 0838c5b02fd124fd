# Written by `cargo xtask generate`. Do not edit.
flags: []
kinds:
- access:
    forUsers: false
  group: aiven.io
  kind: Clickhouse
  plural: clickhouses
- access:
    forUsers: false
  group: aiven.io
  kind: Flink
  plural: flinks
- access:
    forUsers: false
  group: aiven.io
  kind: Grafana
  plural: grafanas
- access:
    forUsers: false
  group: aiven.io
  kind: Kafka
  plural: kafkas
- access:
    forUsers: false
  group: aiven.io
  kind: KafkaConnect
  plural: kafkaconnects
- access:
    forUsers: false
  group: aiven.io
  kind: MySQL
  plural: mysqls
- access:
    forUsers: false
  group: aiven.io
  kind: OpenSearch
  plural: opensearches
- access:
    forUsers: false
  group: aiven.io
  kind: PostgreSQL
  plural: postgresqls
- access:
    forUsers: false
  group: aiven.io
  kind: Valkey
  plural: valkeys
- access:
    forUsers: false
  group: aiven.io
  kind: Project
  plural: projects
- access:
    forUsers: false
  group: aiven.io
  kind: ProjectVPC
  plural: projectvpcs
- access:
    forUsers: false
  group: aiven.io
  kind: ServiceUser
  plural: serviceusers
- access:
    forUsers: false
  group: aiven.io
  kind: Database
  plural: databases
- access:
    forUsers: false
  group: aiven.io
  kind: ConnectionPool
  plural: connectionpools
- access:
    forUsers: false
  group: aiven.io
  kind: KafkaTopic
  plural: kafkatopics
- access:
    forUsers: false
  group: aiven.io
  kind: KafkaACL
  plural: kafkaacls
- access:
    forUsers: false
  group: aiven.io
  kind: KafkaNativeACL
  plural: kafkanativeacls
- access:
    forUsers: false
  group: aiven.io
  kind: KafkaSchemaRegistryACL
  plural: kafkaschemaregistryacls
- access:
    forUsers: false
  group: aiven.io
  kind: KafkaQuota
  plural: kafkaquotas
- access:
    forUsers: false
  group: aiven.io
  kind: KafkaSchema
  plural: kafkaschemas
- access:
    forUsers: false
  group: aiven.io
  kind: KafkaConnector
  plural: kafkaconnectors
- access:
    forUsers: false
  group: aiven.io
  kind: ClickhouseUser
  plural: clickhouseusers
- access:
    forUsers: false
  group: aiven.io
  kind: ClickhouseDatabase
  plural: clickhousedatabases
- access:
    forUsers: false
  group: aiven.io
  kind: ClickhouseRole
  plural: clickhouseroles
- access:
    forUsers: false
  group: aiven.io
  kind: ClickhouseGrant
  plural: clickhousegrants
- access:
    forUsers: false
  group: aiven.io
  kind: OpenSearchACLConfig
  plural: opensearchaclconfigs
- access:
    forUsers: false
  group: aiven.io
  kind: ServiceIntegration
  plural: serviceintegrations
- access:
    forUsers: false
  group: aiven.io
  kind: ServiceIntegrationEndpoint
  plural: serviceintegrationendpoints
- access:
    forUsers: false
  group: aiven.io
  kind: OrganizationProject
  plural: organizationprojects
- access:
    forUsers: false
  group: aiven.io
  kind: UpgradePipelineStep
  plural: upgradepipelinesteps
- access:
    forUsers: false
  group: aiven.io
  kind: ServiceUserRotation
  plural: serviceuserrotations
policies:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-clickhouses-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - clickhouses
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-clickhouses-deletion
  spec:
    policyName: bowline-aiven-clickhouses-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-flinks-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - flinks
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-flinks-deletion
  spec:
    policyName: bowline-aiven-flinks-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-grafanas-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - grafanas
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-grafanas-deletion
  spec:
    policyName: bowline-aiven-grafanas-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-kafkas-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - kafkas
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-kafkas-deletion
  spec:
    policyName: bowline-aiven-kafkas-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-kafkaconnects-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - kafkaconnects
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-kafkaconnects-deletion
  spec:
    policyName: bowline-aiven-kafkaconnects-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-mysqls-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - mysqls
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-mysqls-deletion
  spec:
    policyName: bowline-aiven-mysqls-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-opensearches-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - opensearches
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-opensearches-deletion
  spec:
    policyName: bowline-aiven-opensearches-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-postgresqls-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - postgresqls
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-postgresqls-deletion
  spec:
    policyName: bowline-aiven-postgresqls-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-valkeys-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - valkeys
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-valkeys-deletion
  spec:
    policyName: bowline-aiven-valkeys-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-projects-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - projects
    validations:
    - expression: >-
        oldObject.?spec.?accountId.orValue('') != '' ||
        oldObject.?status.?estimatedBalance.orValue('0.00') == '0.00'
      message: the project has an open balance and no spec.accountId; settle the balance first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-projects-deletion
  spec:
    policyName: bowline-aiven-projects-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-databases-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - databases
    validations:
    - expression: "!oldObject.?spec.?terminationProtection.orValue(false)"
      message: termination protection is on; set spec.terminationProtection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-databases-deletion
  spec:
    policyName: bowline-aiven-databases-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-kafkatopics-deletion
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - kafkatopics
    validations:
    - expression: "!oldObject.?spec.?termination_protection.orValue(false)"
      message: termination protection is on; set spec.termination_protection to false first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-kafkatopics-deletion
  spec:
    policyName: bowline-aiven-kafkatopics-deletion
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-cascade-orphan
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - DELETE
        resources:
        - clickhouses
        - flinks
        - grafanas
        - kafkas
        - kafkaconnects
        - mysqls
        - opensearches
        - postgresqls
        - valkeys
        - projects
        - projectvpcs
        - serviceusers
        - databases
        - connectionpools
        - kafkatopics
        - kafkaacls
        - kafkanativeacls
        - kafkaschemaregistryacls
        - kafkaquotas
        - kafkaschemas
        - kafkaconnectors
        - clickhouseusers
        - clickhousedatabases
        - clickhouseroles
        - clickhousegrants
        - opensearchaclconfigs
        - serviceintegrations
        - serviceintegrationendpoints
        - organizationprojects
        - upgradepipelinesteps
        - serviceuserrotations
    validations:
    - expression: >-
        request.?options.?propagationPolicy.orValue('') != 'Orphan' ||
        oldObject.metadata.?annotations[?'controllers.aiven.io/deletion-policy'].orValue('') == 'Orphan'
        || (request.resource.resource in
        ["clickhouses","flinks","grafanas","kafkas","mysqls","opensearches","postgresqls","valkeys","projects","serviceusers","connectionpools","clickhouseusers","organizationprojects","serviceuserrotations"] && !oldObject.?spec.?connInfoSecretTargetDisabled.orValue(false))
      message: >-
        --cascade=orphan cannot be relied on for an object without a Secret; to keep
        the resource at Aiven, annotate it controllers.aiven.io/deletion-policy=Orphan first
      reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-cascade-orphan
  spec:
    policyName: bowline-aiven-cascade-orphan
    validationActions:
    - Deny
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: bowline-aiven-no-escalation
  spec:
    failurePolicy: Fail
    matchConstraints:
      resourceRules:
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - clickhouses
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - flinks
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - grafanas
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - kafkas
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - kafkaconnects
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - mysqls
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - opensearches
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - postgresqls
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - valkeys
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - projects
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - projectvpcs
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - serviceusers
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - databases
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - connectionpools
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - kafkatopics
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - kafkaacls
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - kafkanativeacls
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - kafkaschemaregistryacls
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - kafkaquotas
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - kafkaschemas
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - kafkaconnectors
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - clickhouseusers
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - clickhousedatabases
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - clickhouseroles
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - clickhousegrants
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - opensearchaclconfigs
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - serviceintegrations
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - serviceintegrationendpoints
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - organizationprojects
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - upgradepipelinesteps
      - apiGroups:
        - aiven.io
        apiVersions:
        - "*"
        operations:
        - CREATE
        - UPDATE
        resources:
        - serviceuserrotations
    validations:
    - expression: "!variables.changes || authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()"
      messageExpression: "'Bowline acts on a ' + request.kind.kind + ' with its own rights, so only those who may get Secrets in namespace ' + request.namespace + ' can write one' + ('')"
      reason: Forbidden
    variables:
    - expression: dyn(object).?spec.orValue({})
      name: spec
    - expression: oldObject == null || variables.spec != dyn(oldObject).?spec.orValue({})
      name: specChanges
    - expression: >-
        variables.specChanges || object.metadata.?annotations.orValue({}).exists(key,
        key.startsWith('bowline.dev/') && !key.startsWith('bowline.dev/revoke.') && !(key
        in ['bowline.dev/paused', 'bowline.dev/abandon', 'bowline.dev/rotate',
        'bowline.dev/revoke']) && oldObject.metadata.?annotations[?key] !=
        object.metadata.?annotations[?key])
      name: changes
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: bowline-aiven-no-escalation
  spec:
    policyName: bowline-aiven-no-escalation
    validationActions:
    - Deny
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
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - aiven.io
  resources:
  - clickhousedatabases
  - clickhousegrants
  - clickhouseroles
  - clickhouses
  - clickhouseusers
  - connectionpools
  - databases
  - flinks
  - grafanas
  - kafkaacls
  - kafkaconnectors
  - kafkaconnects
  - kafkanativeacls
  - kafkaquotas
  - kafkas
  - kafkaschemaregistryacls
  - kafkaschemas
  - kafkatopics
  - mysqls
  - opensearchaclconfigs
  - opensearches
  - organizationprojects
  - postgresqls
  - projects
  - projectvpcs
  - serviceintegrationendpoints
  - serviceintegrations
  - serviceuserrotations
  - serviceusers
  - upgradepipelinesteps
  - valkeys
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - aiven.io
  resources:
  - clickhousedatabases/status
  - clickhousegrants/status
  - clickhouseroles/status
  - clickhouses/status
  - clickhouseusers/status
  - connectionpools/status
  - databases/status
  - flinks/status
  - grafanas/status
  - kafkaacls/status
  - kafkaconnectors/status
  - kafkaconnects/status
  - kafkanativeacls/status
  - kafkaquotas/status
  - kafkas/status
  - kafkaschemaregistryacls/status
  - kafkaschemas/status
  - kafkatopics/status
  - mysqls/status
  - opensearchaclconfigs/status
  - opensearches/status
  - organizationprojects/status
  - postgresqls/status
  - projects/status
  - projectvpcs/status
  - serviceintegrationendpoints/status
  - serviceintegrations/status
  - serviceuserrotations/status
  - serviceusers/status
  - upgradepipelinesteps/status
  - valkeys/status
  verbs:
  - patch
- apiGroups:
  - apps
  resources:
  - daemonsets
  - deployments
  - statefulsets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - argoproj.io
  resources:
  - rollouts
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
