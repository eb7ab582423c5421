"""The book's lists, as data. Each maps a slug to an entry."""
