"""The exported LaTeX compiles, and stays on the paper."""

import shutil
import subprocess

import pytest

from tests.browser.test_files import accept, offer

pytestmark = pytest.mark.skipif(not shutil.which("pdflatex"), reason=".ci/run installs pdflatex")

NAMES = (
    "θ (°) ±µ²,身高 🙂,\\input{x} $5 & 10%_#~^<>|[*],Größe é ñ WWWWWWWWWWWWWWWWWWWWWWWW,类别\n"
    "1e-40,2,3,0.1234567890123456,正例\n4,5e8,1,-7,负例\n2,2,-2,2,正例\n"
)


@pytest.mark.parametrize(
    ("scene", "locale", "printed"),
    [
        ("preset=and", "en", "-0.3"),
        ("preset=iris", "en", "setosa"),
        ("preset=digits&max_epochs=1&test_share=0.9", "en", "w$_6$$_4$"),
        ("preset=xor&model=averaged&max_epochs=30&standardise=true", "zh-CN", "kept b"),
        ("preset=xor&model=mlp&max_epochs=3", "zh-CN", "loss"),
        ("preset=mazur&step=1&tab=table", "en", "Name & Before & Change & After"),
        (NAMES, "en", "blue"),
    ],
    ids=["and", "iris", "digits", "averaged", "mlp", "one-step", "names"],
)
def test_the_steps_compile_and_fit(visit, tmp_path, scene, locale, printed):
    app = visit("max_epochs=3" if scene == NAMES else scene, locale=locale)
    if scene == NAMES:
        offer(app, scene)
        accept(app)
    if "tab=table" in scene:
        app.choose("Weights")
    app.press("Export" if locale == "en" else "导出")
    with app.page.expect_download() as download:
        app.press("LaTeX")
    download.value.save_as(tmp_path / "steps.tex")
    assert printed in (tmp_path / "steps.tex").read_text("utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=batchmode", "steps.tex"]
    status = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).returncode
    log = (tmp_path / "steps.log").read_text("utf-8", "replace")
    assert status == 0, log
    assert "Overfull" not in log
    assert "Missing character" not in log
