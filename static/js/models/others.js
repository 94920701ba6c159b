/** The models that load after the first screen. Each is one folder, and one name in this list. */

import { classChanges, LINEAR, registeredTypes } from "../domain/classifiers/model-types.js";
import { adaline } from "./adaline/presenter.js";
import { averaged } from "./averaged/presenter.js";
import { beginAveraged, beginPocket } from "./classes/kept-machines.js";
import { beginMachine } from "./classes/linear-machine.js";
import { beginNetwork } from "./classes/network.js";
import { presenters } from "./classes/presenters.js";
import { reshaped } from "./classes/reshaping.js";
import { kernel } from "./kernel/presenter.js";
import { logistic } from "./logistic/presenter.js";
import { mlp } from "./mlp/presenter.js";
import { pocket } from "./pocket/presenter.js";
import { MANY_PRESENTERS, PRESENTERS } from "./presenters.js";

/** @type {Omit<typeof PRESENTERS, "perceptron">} */
const OTHERS = { pocket, averaged, adaline, logistic, kernel, mlp };

Object.assign(PRESENTERS, OTHERS);
for (const [name, { type }] of Object.entries(OTHERS)) registeredTypes[name] = type;

/** How each model that takes three classes or more begins. */
const MANY = {
  perceptron: beginMachine,
  pocket: beginPocket,
  averaged: beginAveraged,
  logistic: beginMachine,
  mlp: beginNetwork,
};

for (const name of /** @type {(keyof typeof MANY)[]} */ (Object.keys(MANY))) {
  registeredTypes[name] = { ...(registeredTypes[name] ?? LINEAR), beginMany: MANY[name] };
  MANY_PRESENTERS[name] = presenters[name];
}
classChanges.reshaped = reshaped;
