/** Calls to the server. While it is away they wait, and go through when it is back. */
import { signal } from "../../vendor/signals.js";
import { _ } from "../i18n.js";
import { UserError } from "../notices.js";

/**
 * @typedef {object} ReplyStep Of the parameters, a step has only its own model's.
 * @property {number} epoch
 * @property {number[]} points
 * @property {number[]} weights
 * @property {number} bias
 * @property {number} errors
 * @property {number} [test_errors]
 * @property {number} visits
 * @property {string[]} [digits]
 * @property {Kept} kept
 * @property {number[]} alpha
 * @property {{weights: number[][], biases: number[]}[]} layers
 * @property {number} [loss]
 * @property {number} [test_loss]
 *
 * @typedef {import("../models/line.js").Numbers & {errors: number, test_errors?: number, total: string[], visited: number}} Kept
 *
 * @typedef {"running" | "converged" | "max_epochs" | "diverged"} Status
 * @typedef {{steps: ReplyStep[], status: Status, visits: number, state: string}} Reply
 */

const PATIENCE_MS = 60_000;
const RETRY_MS = 1000;
const AWAY_STATUSES = [429, 502, 503, 504];

export const reachable = signal(true);

/** @type {Promise<void> | null} */
let recovery = null;

/**
 * The response with its whole body, or null if the server is away.
 * @type {(path: string, init?: RequestInit) => Promise<{status: number, text: string} | null>}
 */
async function attempt(path, init = {}) {
  const limits = [AbortSignal.timeout(PATIENCE_MS), ...(init.signal ? [init.signal] : [])];
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.any(limits) });
    const text = await response.text();
    return AWAY_STATUSES.includes(response.status) ? null : { status: response.status, text };
  } catch {
    init.signal?.throwIfAborted();
    return null;
  }
}

async function recover() {
  reachable.value = false;
  do {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  } while (!(await attempt("healthz")));
  recovery = null;
  reachable.value = true;
}

/** @type {(path: string, init?: RequestInit) => Promise<any>} */
async function call(path, init) {
  for (;;) {
    await recovery;
    const response = await attempt(path, init);
    if (response?.status === 200) return JSON.parse(response.text);
    if (response) {
      const { status, text } = response;
      const cause = status === 422 ? JSON.parse(text).detail[0].msg : `HTTP ${status}`;
      throw new UserError(_("The server refused the request ({cause}).", { cause }));
    }
    recovery ??= recover();
  }
}

/** @type {(path: string, body: object, signal?: AbortSignal) => Promise<any>} */
const post = (path, body, signal) =>
  call(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });

/** @type {(request: object, signal: AbortSignal) => Promise<Reply>} */
export const train = (request, signal) => post("api/train", request, signal);

/** @type {(request: object) => Promise<import("./analysis.js").Findings>} */
export const analyze = (request) => post("api/analyze", request);

/** @type {import("../scene/link.js").Generate} */
export function generate(preset, recipe) {
  const query = Object.entries(recipe).map(([name, value]) => [name, String(value)]);
  return call(`api/generate/${preset}?${new URLSearchParams(query)}`);
}
