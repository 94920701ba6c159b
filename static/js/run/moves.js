/** Where Step and Back lead, for one run or for two that are played side by side. */

/**
 * @typedef {import("./timeline.js").Timeline} Timeline
 * @typedef {import("./moment.js").Moment} Moment
 * @typedef {import("./moment.js").Target} Target
 * @typedef {import("./moment.js").StepSize} StepSize
 */

/** @type {(timeline: Timeline, moment: Moment) => boolean} */
export const isOver = ({ complete, frontier }, { status, visits }) =>
  status !== "running" || (complete && visits >= frontier.visits);

/** @type {(timeline: Timeline, by: StepSize) => number} */
const stride = (timeline, by) => (by === "point" ? 1 : timeline.epochLength);

/** @type {(moment: Moment, by: StepSize) => number} */
const clock = ({ step, visit, visits }, by) =>
  by === "update" ? step + (visit ? 0.5 : 0) : visits;

/**
 * Of `candidates`, the run that is farthest on. It sets the place that all runs go to.
 * @type {(candidates: number[], moments: Moment[], by: StepSize) => number}
 */
const leader = (candidates, moments, by) =>
  candidates.toSorted((a, b) => clock(moments[b], by) - clock(moments[a], by))[0];

/**
 * Each run's target, or null for one that stays where it is.
 * @typedef {(timelines: Timeline[], moments: Moment[], by: StepSize) => (Target | null)[]} Direction
 */

/** @type {Direction} */
export function forward(timelines, moments, by) {
  const going = [...moments.keys()].filter((run) => !isOver(timelines[run], moments[run]));
  return moments.map((_moment, run) => {
    if (!going.includes(run)) return null;
    const lead = leader(going, moments, by);
    const [{ step, visits }, length] = [moments[lead], stride(timelines[lead], by)];
    if (by === "update") return { step: step + 1, visit: null };
    return { visits: (Math.floor(visits / length) + 1) * length };
  });
}

/** @type {Direction} */
export function back(timelines, moments, by) {
  const lead = leader([...moments.keys()], moments, by);
  const [{ step, visit, visits }, length] = [moments[lead], stride(timelines[lead], by)];
  const place =
    by === "update" ? step - (visit ? 0 : 1) : (Math.ceil(visits / length) - 1) * length;
  const target = by === "update" ? { step: place, visit: visit ? 0 : null } : { visits: place };
  return moments.map((moment) => (moment.visits && clock(moment, by) > place ? target : null));
}
