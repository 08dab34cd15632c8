import { z } from "zod";

/** An interaction's token, with which the bot can edit its reply and send follow-ups for 15 minutes. */
const webhookSchema = z.object({
  application: z.string(),
  token: z.string(),
  /** When the token expires. This is wall-clock time, because Discord's clock runs while the bot is down. */
  until: z.number(),
  /** Set where the bot may be unable to write to the channel with its own bot token. */
  onlyWayIn: z.boolean().optional(),
  /** Set in a user install, where Discord allows only five follow-ups to an interaction. */
  fewFollowUps: z.boolean().optional(),
});

/** One Discord message that shows a board. */
const copySchema = z.object({
  channel: z.string(),
  id: z.string(),
  private: z.boolean(),
  /** A token that can edit the message. */
  webhook: webhookSchema.optional(),
  /** Whether the message is the reply to that token's interaction, and not a follow-up. */
  original: z.boolean().optional(),
});

/** How to reach one viewer of a session. */
const contactSchema = z.object({
  /** The ephemeral message that shows the viewer's private board. */
  copy: copySchema.optional(),
  /** The token of the viewer's latest interaction, which sends them boards in words as new messages. */
  webhook: webhookSchema.optional(),
  /** How many follow-ups that token has sent. They are counted only where Discord limits them. */
  followUps: z.int().optional(),
  /** The viewer may be watching an old board that could not be folded, and is owed a link to the main board. */
  needsLink: z.boolean().optional(),
});

export const boardMessagesSchema = z.compile(
  z.object({
    /** The main board's message, and the revision that it showed when it was saved here. A press updates neither. */
    main: z.object({ copy: copySchema, revision: z.int() }).optional(),
    viewers: z.record(z.string(), contactSchema),
  }),
);

export type Webhook = z.infer<typeof webhookSchema>;
export type Copy = Readonly<z.infer<typeof copySchema>>;
export type Contact = Readonly<z.infer<typeof contactSchema>>;
/** The messages that show a session. They are saved apart from the session, so saving them never makes a move retry. */
export type BoardMessages = Readonly<z.infer<typeof boardMessagesSchema>>;

export const NO_MESSAGES: BoardMessages = { viewers: {} };

/** Compares two message ids. Discord gives a later message a higher id. */
export const isLater = (id: string, other: string): boolean =>
  id.length === other.length ? id > other : id.length > other.length;

export const withContact = (messages: BoardMessages, viewer: string, contact: Contact): BoardMessages => ({
  ...messages,
  viewers: { ...messages.viewers, [viewer]: contact },
});
