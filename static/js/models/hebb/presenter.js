/** Hebb's rule's own words. */

import { _ } from "../../domain/i18n.js";
import { perceptron } from "../perceptron/presenter.js";

export const hebb = { ...perceptron, title: _("Hebb’s rule") };
