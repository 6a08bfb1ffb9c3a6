"""People's review of a sample of claims: drawing it, its sheets, its labels, and the rate that they give."""
