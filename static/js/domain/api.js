/** The API's types as the page uses them. All derive from openapi.d.ts, which `npm run types` writes. */

/**
 * @typedef {import("./openapi.js").components["schemas"]} Schemas
 * @typedef {Record<"weights" | "biases" | "layers", number[] | null> & {bias: number, class_count: number}} Flat
 *   The page holds each start as one list. `layers` goes unit by unit, the weights and then the bias.
 *   Several classes' `weights` follow one another, and their `biases` take the place of `bias`.
 * @typedef {Omit<Required<Schemas["Settings"]>, keyof Flat> & Flat} Settings
 * @typedef {Schemas["TrainReply"]["status"]} Status
 * @typedef {{weights: number[], bias: number}} Line
 * @typedef {Omit<Required<Schemas["Step"]>, keyof Line | "kept"> & Line & {kept: Omit<Required<Schemas["Kept"]>, keyof Line> & Line}} Step
 *   With `detail`. Each model reads only the parameters that are its own, in its own shape.
 * @typedef {Schemas["Dataset"] & Partial<Schemas["Imported"]>} AnyDataset
 *
 * @typedef {import("./openapi.js").paths} Paths
 * @typedef {Partial<Paths["/api/generate/{preset}"]["get"]["parameters"]["query"] & Paths["/api/real/{preset}"]["get"]["parameters"]["query"]>} Recipe
 * @typedef {NonNullable<Paths["/api/import"]["post"]["parameters"]["query"]>} ImportQuery
 */

export {};
