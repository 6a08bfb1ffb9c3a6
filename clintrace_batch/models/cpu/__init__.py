"""What makes the models fast on a CPU."""
