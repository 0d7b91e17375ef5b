"""Ranked lists of what needs a decision."""
