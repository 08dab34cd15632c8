import { type APIInteraction, InteractionResponseType, InteractionType } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Definition } from "../commands/command.js";
import type { Clock } from "../host/clock.js";
import type { Host } from "../host/front-end.js";
import { type Post, privately, type Reply } from "../host/post.js";
import type { PlayerId } from "../kit/text.js";
import { say } from "../locales/en/discord.js";
import type { Language } from "../locales/language.js";
import type { Log } from "../log.js";
import { Unfinished } from "../unfinished.js";
import type { Api } from "./api.js";
import { choices, SuggestionQueue } from "./autocomplete.js";
import type { Boards } from "./boards.js";
import { modal } from "./components.js";
import { type Delivery, deliverPing } from "./delivery.js";
import type { CommandIds } from "./markdown.js";
import { render } from "./render.js";
import { type Action, type Autocomplete, actionRequest, isAction, keystrokeOf } from "./request.js";
import { Responder } from "./responder.js";

/** Discord may deliver an interaction twice. */
const IDS_REMEMBERED = 10_000;

interface InteractionsParts {
  readonly host: Pick<Host, "handle" | "suggest">;
  readonly definitions: readonly Definition[];
  readonly api: Api;
  readonly boards: Boards;
  readonly language: Language;
  readonly commandIds?: CommandIds;
  readonly clock: Clock;
  readonly log: Log;
}

/** Takes Discord's raw interactions to the host, and the host's replies to the screen. */
export class Interactions {
  private readonly seen = new LRUCache<string, true>({ max: IDS_REMEMBERED });
  private readonly unfinished = new Unfinished();
  private readonly suggestions: SuggestionQueue;
  private closing = false;

  constructor(private readonly parts: InteractionsParts) {
    this.suggestions = new SuggestionQueue(parts.host, parts.clock);
  }

  /** Resolves once everything has been said. It never rejects. `self` is the bot's own user. */
  async receive(interaction: APIInteraction, self: PlayerId): Promise<void> {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    try {
      if (isAction(interaction)) await this.unfinished.track(this.answer(interaction, self));
      else if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
        await this.suggest(interaction, self);
      }
    } catch (error) {
      this.parts.log.error({ err: error, interaction: interaction.id }, "An interaction went unanswered");
    }
  }

  /** Turns new commands away, and resolves once those under way are answered. */
  finish(): Promise<void> {
    this.closing = true;
    return this.unfinished.idle();
  }

  private async answer(action: Action, self: PlayerId): Promise<void> {
    const { api, boards, language, clock } = this.parts;
    const responder = new Responder(action, api, language, clock);
    boards.open(responder.channel);
    try {
      const reply = await this.ask(action, self);
      if (!reply) return;
      const box = modal(reply, language);
      if (box && responder.mayOpenModal) return await responder.openModal(box);
      const { fault } = await this.show(reply, responder);
      if (!fault && reply.later) await this.show(await reply.later, responder);
    } finally {
      responder.cancelDeferral();
      boards.close(responder.channel);
    }
  }

  private ask(action: Action, self: PlayerId): Promise<Reply | undefined> | Reply {
    if (this.closing) return privately(say.restarting());
    const { host, definitions } = this.parts;
    const request = actionRequest(action, self, definitions);
    return request ? host.handle(request) : privately(say.unreadableButton());
  }

  private async show(post: Post, responder: Responder): Promise<Delivery> {
    const { api, boards, language } = this.parts;
    const { channel, webhook } = responder;
    const write = boards.enqueue(channel, render(post, language, this.parts.commandIds));
    if (write.after) {
      responder.deferSooner();
      await write.after;
    }
    const delivery = await responder.send(write.rendered);
    boards.written(write, delivery, webhook);
    if (post.ping) await deliverPing(api, write.rendered, delivery, { webhook, channel });
    return delivery;
  }

  private async suggest(interaction: Autocomplete, self: PlayerId): Promise<void> {
    const keystroke = keystrokeOf(interaction, self, this.parts.definitions);
    const lines = this.closing ? [] : await this.suggestions.ask(keystroke.request);
    if (!lines) return;
    await this.parts.api.callback(interaction.id, interaction.token, {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices: choices(keystroke, lines) },
    });
  }
}
