"""The Classify view: finding and classifying the connectives of a text."""
