"""A bench: the device that runs a build, its instrument, and the protocol that reaches it."""
