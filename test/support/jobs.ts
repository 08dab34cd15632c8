import { games } from "../../src/commands/index.js";

const modules = await Promise.all(
  games.map(({ game }) => game.worker && import(game.worker.href.replace(/\.js$/, ".ts"))),
);

/** Does a game's job in this thread, with the copying that another thread would do. */
export function doJob(name, job) {
  const { default: think } = modules[games.findIndex(({ game }) => game.name === name)];
  return structuredClone(think(structuredClone(job)));
}
