import type { BaseInteraction, Client } from "discord.js";
import { games as builtIn } from "../commands/index.js";
import { Attachment } from "../discord/attachment.js";
import { commandsJson } from "../discord/command-json.js";
import type { Reach } from "../discord/reach.js";
import { createService, type Service, type ServiceParts } from "../discord/service.js";
import { solverFiles } from "../games/connect4/solver/files.js";
import { upgrade } from "../host/sessions/upgrade.js";
import { systemClock } from "../host/time/clock.js";
import { Presence } from "../host/time/presence.js";
import { type Log, logTo } from "../log.js";
import { DEFAULT_STORE, defaultStoreRefusal } from "../storage/address.js";
import { openStore } from "../storage/open.js";
import { chooseGames } from "./choose-games.js";
import { requireFiles } from "./missing-files.js";
import type { AttachOptions, GameResult, Parlour, ParlourOptions } from "./parlour.js";

type Listener = (result: GameResult) => unknown;

/** The parts that the standalone bot supplies in place of the defaults. That bot closes the store itself. */
export type OwnBot = Pick<
  ServiceParts,
  "store" | "presence" | "log" | "clock" | "workers" | "seed" | "meter" | "commandId" | "isShared"
>;

class Listeners extends Set<Listener> {
  /** Calls every listener. One that throws is logged, and the others are still called. */
  emit(result: GameResult, log: Log): void {
    for (const listener of this) {
      Promise.resolve(structuredClone(result))
        .then(listener)
        .catch((err: unknown) => log.error({ err }, "A listener for results failed"));
    }
  }
}

/** A Parlour whose store is open. The standalone bot uses `serve` and the result of `attach`, which are not public. */
export class OpenParlour implements Parlour {
  readonly commands: Parlour["commands"];
  readonly #listeners = new Listeners();
  #service: Service | undefined;
  #attachment: Attachment | undefined;
  #closed: Promise<void> | undefined;
  readonly #parts: ServiceParts;

  constructor(parts: ServiceParts) {
    this.#parts = parts;
    this.commands = commandsJson(parts.names.definitions, parts.languages);
  }

  attach(client: Client, { listen = true, ...others }: AttachOptions = {}): Attachment {
    const { clock = systemClock, log } = this.#parts;
    this.#requireUnused();
    // Ignoring a misspelt option would let Parlour answer players whom the host bot means to refuse.
    if (typeof listen !== "boolean" || Object.keys(others).length > 0)
      throw new Error("attach has one option, `listen`, which is true or false.");
    this.#attachment = new Attachment(client, clock, log);
    this.#attachment.connect(this.serve(this.#attachment), listen);
    return this.#attachment;
  }

  owns(interaction: BaseInteraction): boolean {
    return this.#attachment?.owns(interaction) ?? false;
  }

  async handle(interaction: BaseInteraction): Promise<void> {
    if (!this.#attachment) throw new Error("Call attach(client, { listen: false }) before handle.");
    await this.#attachment.handle(interaction);
  }

  /** Creates the service that answers interactions. The HTTP endpoint, which has no client, calls this directly. */
  serve(reach: Reach): Service {
    this.#requireUnused();
    const onResult = (result: GameResult): void => this.#listeners.emit(result, this.#parts.log);
    this.#service = createService({ ...this.#parts, onResult }, reach);
    return this.#service;
  }

  /** Runs all the background work that is due, and resolves once it is done. */
  async idle(): Promise<void> {
    await this.#service?.idle();
  }

  on(event: "result", listener: Listener): this {
    if (event !== "result") throw new Error(`Parlour has no event "${event}": its one event is "result".`);
    this.#listeners.add(listener);
    return this;
  }

  off(_: "result", listener: Listener): this {
    this.#listeners.delete(listener);
    return this;
  }

  close(): Promise<void> {
    this.#closed ??= this.#shutDown();
    return this.#closed;
  }

  async #shutDown(): Promise<void> {
    await this.#service?.stop();
    this.#attachment?.detach();
    await this.#parts.presence.leave();
    if (this.#parts.isGuest) await this.#parts.store.close();
  }

  #requireUnused(): void {
    if (this.#closed || this.#service)
      throw new Error(`This Parlour is ${this.#closed ? "closed" : "attached already"}: create another.`);
  }
}

function defaultStore(): string {
  const refusal = defaultStoreRefusal(process.env, "the store option");
  if (refusal) throw new Error(refusal);
  return DEFAULT_STORE;
}

export async function openParlour(options: ParlourOptions, own?: OwnBot): Promise<OpenParlour> {
  const { games, languages, names } = chooseGames(options.games, options.names);
  requireFiles([...games.flatMap(({ game }) => game.worker ?? []), ...solverFiles]);
  const log = own?.log ?? logTo(options.logger ?? console);
  const store = own?.store ?? (await openStore(options.store ?? defaultStore()));
  const clock = own?.clock ?? systemClock;
  const presence = own?.presence ?? new Presence({ store, clock, log });
  try {
    // All the built-in games are passed, because a store from an older version may hold saved games of one that this
    // bot no longer offers.
    await upgrade({ games: builtIn, store, log, clock, presence });
    return new OpenParlour({ ...own, games, store, presence, log, languages, names, isGuest: !own });
  } catch (error) {
    await presence.leave();
    if (!own) await store.close();
    throw error;
  }
}
