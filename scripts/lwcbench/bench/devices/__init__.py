"""Devices. A device runs a build and answers the harness's protocol.

Each module whose name a `Wiring` can hold offers its class as `DEVICE`.
"""
