import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { MINUTE } from "../../src/kit/time.js";
import { StillClock } from "../support/discord/clock.js";
import { Discord } from "../support/discord/discord.js";
import type { Player } from "../support/discord/player.js";

let clock: StillClock;
let discord: Discord;
let ann: Player;

/** Resolves to Discord's error code, or to 0 if the request was taken. */
async function call(method, path, body) {
  const headers = { authorization: `Bot ${discord.token}`, "content-type": "application/json" };
  const response = await fetch(`${discord.apiUrl}/v10${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  const text = await response.text();
  return response.ok ? 0 : JSON.parse(text).code;
}

const register = (commands) => call("PUT", `/applications/${discord.self.id}/commands`, commands);
const option = (name, more = {}) => ({ type: 3, name, description: "-", ...more });
const command = (options, more = {}) => ({ name: "say", description: "-", options, ...more });
const button = (id, more = {}) => ({ type: 2, style: 1, label: "Go", custom_id: `${id}`, ...more });
const row = (...components) => ({ type: 1, components });
const select = (values, more = {}) => ({
  type: 3,
  custom_id: "s",
  options: values.map((value) => ({ label: "Go", value: `${value}` })),
  ...more,
});
const input = { type: 4, custom_id: "i", style: 1 };
const modal = (more = {}) => ({
  custom_id: "m",
  title: "Say",
  components: [{ type: 18, label: "What", component: input }],
  ...more,
});
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function interaction(player = ann, attempt = player.send("/say")) {
  const { id, token } = attempt.exchange;
  const webhook = `/webhooks/${discord.self.id}/${token}`;
  return {
    callback: (type, data?) => call("POST", `/interactions/${id}/${token}/callback`, { type, data }),
    edit: (body) => call("PATCH", `${webhook}/messages/%40original`, body),
    followUp: (body) => call("POST", webhook, body),
  };
}

/** The refusal is also kept, to fail any test that did not expect it. */
async function expectRefusal(answer, code) {
  expect(await answer).toBe(code);
  expect(discord.violations.splice(0)).toHaveLength(1);
}

beforeEach(async () => {
  clock = new StillClock();
  discord = await Discord.start(clock);
  ann = discord.player("ann", discord.channel());
  await register([command([option("count", { type: 4 })], { integration_types: [0, 1] })]);
});
afterEach(() => discord.close());

describe("the stand-in refuses", () => {
  it.each([
    ["2001 characters", { content: "x".repeat(2001) }],
    ["six rows", { components: times(6, (id) => row(button(id))) }],
    ["six buttons in a row", { components: [row(...times(6, button))] }],
    ["an empty row", { components: [row()] }],
    ["a repeated custom_id", { components: [row(button(1)), row(button(1))] }],
    ["a long custom_id", { components: [row(button("x".repeat(101)))] }],
    ["a long label", { components: [row(button(1, { label: "x".repeat(81) }))] }],
    ["no label", { components: [row(button(1, { label: undefined }))] }],
    ["a select beside a button", { components: [row(select([1]), button(1))] }],
    ["a select with no options", { components: [row(select([]))] }],
    ["26 options", { components: [row(select(times(26, String)))] }],
    ["a repeated option", { components: [row(select([1, 1]))] }],
    ["a long option", { components: [row(select(["x".repeat(101)]))] }],
    ["a select with a button's custom_id", { components: [row(select([1])), row(button("s"))] }],
    ["a misspelt key", { allowedMentions: {} }],
    ["a flag that is not the bot's to set", { flags: 2 }],
    ["roles both parsed and listed", { allowed_mentions: { parse: ["roles"], roles: ["1".repeat(18)] } }],
    ["users both parsed and listed", { allowed_mentions: { parse: ["users"], users: ["1".repeat(18)] } }],
  ])("a reply with %s", (_, data) =>
    expectRefusal(interaction().callback(4, { content: "Hi", ...data }), 50035),
  );

  it.each([
    ["a capital", [command([], { name: "Say" })]],
    ["a space", [command([option("a b")])]],
    ["no description", [command([], { description: "" })]],
    ["a long description", [command([option("a", { description: "x".repeat(101) })])]],
    ["a repeated name", [command([]), command([])]],
    ["required after optional", [command([option("a"), option("b", { required: true })])]],
    ["an option beside a subcommand", [command([option("a"), option("b", { type: 1 })])]],
    ["26 options", [command(times(26, (index) => option(`a${index}`)))]],
    [
      "choices and autocomplete",
      [command([option("a", { autocomplete: true, choices: [{ name: "a", value: "a" }] })])],
    ],
  ])("commands with %s", (_, commands) => expectRefusal(register(commands), 50035));

  it.each([
    ["a long title", { title: "x".repeat(46) }],
    ["a long label", { components: [{ type: 18, label: "x".repeat(46), component: input }] }],
    ["nothing in it", { components: [] }],
    ["an input outside a label", { components: [input] }],
  ])("a modal with %s", (_, more) => expectRefusal(interaction().callback(9, modal(more)), 50035));

  it("a modal after a deferral", async () => {
    const { callback } = interaction();
    await callback(5);
    await expectRefusal(callback(9, modal()), 40060);
  });

  it("a modal in answer to a modal, and an update where no message opened it", async () => {
    const asking = ann.send("/say");
    expect(await interaction(ann, asking).callback(9, modal())).toBe(0);
    const { callback } = interaction(ann, ann.enter(await asking.box(), "Hi"));
    await expectRefusal(callback(9, modal()), 50035);
    await expectRefusal(callback(7, { content: "Hi" }), 50035);
    expect(await callback(4, { content: "Hi" })).toBe(0);
  });

  it("an empty reply", () => expectRefusal(interaction().callback(4, { content: " " }), 50006));

  it("an update in answer to a command", () =>
    expectRefusal(interaction().callback(7, { content: "Hi" }), 50035));

  it("a follow-up before the callback", () =>
    expectRefusal(interaction().followUp({ content: "Hi" }), 10015));

  it("a second callback", async () => {
    const { callback } = interaction();
    expect(await callback(5)).toBe(0);
    await expectRefusal(callback(4, { content: "Hi" }), 40060);
  });

  it("a callback after three seconds", async () => {
    const [first, second] = [interaction(), interaction()];
    clock.advance(3000);
    expect(await first.callback(5)).toBe(0);
    clock.advance(1);
    await expectRefusal(second.callback(5), 10062);
  });

  it("a token after 15 minutes, and an edit that would make a message private", async () => {
    const { callback, edit } = interaction();
    await callback(5);
    clock.advance(15 * MINUTE);
    expect(await edit({ content: "Hi" })).toBe(0);
    await expectRefusal(edit({ content: "Hi", flags: 64 }), 50035);
    clock.advance(1);
    await expectRefusal(edit({ content: "Hi" }), 50027);
  });

  it("a sixth follow-up and any channel message from a user's app", async () => {
    const channel = discord.channel({ install: "user" });
    const { callback, followUp } = interaction(ann.in(channel));
    await callback(4, { content: "Hi" });
    const codes = await Promise.all(times(6, () => followUp({ content: "Hi" })));
    expect(codes.toSorted()).toEqual([0, 0, 0, 0, 0, 40094]);
    expect(await call("POST", `/channels/${channel.id}/messages`, { content: "Hi" })).toBe(50001);
  });

  it.each(["/shout", "/say two", "/say 1 2"])("to send %s, which is not as registered", (line) => {
    expect(() => ann.send(line)).toThrow(/registered|Discord/);
  });

  it("to let a test pass after a violation", async () => {
    await interaction().callback(4, {});
    await expect(discord.until(() => true)).rejects.toThrow(/empty message/);
  });
});

describe("an edit by channel", () => {
  async function posted(player = ann, flags = 0) {
    await interaction(player).callback(4, { content: "Hi", components: [row(button(1))], flags });
    const [message] = player.screen;
    return {
      message,
      edit: (body) => call("PATCH", `/channels/${player.channel.id}/messages/${message.id}`, body),
    };
  }

  it("outlasts the token, changes only what it names, and notifies nobody", async () => {
    const { message, edit } = await posted();
    clock.advance(60 * MINUTE);
    expect(await edit({ components: [] })).toBe(0);
    expect(message).toMatchObject({ content: "Hi", labels: [] });
    expect(await edit({ content: `${ann}` })).toBe(0);
    expect(ann.channel.pinged).toEqual([]);
    await expectRefusal(edit({ content: "" }), 50006);
    message.delete();
    expect(await edit({ content: "Hi" })).toBe(10008);
  });

  it("cannot reach a private message", async () =>
    expectRefusal((await posted(ann, 64)).edit({ content: "Ho" }), 10008));

  it("is refused to a user's app, and where the bot has no access", async () => {
    const asApp = await posted(ann.in(discord.channel({ install: "user" })));
    const shutOut = await posted();
    ann.channel.access = "denied";
    for (const { edit } of [asApp, shutOut]) expect(await edit({ content: "Ho" })).toBe(50001);
  });
});

describe("the stand-in's screen", () => {
  it("shows a private reply to its player alone", async () => {
    await interaction().callback(4, { content: "Psst", flags: 64 });
    expect(ann.screen.map(({ content }) => content)).toEqual(["Psst"]);
    expect(discord.player("ben", ann.channel).screen).toEqual([]);
  });

  it("makes a private follow-up public if it comes straight after a deferral", async () => {
    const { callback, followUp } = interaction();
    await callback(5);
    await followUp({ content: "Psst", flags: 64 });
    await followUp({ content: "Hush", flags: 64 });
    expect(ann.channel.screen().map(({ content }) => content)).toEqual(["Psst"]);
  });

  it("notifies only for a new message that shows and allows the mention", async () => {
    const { callback, edit, followUp } = interaction();
    await callback(5);
    await edit({ content: `${ann}` });
    await followUp({ content: `${ann}`, allowed_mentions: { parse: [] } });
    await followUp({ content: `\`${ann}\` @everyone` });
    expect(ann.channel.pinged).toEqual([]);
    await followUp({ content: `${ann}` });
    await call("POST", `/channels/${ann.channel.id}/messages`, { content: "@everyone" });
    expect(ann.channel.pinged).toEqual([ann.id, "everyone"]);
  });
});
