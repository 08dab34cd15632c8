import type { Copy, Webhook } from "../host/api/board-messages.js";
import { type Api, type Fault, ORIGINAL, type Sent } from "./api.js";
import { makesPing, type Payload, payload, type Rendered } from "./render.js";

/** How a post reached the screen, and where it is if that is known, or why it did not. */
export type Delivery =
  | { readonly fault?: undefined; readonly as: "new" | "edit"; readonly copy?: Copy }
  | { readonly fault: Fault };

/** Where a post may go, best first. */
export interface Destination {
  readonly copy?: Copy;
  readonly webhook?: Webhook;
  readonly channel?: string;
}

/** Edits by token, which no global limit applies to, or once that has run out in the bot's own name. */
export async function edit(api: Api, copy: Copy, body: Partial<Payload>): Promise<Sent> {
  const { webhook, id, original } = copy;
  const sent: Sent = webhook ? await api.edit(webhook, original ? ORIGINAL : id, body) : { fault: "closed" };
  return sent.fault === "closed" && !copy.private && id !== ORIGINAL ? api.editInChannel(copy, body) : sent;
}

/**
 * Sends a post when there is no callback to make: after a deferral, after slow work, or unprompted. It edits,
 * or else follows up, or else writes to the channel, but never makes public what is private.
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

/** Follows a delivery with its ping, unless the post itself made it. */
export async function deliverPing(
  api: Api,
  rendered: Rendered,
  delivery: Delivery,
  destination: Omit<Destination, "copy">,
): Promise<void> {
  const { ping } = rendered;
  if (!ping || delivery.fault || (delivery.as === "new" && makesPing(rendered))) return;
  const alone = { ...rendered, content: ping.content, components: [], ping: { ...ping, direct: true } };
  await deliver(api, alone, destination);
}
