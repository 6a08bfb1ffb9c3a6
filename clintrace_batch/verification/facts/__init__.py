"""What arithmetic or a table settles, and a verifier would have to guess."""
