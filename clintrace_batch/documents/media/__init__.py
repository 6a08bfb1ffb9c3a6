"""Images and PDFs: from a file's bytes to text and pictures in reading order."""
