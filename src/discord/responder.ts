import {
  type APIInteractionResponse,
  ApplicationIntegrationType,
  InteractionResponseType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import type { Clock } from "../host/clock.js";
import { privately, publicly } from "../host/post.js";
import { MINUTE, SECOND } from "../kit/time.js";
import { say } from "../locales/en/discord.js";
import type { Language } from "../locales/language.js";
import type { Api, Sent, Webhook } from "./api.js";
import type { Modal } from "./components.js";
import { type Delivery, deliver, type Editable } from "./delivery.js";
import { payload, type Rendered, render } from "./render.js";
import { type Action, channelOf, isPress, isSubmission, type Press, permitted } from "./request.js";

/** Discord allows three seconds, which must cover the way here and the way back. */
const DEFER_AFTER = 2 * SECOND;
/** An earlier board that is still in flight means that Discord is slow, so the way back needs longer. */
const DEFER_SOONER_AFTER = 0.6 * SECOND;
/** Discord's 15 minutes, less the time that a request may spend on its way. */
const TOKEN_LIFE = 15 * MINUTE - 10 * SECOND;

/** Where Parlour is only a user's app and that user may not use such apps openly, all it says is private. */
function isForcedPrivate(press: Press): boolean {
  const inServer = ApplicationIntegrationType.GuildInstall in press.authorizing_integration_owners;
  return !inServer && !permitted(press, PermissionFlagsBits.UseExternalApps);
}

function replacesPressed(action: Action, rendered: Rendered): boolean {
  if (!isPress(action) || !rendered.replaces) return false;
  const onPrivate = ((action.message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  return onPrivate === rendered.private || (onPrivate && isForcedPrivate(action));
}

/** Answers one command or press. It owns the single callback: the reply if that is in time, else a deferral. */
export class Responder {
  readonly channel: string;
  readonly webhook: Webhook;
  private readonly timers: (() => void)[] = [];
  private deferral: Promise<Sent> | undefined;
  private reply: Delivery | undefined;

  constructor(
    private readonly action: Action,
    private readonly api: Api,
    private readonly language: Language,
    private readonly clock: Clock,
  ) {
    this.channel = channelOf(action);
    this.webhook = {
      application: action.application_id,
      token: action.token,
      until: clock.now() + TOKEN_LIFE,
    };
    this.deferAfter(DEFER_AFTER);
  }

  /** The first post is the reply. Any later one takes its place. It never rejects. */
  async send(rendered: Rendered): Promise<Delivery> {
    const { api, webhook, channel, reply } = this;
    if (reply)
      return reply.fault ? reply : deliver(api, rendered, { editable: reply.editable, webhook, channel });
    this.cancelDeferral();
    this.reply = await this.respond(rendered);
    if (this.reply.fault === "blocked") await this.respond(render(privately(say.blocked()), this.language));
    return this.reply;
  }

  /** A modal must be the first response, and cannot answer another. */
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

  private respond(rendered: Rendered): Promise<Delivery> {
    const inPlace = replacesPressed(this.action, rendered);
    return this.deferral
      ? this.afterDeferral(this.deferral, rendered, inPlace)
      : this.atOnce(rendered, inPlace);
  }

  private async atOnce(rendered: Rendered, inPlace: boolean): Promise<Delivery> {
    const as = inPlace ? "edit" : "new";
    const { fault } = await this.callback({
      type: inPlace
        ? InteractionResponseType.UpdateMessage
        : InteractionResponseType.ChannelMessageWithSource,
      data: payload(rendered, as),
    });
    const editable = this.original(rendered.private);
    if (!fault) return { as, editable };
    if (fault === "gone" && inPlace) return this.atOnce(rendered, false);
    // Another process on this shard deferred, and left the reply to the one that made the move.
    const ownsOriginal = inPlace || (!isPress(this.action) && !rendered.private);
    return fault === "answered" && ownsOriginal ? deliver(this.api, rendered, { editable }) : { fault };
  }

  private async afterDeferral(
    deferral: Promise<Sent>,
    rendered: Rendered,
    inPlace: boolean,
  ): Promise<Delivery> {
    const { api, webhook } = this;
    const { fault } = await deferral;
    if (fault && fault !== "answered") return { fault: "failed" };
    if (isPress(this.action)) {
      return deliver(api, rendered, {
        editable: inPlace ? this.original(rendered.private) : undefined,
        webhook,
      });
    }
    const editable = this.original(false);
    if (!rendered.private) return deliver(api, rendered, { editable, webhook });
    // A follow-up fills an empty placeholder, in public whatever its own flag says.
    const filled = await deliver(api, render(publicly(say.answeredPrivately()), this.language), { editable });
    return filled.fault && filled.fault !== "gone"
      ? { fault: "failed" }
      : deliver(api, rendered, { webhook });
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

  private original(isPrivate: boolean): Editable {
    return { webhook: this.webhook, id: "@original", private: isPrivate };
  }

  private callback(response: APIInteractionResponse): Promise<Sent> {
    return this.api.callback(this.action.id, this.action.token, response);
  }
}
