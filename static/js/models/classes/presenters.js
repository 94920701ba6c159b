/** How the page presents each model for three classes or more. */

import { network } from "./network-presenter.js";
import { averaged, perceptron, pocket } from "./perceptron.js";
import { softmax } from "./softmax.js";

export const presenters = { perceptron, pocket, averaged, logistic: softmax, mlp: network };
