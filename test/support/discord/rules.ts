import { Locale } from "discord.js";
import { z } from "zod";

export const EPHEMERAL = 64;
const SUPPRESS_EMBEDS = 4;
export const COMPONENT = { button: 2, stringSelect: 3, textInput: 4, userSelect: 5, label: 18 } as const;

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

const customId = z.string().min(1).max(100);

const ONE_EMOJI = /^\p{RGI_Emoji}$/v;
const emoji = z.strictObject({ name: z.string().regex(ONE_EMOJI) }).optional();

const button = z.strictObject({
  type: z.literal(COMPONENT.button),
  style: z.literal([1, 2, 3, 4]),
  label: words(80),
  emoji,
  custom_id: customId,
  disabled: z.boolean().optional(),
});
export type ButtonJson = z.infer<typeof button>;

const select = { custom_id: customId, placeholder: z.string().max(150).optional() };
const menu = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal(COMPONENT.stringSelect),
    ...select,
    options: z
      .array(z.strictObject({ label: words(100), emoji, value: words(100) }))
      .min(1)
      .max(25)
      .refine((options) => unique(options.map(({ value }) => value)), "repeats a value"),
  }),
  z.strictObject({ type: z.literal(COMPONENT.userSelect), ...select }),
]);
export type MenuJson = z.infer<typeof menu>;

/** A row holds buttons, or one select alone. */
const row = z.strictObject({
  type: z.literal(1),
  components: z.union([z.array(button).min(1).max(5), z.array(menu).length(1)]),
});
export type RowJson = z.infer<typeof row>;

const textInput = z.strictObject({
  type: z.literal(COMPONENT.textInput),
  custom_id: customId,
  style: z.literal([1, 2]),
  max_length: z.int().min(1).max(4000).optional(),
});

const modal = z.strictObject({
  custom_id: customId,
  title: words(45),
  components: z
    .array(z.strictObject({ type: z.literal(COMPONENT.label), label: words(45), component: textInput }))
    .min(1)
    .max(5)
    .refine((all) => unique(all.map(({ component }) => component.custom_id)), "repeats a custom_id"),
});
export type ModalJson = z.infer<typeof modal>;

const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => unique(all.flatMap((row) => row.components.map((it) => it.custom_id))),
    "repeats a custom_id",
  );

const mentions = z
  .strictObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).optional(),
    users: z.array(snowflake).max(100).optional(),
    roles: z.array(snowflake).max(100).optional(),
  })
  .refine(({ parse, users }) => !(parse?.includes("users") && users?.length), "both parses and lists users")
  .refine(({ parse, roles }) => !(parse?.includes("roles") && roles?.length), "both parses and lists roles");

/** `data` is not part of Discord's JSON. `readBody` puts each uploaded file there. */
const attachment = z.strictObject({
  id: z.union([z.int(), z.string()]),
  filename: z.string().regex(/^[\w.-]+$/),
  description: words(1024).optional(),
  data: z.instanceof(Buffer).refine((data) => data.length <= 10 * 2 ** 20, "is over 10 MiB"),
});
export type AttachmentJson = z.infer<typeof attachment>;

const message = (flags: number) =>
  z.strictObject({
    content: z.string().max(2000).optional(),
    components: rows.optional(),
    attachments: z.array(attachment).max(10).optional(),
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
  z.strictObject({ type: z.literal(9), data: modal }),
]);

export const OPTION = { subcommand: 1, group: 2, string: 3, integer: 4, user: 6, role: 8 } as const;

type Localised = Partial<Record<string, string>>;

export interface OptionJson {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  description_localizations?: Localised;
  choices?: { name: string; name_localizations?: Localised; value: string | number }[];
  options?: OptionJson[];
}

const localised = z.partialRecord(z.enum(Locale), words(100)).optional();

const named = {
  name: z
    .string()
    .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
    .refine((name) => name === name.toLowerCase(), "has capitals"),
  description: words(100),
  description_localizations: localised,
};

const level = <T extends { name: string }>(item: z.ZodType<T>, most = 25) =>
  z
    .array(item)
    .max(most)
    .refine((items) => unique(items.map(({ name }) => name)), "repeats a name");

const value = z
  .strictObject({
    type: z.literal([OPTION.string, OPTION.integer, OPTION.user, OPTION.role]),
    ...named,
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: z
      .array(choices.element.extend({ name_localizations: localised }))
      .max(25)
      .optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), "has both choices and autocomplete")
  .refine(
    (it) => (it.type !== OPTION.user && it.type !== OPTION.role) || !(it.autocomplete || it.choices),
    "is a user or a role with choices",
  )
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

const longest = (english: string, others: Localised = {}): string =>
  Object.values(others).reduce(
    (most: string, each = "") => (each.length > most.length ? each : most),
    english,
  );

function characters({
  name,
  description,
  description_localizations,
  choices = [],
  options = [],
}: OptionJson): number {
  const listed = choices.flatMap((choice) => [longest(choice.name, choice.name_localizations), choice.value]);
  const own = [name, longest(description, description_localizations), ...listed].join("");
  return options.reduce((sum, option) => sum + characters(option), own.length);
}

export const commandBody = z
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

export const commandsBody = level(commandBody, 100);
/** Discord adds the id. */
export type CommandJson = z.infer<typeof commandBody> & { id?: string };

/** The command that Discord gives an application with Activities. */
export const entryPoint = z.looseObject({ type: z.literal(4), name: named.name, handler: z.literal([1, 2]) });
export type EntryPointJson = z.infer<typeof entryPoint>;
