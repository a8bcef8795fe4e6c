"""The expected results of the default study: storing them, and checking a run against them."""
