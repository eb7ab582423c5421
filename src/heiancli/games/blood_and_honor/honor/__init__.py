"""The Honor pool, and Glory."""
