"""Files to documents, and documents to sentences, words and pictures."""
