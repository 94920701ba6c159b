/** Each book's rule and notation. docs/textbooks.md names the source that each was checked against. */

import { _ } from "../i18n.js";
import { defaultsFor, ruleOf } from "./settings.js";

/**
 * @typedef {object} Book
 * @property {string} title
 * @property {Pick<Settings, "correction" | "tie" | "dead_zone" | "order"> & Partial<Settings>} settings
 * @property {{labels: Labels, bias_as: import("./notation.js").BiasNotation}} notation
 */

/** @type {(title: string, labels: Labels, bias_as: Book["notation"]["bias_as"], own?: Partial<Settings>) => Book} */
const book = (title, labels, bias_as, own) => ({
  title,
  notation: { labels, bias_as },
  settings: { correction: "sign", tie: "positive", dead_zone: 0, order: "cyclic", ...own },
});

/** A book names a rate here if its rule has none, or if its worked example takes 1. @type {Record<string, Book>} */
export const BOOKS = {
  "li-hang": book(_("Li Hang"), "signed", "b", { tie: "mistake", learning_rate: 1 }),
  zhou: book(_("Zhou Zhihua"), "binary", "threshold"),
  hagan: book(_("Hagan"), "binary", "b", { learning_rate: 1 }),
  fausett: book(_("Fausett"), "signed", "b", { dead_zone: 0.2, learning_rate: 1 }),
  haykin: book(_("Haykin, Table 1.1"), "signed", "b", { correction: "error", tie: "negative" }),
  mitchell: book(_("Mitchell"), "signed", "w0", { correction: "error", tie: "negative" }),
  aima: book(_("Russell and Norvig"), "binary", "w0"),
  lfd: book(_("Learning From Data"), "signed", "w0", {
    tie: "mistake",
    order: "random_mistake",
    learning_rate: 1,
  }),
  raschka: book(_("Raschka, 3rd edition"), "signed", "w0", { correction: "error" }),
  "raschka-pytorch": book(_("Raschka, PyTorch edition"), "binary", "b"),
  cs188: book(_("Berkeley CS188"), "signed", "w0", { learning_rate: 1, multiclass: "argmax" }),
  ucas: book(_("UCAS Pattern Recognition"), "signed", "b", {
    tie: "mistake",
    learning_rate: 1,
    multiclass: "rivals",
  }),
};

/**
 * A book's order is for learning from mistakes, and gradient descent keeps its own rate too.
 * @type {(name: string | null | undefined, model: Settings["model"]) => Partial<Settings>}
 */
export function bookSettings(name, model) {
  if (!name) return {};
  const { learning_rate, order, ...readout } = BOOKS[name].settings;
  const { trigger, loss } = ruleOf({ ...defaultsFor(model), model });
  return {
    ...readout,
    ...(learning_rate && !loss && { learning_rate }),
    ...(trigger === "on_mistakes" && { order }),
  };
}
