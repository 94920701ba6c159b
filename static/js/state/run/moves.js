/** Where Step and Back lead, for one run or for two that are played side by side. */

/** @import { Moment, Target } from "./moment.js" */
/** @import { Timeline } from "./timeline.js" */

/** @type {(timeline: Timeline, moment: Moment) => boolean} */
export const isOver = ({ complete, frontier }, { status, visits }) =>
  status !== "running" || (complete && visits >= frontier.visits);

/** @type {(timeline: Timeline, by: StepSize) => number} */
const stride = (timeline, by) => (by === "point" ? 1 : timeline.epochLength);

/**
 * Of `candidates`, the run that has examined the most points. The others go where it goes.
 * @type {(candidates: number[], moments: Moment[]) => number}
 */
const leader = (candidates, moments) =>
  candidates.toSorted((a, b) => moments[b].visits - moments[a].visits)[0];

/**
 * Each run's target, or null for one that stays where it is.
 * @typedef {(timelines: Timeline[], moments: Moment[], by: StepSize) => (Target | null)[]} Direction
 */

/** @type {Direction} */
export function forward(timelines, moments, by) {
  const going = [...moments.keys()].filter((run) => !isOver(timelines[run], moments[run]));
  return moments.map(({ step }, run) => {
    if (!going.includes(run)) return null;
    if (by === "update") return { step: step + 1, visit: null };
    const lead = leader(going, moments);
    const length = stride(timelines[lead], by);
    return { visits: (Math.floor(moments[lead].visits / length) + 1) * length };
  });
}

/** @type {Direction} */
export function back(timelines, moments, by) {
  if (by === "update") {
    const most = Math.max(...moments.map(({ step }) => step));
    return moments.map(({ step, visit, visits }, run) => {
      // A run that ended first waits for the other to come back to it.
      if (!visits || (step < most && isOver(timelines[run], moments[run]))) return null;
      return visit ? { step, visit: 0 } : { step: step - 1, visit: null };
    });
  }
  const lead = leader([...moments.keys()], moments);
  const length = stride(timelines[lead], by);
  const visits = (Math.ceil(moments[lead].visits / length) - 1) * length;
  return moments.map((moment) => (moment.visits > Math.max(visits, 0) ? { visits } : null));
}
