/** A table on its way in: the user's choices, and what the server makes of the file under them. */

import { batch, signal } from "../../../../vendor/signals.js";
import { catalogue } from "../../../domain/catalogue.js";
import { config } from "../../../domain/config.js";
import { _ } from "../../../domain/i18n.js";
import { call } from "../../../engine/engine.js";
import { Refusal } from "../../../engine/transport.js";

/**
 * @typedef {Schemas["Outline"]} Outline
 * @typedef {Schemas["Imported"]} Imported
 * @typedef {Pick<ImportQuery, "header" | "decimal" | "encoding" | "transpose" | "pairs"> & {sheet?: string, label?: number, features?: number[], red?: string, blue?: string, asks?: boolean}} Choices
 *   The preview chooses columns by number, and one value for each of two classes. Without either
 *   value it takes all the classes, unless it `asks` for two.
 */

/** Of more classes than this, none is chosen for the user. */
const MOST_CLASSES = 12;

/** @type {(message: Schemas["Message"]) => string} */
export const translated = ({ template, values }) => _(catalogue[template] ?? template, values);

/** @type {(choices: Choices) => boolean} */
export const takesAll = ({ red, blue, asks }) => red === undefined && blue === undefined && !asks;

/** Decimals that never recur are measurements rather than classes. @type {(values: Outline["values"]) => boolean} */
const areMeasured = (values) =>
  values.every(([, count]) => count === 1) && values.some(([value]) => /\d[.,]\d/.test(value));

/** @type {(choices: Choices) => ImportQuery} */
const queryOf = ({ label, features, red, blue, asks, ...rest }) => ({
  ...rest,
  classes: takesAll({ red, blue, asks }) ? "all" : undefined,
  label: label?.toString(),
  features: features?.map(String),
  red: red === undefined ? [] : [red],
  blue: blue === undefined ? [] : [blue],
});

/** The choices that a change of the labels undoes. */
export const NO_CLASSES = { red: undefined, blue: undefined, asks: false };

export class TableImport {
  choices = signal(/** @type {Choices} */ ({}));
  outline = signal(/** @type {Outline | null} */ (null));
  result = signal(/** @type {Imported | null} */ (null));
  problem = signal(/** @type {{text: string, field?: string} | null} */ (null));
  busy = signal(false);
  #call = new AbortController();
  /** Sheets that the server has unpacked, by the choice of sheet. @type {Map<string | undefined, ArrayBuffer>} */
  #unpacked = new Map();

  /** @param {ArrayBuffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  close() {
    this.#call.abort();
  }

  /** @param {Choices} choices */
  async choose(choices) {
    this.close();
    this.#call = new AbortController();
    const { signal } = this.#call;
    batch(() => {
      this.choices.value = choices;
      this.busy.value = true;
    });
    if (choices.features?.length === 0)
      return this.#settle(null, { text: _("Choose at least one feature.") });
    try {
      const sheet = this.#unpacked.get(choices.sheet);
      const source = { file: sheet ?? this.bytes, unpack: !sheet };
      const result = await call("import", { ...source, ...queryOf(choices) }, signal);
      this.#learn(result.table);
      if (result.classes.length > 2 && areMeasured(result.table.values))
        return void this.choose({ ...choices, asks: true });
      this.#settle(result, null);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.#refused(error);
    }
  }

  /** Takes the two commonest classes. @param {Outline} table */
  chooseTwo({ values, label }) {
    const commonest = values.toSorted((a, b) => b[1] - a[1]).slice(0, 2);
    const [[red], [blue]] = values.filter((value) => commonest.includes(value));
    this.choose({ ...this.choices.value, label: label ?? undefined, red, blue });
  }

  /** @param {Outline} table */
  #learn(table) {
    const sheet = new TextEncoder().encode(table.unpacked ?? "").buffer;
    if (table.unpacked && sheet.byteLength < config().limits.bytes)
      this.#unpacked.set(this.choices.value.sheet, sheet);
    this.outline.value = table;
  }

  /** @type {(result: Imported | null, problem: TableImport["problem"]["value"]) => void} */
  #settle(result, problem) {
    batch(() => {
      this.result.value = result;
      this.problem.value = problem;
      this.busy.value = false;
    });
  }

  /** Of a few classes too many, the preview opens on two. @param {Refusal} refusal */
  #refused({ reply, message }) {
    const [found] = reply?.detail ?? [];
    /** @type {Outline | null} */
    const table = reply?.table ?? null;
    const [choices, field] = [this.choices.value, found?.loc[1]];
    if (table) this.#learn(table);
    const values = table?.values ?? [];
    const areFew = values.length <= MOST_CLASSES && values.some(([, count]) => count > 1);
    if (table && field === "red" && areFew && takesAll(choices)) return this.chooseTwo(table);
    this.#settle(null, { text: found?.template ? translated(found) : message, field });
  }
}
