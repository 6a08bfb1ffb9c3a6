"""The torch engine: a stock transformers model over packed tokens, on a CPU or a GPU."""
