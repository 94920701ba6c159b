import sys

from tests.benchmark import core, figures, hall, page

PARTS = {"core": core, "page": page, "hall": hall}

for name in sys.argv[1:] or PARTS:
    PARTS[name].measure()
print(f"Missed: {'; '.join(figures.missed)}" if figures.missed else "Every target is met.")
