"""Benchmarks. Each module in `groups` has a function `measure(bench)` that yields figures."""
