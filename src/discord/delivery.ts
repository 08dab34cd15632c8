import type { Copy, Webhook } from "../host/api/board-messages.js";
import { type Api, type Fault, ORIGINAL, type Sent } from "./api.js";
import { type Payload, payload, type Rendered } from "./render.js";

/**
 * The result of sending a post: either why it failed, or whether it was a new message or an edit. `copy`
 * identifies the message, if Discord returned it.
 */
export type Delivery =
  | { readonly fault?: undefined; readonly as: "new" | "edit"; readonly copy?: Copy }
  | { readonly fault: Fault };

/** The ways to send a post, in order of preference: edit a message, follow up an interaction, or post in a channel. */
export interface Destination {
  readonly copy?: Copy;
  readonly webhook?: Webhook;
  readonly channel?: string;
}

/**
 * Edits a message with its interaction token, which is exempt from the global rate limit. If that token is
 * missing or expired, a public message is edited with the bot's token.
 */
export async function edit(api: Api, copy: Copy, body: Partial<Payload>): Promise<Sent> {
  const { webhook, id, original } = copy;
  const sent: Sent = webhook ? await api.edit(webhook, original ? ORIGINAL : id, body) : { fault: "closed" };
  return sent.fault === "closed" && !copy.private && id !== ORIGINAL ? api.editInChannel(copy, body) : sent;
}

/** Deletes a follow-up or a channel message, with the same choice of token as `edit`. */
export async function remove(api: Api, copy: Copy): Promise<Sent> {
  const sent: Sent = copy.webhook ? await api.delete(copy.webhook, copy.id) : { fault: "closed" };
  return sent.fault === "closed" && !copy.private ? api.deleteInChannel(copy) : sent;
}

/**
 * Sends a post that is not the first response to an interaction, trying each destination in turn. A private post is
 * never written to a public message or to the channel.
 */
export async function deliver(
  api: Api,
  rendered: Rendered,
  { copy, webhook, channel }: Destination,
): Promise<Delivery> {
  let fault: Fault = "closed";
  if (copy && (copy.private || !rendered.private)) {
    const sent = await edit(api, copy, payload(rendered, "edit"));
    if (!sent.fault) return { as: "edit", copy: { ...copy, ...sent.message } };
    fault = sent.fault;
  }
  if (webhook && fault !== "blocked") {
    const sent = await api.followUp(webhook, payload(rendered, "new"));
    if (!sent.fault) return { as: "new", copy: sent.message && { ...sent.message, webhook } };
    fault = sent.fault;
  }
  if (channel && !rendered.private && fault !== "blocked") {
    const sent = await api.sendToChannel(channel, payload(rendered, "new"));
    if (!sent.fault) return { as: "new", copy: sent.message };
    fault = sent.fault;
  }
  return { fault };
}
