import { type APIInteractionResponse, type APIMessage, InteractionResponseType } from "discord.js";
import type { Copy, Webhook } from "../host/api/board-messages.js";
import { type Post, privately } from "../host/api/post.js";
import type { Clock } from "../host/time/clock.js";
import { MINUTE, SECOND } from "../kit/time.js";
import { say } from "../locales/en/discord.js";
import { type Api, copyOf, ORIGINAL, type Sent } from "./api.js";
import type { Modal } from "./components.js";
import { type Delivery, deliver } from "./delivery.js";
import type { FirstResponse, Handover } from "./reach.js";
import { payload, type Rendered } from "./render.js";
import {
  type Action,
  channelOf,
  isBotPresent,
  isForcedPrivate,
  isInPrivateThread,
  isPress,
  isSubmission,
  isUserInstall,
  mayAttachFiles,
} from "./request.js";
import { renderOn, type Screen } from "./screen.js";

/**
 * How long to wait for a reply before deferring. Discord needs a first response within three seconds, and one
 * second is left for the network.
 */
const DEFER_AFTER = 2 * SECOND;
/**
 * How long to wait before deferring a reply that is queued behind an earlier board, a sign that Discord is
 * slow.
 */
const DEFER_SOONER_AFTER = 0.6 * SECOND;
/** An interaction's token lasts 15 minutes. The margin lets a request that is sent at the last moment arrive in time. */
const TOKEN_LIFE = 15 * MINUTE - 10 * SECOND;

/**
 * Answers one command or press. Discord accepts only one first response (the callback), so this class sends either the
 * reply, if it is ready in time, or a deferral.
 */
export class Responder {
  readonly channel: string;
  readonly webhook: Webhook;
  /**
   * The message whose button was pressed. It is undefined if the bot that mounts Parlour has already
   * responded with a new message, because the interaction's token then cannot edit the pressed one.
   */
  readonly pressed: APIMessage | undefined;
  private readonly api: Api;
  /**
   * The response that the bot mounting Parlour has already sent, or else the deferral to send if the reply is
   * slow.
   */
  private readonly firstResponse: FirstResponse;
  private readonly timers: (() => void)[] = [];
  private deferral: Promise<Sent> | undefined;
  private reply: Delivery | undefined;

  constructor(
    private readonly action: Action,
    private readonly screen: Screen,
    private readonly clock: Clock,
    { arrivedAt, response }: Handover = { arrivedAt: clock.now() },
  ) {
    this.api = screen.api;
    this.channel = channelOf(action);
    this.webhook = {
      application: action.application_id,
      token: action.token,
      until: arrivedAt + TOKEN_LIFE,
      onlyWayIn: !isBotPresent(action) || isInPrivateThread(action),
      fewFollowUps: isUserInstall(action) || undefined,
      noFiles: !mayAttachFiles(action) || undefined,
    };
    this.firstResponse = response ?? (isPress(action) ? "deferred update" : "public placeholder");
    this.pressed = isPress(action) && this.firstResponse === "deferred update" ? action.message : undefined;
    if (response) this.deferral = Promise.resolve({});
    else this.deferAfter(Math.max(0, arrivedAt + DEFER_AFTER - clock.now()));
  }

  /** Sends the reply. A later call edits that reply, as when a hint replaces "thinking". It never rejects. */
  async send(rendered: Rendered): Promise<Delivery> {
    const { api, webhook, channel, reply } = this;
    if (reply) return reply.fault ? reply : deliver(api, rendered, { copy: reply.copy, webhook, channel });
    this.cancelDeferral();
    this.reply = await this.respond(rendered);
    // If the first response failed, the token cannot edit or follow up either, so mark it as closed.
    if (this.reply.fault === "closed" || this.reply.fault === "failed") webhook.until = 0;
    if (this.reply.fault === "blocked") await this.respond(this.note(privately(say.blocked()), rendered));
    return this.reply;
  }

  /** Discord allows a modal only as the first response, and never in response to another modal. */
  get mayOpenModal(): boolean {
    return !this.deferral && !isSubmission(this.action);
  }

  async openModal(data: Modal): Promise<void> {
    this.cancelDeferral();
    await this.callback({ type: InteractionResponseType.Modal, data });
  }

  deferSooner(): void {
    if (!this.reply) this.deferAfter(DEFER_SOONER_AFTER);
  }

  cancelDeferral(): void {
    for (const cancel of this.timers) cancel();
  }

  /**
   * The pressed message, if the reply should edit it instead of being a new message. An edit cannot change a
   * message between public and ephemeral, so the two must have the same visibility.
   */
  replaced(rendered: Rendered): Copy | undefined {
    if (!this.pressed || !rendered.replaces) return undefined;
    const copy = copyOf(this.pressed);
    return copy.private === rendered.private || (copy.private && isForcedPrivate(this.action))
      ? copy
      : undefined;
  }

  private respond(rendered: Rendered): Promise<Delivery> {
    const pressed = this.replaced(rendered);
    return this.deferral
      ? this.afterDeferral(this.deferral, rendered, pressed)
      : this.atOnce(rendered, pressed);
  }

  private async atOnce(rendered: Rendered, pressed?: Copy): Promise<Delivery> {
    const as = pressed ? "edit" : "new";
    const sent = await this.api.reply(this.action.id, this.webhook, as, payload(rendered, as));
    const { fault } = sent;
    if (!fault)
      return { as, copy: this.original(pressed ?? sent.message ?? (await this.findReply(rendered))) };
    if (fault === "gone" && pressed) return this.atOnce(rendered);
    // The fault "answered" means that another process got the same interaction and deferred it. This process
    // made the move, so it still has to show the result.
    if (fault !== "answered") return { fault };
    if (pressed) return deliver(this.api, rendered, { copy: this.original(pressed) });
    const isOwed = !isPress(this.action) && (rendered.board || !rendered.private);
    return isOwed ? this.replacePlaceholder(rendered) : { fault };
  }

  /**
   * Asks Discord for the id of a reply that was accepted without returning its message. Only boards are
   * edited later, so the id of any other reply is not fetched.
   */
  private async findReply({ board, private: isPrivate }: Rendered): Promise<Copy> {
    const sent = board ? await this.api.fetchOriginal(this.webhook) : undefined;
    return (!sent?.fault && sent?.message) || { ...this.original(), private: isPrivate };
  }

  private async afterDeferral(
    deferral: Promise<Sent>,
    rendered: Rendered,
    pressed: Copy | undefined,
  ): Promise<Delivery> {
    const { api, webhook } = this;
    const { fault } = await deferral;
    if (fault && fault !== "answered") return { fault };
    if (this.firstResponse === "deferred update" || this.firstResponse === "message")
      return deliver(api, rendered, { copy: pressed && this.original(pressed), webhook });
    return this.replacePlaceholder(rendered);
  }

  /**
   * Replaces a deferral's "thinking…" placeholder with the reply. If one is public and the other ephemeral,
   * the placeholder is deleted and the reply is a follow-up, because Discord cannot change a message's
   * visibility.
   */
  private async replacePlaceholder(rendered: Rendered): Promise<Delivery> {
    const { api, webhook } = this;
    const placeholder = this.original();
    if (rendered.private === placeholder.private)
      return deliver(api, rendered, { copy: placeholder, webhook });
    const { fault } = await api.delete(webhook, ORIGINAL);
    return fault && fault !== "gone" ? { fault: "failed" } : deliver(api, rendered, { webhook });
  }

  /** Renders an error notice in the same language as the reply that could not be sent. */
  private note(post: Post, { audience }: Rendered): Rendered {
    return renderOn(this.screen, { ...post, audience });
  }

  private deferAfter(milliseconds: number): void {
    const defer = (): void => {
      this.deferral ??= this.callback(
        isPress(this.action)
          ? { type: InteractionResponseType.DeferredMessageUpdate }
          : { type: InteractionResponseType.DeferredChannelMessageWithSource },
      );
    };
    this.timers.push(this.clock.after(milliseconds, defer));
  }

  /**
   * Describes the interaction's first response, which its token can edit as `@original`. Without `message`,
   * that is a deferral's placeholder, whose id is not known until the first edit.
   */
  private original(message?: Copy): Copy {
    const { channel, webhook } = this;
    return {
      channel,
      id: message?.id ?? ORIGINAL,
      private: message?.private ?? this.firstResponse === "private placeholder",
      webhook,
      original: true,
    };
  }

  private callback(response: APIInteractionResponse): Promise<Sent> {
    return this.api.callback(this.action.id, this.action.token, response);
  }
}
