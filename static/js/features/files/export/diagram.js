/** A network's numbered diagram as an SVG file. */

import { palette } from "../../../ui/theme.js";

/** A file has no style sheet, so these become attributes. */
const STYLES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "font-size", "font-weight"];

/** Null unless it is on show. */
export const shownDiagram = () => document.querySelector("#network-view svg.numbered");

/** @param {Element} diagram */
export function diagramFile(diagram) {
  const copy = /** @type {Element} */ (diagram.cloneNode(true));
  const [shown, copied] = [diagram, copy].map((root) => [
    ...root.querySelectorAll("path, rect, circle, text, tspan"),
  ]);
  for (const [i, node] of copied.entries()) {
    const style = getComputedStyle(shown[i]);
    for (const name of STYLES) node.setAttribute(name, style.getPropertyValue(name));
    // Slide programs read neither `paint-order` nor `dominant-baseline`.
    if (node.matches("text, tspan")) node.removeAttribute("stroke");
    if (node.matches("text")) node.setAttribute("dy", "4");
    if (node.matches(".flow")) node.remove();
  }
  const ground = document.createElementNS(copy.namespaceURI, "rect");
  const attributes = { width: "100%", height: "100%", fill: palette.value.surface };
  for (const [name, value] of Object.entries(attributes)) ground.setAttribute(name, value);
  copy.prepend(ground);
  copy.setAttribute("text-anchor", "middle");
  copy.setAttribute("font-family", "Inter, Helvetica, Arial, sans-serif");
  return new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, "");
}
