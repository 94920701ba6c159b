/** Long work on many points, cut up so that the page can answer in between. */

/** So many rows are quick to work through at once. */
export const SLICE = 2500;

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));
