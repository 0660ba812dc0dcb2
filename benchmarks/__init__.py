"""Measurements beside peers. Run each as `python -m benchmarks.NAME DATA`; docs/speed.md has the results."""
