"""What a line at the prompt may mean when no chapter reads it. Nothing here is done unasked."""
