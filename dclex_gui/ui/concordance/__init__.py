"""The concordance: sentences aligned on their connective, to read, label, repair and pin."""
