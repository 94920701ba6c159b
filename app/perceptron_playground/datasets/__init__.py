"""Ready-made sets of points."""
