import { z } from "zod";

/** An interaction's token, with which the bot can edit its reply and send follow-ups for 15 minutes. */
const webhookSchema = z.object({
  application: z.string(),
  token: z.string(),
  /** When the token expires. This is wall-clock time, because Discord's clock runs while the bot is down. */
  until: z.number(),
  /** Set where the bot may lack access to the channel, so that only this interaction token can edit the message. */
  onlyWayIn: z.boolean().optional(),
  /** Set in a user install, where Discord allows only five follow-ups to an interaction. */
  fewFollowUps: z.boolean().optional(),
  /** Set in a channel where the bot may not attach files, and so sends every picture as text. */
  noFiles: z.boolean().optional(),
});

/** One Discord message that shows a board. */
const copySchema = z.object({
  channel: z.string(),
  id: z.string(),
  private: z.boolean(),
  webhook: webhookSchema.optional(),
  /** Whether the message is the original response to the interaction in `webhook`, as opposed to a follow-up. */
  original: z.boolean().optional(),
});

/** A message that was sent only to notify a player. */
const pingSchema = z.object({
  copy: copySchema,
  /** The game's revision when the ping was sent. */
  revision: z.int(),
  /** How many turns it takes, at most, for the player to have moved. */
  turns: z.int(),
});

/** The message and the interaction token through which Parlour updates one person's private view of a game. */
const contactSchema = z.object({
  /** The ephemeral message that shows the viewer's private board. */
  copy: copySchema.optional(),
  /** The person's latest interaction token, used to send a screen reader user each new position as a follow-up. */
  webhook: webhookSchema.optional(),
  /** How many follow-ups `webhook` has sent. They are counted only in a user install, where Discord limits them. */
  followUps: z.int().optional(),
  /** Set if the game moved to a new message and the old one could not be edited, so this player needs a link. */
  needsLink: z.boolean().optional(),
  /** The latest ping that named this person. Several people may share one. */
  ping: pingSchema.optional(),
});

export const boardMessagesSchema = z.compile(
  z.object({
    /**
     * The message that shows the game, and the game's revision when the message was saved. Later edits are not saved.
     */
    main: z.object({ copy: copySchema, revision: z.int() }).optional(),
    viewers: z.record(z.string(), contactSchema),
  }),
);

export type Webhook = z.infer<typeof webhookSchema>;
export type Copy = Readonly<z.infer<typeof copySchema>>;
export type SentPing = Readonly<z.infer<typeof pingSchema>>;
export type Contact = Readonly<z.infer<typeof contactSchema>>;
/** The Discord messages that show one game. They have their own row, so saving them never conflicts with a move. */
export type BoardMessages = Readonly<z.infer<typeof boardMessagesSchema>>;

export const NO_MESSAGES: BoardMessages = { viewers: {} };

/** Compares two message ids. Discord gives a later message a higher id. */
export const isLater = (id: string, other: string): boolean =>
  id.length === other.length ? id > other : id.length > other.length;

export const withContact = (messages: BoardMessages, viewer: string, contact: Contact): BoardMessages => ({
  ...messages,
  viewers: { ...messages.viewers, [viewer]: contact },
});
