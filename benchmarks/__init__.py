"""The benchmark's cases and targets. `python -m benchmarks` is `chapas bench`, writing to `benchmarks/results/`."""
