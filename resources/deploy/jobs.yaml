apiVersion: jobs.lantern.dev/v1beta1
kind: Schedule
metadata:
  name: nightly-build
---
apiVersion: jobs.lantern.dev/v1beta1
kind: Schedule
metadata:
  name: weekly-report
---
apiVersion: jobs.lantern.dev/v1beta1
kind: Schedule
metadata:
  name: cache-cleanup
