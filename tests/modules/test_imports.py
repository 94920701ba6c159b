from tests.node import SOURCE, run_node

PURE = [
    "domain/**/*.js",
    "engine/*.js",
    "models/*/model.js",
    "canvas/camera.js",
    "canvas/contour.js",
    "canvas/geometry.js",
    "canvas/svg-context.js",
    "state/run/metrics.js",
    "state/run/moment.js",
    "state/run/moves.js",
    "state/run/series.js",
    "state/run/timeline.js",
    "state/run/update.js",
    "features/files/export/table-formats.js",
    "features/plot/plot-3d/cube.js",
]


def test_every_pure_module_imports_with_no_dom_and_no_configuration():
    found = {pattern: [path.as_uri() for path in SOURCE.glob(pattern)] for pattern in PURE}
    assert all(found.values())
    script = "for (const path of arg) await import(path); return [typeof document, typeof window]"
    paths = [path for paths in found.values() for path in paths]
    assert run_node(script, paths) == ["undefined", "undefined"]
