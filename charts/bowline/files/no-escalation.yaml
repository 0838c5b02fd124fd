# The spec of the admission policy that keeps Bowline from doing for someone what they could not do
# themselves. From what the enabled modules say of their kinds, the chart adds those kinds, the
# variables `isHarmless` and `otherwise`, and a rule for each further right. See docs/security.md.
failurePolicy: Fail
variables:
  - name: spec
    expression: dyn(object).?spec.orValue({})
  - name: specChanges
    expression: oldObject == null || variables.spec != dyn(oldObject).?spec.orValue({})
  # Annotations grant consent and hold Bowline's records. Four of them only steer the work.
  - name: changes
    expression: >-
      variables.specChanges || object.metadata.?annotations.orValue({}).exists(key,
      key.startsWith('bowline.dev/') &&
      !(key in ['bowline.dev/paused', 'bowline.dev/abandon', 'bowline.dev/rotate', 'bowline.dev/revoke']) &&
      oldObject.metadata.?annotations[?key] != object.metadata.?annotations[?key])
  - name: denial
    expression: >-
      'Bowline acts on a ' + request.kind.kind + ' with its own rights, so only those who may '
validations:
  - expression: >-
      !variables.changes || variables.isHarmless ||
      authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()
    messageExpression: >-
      variables.denial + 'get Secrets in namespace ' + request.namespace + ' can write one' +
      variables.otherwise
    reason: Forbidden
