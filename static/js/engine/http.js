/** The transport over HTTP. While the server is away calls wait, and go through when it is back. */

import { jsonParts, MANY_ROWS } from "../domain/slices.js";
import { deferredCalls, reachable, resultOf } from "./transport.js";

const TIMEOUT_MS = 60_000;
const RETRY_MS = 1000;
/** After this long with no answer, and as long again for its health check, a server has hung. */
const SILENCE_MS = 2500;
const UNAVAILABLE = [429, 502, 503, 504];

/** @type {Promise<void> | null} */
let recovery = null;

/**
 * The response with its whole body, or null if the server is away.
 * @type {(path: string, init?: RequestInit) => Promise<{status: number, text: string, wait?: number} | null>}
 */
async function attempt(path, init = {}) {
  const limits = [AbortSignal.timeout(TIMEOUT_MS), ...(init.signal ? [init.signal] : [])];
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.any(limits) });
    const text = await response.text();
    const wait = Number(response.headers.get("Retry-After"));
    if (wait > 0 && UNAVAILABLE.includes(response.status))
      return { status: response.status, text, wait };
    return UNAVAILABLE.includes(response.status) ? null : { status: response.status, text };
  } catch {
    init.signal?.throwIfAborted();
    return null;
  }
}

/** A random part is added, so that a whole class does not come back at once. @param {number} seconds */
async function backOff(seconds) {
  deferredCalls.value++;
  await new Promise((resolve) =>
    setTimeout(resolve, Math.min(1000 * seconds, TIMEOUT_MS) * (1 + Math.random() / 2)),
  );
  deferredCalls.value--;
}

/** @param {string} root */
async function recover(root) {
  reachable.value = false;
  do {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  } while (!(await attempt(`${root}healthz`)));
  recovery = null;
  reachable.value = true;
}

/** A call may take long by right, but the health check never does. @param {string} root */
async function checkHealth(root) {
  const signal = AbortSignal.timeout(SILENCE_MS);
  if (!(await attempt(`${root}healthz`, { signal }).catch(() => null))) recovery ??= recover(root);
}

/** @type {(values: object) => URLSearchParams} */
const query = (values) =>
  new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) =>
      [value ?? []].flat().map((each) => [name, String(each)]),
    ),
  );

/** The page stands still while fetch copies a long body, unless that is a blob. @param {BlobPart} data */
const blobOf = (data) => new Blob([data]);

/** @type {(name: keyof import("./transport.js").Calls, request: any) => Promise<[string, RequestInit]>} */
async function routeOf(name, request) {
  const { preset, file, ...values } = request;
  if (name === "generate" || name === "real") return [`${name}/${preset}?${query(values)}`, {}];
  if (file) return [`${name}?${query(values)}`, { method: "POST", body: blobOf(file) }];
  const headers = { "Content-Type": "application/json" };
  const body =
    request.x?.length > MANY_ROWS
      ? new Blob(await jsonParts(request, blobOf))
      : JSON.stringify(request);
  return [name, { method: "POST", headers, body }];
}

/** `root` is the server's address, by default the page's own. @type {(root?: string) => import("./transport.js").Transport} */
export function httpTransport(root = "") {
  return async (name, request, signal) => {
    const [path, init] = await routeOf(name, request);
    for (;;) {
      await recovery;
      const watchdog = setInterval(() => recovery || checkHealth(root), SILENCE_MS);
      const response = await attempt(`${root}api/${path}`, { ...init, signal }).finally(() =>
        clearInterval(watchdog),
      );
      if (response?.wait) await backOff(response.wait);
      else if (response) return resultOf(name, response);
      else recovery ??= recover(root);
    }
  };
}
