"""Builds profiles: which heads to read, and how to turn signals into probabilities and verdicts."""
