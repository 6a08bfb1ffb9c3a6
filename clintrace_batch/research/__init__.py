"""Sweeps over settings, the papers' baselines, and readers for the papers' data."""
