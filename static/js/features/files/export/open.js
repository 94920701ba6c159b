/** The way into the Export dialog, whose code is loaded when it is first wanted. */

import { loading } from "../../../domain/classifiers/model-types.js";
import { reportUnloaded } from "../../../state/notices.js";

export const exportDialog = () =>
  loading
    .rest()
    .then(() => import("./export-dialog.js"))
    .then(({ show }) => show(), reportUnloaded);
