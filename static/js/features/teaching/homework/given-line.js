/** For the kinds of part that give the student a line: the teacher's field for it, and their scene. */

import { UserError } from "../../../domain/errors.js";
import { _ } from "../../../domain/i18n.js";
import { formatInFull } from "../../../domain/numbers/format.js";
import { coordinateSchema, readTypedNumber } from "../../../domain/numbers/parse.js";
import { fromNotation, inNotation } from "../../../domain/scene/notation.js";
import { defaultSettings } from "../../../domain/scene/settings.js";
import { setupOf } from "../../../domain/scene/setup.js";
import { parameterNames } from "../../../domain/scene/symbols.js";

/** @import { Moment, Setting } from "./part.js" */

/** With no rule for learning, but the same inputs and the same reading of a score. @type {(scene: Scene, line?: number[]) => Scene} */
export function plainScene(scene, line) {
  const { tie, dead_zone, features } = scene.settings;
  const start = line && { weights: line.slice(0, -1), bias: line[line.length - 1] };
  return { ...scene, settings: { ...defaultSettings(), tie, dead_zone, features, ...start } };
}

/** @type {(text: string, name: string) => number[]} */
export const readNumbers = (text, name) =>
  text
    .normalize("NFKC")
    .split(/[\s,;、()[\]]+/)
    .filter(Boolean)
    .map((each) => readTypedNumber(each, coordinateSchema(), name));

/** @param {Scene} scene */
const namesOf = (scene) => parameterNames(setupOf(plainScene(scene)));

/** It suggests the line on screen, in few enough digits to work by hand. @type {(moment: Moment) => Setting} */
export const lineSetting = ({ scene, line }) => ({
  name: "line",
  label: _("The line’s {names}", { names: namesOf(scene).join(", ") }),
  value:
    line?.slice(0, -1).some(Boolean) && !scene.settings.standardise
      ? inNotation(line)
          .map((value) => formatInFull(Number(value.toPrecision(4))))
          .join(", ")
      : "",
});

/** @type {(scene: Scene, text: string) => number[]} */
export function readLine(scene, text) {
  const [values, names] = [readNumbers(text, _("Each weight")), namesOf(scene)];
  if (values.length !== names.length)
    throw new UserError(
      _("Give the line as {n} numbers, with commas between.", { n: names.length }),
    );
  const line = fromNotation(values);
  if (!line.slice(0, -1).some(Boolean))
    throw new UserError(_("A line needs a weight that is not 0."));
  return line;
}
