import type { Client } from "discord.js";
import { games as builtIn } from "../commands/index.js";
import { definitionsOf } from "../commands/parlour.js";
import { Attachment } from "../discord/attachment.js";
import { commandsJson } from "../discord/command-json.js";
import type { Reach } from "../discord/reach.js";
import { createService, type Service, type ServiceParts } from "../discord/service.js";
import { upgrade } from "../host/sessions/upgrade.js";
import { systemClock } from "../host/time/clock.js";
import { Presence } from "../host/time/presence.js";
import { type Log, logTo } from "../log.js";
import { DEFAULT_STORE, defaultStoreRefusal } from "../storage/address.js";
import { openStore } from "../storage/open.js";
import { chooseGames } from "./choose-games.js";
import type { GameResult, Parlour, ParlourOptions } from "./parlour.js";

type Listener = (result: GameResult) => unknown;

/** What a bot that is Parlour alone brings with it. It closes the store itself, and says when it shares its application. */
export type OwnBot = Pick<
  ServiceParts,
  "store" | "presence" | "log" | "clock" | "workers" | "meter" | "commandId" | "isShared"
>;

class Listeners extends Set<Listener> {
  /** A listener's failure is only logged, and keeps no other from hearing. */
  tell(result: GameResult, log: Log): void {
    for (const listener of this) {
      Promise.resolve(structuredClone(result))
        .then(listener)
        .catch((err: unknown) => log.error({ err }, "A listener for results failed"));
    }
  }
}

export class OpenParlour implements Parlour {
  readonly commands: Parlour["commands"];
  readonly #listeners = new Listeners();
  #service: Service | undefined;
  #attachment: Attachment | undefined;
  #closed: Promise<void> | undefined;
  readonly #parts: ServiceParts;

  constructor(parts: ServiceParts) {
    this.#parts = parts;
    this.commands = commandsJson(definitionsOf(parts.games), parts.languages);
  }

  attach(client: Client): Attachment {
    const { clock = systemClock, log } = this.#parts;
    this.#requireUnused();
    this.#attachment = new Attachment(client, clock, log);
    this.#attachment.listen(this.serve(this.#attachment));
    return this.#attachment;
  }

  /** For interactions that come by no client. */
  serve(reach: Reach): Service {
    this.#requireUnused();
    const onResult = (result: GameResult): void => this.#listeners.tell(result, this.#parts.log);
    this.#service = createService({ ...this.#parts, onResult }, reach);
    return this.#service;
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

export async function createParlour(options: ParlourOptions, own?: OwnBot): Promise<OpenParlour> {
  const { games, languages } = chooseGames(options.games);
  const log = own?.log ?? logTo(options.logger ?? console);
  const store = own?.store ?? (await openStore(options.store ?? defaultStore()));
  const clock = own?.clock ?? systemClock;
  const presence = own?.presence ?? new Presence({ store, clock, log });
  try {
    // An older store may hold any of the built-in games, whichever are offered now.
    await upgrade({ games: builtIn, store, log, clock, presence });
    return new OpenParlour({ ...own, games, store, presence, log, languages, isGuest: !own });
  } catch (error) {
    await presence.leave();
    if (!own) await store.close();
    throw error;
  }
}
