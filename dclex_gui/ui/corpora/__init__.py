"""Corpora, public data and re-estimation."""
