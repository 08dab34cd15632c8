import { RequestMethod, Routes } from "discord.js";
import { z } from "zod";
import type { Clock } from "../host/clock.js";
import type { Requester } from "./api.js";
import { withRetries } from "./retry.js";

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot: z.object({ id: z.string() }).optional(),
  /** The public key that signs HTTP interactions, in hex. */
  verify_key: z.string(),
  interactions_endpoint_url: z.string().nullish(),
});

export type Application = z.infer<typeof applicationSchema>;

/** The application that the bot's token belongs to. */
export async function fetchApplication(requester: Requester, clock: Clock): Promise<Application> {
  const request = { method: RequestMethod.Get, fullRoute: Routes.currentApplication() };
  return applicationSchema.parse(await withRetries(clock, () => requester.request(request)));
}
