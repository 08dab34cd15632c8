import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  type APIUserSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { LONGEST_LINE } from "../commands/line.js";
import type { Post, Reply } from "../host/api/post.js";
import type { Stamp } from "../host/api/request.js";
import { type Button, type Menu, MOST_OPTIONS, MOST_ROWS } from "../kit/view.js";
import type { Language } from "../locales/language.js";
import { writeCustomId, writeMenuId } from "./button.js";
import { cut } from "./markdown.js";

const LONGEST_LABEL = 80;
const LONGEST_PLACEHOLDER = 150;
const LONGEST_IN_MODAL = 45;
const LONGEST_CUSTOM_ID = 100;
const MOST_IN_ROW = 5;

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

type Select = APIStringSelectComponent | APIUserSelectComponent;
export type Row = APIActionRowComponent<APIButtonComponentWithCustomId | Select>;
export type Modal = APIModalInteractionResponseCallbackData;

function buttonJson(
  button: Button,
  stamp: Stamp | undefined,
  language: Language,
): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    style: STYLES[button.style ?? "plain"],
    label: cut(language.plain(button.label), LONGEST_LABEL),
    emoji: button.emoji === undefined ? undefined : { name: button.emoji },
    custom_id: writeCustomId({ line: button.line, stamp: button.unstamped ? undefined : stamp }),
    disabled: button.disabled,
  };
}

/** Returns a filter that drops components whose custom id is too long or repeats an earlier one. */
function usableIds(): (component: { readonly custom_id: string }) => boolean {
  const ids = new Set<string>();
  return ({ custom_id }) => {
    if (custom_id.length > LONGEST_CUSTOM_ID || ids.has(custom_id)) return false;
    ids.add(custom_id);
    return true;
  };
}

/**
 * Builds a select menu, or nothing if it has no options. Each option's value is a button's custom id, so
 * picking it works like pressing that button.
 */
function selectJson(menu: Menu, place: number, stamp: Stamp | undefined, language: Language): Select[] {
  const placeholder = cut(language.plain(menu.placeholder), LONGEST_PLACEHOLDER);
  if (menu.kind === "player") {
    const custom_id = writeMenuId(place, { line: menu.line, stamp });
    return [{ type: ComponentType.UserSelect, custom_id, placeholder }];
  }
  const options = menu.options
    .filter((option) => !option.disabled)
    .map((option) => buttonJson(option, stamp, language))
    .filter(usableIds())
    .slice(0, MOST_OPTIONS)
    .map(({ label = "", emoji, custom_id }) => ({ label, emoji, value: custom_id }));
  return options.length === 0
    ? []
    : [{ type: ComponentType.StringSelect, custom_id: writeMenuId(place), placeholder, options }];
}

/** Builds a post's rows of components, leaving out any that would make Discord refuse the whole message. */
export function rows({ buttons, menus = [], stamp }: Post, language: Language): Row[] {
  const usable = usableIds();
  const menuRows = (above: boolean): Row["components"][] =>
    menus.flatMap((menu, place) =>
      (menu.above ?? false) === above ? [selectJson(menu, place, stamp, language)] : [],
    );
  return [
    ...menuRows(true),
    ...buttons.map((row) => row.map((button) => buttonJson(button, stamp, language))),
    ...menuRows(false),
  ]
    .map((row: Row["components"]) => row.filter(usable))
    .filter((row) => row.length > 0)
    .slice(0, MOST_ROWS)
    .map((row) => ({ type: ComponentType.ActionRow, components: row.slice(0, MOST_IN_ROW) }));
}

/** The modal that a reply asks for. It is undefined if there is none, or if its custom id is too long for Discord. */
export function modal({ box, stamp }: Reply, language: Language): Modal | undefined {
  if (!box) return undefined;
  const custom_id = writeCustomId({ line: box.line, stamp });
  if (custom_id.length > LONGEST_CUSTOM_ID) return undefined;
  return {
    custom_id,
    title: cut(language.plain(box.title), LONGEST_IN_MODAL),
    components: [
      {
        type: ComponentType.Label,
        label: cut(language.plain(box.label), LONGEST_IN_MODAL),
        component: {
          type: ComponentType.TextInput,
          custom_id: "typed",
          style: TextInputStyle.Short,
          max_length: LONGEST_LINE,
        },
      },
    ],
  };
}
