"""The software that draws a dense plot's markers, against the browser's own drawing."""

import numpy as np
import pytest

FORBID_READING = """for (const { prototype } of [
    CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D, HTMLCanvasElement, OffscreenCanvas,
  ]) for (const name of ["getImageData", "toDataURL", "toBlob", "convertToBlob"])
    prototype[name] = () => { throw new Error(`${name} was called`); };"""

DRAW_BOTH_WAYS = """
  const { drawPoints, MANY_POINTS } = inspect;
  const { ratio, size } = arg;
  const kinds = [0, 1].flatMap((y) => [false, true].map((test) => ({ y, test, size })));
  const markers = Array.from({ length: 4 * MANY_POINTS }, (_, i) => ({
    ...kinds[i % 4],
    pixel: [i < 12 ? 16 + 32 * i : -500, 16],
  }));
  // Four plain markers, four with rings, and four in halos.
  const emphasis = {
    wrong: markers.map((_, i) => i >= 4 && i < 8),
    picked: [...markers.keys()].slice(8),
    swell: 1,
    hovered: null,
  };
  return [true, false].map((asSprites) => {
    const [width, height] = [12 * 32 * ratio, 32 * ratio];
    const ctx = new OffscreenCanvas(width, height).getContext("2d");
    if (!asSprites) Object.defineProperty(ctx, "canvas", { value: null });
    ctx.fillStyle = inspect.palette.value["blue-area"];
    ctx.fillRect(0, 0, width, height);
    ctx.scale(ratio, ratio);
    ctx.lineJoin = "round";
    drawPoints(ctx, inspect.palette.value, markers, emphasis);
    return ctx.getImageData(0, 0, width, height).data.join();
  });"""


@pytest.mark.parametrize(("ratio", "size"), [(1, 4), (3, 2)])
def test_each_kind_of_sprite_looks_like_its_path(visit, ratio, size):
    pictures = visit("preset=and").run_js(DRAW_BOTH_WAYS, {"ratio": ratio, "size": size})
    sprites, paths = (
        np.array(picture.split(","), dtype=int).reshape(32 * ratio, 12, -1, 4)
        for picture in pictures
    )
    difference = abs(sprites - paths).sum(axis=(0, 2, 3))
    ink = abs(paths - paths[0, 0, 0]).sum(axis=(0, 2, 3))
    assert difference.any()
    # Browsers smooth a ring that is thinner than a pixel in their own way.
    assert (difference / ink).max() < 0.25


def test_nothing_on_the_screen_needs_a_canvas_read_back(visit):
    def forbid(page):
        page.add_init_script(FORBID_READING)

    visit("preset=overlap&size=700&step=1", before=forbid).shows(points=700, updates=1)
    app = visit("preset=digits&red=0&blue=1&step=1", before=forbid)
    app.open_tab("Draw").locator("canvas").wait_for()
    app.scribble()
    assert sum(app.run_js("return inspect.drawnDigit.value")) > 100
