"""John Wick's Blood & Honor."""
