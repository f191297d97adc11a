command:
  - lantern-server
  - --advertise-host=10.0.0.1
  - --feature-gates=CompactEvents=true
