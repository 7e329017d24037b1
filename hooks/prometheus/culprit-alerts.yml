groups:
  - name: culprit
    rules:
      - alert: CulpritNodeFault
        expr: culprit_node_fault == 1
        annotations:
          summary: "{{ $labels.instance }} has the fault {{ $labels.record }}"
          description: Run 'culprit check' on the node for the evidence and the remedy.
      - alert: CulpritCannotSee
        expr: culprit_status{status="incomplete"} == 1
        for: 15m
        annotations:
          summary: "culprit sees too little of {{ $labels.instance }} to call it healthy"
      - alert: CulpritNotRunning
        expr: time() - culprit_last_run_timestamp_seconds > 1200
        annotations:
          summary: "culprit's metrics on {{ $labels.instance }} are over 20 minutes old"
