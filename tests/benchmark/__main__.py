import sys

from tests.benchmark import accelerators, core, figures, load_test, marking, page, site

PARTS = {
    "core": core,
    "accelerators": accelerators,
    "page": page,
    "marking": marking,
    "load": load_test,
    "site": site,
}

for name in sys.argv[1:] or PARTS:
    PARTS[name].measure()
print(f"Missed: {'; '.join(figures.missed)}" if figures.missed else "Every target is met.")
