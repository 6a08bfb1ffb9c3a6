"""Compares a run with labels, beside cheap baselines."""
