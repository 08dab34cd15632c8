import type { Clock } from "../../../src/host/time/clock.js";
import {
  callbackBody,
  check,
  EPHEMERAL,
  type MessageBody,
  type ModalJson,
  plainBody,
  Refusal,
  replyBody,
  Violation,
} from "./rules.js";
import type { Channel, Posted } from "./screen.js";

const CALLBACK_WITHIN = 3000;
const TOKEN_LIFE = 15 * 60_000;
const USER_APP_FOLLOW_UPS = 5;
const CALLBACKS_ALLOWED = {
  command: [4, 5, 9],
  press: [4, 5, 6, 7, 9],
  autocomplete: [8],
  /** Of a modal that a press opened, and of one that a command did. */
  submission: [4, 5, 6, 7],
  commandSubmission: [4, 5],
};

export interface Origin {
  readonly kind: keyof typeof CALLBACKS_ALLOWED;
  readonly channel: Channel;
  readonly player: string;
  readonly pressed?: Posted;
  /** A command's whole name, such as `pinch start`. */
  readonly command?: string;
  /** Every reply is made ephemeral, as for a user's app where that user may not use such apps. */
  readonly hushed: boolean;
}

/** One interaction, and everything that the bot does with its token. */
export class Exchange {
  readonly token: string;
  /** The type of the callback that was accepted. */
  callbackType: number | undefined;
  /** How many requests used its token, whether or not they were accepted. */
  requests = 0;
  choices: { name: string; value: string | number }[] | undefined;
  modal: ModalJson | undefined;
  /** The messages that it posted or edited, in order. */
  readonly shown: Posted[] = [];
  /** The gateway held it up, so a late answer is no fault of the bot's. */
  deliveredLate = false;
  /** Called after each request that is accepted. */
  onProgress: (() => void) | undefined;
  private readonly createdAt: number;
  private original: Posted | undefined;
  private followUps = 0;

  constructor(
    readonly id: string,
    readonly origin: Origin,
    private readonly clock: Clock,
  ) {
    // As long as a real one, since the bot keeps it in memory.
    this.token = `aW50ZXJhY3Rpb246${id}_`.padEnd(210, "x");
    this.createdAt = clock.now();
  }

  callback(json: unknown): void {
    if (this.callbackType) throw new Violation(400, 40060, "Interaction has already been acknowledged.");
    if (this.age > CALLBACK_WITHIN)
      throw new (this.deliveredLate ? Refusal : Violation)(404, 10062, "Unknown interaction");
    const body = check(callbackBody, json);
    const { kind, pressed } = this.origin;
    if (!CALLBACKS_ALLOWED[kind].includes(body.type)) {
      throw new Violation(400, 50035, `A callback of type ${body.type} cannot answer a ${kind}`);
    }
    if (body.type === 4) this.original = this.show(this.post(body.data, body.data.flags));
    else if (body.type === 5) this.original = this.post(undefined, body.data?.flags);
    else if (body.type === 8) this.choices = body.data.choices;
    else if (body.type === 9) this.modal = body.data;
    else this.original = pressed;
    if (body.type === 7) this.change(pressed, body.data);
    this.callbackType = body.type;
    this.onProgress?.();
  }

  /** The message that the interaction was answered with. */
  fetchOriginal(): Posted {
    this.checkToken();
    if (!this.original || this.original.deleted) throw new Refusal(404, 10008, "Unknown Message");
    return this.original;
  }

  edit(id: string, json: unknown): Posted {
    this.checkToken();
    const message = this.change(this.find(id), check(plainBody, json));
    this.onProgress?.();
    return message;
  }

  delete(id: string): void {
    this.checkToken();
    const message = this.find(id);
    if (!message || message.deleted) throw new Refusal(404, 10008, "Unknown Message");
    message.delete();
  }

  followUp(json: unknown): Posted {
    this.checkToken();
    const body = check(replyBody, json);
    if (this.origin.channel.install === "user" && ++this.followUps > USER_APP_FOLLOW_UPS) {
      throw new Refusal(400, 40094, "This interaction has hit the maximum number of follow up messages");
    }
    // Straight after a deferral it fills the placeholder, and its own ephemeral flag counts for nothing.
    const message =
      this.original?.thinking && !this.original.deleted
        ? this.change(this.original, { ...body, flags: (body.flags ?? 0) & ~EPHEMERAL })
        : this.show(this.post(body, body.flags));
    this.onProgress?.();
    return message;
  }

  get age(): number {
    return this.clock.now() - this.createdAt;
  }

  /** A token reaches only the messages of its own interaction. */
  private find(id: string): Posted | undefined {
    return id === "@original" ? this.original : this.shown.find((message) => message.id === id);
  }

  private checkToken(): void {
    if (!this.callbackType) throw new Violation(404, 10015, "Unknown Webhook");
    if (this.age > TOKEN_LIFE) throw new Violation(401, 50027, "Invalid Webhook Token");
  }

  private post(body: MessageBody | undefined, flags = 0): Posted {
    const { channel, player, command, hushed } = this.origin;
    const message = channel.add(body, "webhook", hushed || flags & EPHEMERAL ? player : undefined);
    message.answers = { player, command };
    return message;
  }

  private change(message: Posted | undefined, body: MessageBody): Posted {
    if (!message) throw new Refusal(404, 10008, "Unknown Message");
    message.edit(body);
    return this.show(message);
  }

  private show(message: Posted): Posted {
    this.shown.push(message);
    return message;
  }
}
