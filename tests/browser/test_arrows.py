"""The weight arrow's label, on the plot."""

import numpy as np
import pytest

RECORD = """
const ctx = document.querySelector("[data-testid=plot]").getContext("2d");
let path = [], shafts = [];
const watch = (name, see) => {
  const draw = ctx[name].bind(ctx);
  ctx[name] = (...call) => (see(...call), draw(...call));
};
watch("beginPath", () => (path = []));
watch("lineTo", (...pixel) => path.push(pixel));
watch("stroke", () => (shafts = [...shafts.slice(-1), path]));
watch("fillText", (text, x, y) => {
  // The correction is drawn just before the weight arrow, and the label just after.
  if (text.endsWith("·w"))
    window.drawn = { correction: shafts[0], centre: [x, y], width: ctx.measureText(text).width };
});
"""


@pytest.mark.parametrize("height", [680, 900])
def test_the_label_keeps_off_the_correction(visit, height):
    app = visit(reduced_motion="reduce")
    app.page.set_viewport_size({"width": 1366, "height": height})
    app.run_js(RECORD)
    for update in range(1, 6):
        app.run_js("window.drawn = null")
        app.press("Step")
        app.shows(updates=update)
        app.run_js("for (const _ of [1, 2]) await new Promise(requestAnimationFrame)")
        drawn = app.run_js("return window.drawn")
        gaps = abs(np.linspace(*drawn["correction"], 200) - drawn["centre"])
        assert (gaps > [drawn["width"] / 2, 6]).any(axis=1).all(), update
