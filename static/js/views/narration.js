/** Tells a screen reader what happens, without flooding it. */
import { effect, untracked } from "../../vendor/signals.js";
import { _, ngettext, sentences } from "../i18n.js";
import { formatNumber } from "../numbers/format.js";
import { moment, playing, scene } from "../run/player.js";
import { tally } from "../run/tally.js";
import { look } from "./models/looks.js";
import { element } from "./mount.js";
import { words } from "./status.js";

/** Quick presses are told as one. During Run there is only a word now and then. */
const [SETTLE_MS, RUNNING_MS] = [300, 5000];

let timer = 0;

/** @param {string} text */
export function announce(text) {
  clearTimeout(timer);
  timer = 0;
  element("narration").textContent = text;
}

function story() {
  const { step, update, passed, status, model, visits } = moment.value;
  const { wrong, all } = tally.value.training;
  const standing = _("{wrong} of {all} wrong.", { wrong, all });
  if (playing.value) return sentences([_("Update {n}.", { n: step }), standing]);
  if (!visits)
    return sentences([
      words()[0],
      ngettext("{n} point.", "{n} points.", scene.value.points.length),
      standing,
    ]);
  const blank = look.value.whyBlank(model);
  const boundary = blank
    ? `${blank}, b = ${formatNumber(model.bias)}.`
    : `${look.value.equation(model, formatNumber)}.`;
  const cause = update?.causes.length === 1 ? update.causes[0] + 1 : null;
  const event =
    passed !== null
      ? [_("Point {n} brought no update.", { n: passed + 1 })]
      : [
          cause
            ? _("Update {n}, from point {point}.", { n: step, point: cause })
            : _("Update {n}.", { n: step }),
          boundary,
        ];
  return sentences([...event, standing, ...(status === "running" ? [] : words())]);
}

export function connectNarration() {
  let wasPlaying = /** @type {boolean | null} */ (null);
  effect(() => {
    const [isPlaying, before] = [playing.value, wasPlaying];
    moment.value;
    wasPlaying = isPlaying;
    // The plot's own keys say what they do.
    const isTold = untracked(
      () => !isPlaying && !moment.value.visits && document.activeElement === element("plot"),
    );
    if (before === null || isTold || (isPlaying && before && timer)) return;
    clearTimeout(timer);
    timer = setTimeout(() => announce(story()), isPlaying ? RUNNING_MS : SETTLE_MS);
  });
}
