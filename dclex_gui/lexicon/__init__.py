"""Senses, connectives, constructions and distributions."""
