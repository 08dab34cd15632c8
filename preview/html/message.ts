import type { Discord } from "../../test/support/discord/discord.js";
import type { Player } from "../../test/support/discord/player.js";
import { type ButtonJson, COMPONENT, type MenuJson } from "../../test/support/discord/rules.js";
import type { Posted, User } from "../../test/support/discord/screen.js";
import { type Content, type Html, html } from "./html.js";
import { drawMarkdown, type Reader, withEmoji } from "./markdown.js";

const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

export const displayName = (user: User | undefined): string =>
  user?.global_name ?? user?.username ?? "unknown-user";

const button = ({ style, label, emoji, custom_id, disabled }: ButtonJson): Html =>
  html`<button type="button" class="${BUTTON_STYLES[style]}" data-id="${custom_id}" ${disabled && "disabled"}>${
    emoji && withEmoji(emoji.name)
  }<span>${withEmoji(label)}</span></button>`;

function menu(json: MenuJson, users: Iterable<User>): Html {
  const options =
    json.type === COMPONENT.stringSelect
      ? json.options.map(
          ({ label, emoji }) => html`<option value="${label}">${emoji?.name} ${label}</option>`,
        )
      : Array.from(users, (user) => html`<option value="<@${user.id}>">${displayName(user)}</option>`);
  return html`<select aria-label="${json.placeholder}"><option hidden>${json.placeholder}</option>${options}</select>`;
}

function origin({ answers }: Posted, reader: Reader): Content {
  if (!answers) return undefined;
  const what = answers.command
    ? html`used <span class="mention">/${answers.command}</span>`
    : "pressed a button";
  return html`<div class="origin"><b>${withEmoji(reader.nameOf(answers.player))}</b> ${what}</div>`;
}

/** Draws one of the bot's messages as `viewer` would see it now. */
export function drawMessage(message: Posted, viewer: Player, { users, clock, self }: Discord): Html {
  const reader = {
    locale: viewer.locale,
    now: clock.now(),
    nameOf: (id: string) => message.channel.roles.get(id)?.name ?? displayName(users.get(id)),
  };
  const content = message.thinking ? `${self.username} is thinking…` : drawMarkdown(message.content, reader);
  const pictures = message.attachments.map(
    ({ data, description }) =>
      html`<img class="attachment" src="data:image/png;base64,${data.toString("base64")}" alt="${description}">`,
  );
  const rows = message.components.map(
    ({ components }) =>
      html`<div class="row">${components.map((each) => (each.type === COMPONENT.button ? button(each) : menu(each, users.values())))}</div>`,
  );
  const marks = [message.private && "private", message.pinged.includes(viewer.id) && "pinged"].filter(
    Boolean,
  );
  return html`<article class="message ${marks.join(" ")}" id="m${message.id}">
    ${origin(message, reader)}
    <div class="author"><span class="avatar"></span><b>${self.username}</b> <span class="tag">APP</span></div>
    <div class="content">${content}</div>
    ${pictures}
    ${rows.length > 0 && html`<div class="controls">${rows}</div>`}
    ${message.private && html`<div class="only-you">Only you can see this • <a data-dismiss>Dismiss message</a></div>`}
  </article>`;
}
