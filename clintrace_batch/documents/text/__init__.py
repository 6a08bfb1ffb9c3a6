"""Text to sentences and tokens, with offsets that always slice the text as given."""
