"""A device runs a build and answers the harness's protocol."""
