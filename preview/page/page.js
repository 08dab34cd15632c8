/** @import { Action, Answer } from "../playground.js" */

const REFRESH_EVERY = 1000;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${selector}.`);
}

const player = find("#player", HTMLSelectElement);
const language = find("#language", HTMLSelectElement);
const width = find("#width", HTMLSelectElement);
const theme = find("#theme", HTMLSelectElement);
const line = find("#line", HTMLInputElement);
const modalInput = find("#modal-input", HTMLInputElement);
const dialog = find("dialog", HTMLDialogElement);
const messages = find("#messages", HTMLElement);
const suggestions = find("#suggestions", HTMLElement);
const notice = find("#notice", HTMLElement);

/** The markup last drawn for each message. An unchanged message is left alone, so that an open menu stays open. */
const drawn = new Map();
let queue = Promise.resolve();
let pending = 0;

/** @param {Answer["messages"]} latest */
function showMessages(latest) {
  const ids = new Set(latest.map(({ id }) => id));
  for (const element of [...messages.children]) if (!ids.has(element.id)) element.remove();
  for (const [index, { id, markup }] of latest.entries()) {
    const old = document.getElementById(id);
    if (old && drawn.get(id) === markup) continue;
    drawn.set(id, markup);
    const fragment = document.createRange().createContextualFragment(markup);
    if (old) old.replaceWith(fragment);
    else messages.insertBefore(fragment, messages.children[index] ?? null);
    if (!old) messages.scrollTop = messages.scrollHeight;
  }
}

/** @param {string} text */
function setLine(text) {
  line.value = text;
  line.focus();
  send({ kind: "suggest", line: text });
}

/** @param {NonNullable<Answer["suggestions"]>} offered */
function showSuggestions(offered) {
  const buttons = offered.map(({ label, detail = "", line: completed }) => {
    const button = document.createElement("button");
    button.append(label, Object.assign(document.createElement("small"), { textContent: detail }));
    button.addEventListener("click", () => setLine(completed));
    return button;
  });
  suggestions.replaceChildren(...buttons);
}

/** @param {Answer} answer */
function show(answer) {
  if (player.length === 0) {
    player.append(...answer.players.map(({ label, value }) => new Option(label, value)));
    language.append(...answer.languages.map(({ label, value }) => new Option(label, value)));
  }
  language.value = answer.language;
  find("#clock", HTMLElement).textContent = answer.clock;
  if (answer.notice) notice.textContent = answer.notice;
  showMessages(answer.messages);
  if (answer.suggestions) showSuggestions(answer.suggestions);
  if (answer.modal) {
    find("#modal-title", HTMLElement).textContent = answer.modal.title;
    find("#modal-label", HTMLElement).textContent = answer.modal.label;
    modalInput.value = "";
    modalInput.maxLength = answer.modal.longest;
    dialog.showModal();
  }
}

/**
 * Sends actions one at a time, so that an old answer is never drawn over a newer one.
 * @param {Action} action
 */
function send(action) {
  const body = JSON.stringify({ player: player.value || undefined, action });
  if (action.kind !== "look") notice.textContent = "";
  document.body.ariaBusy = String(++pending > 0);
  queue = queue
    .then(() => fetch("/act", { method: "POST", headers: { "content-type": "application/json" }, body }))
    .then(async (response) => show(await response.json()))
    .catch(() => {
      notice.textContent = "The preview did not answer. Check that npm run preview is still running.";
    })
    .finally(() => {
      document.body.ariaBusy = String(--pending > 0);
    });
}

/** @param {Element} element */
const messageOf = (element) => element.closest(".message")?.id ?? "";

document.addEventListener("click", ({ target }) => {
  const element = target instanceof Element && target.closest("button, [data-command], [data-dismiss]");
  if (!(element instanceof HTMLElement)) return;
  const { id, command, dismiss, seconds } = element.dataset;
  if (id) send({ kind: "press", message: messageOf(element), id });
  else if (command) setLine(`${command} `);
  else if (dismiss !== undefined) send({ kind: "dismiss", message: messageOf(element) });
  else if (seconds) send({ kind: "advance", seconds: Number(seconds) });
  else if (element.id === "restart") send({ kind: "restart" });
});

messages.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  send({ kind: "pick", message: messageOf(target), choice: target.value });
  target.selectedIndex = 0;
});

line.addEventListener("input", () => send({ kind: "suggest", line: line.value }));

line.addEventListener("keydown", (event) => {
  const first = suggestions.querySelector("button");
  if (event.key !== "Tab" || event.shiftKey || !first) return;
  event.preventDefault();
  first.click();
});

find("#composer", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  send({ kind: "type", line: line.value });
  line.value = "";
});

find("#modal", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  send({ kind: "submit", text: modalInput.value });
  dialog.close();
});

player.addEventListener("change", () => send({ kind: "look" }));
language.addEventListener("change", () => send({ kind: "language", id: language.value }));
for (const choice of [width, theme])
  choice.addEventListener("change", () => {
    document.body.className = `${width.value} ${theme.value}`;
  });

send({ kind: "look" });
setInterval(() => pending === 0 && send({ kind: "look" }), REFRESH_EVERY);
