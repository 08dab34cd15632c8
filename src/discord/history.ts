import { Routes, SnowflakeUtil } from "discord.js";
import { z } from "zod";
import { MINUTE } from "../kit/time.js";
import type { Api } from "./api.js";
import type { Payload } from "./render.js";

/**
 * The search for an earlier post starts this much before its time, in case this machine's clock is ahead of
 * Discord's.
 */
const CLOCK_ALLOWANCE = 5 * MINUTE;
/** The most messages that Discord lists at once. */
const PAGE = 100;

const channelSchema = z.object({ last_message_id: z.string().nullish() });
const rowsSchema = z.array(
  z.object({ components: z.array(z.object({ custom_id: z.string().optional() })).default([]) }),
);
const messagesSchema = z.array(z.object({ components: rowsSchema.default([]) }));

const buttonsOf = (rows: z.infer<typeof rowsSchema>): string =>
  rows.flatMap(({ components }) => components.map(({ custom_id }) => custom_id)).join("\n");

/**
 * Whether a message with the same buttons as `body` may have been posted in the channel since the time
 * `since`. Buttons are compared because the text can change between tries. It resolves to undefined if
 * Discord does not answer.
 */
export async function mayHavePosted(
  api: Api,
  channel: string,
  body: Payload,
  since: number,
): Promise<boolean | undefined> {
  const after = SnowflakeUtil.generate({ timestamp: since - CLOCK_ALLOWANCE });
  const found = await api.read(Routes.channel(channel), channelSchema);
  if (found === undefined) return undefined;
  if (BigInt(found.last_message_id ?? 0) <= after) return false;

  const query = new URLSearchParams({ after: String(after), limit: String(PAGE) });
  const messages = await api.read(Routes.channelMessages(channel), messagesSchema, query);
  if (messages === undefined) return undefined;
  // When the list cannot settle the question, assume that the message was posted, to avoid a duplicate. The
  // list is empty without the Read Message History permission, and a full page may end before the message.
  if (messages.length === 0 || messages.length === PAGE) return true;
  const buttons = buttonsOf(rowsSchema.parse(body.components));
  return messages.some(({ components }) => buttonsOf(components) === buttons);
}
