"""Learns what each Kubernetes release accepts. docs/facts.md describes the method and the files."""
