"""Reports as terminal text, Markdown and HTML, and results as data."""
