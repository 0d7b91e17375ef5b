"""Connectives side by side."""
