import { gameNamed } from "../commands/index.js";
import type { Thought } from "../kit/game.js";

export interface Task {
  readonly game: string;
  readonly job: unknown;
}

export default async function think({ game, job }: Task): Promise<Thought<unknown>> {
  return (await import(String(gameNamed(game)?.game.worker))).default(job);
}
