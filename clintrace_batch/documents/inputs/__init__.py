"""Files to a stream of documents and rejections."""
