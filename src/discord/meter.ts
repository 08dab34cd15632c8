import type { APIInteraction } from "discord.js";

/** Is told how the bot is doing. Times are in milliseconds. */
export interface Meter {
  received(interaction: APIInteraction): void;
  /** Discord has taken the first response to that interaction, which may be a deferral. */
  answered(id: string): void;
  committed(milliseconds: number): void;
  /** One try at a request has failed, with that HTTP status if Discord answered. */
  refused(request: string, status: number | undefined): void;
}
