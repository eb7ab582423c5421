"""One module or package a command, named after it, so that a call loads only its own."""
