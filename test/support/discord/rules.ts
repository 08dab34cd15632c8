import { z } from "zod";

export const EPHEMERAL = 64;
const SUPPRESS_EMBEDS = 4;

/** An error answer. One that only a faulty bot would earn is a `Violation`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export class Violation extends Refusal {}

export function check<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw new Violation(400, 50035, `Invalid Form Body (${faults.join("; ")})`);
}

const unique = (values: readonly unknown[]): boolean => new Set(values).size === values.length;
const snowflake = z.string().regex(/^\d{17,20}$/);
const words = (most: number) =>
  z
    .string()
    .max(most)
    .refine((text) => text.trim() !== "", "is blank");

const button = z.strictObject({
  type: z.literal(2),
  style: z.literal([1, 2, 3, 4]),
  label: words(80),
  custom_id: z.string().min(1).max(100),
  disabled: z.boolean().optional(),
});
export type ButtonJson = z.infer<typeof button>;

const rows = z
  .array(z.strictObject({ type: z.literal(1), components: z.array(button).min(1).max(5) }))
  .max(5)
  .refine(
    (all) => unique(all.flatMap((row) => row.components.map((it) => it.custom_id))),
    "repeats a custom_id",
  );

const mentions = z
  .strictObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).optional(),
    users: z.array(snowflake).max(100).optional(),
  })
  .refine(({ parse, users }) => !(parse?.includes("users") && users?.length), "both parses and lists users");

const message = (flags: number) =>
  z.strictObject({
    content: z.string().max(2000).optional(),
    components: rows.optional(),
    allowed_mentions: mentions.optional(),
    flags: z
      .int()
      .refine((given) => (given & ~flags) === 0, "cannot be set here")
      .optional(),
    tts: z.literal(false).optional(),
    nonce: z.string().max(25).optional(),
    enforce_nonce: z.boolean().optional(),
  });

/** A reply or a follow-up. */
export const replyBody = message(SUPPRESS_EMBEDS | EPHEMERAL);
/** An edit or a channel message, neither of which can be made ephemeral. */
export const plainBody = message(SUPPRESS_EMBEDS);
export type MessageBody = z.infer<typeof replyBody>;

const choices = z
  .array(z.strictObject({ name: words(100), value: z.union([words(100), z.number()]) }))
  .max(25);

export const callbackBody = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(4), data: replyBody }),
  z.strictObject({
    type: z.literal(5),
    data: z.strictObject({ flags: z.literal([0, EPHEMERAL]).optional() }).optional(),
  }),
  z.strictObject({ type: z.literal(6) }),
  z.strictObject({ type: z.literal(7), data: plainBody }),
  z.strictObject({ type: z.literal(8), data: z.strictObject({ choices }) }),
]);

export const OPTION = { subcommand: 1, group: 2, string: 3, integer: 4, user: 6 } as const;

export interface OptionJson {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string | number }[];
  options?: OptionJson[];
}

const named = {
  name: z
    .string()
    .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
    .refine((name) => name === name.toLowerCase(), "has capitals"),
  description: words(100),
};

const level = <T extends { name: string }>(item: z.ZodType<T>, most = 25) =>
  z
    .array(item)
    .max(most)
    .refine((items) => unique(items.map(({ name }) => name)), "repeats a name");

const value = z
  .strictObject({
    type: z.literal([OPTION.string, OPTION.integer, OPTION.user]),
    ...named,
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), "has both choices and autocomplete")
  .refine((it) => it.type !== OPTION.user || !(it.autocomplete || it.choices), "is a user with choices")
  .refine(
    (it) =>
      (it.choices ?? []).every(({ value }) => (typeof value === "string") === (it.type === OPTION.string)),
    "has a choice of another type",
  );

const values = level(value).refine(
  (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
  "has a required option after an optional one",
);
const subcommand = z.strictObject({
  type: z.literal(OPTION.subcommand),
  ...named,
  options: values.optional(),
});
const group = z.strictObject({ type: z.literal(OPTION.group), ...named, options: level(subcommand) });

function characters({ name, description, choices = [], options = [] }: OptionJson): number {
  const own = [name, description, ...choices.flatMap((choice) => [choice.name, choice.value])].join("");
  return options.reduce((sum, option) => sum + characters(option), own.length);
}

const command = z
  .strictObject({
    type: z.literal(1).default(1),
    ...named,
    options: z.union([values, level(z.union([subcommand, group]))]).optional(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .optional(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .optional(),
  })
  .refine((it) => characters(it) <= 8000, "has over 8000 characters");

export const commandsBody = level(command, 100);
export type CommandJson = z.infer<typeof command>;
