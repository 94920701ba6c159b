"""The HTTP layer: thin routes over the core, and the page."""
