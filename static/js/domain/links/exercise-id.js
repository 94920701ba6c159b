/** An exercise's id, which is a hash of its link, and finding the link that it vouches for. */

import { UserError } from "../errors.js";
import { _ } from "../i18n.js";
import {
  TAG,
  undoBackslashes,
  undoEntities,
  undoInvisibles,
  undoPercents,
  undoQuotedPrintable,
} from "./escapes.js";
import { tagOf } from "./hash.js";

/** @typedef {{title: string, text?: string}} Wording */

const NEWEST = 2;
const HEAD = /exercise=(\d+)&id=([0-9A-Z]{5})(?=&)/g;
const BEGUN = /(?:^\s*|#)exercise=(\d*)|exercise=(\d+)&id=[0-9A-Z]{5}\b/;
/** How much of what follows a link may have run into it, and how many copies of it are tried. */
const [LONGEST_TAIL, MOST_COPIES] = [300, 4];

/** @param {string} text */
const undoWrapping = (text) => text.replace(/[\r\n][>\s]*/g, "");
/** @param {string} text */
const undoSpaces = (text) => text.replace(/\s/g, "");

/**
 * The ways to undo a change, from the last made to the first. Format 2's id cannot tell whether a
 * title is right, so a way that does a sound title no harm is `usual`: it is tried before doing without.
 * @type {{undo: (text: string) => string, usual?: boolean}[]}
 */
const WAYS = [
  { undo: (text) => undoQuotedPrintable(text.replace(/=\r?\n/g, "")) },
  { undo: undoWrapping, usual: true },
  { undo: (text) => text.replace(TAG, "") },
  { undo: (text) => undoBackslashes(undoEntities(text)), usual: true },
  { undo: undoInvisibles, usual: true },
  // Where spaces and letters are still escaped, a bare space is not the title's.
  {
    undo: (text) => (/%20|%[C-F]\w%/.test(undoSpaces(text)) ? undoSpaces(text) : text),
    usual: true,
  },
  { undo: undoSpaces },
  { undo: undoPercents },
  { undo: undoPercents },
  { undo: (text) => undoBackslashes(undoEntities(text)), usual: true },
  { undo: (text) => text.replaceAll("+", "%20"), usual: true },
];

/** What a text may have been, after each choice of ways. @type {(text: string, ways: typeof WAYS) => Generator<string>} */
function* originals(text, [way, ...others]) {
  if (!way) return yield text;
  const both = [text, way.undo(text)];
  for (const one of new Set(way.usual ? both.reverse() : both)) yield* originals(one, others);
}

/** @param {string} mark */
const percent = (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;

/** Chat apps end a link at a bracket or a quote. @param {string} text */
const escaped = (text) =>
  encodeURIComponent(text.replace(/\p{Cs}/gu, "")).replace(/[!'()*~]/g, percent);

/** @param {Wording} wording */
const written = ({ title, text }) =>
  `title=${escaped(title)}${text === undefined ? "" : `&text=${escaped(text)}`}`;

/** A format 2 fragment. Its id leaves out the wording, so that can be mended. @type {(wording: Wording, rest: string) => string} */
export const seal = ({ title, text }, rest) =>
  `exercise=${NEWEST}&id=${tagOf(rest, 5)}&${written({ title, text: text || undefined })}&${rest}`;

/** The parameters that a text may begin with, for each place where the link may end. @param {string} text */
function* restsOf(text) {
  const decoded = undoPercents(text);
  const runs = [text, decoded, undoSpaces(decoded)].map(
    (one) => one.split(/[\s#/?<>\x22[\]]/, 1)[0],
  );
  for (const run of new Set(runs)) {
    const last = [...run.matchAll(/&points=[\w%-]*/g)].at(-1);
    const end = last ? last.index + last[0].length : 0;
    const after = [...run.slice(end, end + LONGEST_TAIL).matchAll(/\W|$/g)];
    const within = Array.from({ length: Math.min(last?.[0].length ?? 0, LONGEST_TAIL) });
    // `writeLink` escapes a last mark.
    for (const at of [
      run.length,
      ...after.map(({ index }) => end + index),
      ...within.map((_char, back) => end - back),
    ])
      yield run
        .slice(0, at)
        .replace(/&points=[\w-]*[-_](?=&|$)/g, (part) => part.replace(/.$/, percent));
  }
}

/** The fragment, if the text after its id checks. @type {(version: number, id: string, after: string, tried: Set<string>) => string | undefined} */
function checked(version, id, after, tried) {
  const start = after.search(version === 1 ? /&steps=/ : /&(?!title=|text=)[a-z_]+=/);
  const parts = start > 0 && after.slice(0, start).match(/^&title=(.*?)(?:&text=(.*))?$/s);
  if (!parts) return undefined;
  const [, title, text] = parts;
  const wording = written({ title: undoPercents(title), text: text && undoPercents(text) });
  const [before, tail] = [version === 1 ? `${wording}&` : "", after.slice(start + 1)];
  if (tried.has(id + before + tail)) return undefined;
  tried.add(id + before + tail);
  for (const rest of restsOf(tail))
    if (tagOf(before + rest, 5) === id) return `exercise=${version}&id=${id}&${wording}&${rest}`;
  return undefined;
}

/**
 * The exercise in a fragment, a link or any text around one, as it was made. Throws a `UserError` if no id checks.
 * @type {(pasted: string) => {version: number, id: string, fragment: string}}
 */
export function findExercise(pasted) {
  const tried = new Set();
  let claimed;
  for (const text of originals(pasted, WAYS)) {
    const begun = text.match(BEGUN);
    claimed ??= begun?.[1] ?? begun?.[2];
    // Only the first exercise counts, since its instructions may hold a link to another.
    const heads = [...text.matchAll(HEAD)].filter((head, _i, [first]) => head[2] === first[2]);
    for (const { 0: head, 1: digits, 2: id, index } of heads.slice(0, MOST_COPIES)) {
      const version = Number(digits);
      const isKnown = version >= 1 && version <= NEWEST;
      const fragment = isKnown && checked(version, id, text.slice(index + head.length), tried);
      if (fragment) return { version, id, fragment };
    }
  }
  if (claimed === undefined)
    throw new UserError(
      _("This is not an exercise’s link. A teacher makes one in the playground, under Share."),
    );
  throw new UserError(
    Number(claimed) > NEWEST
      ? _("This link needs a newer version of the playground.")
      : _("This link was changed after it was made. It may have been cut short. Ask for it again."),
  );
}
