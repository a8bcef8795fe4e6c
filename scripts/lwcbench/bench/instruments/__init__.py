"""Instruments. An instrument observes a device from outside while it runs a call.

Each module whose name a `Wiring` can hold offers its class as `INSTRUMENT`.
"""
