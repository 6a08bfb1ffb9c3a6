# On a node of a running Ray cluster: one worker for each of its GPUs.
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
ray_address: auto
shard_size: 2048
