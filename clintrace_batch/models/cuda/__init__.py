"""What the torch engine runs on a CUDA GPU alone. Importing a module here imports Triton."""
