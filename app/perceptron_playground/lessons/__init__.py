"""The lessons, as content files. teaching/lessons.py reads them."""
