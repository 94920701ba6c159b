/** What the page calls the inputs, the weights and the bias. */
import { _ } from "../i18n.js";

export const AXES = [_("x₁"), _("x₂")];
export const WEIGHTS = [_("w₁"), _("w₂")];
export const PARAMETERS = [...WEIGHTS, _("b")];
