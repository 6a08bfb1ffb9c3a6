"""The trace stage: documents through the reading model and the tap. It keeps what only that model can give."""
