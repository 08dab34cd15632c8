import { z } from "zod";

/** An interaction's token, with which the bot can edit and follow up for a while. */
const webhookSchema = z.object({
  application: z.string(),
  token: z.string(),
  /** A wall-clock time, since it is Discord that ends the token. */
  until: z.number(),
  /** The bot may be unable to reach that channel in its own name. */
  onlyWayIn: z.boolean().optional(),
  /** It belongs to a user install, which Discord allows only five follow-ups. */
  fewFollowUps: z.boolean().optional(),
});

/** The last webhook of a player who has a board in words. */
const readerSchema = webhookSchema.extend({
  /** The id of their language. */
  language: z.string().optional(),
  /** Where follow-ups are few, the ids of those that have described the board. */
  described: z.array(z.string()).optional(),
});

/** One message that shows a board. */
const copySchema = z.object({
  channel: z.string(),
  id: z.string(),
  private: z.boolean(),
  /** One that can edit it. */
  webhook: webhookSchema.optional(),
  /** It is what that webhook's interaction was answered with, rather than a follow-up. */
  original: z.boolean().optional(),
});

export const liveBoardSchema = z.compile(
  z.object({
    copy: copySchema,
    /** What it showed when it became the live board. A press on it does not change this row. */
    revision: z.int(),
    /** Players who may be watching an older copy, which could not be folded. */
    leftBehind: z.array(z.string()).readonly(),
    readers: z.record(z.string(), readerSchema),
  }),
);

export type Webhook = z.infer<typeof webhookSchema>;
export type Reader = z.infer<typeof readerSchema>;
export type Copy = Readonly<z.infer<typeof copySchema>>;
/** Where a session is being played. It has a row of its own, so that saving it never makes a move run again. */
export type LiveBoard = Readonly<z.infer<typeof liveBoardSchema>>;
