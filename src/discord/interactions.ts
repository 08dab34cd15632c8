import { type APIInteraction, InteractionResponseType, InteractionType } from "discord.js";
import { LRUCache } from "lru-cache";
import type { CommandNames } from "../commands/names.js";
import type { Host } from "../host/api/front-end.js";
import { isPrivateBoard, type Post, privately, type Reply } from "../host/api/post.js";
import { inLanguage } from "../host/sessions/audience.js";
import type { Clock } from "../host/time/clock.js";
import type { PlayerId, Text } from "../kit/text.js";
import { say } from "../locales/en/discord.js";
import { languageId } from "../locales/language.js";
import { Unfinished } from "../unfinished.js";
import { announce, redrawOthers, sendAnotherWay } from "./announce.js";
import { choices, SuggestionQueue } from "./autocomplete.js";
import { isComplete } from "./completeness.js";
import { modal } from "./components.js";
import { type Delivery, deliver } from "./delivery.js";
import type { Meter } from "./meter.js";
import type { Handover, Receiver } from "./reach.js";
import { payload, type Rendered } from "./render.js";
import {
  type Action,
  type Autocomplete,
  actionRequest,
  isAction,
  isInPrivateThread,
  keystrokeOf,
  languagesOf,
  playerOf,
} from "./request.js";
import { Responder } from "./responder.js";
import { renderOn, type Screen } from "./screen.js";
import { show } from "./show.js";

/**
 * How many interaction ids are remembered in order to drop duplicates, since Discord may deliver an interaction twice.
 */
const IDS_REMEMBERED = 10_000;

interface InteractionsParts extends Screen {
  readonly host: Pick<Host, "handle" | "suggest" | "shown">;
  readonly names: CommandNames;
  readonly clock: Clock;
  readonly meter?: Meter;
}

/** Turns Discord's raw interactions into requests for the host, and sends the host's replies to Discord. */
export class Interactions implements Receiver {
  private readonly seen = new LRUCache<string, true>({ max: IDS_REMEMBERED });
  private readonly unfinished = new Unfinished();
  private readonly suggestions: SuggestionQueue;
  private closing = false;

  constructor(private readonly parts: InteractionsParts) {
    this.suggestions = new SuggestionQueue(parts.host, parts.clock);
  }

  async receive(interaction: APIInteraction, self: PlayerId, handover?: Handover): Promise<void> {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    this.parts.meter?.received(interaction);
    try {
      if (!isComplete(interaction)) {
        this.parts.log.warn(
          { interaction: interaction.id },
          "An interaction lacked a field that Parlour needs",
        );
        await this.apologise(interaction, handover);
      } else if (isAction(interaction)) await this.unfinished.track(this.answer(interaction, self, handover));
      else if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
        await this.suggest(interaction, self);
      }
    } catch (error) {
      this.parts.log.error({ err: error, interaction: interaction.id }, "Could not handle an interaction");
      await this.apologise(interaction, handover);
    }
  }

  /** Starts refusing new commands, and resolves once those in progress are answered. */
  finish(): Promise<void> {
    this.closing = true;
    return this.unfinished.idle();
  }

  /**
   * Tells the player that their interaction could not be read. Any field of the interaction may be missing,
   * so this method reads as few as it can.
   */
  private async apologise({ id, token, type, ...rest }: APIInteraction, handover?: Handover): Promise<void> {
    const language = "locale" in rest && rest.locale ? languageId(rest.locale) : undefined;
    const apology = renderOn(this.parts, { ...privately(say.unreadable()), audience: inLanguage(language) });
    const { api } = this.parts;
    const webhook = { application: rest.application_id, token, until: Number.POSITIVE_INFINITY };
    if (handover?.response) await api.followUp(webhook, payload(apology, "new"));
    else if (type !== InteractionType.ApplicationCommandAutocomplete)
      await api.reply(id, webhook, "new", payload(apology, "new"));
    else
      await api.callback(id, token, {
        type: InteractionResponseType.ApplicationCommandAutocompleteResult,
        data: { choices: [] },
      });
  }

  private async answer(action: Action, self: PlayerId, handover?: Handover): Promise<void> {
    const { boards, languages, clock } = this.parts;
    const responder = new Responder(action, this.parts, clock, handover);
    boards.open(responder.channel);
    try {
      const reply = await this.ask(action, self);
      if (!reply) return;
      const box = modal(reply, languages.of(reply.audience?.player));
      if (box && responder.mayOpenModal) return await responder.openModal(box);
      const isShown = await this.show(reply, action, responder);
      if (isShown) this.parts.host.shown(reply);
      await Promise.all([
        redrawOthers(this.parts, reply, (board, byPing) => this.parts.host.shown(board, byPing)),
        isShown && this.openOwnBoard(reply, action, responder),
        // A player's own board is their only view of the game, so an earlier token may yet show them their move.
        !isShown && isPrivateBoard(reply) && reply.ownBoard && announce(this.parts, reply.of.location, reply),
      ]);
      if (isShown && reply.later) await this.show(await reply.later, action, responder);
    } finally {
      responder.cancelDeferral();
      boards.close(responder.channel);
    }
  }

  private ask(action: Action, self: PlayerId): Promise<Reply | undefined> | Reply {
    const refusal = (why: Text): Reply => ({
      ...privately(why),
      audience: inLanguage(languagesOf(action).player),
    });
    if (this.closing) return refusal(say.restarting());
    const { host, names, api, sharesChannels } = this.parts;
    const request = actionRequest(action, self, names);
    if (!request) return refusal(say.unreadableButton());
    const isInThread = isInPrivateThread(action)
      ? () => api.isThreadMember(request.channel, self)
      : undefined;
    return host.handle(Object.assign(request, { isInThread, mayBeReplayed: sharesChannels }));
  }

  /** Sends a reply to the player, and resolves to whether Discord accepted it. */
  private async show(post: Post, action: Action, responder: Responder): Promise<boolean> {
    const { parts } = this;
    const { channel, webhook, pressed } = responder;
    async function send(rendered: Rendered): Promise<Delivery> {
      const delivery = await responder.send(rendered);
      const isLost = delivery.fault === "closed" || delivery.fault === "failed";
      // If the response was lost, a board or a public reply is sent by another route. Other private replies,
      // such as hints, are dropped, because the player can ask again.
      return isLost && (post.board || !post.private)
        ? sendAnotherWay(parts, post, rendered, channel, responder.replaced(rendered))
        : delivery;
    }
    const asker = { player: playerOf(action), webhook, pressed };
    return show(parts, post, { channel, asker, send, onWait: () => responder.deferSooner() });
  }

  /** Sends the private board that a reply opens, such as the one that comes with joining a tournament. */
  private async openOwnBoard(
    { others }: Post,
    action: Action,
    { channel, webhook }: Responder,
  ): Promise<void> {
    const board = others?.find(({ opens }) => opens);
    const send = (rendered: Rendered): Promise<Delivery> => deliver(this.parts.api, rendered, { webhook });
    if (board) await show(this.parts, board, { channel, asker: { player: playerOf(action), webhook }, send });
  }

  private async suggest(interaction: Autocomplete, self: PlayerId): Promise<void> {
    const { names } = this.parts;
    const keystroke = keystrokeOf(interaction, self, names);
    const lines = this.closing ? [] : await this.suggestions.ask(keystroke.request);
    if (!lines) return;
    await this.parts.api.callback(interaction.id, interaction.token, {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: {
        choices: choices(
          keystroke,
          lines.map((line) => names.publicLine(line)),
        ),
      },
    });
  }
}
