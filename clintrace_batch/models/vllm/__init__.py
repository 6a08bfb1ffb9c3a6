"""The vLLM engine. Only `internals` touches what vLLM does not publish; `options` must come before any import of it."""
