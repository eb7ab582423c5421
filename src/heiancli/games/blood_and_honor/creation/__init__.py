"""Making clans and samurai, by choice or by chance."""
