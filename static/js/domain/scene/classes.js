/** Each class's colour and shape. The colours are those of the style sheet. */

export const COLOURS = /** @type {const} */ ([
  "red",
  "blue",
  "green",
  "orange",
  "purple",
  "brown",
  "pink",
  "teal",
  "olive",
  "grey",
]);

/** The corners of each class's marker, in tenths of its radius and with y down. Blue's is a disc. */
const CORNERS = [
  "0,-12.5 12,8.5 -12,8.5",
  "",
  "-9,-9 9,-9 9,9 -9,9",
  "0,-13 11,0 0,13 -11,0",
  "0,12.5 -12,-8.5 12,-8.5",
  "-4,-12 4,-12 4,-4 12,-4 12,4 4,4 4,12 -4,12 -4,4 -12,4 -12,-4 -4,-4",
  "0,-13 4,-5 13,-4 6,2 8,12 0,7 -8,12 -6,2 -13,-4 -4,-5",
  "-6,-11 0,-5 6,-11 11,-6 5,0 11,6 6,11 0,5 -6,11 -11,6 -5,0 -11,-6",
  "0,-12 11,-3 7,10 -7,10 -11,-3",
  "-11,-10 0,-2 11,-10 11,10 0,2 -11,10",
].map((text) => (text ? text.split(" ").map((corner) => corner.split(",").map(Number)) : []));

/** None for a disc. @type {(y: number, centre: number[], radius: number) => number[][]} */
export const cornersOf = (y, [left, top], radius) =>
  CORNERS[y].map(([x, down]) => [left + (x * radius) / 10, top + (down * radius) / 10]);

/** @type {(settings: Pick<Settings, "class_count">) => boolean} */
export const hasManyClasses = ({ class_count }) => class_count > 2;

/** Whether each class has a score of its own. A network of two classes may have too. @type {(settings: Pick<Settings, "class_count" | "outputs">) => boolean} */
export const scoresEachClass = (settings) =>
  hasManyClasses(settings) || settings.outputs === "each_class";

/** The fewest classes that hold these points and names. @type {(contents: Pick<Scene, "points" | "names">) => number} */
export const classesIn = ({ points, names }) =>
  points.reduce((count, { y }) => Math.max(count, y + 1), names?.classes.length ?? 2);
