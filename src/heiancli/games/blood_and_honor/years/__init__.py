"""The seasons, spies, war and old age."""
