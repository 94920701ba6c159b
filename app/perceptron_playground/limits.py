"""How much a request may hold."""

MAX_POINTS = 50_000
MAX_FEATURES = 100
MAX_CELLS = 1_000_000
MAX_SENTENCE = 500
"""In characters."""
MAX_BODY_BYTES = 32_000_000
"""Room for that many cells at their longest, 26 bytes, and for a run's state."""
