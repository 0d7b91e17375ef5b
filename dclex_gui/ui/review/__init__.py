"""The Review view: labelling the most useful sentences from the keyboard."""
