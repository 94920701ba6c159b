"""For three classes or more, these stand in for the parts of the same names."""
