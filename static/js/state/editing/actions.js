export * from "./changes.js";
export * from "./data.js";
export * from "./points.js";
export * from "./run.js";
export * from "./settings.js";
