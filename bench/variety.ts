// npm run bench:variety
// Deals 200 trees of each size to a player who wins each one in the same channel, and lists two years of dailies. It
// solves every tree afresh. "main" is the share of trees with that main trick, and "needed" is the share whose shortest
// wins all contain the trick, whether or not it is the main one.
import { chooseTree, type GrownTree, growTree, withRecent } from "../src/games/climb/choice.js";
import { generateDaily } from "../src/games/climb/puzzle/generator.js";
import { shortestWins } from "../src/games/climb/puzzle/solver.js";
import { TRICKS, tricksOf } from "../src/games/climb/puzzle/tricks.js";
import { SIZES, type Size, type World } from "../src/games/climb/puzzle/world.js";
import { seedOf } from "../src/kit/random.js";

const TREES = 200;
/** The player has this many wins at the start, so the lessons and the easy first trees are behind them. */
const WINS = 10;

function deal(size: Size): World[] {
  const trees: GrownTree[] = [];
  for (let game = 0; game < TREES; game++)
    trees.push(growTree(withRecent(chooseTree({ size }, seedOf(size, game), WINS + game), trees.slice(-1))));
  return trees.map(({ world }) => world);
}

function report(name: string, worlds: readonly World[]): void {
  const solved = worlds.map((world) => {
    const wins = shortestWins(world);
    return { par: wins[0]?.length ?? 0, tricks: tricksOf(world, wins), hasLimb: world.cracked.length > 0 };
  });
  const share = (test: (tree: (typeof solved)[number]) => boolean): string =>
    `${Math.round((100 * solved.filter(test).length) / solved.length)}%`;
  const repeats = solved.filter(
    ({ tricks }, index) => index > 0 && tricks[0] === solved[index - 1]?.tricks[0],
  );
  const pars = [...new Set(solved.map(({ par }) => par))].sort((a, b) => a - b);
  console.log(`${name}: ${worlds.length} trees, ${repeats.length} with the main trick of the one before`);
  console.log(`  ${pars.map((par) => `par ${par}: ${share((tree) => tree.par === par)}`).join(", ")}`);
  console.log(`  with a cracked limb: ${share(({ hasLimb }) => hasLimb)}`);
  for (const trick of TRICKS) {
    const [main, needed] = [
      share(({ tricks }) => tricks[0] === trick),
      share(({ tricks }) => tricks.includes(trick)),
    ];
    console.log(`  ${trick.padEnd(13)} main ${main.padStart(4)}  needed ${needed.padStart(4)}`);
  }
  console.log(`  ${"no trick".padEnd(18)} ${share(({ tricks }) => tricks.length === 0).padStart(4)}`);
}

for (const size of SIZES) report(size, deal(size));
report(
  "dailies",
  Array.from({ length: 731 }, (_, day) => generateDaily(day).world),
);
