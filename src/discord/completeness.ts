import { type APIInteraction, InteractionType } from "discord.js";
import { z } from "zod";

const withId = z.object({ id: z.string() });
const command = z.object({ name: z.string() });
const message = z.object({ id: z.string(), channel_id: z.string() });

const origin = z.compile(
  z
    .object({
      application_id: z.string(),
      channel: withId.optional(),
      channel_id: z.string().optional(),
      member: z.object({ user: withId }).optional(),
      user: withId.optional(),
      guild_id: z.string().optional(),
    })
    .refine(({ channel, channel_id }) => (channel ?? channel_id) !== undefined)
    // An interaction must have both a server and a member, or neither. Otherwise it could be mistaken for a
    // DM, where the player has every permission.
    .refine(({ guild_id, member, user }) => (guild_id === undefined ? user && !member : member)),
);

const content = z.compile(
  z.discriminatedUnion("type", [
    z.object({
      type: z.literal(InteractionType.ApplicationCommand),
      data: command.extend({ type: z.number() }),
    }),
    z.object({ type: z.literal(InteractionType.ApplicationCommandAutocomplete), data: command }),
    z.object({
      type: z.literal(InteractionType.MessageComponent),
      message,
      data: z.object({ custom_id: z.string() }),
    }),
    z.object({
      type: z.literal(InteractionType.ModalSubmit),
      message: message.optional(),
      data: z.object({ custom_id: z.string(), components: z.array(z.unknown()) }),
    }),
  ]),
);

/** Whether an interaction has its user, channel and command. Every other field that Parlour reads has a safe default. */
export const isComplete = (interaction: APIInteraction): boolean =>
  origin.safeParse(interaction).success && content.safeParse(interaction).success;
