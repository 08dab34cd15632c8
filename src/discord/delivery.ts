import type { Api, Fault, Webhook } from "./api.js";
import { makesPing, payload, type Rendered } from "./render.js";

/** A post on the screen that the bot can edit. */
export interface Editable {
  readonly webhook: Webhook;
  readonly id: string;
  readonly private: boolean;
}

/** How a post reached the screen, or why it did not. One sent straight to a channel is not editable. */
export type Delivery =
  | { readonly fault?: undefined; readonly as: "new" | "edit"; readonly editable?: Editable }
  | { readonly fault: Fault };

/** Where a post may go, best first. */
interface Destination {
  readonly editable?: Editable;
  readonly webhook?: Webhook;
  readonly channel?: string;
}

/**
 * Sends a post when there is no callback to make: after a deferral, after slow work, or unprompted. It edits,
 * or else follows up, or else writes to the channel, but never makes public what is private.
 */
export async function deliver(
  api: Api,
  rendered: Rendered,
  { editable, webhook, channel }: Destination,
): Promise<Delivery> {
  let fault: Fault = "closed";
  if (editable?.private === rendered.private) {
    const sent = await api.edit(editable.webhook, editable.id, payload(rendered, "edit"));
    if (!sent.fault) return { as: "edit", editable };
    fault = sent.fault;
  }
  if (webhook && fault !== "blocked") {
    const sent = await api.followUp(webhook, payload(rendered, "new"));
    if (!sent.fault) {
      return {
        as: "new",
        editable: sent.id ? { webhook, id: sent.id, private: rendered.private } : undefined,
      };
    }
    fault = sent.fault;
  }
  if (channel && !rendered.private && fault !== "blocked") {
    const sent = await api.sendToChannel(channel, payload(rendered, "new"));
    if (!sent.fault) return { as: "new" };
    fault = sent.fault;
  }
  return { fault };
}

/** Follows a delivery with its ping, unless the post itself made it. Resolves to whether both got through. */
export async function deliverPing(
  api: Api,
  rendered: Rendered,
  delivery: Delivery,
  destination: Omit<Destination, "editable">,
): Promise<boolean> {
  if (delivery.fault) return false;
  const { ping } = rendered;
  if (!ping || (delivery.as === "new" && makesPing(rendered))) return true;
  const alone = { ...rendered, content: ping.content, components: [], ping: { ...ping, direct: true } };
  return !(await deliver(api, alone, destination)).fault;
}
