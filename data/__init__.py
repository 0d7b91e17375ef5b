"""Starter lexicons, examples, the reference run and model weights."""
