# One GPU of 16 GB or more.
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
shard_size: 2048
