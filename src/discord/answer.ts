import {
  type APIInteractionResponse,
  ApplicationIntegrationType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import type { Clock } from "../host/clock.js";
import type { Post } from "../host/post.js";
import { SECOND } from "../kit/time.js";
import type { Api, Sent, Webhook } from "./api.js";
import { notice, payload } from "./payload.js";
import { type Pressed, permitted, type Typed } from "./request.js";
import { type Delivery, type Spot, TOKEN_LIFE, type Voice } from "./voice.js";

/** Discord allows three seconds, which must cover the way here and the way back. */
const DEFER_AFTER = 2 * SECOND;
/** An earlier board that is still in flight means that Discord is slow, so the way back needs longer. */
const DEFER_HURRIED_AFTER = 0.6 * SECOND;

const PLACEHOLDER: Post = { ...notice("Answered privately."), private: false };
const BLOCKED = notice(
  "This server's AutoMod blocked my reply. Any move is saved. Ask a moderator to exempt this channel.",
);

/** Where Parlour is only a user's app and that user may not use such apps openly, all it says is private. */
function isHushed(pressed: Pressed): boolean {
  const inServer = ApplicationIntegrationType.GuildInstall in pressed.authorizing_integration_owners;
  return !inServer && !permitted(pressed, PermissionFlagsBits.UseExternalApps);
}

function canReplace(pressed: Pressed, message: Post): boolean {
  const onPrivate = ((pressed.message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  return message.replaces && (onPrivate === message.private || (onPrivate && isHushed(pressed)));
}

/** The answer to one command or press. It owns the single callback: the reply if that is in time, else a deferral. */
export class Answer {
  readonly webhook: Webhook;
  private readonly timers: (() => void)[] = [];
  private closed = false;
  private deferral: Promise<Sent> | undefined;

  constructor(
    private readonly interaction: Typed | Pressed,
    private readonly api: Api,
    private readonly voice: Voice,
    private readonly clock: Clock,
  ) {
    const { application_id: application, token } = interaction;
    this.webhook = { application, token, until: clock.now() + TOKEN_LIFE };
    this.deferAfter(DEFER_AFTER);
  }

  hurry(): void {
    if (!this.closed) this.deferAfter(DEFER_HURRIED_AFTER);
  }

  /** From now on there will be no deferral. */
  close(): void {
    this.closed = true;
    for (const cancel of this.timers) cancel();
  }

  async give(message: Post): Promise<Delivery> {
    this.close();
    const delivery = await this.deliver(message);
    if (delivery.fault === "blocked") await this.deliver(BLOCKED);
    return delivery;
  }

  private deferAfter(milliseconds: number): void {
    const defer = (): void => {
      this.deferral ??= this.callback(
        this.interaction.type === InteractionType.MessageComponent
          ? { type: InteractionResponseType.DeferredMessageUpdate }
          : { type: InteractionResponseType.DeferredChannelMessageWithSource },
      );
    };
    this.timers.push(this.clock.after(milliseconds, defer));
  }

  private deliver(message: Post): Promise<Delivery> {
    const { interaction, deferral } = this;
    const inPlace = interaction.type === InteractionType.MessageComponent && canReplace(interaction, message);
    return deferral ? this.afterDeferral(deferral, message, inPlace) : this.atOnce(message, inPlace);
  }

  private async atOnce(message: Post, inPlace: boolean): Promise<Delivery> {
    const as = inPlace ? "edit" : "post";
    const { fault } = await this.callback({
      type: inPlace
        ? InteractionResponseType.UpdateMessage
        : InteractionResponseType.ChannelMessageWithSource,
      data: payload(message, as),
    });
    const spot = this.original(message.private);
    if (!fault) return { as, spot };
    if (fault === "gone" && inPlace) return this.atOnce(message, false);
    // Another process on this shard deferred, and left the reply to the one that made the move.
    const ownsOriginal =
      inPlace || (this.interaction.type === InteractionType.ApplicationCommand && !message.private);
    return fault === "answered" && ownsOriginal ? this.voice.say(message, { spot }) : { fault };
  }

  private async afterDeferral(deferral: Promise<Sent>, message: Post, inPlace: boolean): Promise<Delivery> {
    const { webhook } = this;
    const { fault } = await deferral;
    if (fault && fault !== "answered") return { fault: "failed" };
    if (this.interaction.type === InteractionType.MessageComponent) {
      return this.voice.say(message, { spot: inPlace ? this.original(message.private) : undefined, webhook });
    }
    const spot = this.original(false);
    if (!message.private) return this.voice.say(message, { spot, webhook });
    // A follow-up fills an empty placeholder, in public whatever its own flag says.
    const filled = await this.voice.say(PLACEHOLDER, { spot });
    return filled.fault && filled.fault !== "gone"
      ? { fault: "failed" }
      : this.voice.say(message, { webhook });
  }

  private original(isPrivate: boolean): Spot {
    return { webhook: this.webhook, id: "@original", private: isPrivate };
  }

  private callback(response: APIInteractionResponse): Promise<Sent> {
    return this.api.callback(this.interaction.id, this.interaction.token, response);
  }
}
