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
 * @typedef {Omit<ImportQuery, "features"> & {asks?: boolean, only?: boolean}} Choices
 *   The preview chooses columns by number, and one value for each of two classes. Without either
 *   value it takes all the classes, unless it `asks` for two. With `only`, no column is a feature by default.
 * @typedef {Schemas["Answer"]} Answer
 * @typedef {{text: string, answers: Answer[]}} Question
 */

/** Of more classes than this, none is chosen for the user. */
const MOST_CLASSES = 12;

/** @type {(message: Schemas["Message"]) => string} */
export const translated = ({ template, values }) => _(catalogue[template] ?? template, values);

/** @type {(choices: Choices) => boolean} */
export const takesAll = ({ red, blue, asks }) => !red?.length && !blue?.length && !asks;

/** Decimals that never recur are measurements rather than classes. @type {(values: Outline["values"]) => boolean} */
const areMeasured = (values) =>
  values.every(([, count]) => count === 1) && values.some(([value]) => /\d[.,]\d/.test(value));

/** @type {(choices: Choices) => ImportQuery} */
const queryOf = ({ asks, only, ...rest }) => ({
  ...rest,
  whole: true,
  classes: takesAll({ ...rest, asks }) ? "all" : undefined,
  ...(only && { features: rest.use?.toSorted((a, b) => Number(a) - Number(b)), use: [] }),
});

/** The choices that outlast a change of the table's shape. @type {(choices: Choices) => Choices} */
export const ofTheFile = ({ sheet, encoding, decimal, pairs, transpose }) => ({
  sheet,
  encoding,
  decimal,
  pairs,
  transpose,
});

/** A list adds to that choice's list, and any other value replaces it. @type {(choices: Choices, more: object) => Choices} */
export function including(choices, more) {
  const entries = Object.entries(more).map(([name, value]) => [
    name,
    Array.isArray(value) ? [...new Set([...(Reflect.get(choices, name) ?? []), ...value])] : value,
  ]);
  return { ...choices, ...Object.fromEntries(entries) };
}

/** Takes back what `including` would add. @type {(choices: Choices, fewer: object) => Choices} */
export function excluding(choices, fewer) {
  const entries = Object.entries(fewer).map(([name, value]) => {
    const own = Reflect.get(choices, name);
    if (Array.isArray(own)) return [name, own.filter((each) => !value.includes(each))];
    return [name, own === value ? undefined : own];
  });
  return { ...choices, ...Object.fromEntries(entries) };
}

/** @type {(choices: Choices, answer: Answer) => boolean} */
export const isGiven = (choices, answer) =>
  Object.entries(answer.choices).every(([name, value]) => {
    const own = Reflect.get(choices, name);
    return Array.isArray(value) ? value.every((each) => own?.includes(each)) : own === value;
  });

/** The choices that a change of the labels undoes. */
export const NO_CLASSES = { red: undefined, blue: undefined, asks: false };

export class TableImport {
  choices = signal(/** @type {Choices} */ ({}));
  outline = signal(/** @type {Outline | null} */ (null));
  result = signal(/** @type {Imported | null} */ (null));
  /** Why there is no result. It is a question if it has answers. */
  problem = signal(/** @type {Question | null} */ (null));
  /** The questions that have had an answer, the latest first. */
  answered = signal(/** @type {Question[]} */ ([]));
  busy = signal(false);
  /** Whether its classes will be matched by name to those of the scene. */
  isTest = false;
  /** The words to count in sentences, where they are given. @type {string[]} */
  vocabulary = [];
  #call = new AbortController();
  /** Sheets that the server has unpacked, by the choice of sheet. @type {Map<Choices["sheet"], ArrayBuffer>} */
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
    if (choices.only && !choices.use?.length && !choices.text)
      return this.#settle(null, { text: _("Choose at least one feature."), answers: [] });
    try {
      const sheet = this.#unpacked.get(choices.sheet);
      const source = { file: sheet ?? this.bytes, unpack: !sheet, vocabulary: this.vocabulary };
      const result = await call("import", { ...source, ...queryOf(choices) }, signal);
      batch(() => {
        this.#learn(result.table);
        if (result.classes.length > 2 && areMeasured(result.table.values))
          this.choose({ ...choices, asks: true });
        else this.#settle(result, null);
      });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      batch(() => this.#refused(error));
    }
  }

  /** Takes the two commonest classes. @param {Outline} table */
  chooseTwo({ values, label }) {
    const commonest = values.toSorted((a, b) => b[1] - a[1]).slice(0, 2);
    const [[red], [blue]] = values.filter((value) => commonest.includes(value));
    this.choose({ ...this.choices.value, label: label?.toString(), red: [red], blue: [blue] });
  }

  /** It takes the place of any other answer to the same question. @type {(question: Question, answer: Answer) => void} */
  answer(question, answer) {
    let choices = this.choices.value;
    if (isGiven(choices, answer) && question !== this.problem.value) return;
    for (const other of question.answers)
      if (isGiven(choices, other)) choices = excluding(choices, other.choices);
    if ("label" in answer.choices) choices = { ...choices, ...NO_CLASSES };
    // Rows and columns were chosen by numbers that now mean others.
    const reshapes = "transpose" in answer.choices || "pairs" in answer.choices;
    if (reshapes && question !== this.problem.value) choices = ofTheFile(choices);
    batch(() => {
      const others = this.answered.value.filter(({ text }) => text !== question.text);
      if (!this.answered.value.includes(question)) this.answered.value = [question, ...others];
      this.problem.value = null;
      this.choose(including(choices, answer.choices));
    });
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
    // Test points may all be of one class, and its name then gives its colour.
    const colouring = this.isTest && table?.answers.find((each) => "blue" in each.choices);
    if (colouring && values.length === 1 && !isGiven(choices, colouring))
      return void this.choose(including(choices, colouring.choices));
    this.#settle(null, {
      text: found?.template ? translated(found) : message,
      answers: table?.answers ?? [],
    });
  }
}
