/** The real sets' columns and classes, in the page's language. */

import { _ } from "../../../domain/i18n.js";

const NAMES = {
  "sepal length (cm)": _("sepal length (cm)"),
  "sepal width (cm)": _("sepal width (cm)"),
  "petal length (cm)": _("petal length (cm)"),
  "petal width (cm)": _("petal width (cm)"),
  setosa: _("setosa"),
  versicolor: _("versicolor"),
  virginica: _("virginica"),
  "bill length (mm)": _("bill length (mm)"),
  "bill depth (mm)": _("bill depth (mm)"),
  "flipper length (mm)": _("flipper length (mm)"),
  "body mass (g)": _("body mass (g)"),
  female: _("female"),
  male: _("male"),
  malignant: _("malignant"),
  benign: _("benign"),
};

/** The breast cancer set has three columns for each. */
const OF_NUCLEI = {
  radius: _("radius"),
  texture: _("texture"),
  perimeter: _("perimeter"),
  area: _("area"),
  smoothness: _("smoothness"),
  compactness: _("compactness"),
  concavity: _("concavity"),
  "concave points": _("concave points"),
  symmetry: _("symmetry"),
  "fractal dimension": _("fractal dimension"),
};

export const REAL_NAMES = new Map([
  ...Object.entries(NAMES),
  ...Object.entries(OF_NUCLEI).flatMap(
    ([english, measure]) =>
      /** @type {[string, string][]} */ ([
        [`mean ${english}`, _("mean {measure}", { measure })],
        [`${english} error`, _("{measure} error", { measure })],
        [`worst ${english}`, _("worst {measure}", { measure })],
      ]),
  ),
  ...Array.from({ length: 64 }, (_none, i) => {
    const [row, column] = [Math.floor(i / 8), i % 8];
    return /** @type {[string, string]} */ ([
      `pixel_${row}_${column}`,
      _("pixel_{row}_{column}", { row, column }),
    ]);
  }),
]);
