/** The models that load after the first screen. Each is one folder, and one name in this list. */

import { registeredTypes } from "../domain/classifiers/model-types.js";
import { adaline } from "./adaline/presenter.js";
import { averaged } from "./averaged/presenter.js";
import { registerManyClasses } from "./classes/many-types.js";
import { presenters } from "./classes/presenters.js";
import { hebb } from "./hebb/presenter.js";
import { kernel } from "./kernel/presenter.js";
import { logistic } from "./logistic/presenter.js";
import { mlp } from "./mlp/presenter.js";
import { perceptron } from "./perceptron/presenter.js";
import { pocket } from "./pocket/presenter.js";
import { MANY_PRESENTERS, PRESENTERS } from "./presenters.js";
import { withStepSize } from "./step-size/presenter.js";
import { svm } from "./svm/presenter.js";

/** @type {Omit<typeof PRESENTERS, "perceptron">} */
const OTHERS = { pocket, averaged, hebb, adaline, logistic, svm, kernel, mlp };

Object.assign(PRESENTERS, { perceptron }, OTHERS);
for (const [name, { type }] of Object.entries(OTHERS)) registeredTypes[name] = type;

registerManyClasses();
Object.assign(MANY_PRESENTERS, presenters);

for (const all of [PRESENTERS, MANY_PRESENTERS])
  for (const name of /** @type {const} */ (["perceptron", "pocket", "averaged"]))
    all[name] = withStepSize(all[name]);
