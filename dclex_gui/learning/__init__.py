"""Features, models, re-estimation, evaluation and agreement."""
