/** The soft-margin SVM's own words. */

import { _ } from "../../domain/i18n.js";
import { adaline } from "../adaline/presenter.js";

export const svm = { ...adaline, title: _("Soft-margin SVM") };
