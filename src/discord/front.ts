import {
  type APIInteraction,
  ApplicationCommandType,
  InteractionResponseType,
  InteractionType,
} from "discord.js";
import type { Definition } from "../commands/command.js";
import type { Clock } from "../host/clock.js";
import { withTimeout } from "../host/clock.js";
import type { Host } from "../host/front-end.js";
import type { Post, Reply } from "../host/post.js";
import type { Location, Stamp } from "../host/request.js";
import type { PlayerId } from "../kit/text.js";
import { MINUTE, SECOND } from "../kit/time.js";
import type { Log } from "../log.js";
import { Answer } from "./answer.js";
import { Api, type Requesters, type Webhook } from "./api.js";
import { type BoardOrder, WorkInHand } from "./order.js";
import { notice } from "./payload.js";
import { Recent } from "./recent.js";
import {
  channelOf,
  draftOf,
  type Pressed,
  pressRequest,
  type Typed,
  type Typing,
  typedRequest,
} from "./request.js";
import { choices } from "./suggestions.js";
import { type Delivery, Voice } from "./voice.js";

/** Autocomplete cannot be deferred. */
const SUGGEST_WITHIN = 1.5 * SECOND;
const REPEAT_MEMORY = 15 * MINUTE;
const MOST_REPEATS = 10_000;

const UNREADABLE = notice("I can't read that button. Type /parlour help to start a game or find yours.");
const RESTARTING = notice("Parlour is restarting, and your game is saved. Try that again in a moment.");

interface FrontParts {
  readonly host: Pick<Host, "handle" | "suggest">;
  readonly requesters: Requesters;
  readonly definitions: readonly Definition[];
  readonly clock: Clock;
  readonly log: Log;
}

type Write = (message: Post) => Promise<Delivery>;

function isTyped(interaction: APIInteraction): interaction is Typed {
  const isCommand = interaction.type === InteractionType.ApplicationCommand;
  return isCommand && interaction.data.type === ApplicationCommandType.ChatInput;
}

/** Turns Discord's interactions into the host's requests, and the host's messages into Discord's. */
export class Front {
  private readonly api: Api;
  private readonly voice: Voice;
  private readonly seen: Recent<true>;
  private readonly work = new WorkInHand();
  private closing = false;

  constructor(private readonly parts: FrontParts) {
    this.api = new Api(parts.requesters, parts.clock, parts.log);
    this.voice = new Voice(this.api, parts.clock);
    this.seen = new Recent(parts.clock, REPEAT_MEMORY, MOST_REPEATS);
  }

  /** Resolves once everything has been said. It never rejects. */
  async receive(interaction: APIInteraction, self: PlayerId): Promise<void> {
    if (this.seen.get(interaction.id)) return;
    this.seen.set(interaction.id, true);
    try {
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
        await this.suggest(interaction, self);
      } else if (interaction.type === InteractionType.MessageComponent || isTyped(interaction)) {
        await this.work.run(channelOf(interaction), (order) => this.answer(interaction, self, order));
      }
    } catch (error) {
      this.parts.log.error({ err: error, interaction: interaction.id }, "An interaction went unanswered");
    }
  }

  /** Speaks unprompted, and resolves to whether the message and its ping got through. */
  announce({ channel }: Location, message: Post & { readonly stamp: Stamp }): Promise<boolean> {
    const { session, revision } = message.stamp;
    return this.work.run(channel, async (order) => {
      if (message.board && revision < (this.voice.whereabouts(session)?.revision ?? 0)) return !message.ping;
      const write: Write = (current) => {
        const { spot, webhook } = this.voice.whereabouts(session) ?? {};
        return this.voice.say(current, { spot: current.replaces ? spot : undefined, webhook, channel });
      };
      const delivery = await order.inTurn(message, this.remembering(write));
      const webhook = this.voice.whereabouts(session)?.webhook;
      return !delivery.fault && this.voice.ping(message, delivery, { webhook, channel });
    });
  }

  /** Turns new commands away, and resolves once the work in hand is answered. */
  finish(): Promise<void> {
    this.closing = true;
    return this.work.finished();
  }

  private async suggest(typing: Typing, self: PlayerId): Promise<void> {
    const { host, definitions, clock } = this.parts;
    const draft = draftOf(typing, self, definitions);
    const lines = this.closing ? [] : await withTimeout(clock, SUGGEST_WITHIN, host.suggest(draft.request));
    await this.api.callback(typing.id, typing.token, {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices: choices(draft, lines ?? []) },
    });
  }

  private replyTo(interaction: Typed | Pressed, self: PlayerId): Promise<Reply | undefined> | Reply {
    if (this.closing) return RESTARTING;
    const request =
      interaction.type === InteractionType.MessageComponent
        ? pressRequest(interaction, self)
        : typedRequest(interaction, self, this.parts.definitions);
    return request ? this.parts.host.handle(request) : UNREADABLE;
  }

  private async answer(interaction: Typed | Pressed, self: PlayerId, order: BoardOrder): Promise<void> {
    const answer = new Answer(interaction, this.api, this.voice, this.parts.clock);
    const { webhook } = answer;
    const ways = { webhook, channel: channelOf(interaction) };
    const show = async (message: Post, write: Write): Promise<Delivery> => {
      const delivery = await order.inTurn(message, this.remembering(write, webhook), () => answer.hurry());
      if (!delivery.fault && message.ping) await this.voice.ping(message, delivery, ways);
      return delivery;
    };
    try {
      const reply = await this.replyTo(interaction, self);
      if (!reply) return;
      const first = await show(reply, (current) => answer.give(current));
      if (first.fault || !reply.later) return;
      await show(await reply.later, (current) => this.voice.say(current, { ...ways, spot: first.spot }));
    } finally {
      answer.close();
    }
  }

  /** A board's whereabouts are noted within its turn, so that the next one finds them. */
  private remembering(write: Write, answered?: Webhook): Write {
    return async (message) => {
      const delivery = await write(message);
      if (!delivery.fault) this.voice.remember(message, delivery, answered);
      return delivery;
    };
  }
}
