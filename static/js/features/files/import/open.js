/** The ways into the Import dialog, whose code is loaded when it is first wanted. */

import { loading } from "../../../domain/classifiers/model-types.js";
import { reportUnloaded } from "../../../state/notices.js";
import { element } from "../../../ui/mount.js";

/** @type {(file?: Blob, isTest?: boolean) => Promise<void>} */
export const importDialog = (file, isTest) =>
  loading
    .rest()
    .then(() => import("./import-dialog.js"))
    .then(({ show }) => show(file, isTest), reportUnloaded);

/** A file can be dropped, and cells pasted, anywhere on the page. */
export function connectDropAndPaste() {
  /** @type {(event: DragEvent) => void} */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element("stage").classList.toggle("drop-target", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files.length)
      importDialog(event.dataTransfer.files[0]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    document.addEventListener(type, drag);
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text && /** @type {Element} */ (event.target).matches?.("input[type=text], textarea"))
      return;
    // Spreadsheets also put a picture of the cells on the clipboard, so text comes first.
    const pasted = /[\r\n]/.test(text.trim()) ? new Blob([text]) : event.clipboardData?.files[0];
    if (!pasted) return;
    event.preventDefault();
    importDialog(pasted);
  });
}
