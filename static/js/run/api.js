/** Calls to the server. While it is away they wait, and go through when it is back. */

import { signal } from "../../vendor/signals.js";
import { config } from "../config.js";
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

/** How many calls are waiting because the server asked them to. */
export const putOff = signal(0);

/** @type {Promise<void> | null} */
let recovery = null;

/**
 * The response with its whole body, or null if the server is away.
 * @type {(path: string, init?: RequestInit) => Promise<{status: number, text: string, wait?: number} | null>}
 */
async function attempt(path, init = {}) {
  const limits = [AbortSignal.timeout(PATIENCE_MS), ...(init.signal ? [init.signal] : [])];
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.any(limits) });
    const text = await response.text();
    const wait = Number(response.headers.get("Retry-After"));
    if (wait > 0 && AWAY_STATUSES.includes(response.status))
      return { status: response.status, text, wait };
    return AWAY_STATUSES.includes(response.status) ? null : { status: response.status, text };
  } catch {
    init.signal?.throwIfAborted();
    return null;
  }
}

/** A random part is added, so that a whole class does not come back at once. @param {number} seconds */
async function holdOff(seconds) {
  putOff.value++;
  await new Promise((resolve) =>
    setTimeout(resolve, Math.min(1000 * seconds, PATIENCE_MS) * (1 + Math.random() / 2)),
  );
  putOff.value--;
}

async function recover() {
  reachable.value = false;
  do {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  } while (!(await attempt("healthz")));
  recovery = null;
  reachable.value = true;
}

/** The server's answer to bad input. `reply` is its body, if that is JSON. */
export class Refusal extends UserError {
  /** @param {{status: number, text: string}} response */
  constructor({ status, text }) {
    const reply = status === 422 ? JSON.parse(text) : null;
    const cause = reply?.detail[0].msg ?? `HTTP ${status}`;
    super(_("The server refused the request ({cause}).", { cause }));
    this.reply = reply;
  }
}

/** @type {(path: string, init?: RequestInit) => Promise<string>} */
async function call(path, init) {
  for (;;) {
    await recovery;
    const response = await attempt(path, init);
    if (response?.status === 200) return response.text;
    if (response?.wait) await holdOff(response.wait);
    else if (response) throw new Refusal(response);
    else recovery ??= recover();
  }
}

/** @type {(path: string, body: object, signal?: AbortSignal) => Promise<string>} */
const post = (path, body, signal) =>
  call(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });

/** @type {(values: object) => URLSearchParams} */
const query = (values) =>
  new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) =>
      [value ?? []].flat().map((each) => [name, String(each)]),
    ),
  );

/** @type {(request: object, signal: AbortSignal) => Promise<Reply>} */
export const train = (request, signal) => post("api/train", request, signal).then(JSON.parse);

/** @type {(request: object) => Promise<import("./analysis.js").Findings>} */
export const analyze = (request) => post("api/analyze", request).then(JSON.parse);

/** @type {import("../scene/link.js").Generate} */
export const generate = (preset, recipe) =>
  call(`api/${config.presets[preset].data ? "generate" : "real"}/${preset}?${query(recipe)}`).then(
    JSON.parse,
  );

/** @type {(file: ArrayBuffer, choices: object, signal: AbortSignal) => Promise<any>} */
export const readTable = (file, choices, signal) =>
  call(`api/import?${query(choices)}`, { method: "POST", body: file, signal }).then(JSON.parse);

/** @type {(request: object, signal: AbortSignal) => Promise<string>} */
export const writeScript = (request, signal) => post("api/script", request, signal);
