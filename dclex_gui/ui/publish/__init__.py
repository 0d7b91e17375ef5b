"""Charts as figures for a paper."""
