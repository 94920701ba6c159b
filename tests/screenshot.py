"""Retakes the README's picture."""

import shutil

from playwright.sync_api import sync_playwright

from tests.playground import DESKTOP, Playground
from tests.servers import ROOT, serving

with serving() as address, sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(**DESKTOP, device_scale_factor=1.5)
    page.goto(f"{address}#preset=clusters&step=7")
    Playground(page, touch=False).shows(updates=7)
    page.wait_for_load_state("networkidle")
    page.screenshot(path=ROOT / "docs/screenshot.png")
