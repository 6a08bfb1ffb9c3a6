"""Everything that asks a chat model: the judges, the probe writer and the prompting baselines."""
