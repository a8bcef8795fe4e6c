"""An instrument observes a device from outside while it runs a call."""
