"""Tests that take long or need a browser. Run them by name: pytest tests/extended"""
