import { guess } from "../../../src/commands/guess.js";
import { Sitting } from "../../support/sitting.js";

export const ANN = { player: "100000000000000001" };
export const BEN = { player: "2" };

export function begun(line, rigged = {}) {
  const sitting = new Sitting(guess);
  const opening = sitting.type(line, ANN);
  sitting.state = { ...sitting.state, ...rigged };
  return { sitting, opening };
}
