"""Bulk edits, the history, the sense hierarchy and backups."""
