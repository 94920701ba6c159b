"""The page's epochs a second alone, without the rest of its figures."""

from tests.benchmark import page


def measure():
    page.measure([page.top_speed])
