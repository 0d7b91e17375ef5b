"""Instances, and finding candidates in text."""
