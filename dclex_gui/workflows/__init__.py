"""What a user does, as plain functions that report progress and can be cancelled."""
