/** How each model that takes three classes or more is evaluated with them. */

import { classChanges, LINEAR, registeredTypes } from "../../domain/classifiers/model-types.js";
import { beginAveraged, beginPocket } from "./kept-machines.js";
import { beginMachine } from "./linear-machine.js";
import { beginNetwork } from "./network.js";
import { reshaped } from "./reshaping.js";

const BEGINNINGS = {
  perceptron: beginMachine,
  pocket: beginPocket,
  averaged: beginAveraged,
  logistic: beginMachine,
  mlp: beginNetwork,
};

/** Adds to the types for two classes, so those come first. */
export function registerManyClasses() {
  for (const [name, beginMany] of Object.entries(BEGINNINGS))
    registeredTypes[name] = { ...(registeredTypes[name] ?? LINEAR), beginMany };
  classChanges.reshaped = reshaped;
}
