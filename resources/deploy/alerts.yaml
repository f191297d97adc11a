groups:
  - name: lantern
    rules:
      - alert: SlowJobs
        expr: histogram_quantile(0.9, rate(lantern_job_latency_seconds_bucket[5m])) > 600
