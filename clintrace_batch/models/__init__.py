"""The reading engines, the verifiers and the embedder, and how their files are found."""
