import { Harness } from "../../support/climb/harness.js";
import { spell } from "../../support/english.js";

/** Types the lines in turn, and gives the last reply. */
export function playing(state, ...lines) {
  const harness = new Harness(state);
  const reply = lines.map((line) => harness.type(line)).at(-1);
  return { harness, kind: reply?.kind, said: reply && spell(reply.text), buttons: reply?.buttons.flat() };
}
