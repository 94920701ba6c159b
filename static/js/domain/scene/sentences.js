/** Where a sentence has the words that were counted in it. */

/** @typedef {{text: string, column?: number}} Piece A counted word, or what stands between two. */

/** Chinese has no spaces, so any character of it can end a word. */
const INSIDE_A_WORD = /^(?:(?!\p{sc=Han})[\p{L}\p{N}]){2}$/u;

/**
 * Each word is in the result as often as `counts` says. One that is not found as it is spelt comes last.
 * @type {(sentence: string, words: string[], counts: number[]) => Piece[]}
 */
export function piecesOf(sentence, words, counts) {
  const left = counts.map((count) =>
    Number.isInteger(count) ? Math.min(count, sentence.length) : 0,
  );
  const columns = [...words.keys()]
    .filter((i) => left[i] > 0)
    .sort((a, b) => words[b].length - words[a].length);
  /** @param {number} at */
  const isEdge = (at) => !at || !INSIDE_A_WORD.test(sentence.slice(at - 1, at + 1));
  /** @type {Piece[]} */
  const pieces = [];
  let from = 0;
  for (let at = 0; at < sentence.length; at++) {
    const column = columns.find((i) => {
      const end = at + words[i].length;
      return (
        left[i] > 0 &&
        sentence.slice(at, end).toLowerCase() === words[i] &&
        isEdge(at) &&
        isEdge(end)
      );
    });
    if (column === undefined) continue;
    const end = at + words[column].length;
    pieces.push({ text: sentence.slice(from, at) }, { text: sentence.slice(at, end), column });
    left[column]--;
    [from, at] = [end, end - 1];
  }
  pieces.push({ text: sentence.slice(from) });
  const unfound = columns.flatMap((column) =>
    Array(left[column]).fill({ text: words[column], column }),
  );
  return [...pieces, ...unfound].filter(({ text }) => text.trim());
}
