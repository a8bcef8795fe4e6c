"""Talking to the harness: SimpleSerial's frames, and the commands that they carry."""
