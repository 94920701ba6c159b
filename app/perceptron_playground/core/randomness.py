"""Seeded draws that never change, so that an old link replays the same run.

A draw is a hash of (seed, stream, index). Any draw can be had without the ones before it, which
lets a run resume anywhere. The page computes the same numbers.
"""

import numpy as np
from numpy.typing import NDArray

from .arrays import Rows

Words = NDArray[np.uint32]

GOLDEN = np.uint32(0x9E3779B9)


def mix(words: Words) -> Words:
    """A one-to-one scramble of 32-bit words, with the constants of MurmurHash3's finaliser."""
    for shift, factor in ((16, 0x85EBCA6B), (13, 0xC2B2AE35), (16, 1)):
        words = (words ^ (words >> np.uint32(shift))) * np.uint32(factor)
    return words


def draws(seed: int, stream: int, count: int) -> Words:
    """The first `count` 32-bit words of one stream. They are all different."""
    key = mix(mix(np.array([seed], dtype=np.uint32) + GOLDEN) + np.uint32(stream % 2**32))
    return mix(key + np.arange(count, dtype=np.uint32) * GOLDEN)


def first_draws(seed: int | Rows, stream: int, count: int) -> Words:
    """The first word of each of `count` streams from this one on, or of one stream by each seed."""
    streams = np.uint32(stream % 2**32) + np.arange(count, dtype=np.uint32)
    return mix(mix(mix(np.array(seed, np.uint32, ndmin=1) + GOLDEN) + streams))


def permutation(seed: int, stream: int, count: int) -> Rows:
    """The numbers below `count` in a seeded order."""
    return np.argsort(draws(seed, stream, count))
