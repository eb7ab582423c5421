"""Gary Boyd's Mizuage."""
