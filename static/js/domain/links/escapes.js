/** Undoes the escapes that mail, chats and course systems put in a text. Each takes linear time. */

/** @type {Map<string, string>} */
const NAMED = new Map(
  Object.entries({
    "&": "amp",
    "<": "lt",
    ">": "gt",
    '"': "quot",
    "'": "apos",
    " ": "nbsp ensp emsp thinsp newline",
    "-": "hyphen dash ndash mdash minus",
    _: "lowbar underbar",
    "#": "num",
    "=": "equals",
    "%": "percnt",
    ",": "comma",
    "": "shy zwj zwnj zerowidthspace",
  }).flatMap(([char, names]) => names.split(" ").map((name) => [name, char])),
);

export const ENTITY = /&(?:amp;)?(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,14});/gi;
export const TAG = /<\/?[a-z][a-z\d:]*(?:\s+[\w:-]+=[^<>]*| [^<>\n]*|\/)?>/gi;

/** An escaped line break starts no line of the text. @param {number} point */
const charAt = (point) => (point < 32 || point > 0x10ffff ? " " : String.fromCodePoint(point));

/** `&amp;` and `&#45;`, escaped once or twice. Only the DOM knows every name, so a rare one stays. @param {string} text */
export const undoEntities = (text) =>
  text.replace(ENTITY, (entity) => {
    const name = entity.toLowerCase().split(/[&;]/).at(-2) ?? "";
    return name[0] === "#" ? charAt(Number(`0${name.slice(1)}`)) : (NAMED.get(name) ?? entity);
  });

/** `%2D`. What is not UTF-8 stays. @param {string} text */
export const undoPercents = (text) =>
  text.replace(/%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi, (bytes) => {
    try {
      return decodeURIComponent(bytes);
    } catch {
      return bytes;
    }
  });

/** Markdown's `\_`, and JSON's `\n` and `\u002d`, however often they were escaped. @param {string} text */
export const undoBackslashes = (text) =>
  text.replace(/\\+(u[\da-fA-F]{4}|[nrt])?/g, (_found, name = "") =>
    name.length > 1 ? charAt(Number(`0x${name.slice(1)}`)) : name && " ",
  );

/** Quoted-printable's `=3D`. What is likelier to be a number, as in `id=30417`, stays. @param {string} text */
export const undoQuotedPrintable = (text) =>
  text.replace(/=(?:2D|3D|5F|20$)|=[C-F][\dA-F](?:=[89AB][\dA-F]){1,3}/gm, (bytes) =>
    undoPercents(bytes.replaceAll("=", "%")),
  );

/** Soft hyphens, and spaces of no width. @param {string} text */
export const undoInvisibles = (text) => text.replace(/\p{Cf}/gu, "");
