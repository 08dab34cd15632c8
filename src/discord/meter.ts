import type { APIInteraction } from "discord.js";

/** Receives the events from which metrics are computed. Times are in milliseconds. */
export interface Meter {
  received(interaction: APIInteraction): void;
  /** Called when Discord accepts the first response to the interaction, which may be a deferral. */
  answered(id: string): void;
  committed(milliseconds: number): void;
  /** Called for each failed try at a request, with the HTTP status if Discord answered. */
  refused(request: string, status: number | undefined): void;
}
