"""From a compiled build to its results: flashing, verifying, capturing and profiling."""
