"""The verify stage: from a trace to claims, their evidence, and the signals that a profile weighs."""
