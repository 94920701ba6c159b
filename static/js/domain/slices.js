/** Long work on many points, cut up so that the page can answer in between. */

/** Up to `MANY_ROWS` are quick to work through at once. */
export const [MANY_ROWS, SLICE] = [5000, 1000];

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** @type {<T>(rows: T[], work: (some: T[], from: number) => unknown) => Promise<void>} */
export async function inSlices(rows, work) {
  for (let from = 0; from < rows.length; from += SLICE) {
    if (rows.length > MANY_ROWS) await nextTask();
    await work(rows.slice(from, from + SLICE), from);
  }
}

/**
 * A request with many rows in `x` as JSON, in parts that `wrap` has been applied to.
 * @type {<Part>(request: any, wrap: (text: string) => Part) => Promise<(Part | string)[]>}
 */
export async function jsonParts({ x, ...rest }, wrap) {
  /** @type {any[]} */
  const parts = [JSON.stringify({ ...rest, x: [] }).slice(0, -2)];
  await inSlices(x, (some, from) =>
    parts.push(wrap((from ? "," : "") + JSON.stringify(some).slice(1, -1))),
  );
  return [...parts, "]}"];
}
