"""The driver: decides what to trace or verify, has workers do it, and publishes their parts."""
