import * as kit from "parlour-bot";
import { inRange, moved, number, z } from "parlour-bot";

const say = kit.catalogue("lights", {
  title: "Lights Out",
  summary: "Switch off all nine lights in as few presses as you can.",
  rules: "Pressing a light switches it and its neighbours above, below, left and right. Turn them all off.",
  example: "deal a puzzle that takes six presses",
  lit: "These lights are on: {lights}.",
  playing: "Presses: {presses}. Par: {par}.",
  solved: "Solved in {presses, plural, one {# press} other {# presses}}. Par was {par}.",
  gaveUp: "You gave up.",
});

const schema = z.object({
  player: z.string(),
  /** The lights that are on, numbered from 1 to 9 in reading order. */
  lit: z.array(z.int()),
  presses: z.int(),
  par: z.int(),
  gaveUp: z.boolean(),
});

type State = z.infer<typeof schema>;
type Light = number;
type Par = number;

const ROWS: Light[][] = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];

const rowOf = (light: Light): number => Math.ceil(light / 3);
const columnOf = (light: Light): number => (light - 1) % 3;
const distance = (a: Light, b: Light): number =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));

const press = (lit: Light[], pressed: Light): Light[] =>
  ROWS.flat().filter((light) => lit.includes(light) !== distance(light, pressed) <= 1);

/** A 3×3 puzzle has only one set of presses that solves it, so the presses that scramble it give its par. */
function setup([player = ""]: readonly kit.PlayerId[], par: Par = 4, seed: number): State {
  const scramble = kit.seeded(seed).shuffle(ROWS.flat()).slice(0, par);
  return { player, lit: scramble.reduce(press, []), presses: 0, par, gaveUp: false };
}

function view({ lit, presses, par, gaveUp }: State): kit.Board {
  if (gaveUp) return { text: say.gaveUp(), buttons: [] };
  if (lit.length === 0) return { text: say.solved({ presses, par }), buttons: [] };
  const lamp = (light: Light): kit.Text => (lit.includes(light) ? kit.art("🟨", "#") : kit.art("⬛", "."));
  const grid = kit.lines(...ROWS.map((row) => kit.joined("", row.map(lamp))));
  const inWords = say.lit({ lights: kit.listed(lit, "and") });
  return {
    text: kit.lines(kit.picture(grid, inWords), say.playing({ presses, par })),
    buttons: ROWS.map((row) => row.map((light) => ({ label: `${light}`, line: `${light}` }))),
  };
}

function status({ player, lit, presses, par, gaveUp }: State): kit.Status {
  if (gaveUp) return { ranking: [[], [player]] };
  if (lit.length > 0) return { par };
  return { ranking: [[player]], par, overPar: presses - par, shareText: say.solved({ presses, par }) };
}

export const lights = kit.defineGame<State, Light, Par>({
  name: "lights",
  title: say.title(),
  catalogue: say,
  translations: { de: { title: "Licht aus", gaveUp: "Du hast aufgegeben." } },
  help: {
    emoji: "💡",
    summary: say.summary(),
    rules: say.rules(),
    examples: [["/lights start 6", say.example()]],
  },
  players: { min: 1, max: 1 },
  modes: { daily: true, race: true },
  options: { grammar: inRange(number, 1, 9), schema: z.int() },
  grammar: inRange(number, 1, 9),
  schema,
  setup,
  step: (state, light) => moved({ ...state, lit: press(state.lit, light), presses: state.presses + 1 }),
  view,
  status,
  leave: (state) => ({ ...state, gaveUp: true }),
});
