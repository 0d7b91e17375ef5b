"""Experiments. Read `design`, `cross_validation`, `models`, `scores` and `results`, in order."""
