date: May 1, 2031
breaking changes: |
  The port moved.
changes:
  - area: api
    change: Wider
