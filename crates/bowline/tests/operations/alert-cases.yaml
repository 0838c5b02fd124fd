# For `promtool test rules`.
rule_files: [../../../../charts/bowline/files/alerts.yaml]
tests:
  - name: a healthy installation with a standby raises nothing
    interval: 1m
    input_series:
      - {series: 'leader_election_master_status{job="bowline", pod="a"}', values: 1x90}
      - {series: 'leader_election_master_status{job="bowline", pod="b"}', values: 0x90}
      - {series: 'bowline_watches{job="bowline", resource="secrets", state="Live"}', values: 1x90}
      - {series: 'bowline_objects_not_ready{job="bowline", reason="Paused"}', values: 1x90}
      - {series: 'bowline_remote_calls_total{job="bowline", outcome="Ok"}', values: 0+9x90}
      - {series: 'bowline_remote_calls_total{job="bowline", outcome="Unreachable"}', values: 0+1x90}
      - {series: 'bowline_propagation_seconds_bucket{job="bowline", le="0.064"}', values: 0+1x90}
      - {series: 'bowline_propagation_seconds_bucket{job="bowline", le="+Inf"}', values: 0+1x90}
      - {series: 'workqueue_depth{job="bowline"}', values: 500x5 0x85}
      - {series: 'workqueue_depth{job="another-operator"}', values: 500x90}
      - {series: 'bowline_stale_workloads{job="bowline"}', values: 0x90}
      - {series: 'bowline_held_workloads{job="bowline"}', values: 0x90}
      - {series: 'bowline_rotations_blocked{job="bowline"}', values: 0x90}
      - {series: 'bowline_credential_age_seconds{job="bowline"}', values: 2592000x90}
      - {series: 'bowline_credential_end_timestamp_seconds{job="bowline"}', values: 0x90}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[90m])', eval_time: 90m, exp_samples: []}
  - name: each alert fires on its fault
    interval: 1m
    input_series:
      - {series: 'leader_election_master_status{job="bowline"}', values: 0x90}
      - {series: 'bowline_watches{job="bowline", resource="secrets", state="Forbidden"}', values: 1x90}
      - {series: 'bowline_objects_not_ready{job="bowline", reason="AuthFailed"}', values: 1x90}
      - {series: 'bowline_remote_calls_total{job="bowline", outcome="Unreachable"}', values: 0+1x90}
      - {series: 'bowline_propagation_seconds_bucket{job="bowline", le="16.384"}', values: 0x90}
      - {series: 'bowline_propagation_seconds_bucket{job="bowline", le="+Inf"}', values: 0+1x90}
      - {series: 'workqueue_depth{job="bowline"}', values: 500x90}
      - {series: 'bowline_stale_workloads{job="bowline"}', values: 1x90}
      - {series: 'bowline_held_workloads{job="bowline"}', values: 1x90}
      - {series: 'bowline_rotations_blocked{job="bowline"}', values: 1x90}
      - {series: 'bowline_consumers_locked_out{job="bowline"}', values: 1x90}
      - {series: 'bowline_credential_end_timestamp_seconds{job="bowline", object="ExternalSecret shop/db", detail="Pod shop/stuck"}', values: 1893456000x90}
      - {series: 'bowline_credential_age_seconds{job="bowline"}', values: 8000000x90}
    alert_rule_test:
      - alertname: BowlineCredentialEnding
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: bowline, severity: critical, object: ExternalSecret shop/db, detail: Pod shop/stuck}
            exp_annotations:
              summary: Pods hold a lease or certificate that is about to end.
              description: The old credential of ExternalSecret shop/db ends at 2030-01-01 00:00:00 +0000 UTC. Restart Pod shop/stuck.
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 90m
        exp_samples:
          - {labels: '{alertname="BowlineBacklog"}', value: 1}
          - {labels: '{alertname="BowlineChangeStopped"}', value: 1}
          - {labels: '{alertname="BowlineConsumersLockedOut"}', value: 1}
          - {labels: '{alertname="BowlineCredentialEnding"}', value: 1}
          - {labels: '{alertname="BowlineCredentialOld"}', value: 1}
          - {labels: '{alertname="BowlineNoLeader"}', value: 1}
          - {labels: '{alertname="BowlineObjectsNotReady"}', value: 1}
          - {labels: '{alertname="BowlineRemoteCallsFailing"}', value: 1}
          - {labels: '{alertname="BowlineRotationBlocked"}', value: 1}
          - {labels: '{alertname="BowlineSlowPropagation"}', value: 1}
          - {labels: '{alertname="BowlineStaleWorkloads"}', value: 1}
          - {labels: '{alertname="BowlineWatchNotLive"}', value: 1}
