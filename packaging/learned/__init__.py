"""The steps of `rebuild_data.py`."""
