"""Files in and out: the import preview, the merge dialog and exports."""
