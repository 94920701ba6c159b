"""Exact arithmetic: decimals with checked float estimates, and whole numbers for speed."""
