/** Points as link text: rows of `x1,x2,kind` joined by ";", in zlib, in base64url. */
import { config } from "../config.js";
import { _ } from "../i18n.js";
import { UserError } from "../notices.js";
import { COLUMNS } from "./scene.js";
import { COORDINATE, readNumber } from "./settings.js";

/** @typedef {import("./scene.js").Point} Point */

/** A kind is the class, plus 2 for a test point. */
const KIND = { type: "integer", minimum: 0, maximum: 3 };
const LONGEST_ROW = 26 * COLUMNS + 2;

/** @type {(points: Point[]) => Promise<string>} */
export async function packPoints(points) {
  const text = points.map(({ x, y, test }) => [...x, y + (test ? 2 : 0)]).join(";");
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

const tooMany = () =>
  new UserError(_("It holds more than {limit} points.", { limit: config.limits.points }));

/** @type {(packed: string) => Promise<string>} */
async function inflate(packed) {
  let text = "";
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const reader = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      text += part.value;
      if (text.length > config.limits.points * LONGEST_ROW) throw tooMany();
    }
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(_("Its points are incomplete."));
  }
  return text;
}

/** @type {(packed: string) => Promise<Point[]>} */
export async function unpackPoints(packed) {
  const text = await inflate(packed);
  const rows = text ? text.split(";") : [];
  if (rows.length > config.limits.points) throw tooMany();
  return rows.map((row, index) => {
    const name = _("Point {n}", { n: index + 1 });
    const cells = row.split(",");
    if (cells.length !== COLUMNS + 1) throw new UserError(_("Its points are incomplete."));
    const kind = readNumber(cells[COLUMNS], KIND, name);
    const x = cells.slice(0, COLUMNS).map((cell) => readNumber(cell, COORDINATE, name));
    return { x, y: kind % 2, test: kind > 1 };
  });
}
