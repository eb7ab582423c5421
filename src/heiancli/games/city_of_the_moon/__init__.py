"""Emily Care Boss's City of the Moon."""
