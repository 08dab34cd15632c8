/*
 * The adventure as version 1.0 played it. Nothing starts one: its states come only from saved games, which must
 * still open and be winnable. Do not change its rules or the letters of its moves.
 */
export { type ErrandsMove, read } from "./read.js";
export { isOver, resultOf } from "./results.js";
export { type ErrandsState, schema } from "./state.js";
export { step } from "./step.js";
export { view } from "./view.js";
