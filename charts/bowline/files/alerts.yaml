# A Prometheus rule file as it stands. The chart narrows job="bowline" to its release.
groups:
  - name: bowline
    rules:
      - alert: BowlineNoLeader
        expr: absent(leader_election_master_status{job="bowline"} == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No Bowline process is active.
          description: Secrets keep their values, and nothing follows changes or rotates. Check the Pods, their logs and the scrape.
      - alert: BowlineWatchNotLive
        expr: sum by (namespace, job, resource) (bowline_watches{job="bowline", state!="Live"}) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Bowline cannot watch {{ $labels.resource }}.
          description: Whatever reads that kind waits. The leader's /readyz and its log name the missing right or CRD.
      - alert: BowlineObjectsNotReady
        expr: sum by (namespace, job, controller, reason) (bowline_objects_not_ready{job="bowline", reason!~"Paused|Progressing"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Objects of the kind {{ $labels.controller }} are not ready ({{ $labels.reason }}).
          description: List them with `bowline status -A`, and find the broken link with `bowline why`.
      - alert: BowlineRemoteCallsFailing
        expr: |
          sum by (namespace, job, system) (rate(bowline_remote_calls_total{job="bowline", outcome!="Ok"}[10m]))
            / sum by (namespace, job, system) (rate(bowline_remote_calls_total{job="bowline"}[10m])) > 0.5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Most of Bowline's calls to {{ $labels.system }} fail.
          description: The label outcome of bowline_remote_calls_total says why, and the objects' conditions name the server.
      - alert: BowlineSlowPropagation
        expr: histogram_quantile(0.9, sum by (namespace, job, le) (rate(bowline_propagation_seconds_bucket{job="bowline"}[10m]))) > 10
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: One change in ten takes over 10 s to reach its Secret.
          description: Check the API server's latency, and whether Bowline is short of CPU.
      - alert: BowlineBacklog
        expr: sum by (namespace, job) (workqueue_depth{job="bowline"}) > 100
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over 100 objects wait for Bowline.
          description: Find the busy kind in controller_runtime_reconcile_total, or split the namespaces between installations.
      - alert: BowlineStaleWorkloads
        expr: sum by (namespace, job) (bowline_stale_workloads{job="bowline"}) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: Workloads run with an old Secret or ConfigMap.
          description: List them with `bowline status -A`. Restart them, or mend the roll-out that stalled.
      - alert: BowlineChangeStopped
        expr: sum by (namespace, job) (bowline_held_workloads{job="bowline"}) > 0
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: A change to a Secret or ConfigMap broke the first workloads that got it, and was stopped.
          description: '`bowline status -A` names the source, the failed workloads and the ways on.'
      - alert: BowlineRotationBlocked
        expr: sum by (namespace, job) (bowline_rotations_blocked{job="bowline"}) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: A rotation cannot retire the old password.
          description: The DatabaseClaim's status.rotation.blockedBy names what still uses it.
      - alert: BowlineConsumersLockedOut
        expr: sum by (namespace, job) (bowline_consumers_locked_out{job="bowline"}) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Pods hold a password that no longer works.
          description: bowline status -A names them, and what to do.
      - alert: BowlineCredentialEnding
        expr: max by (namespace, job, object, detail) (bowline_credential_end_timestamp_seconds{job="bowline"}) > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Pods hold a lease or certificate that is about to end.
          description: "The old credential of {{ $labels.object }} ends at {{ $value | humanizeTimestamp }}. Restart {{ $labels.detail }}."
      - alert: BowlineCredentialOld
        expr: max by (namespace, job) (bowline_credential_age_seconds{job="bowline"}) > 90 * 24 * 3600
        for: 1h
        labels: {severity: info}
        annotations:
          summary: A database password is over 90 days old.
          description: Give the DatabaseClaim a rotation.interval, or run `bowline rotate`.
