import { PassThrough } from "node:stream";
import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { gameNamed, games } from "../../src/commands/index.js";
import { date, listed } from "../../src/kit/text.js";
import { DAY, MINUTE } from "../../src/kit/time.js";
import { say as connect4 } from "../../src/locales/en/connect4.js";
import { say as guess } from "../../src/locales/en/guess.js";
import { say as help } from "../../src/locales/en/help.js";
import { say as host } from "../../src/locales/en/host.js";
import { say as match } from "../../src/locales/en/match.js";
import { say as pinch } from "../../src/locales/en/pinch.js";
import { say as preferences } from "../../src/locales/en/preferences.js";
import { say as reading } from "../../src/locales/en/reading.js";
import { say as tables } from "../../src/locales/en/tables.js";
import { say as terminal } from "../../src/locales/en/terminal.js";
import { Languages, translationOf } from "../../src/locales/index.js";
import { playInTerminal } from "../../src/terminal/play.js";
import { FINISHERS } from "../discord/finishers.js";
import { openParlour, startMatch } from "../discord/parlour.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { ANN, inlineWorkers, openParlour as openHost } from "../support/parlour.js";
import { savedGames } from "../support/rows.js";
import { openForTest } from "../support/stores.js";
import { meaningOf } from "./meaning.js";

const languages = new Languages();
const IDS = ["en", "pt", "es", "fr", "de", "ru"];

/** The languages in which a message says that. */
const spoken = (message, said) =>
  IDS.filter((id) => [message.text, ...message.labels].join("\n").includes(languages.of(id).plain(said)));

async function openServer(serverLocale, annsLocale) {
  const parlour = await openParlour();
  parlour.channel.locale = serverLocale;
  parlour.ann.locale = annsLocale;
  parlour.ann.permissions |= PERMISSIONS.manageServer;
  return parlour;
}

describe("on Discord", () => {
  it.each([
    ["pt-BR", "pt"],
    ["es-419", "es"],
    ["es-ES", "es"],
    ["fr", "fr"],
    ["en-US", "en"],
    ["ja", "en"],
  ])(
    "a player on %s reads %s in private and on a solo board, and the server's language in a shared game",
    async (locale, id) => {
      const { ann } = await openServer("de", locale);
      expect(spoken(await ann.type("/parlour help"), help.welcome())).toEqual([id]);
      const board = await ann.type("/pinch start 3 2 0 1");
      expect(spoken(board, pinch.restartButton())).toEqual([id]);
      expect(spoken(await ann.type("/guess start"), guess.welcome())).toEqual(["de"]);
      expect(spoken(await ann.press(board, board.labels.at(-1)), pinch.askToQuit())).toEqual([id]);
    },
  );

  it("a DM is in the player's language", async () => {
    const { ann, discord } = await openServer("de", "ru");
    const board = await ann.in(discord.channel({ kind: "dm" })).type("/pinch start 3 2 0 1");
    expect(spoken(board, pinch.restartButton())).toEqual(["ru"]);
  });

  it("a group DM's board stays in its starter's language, and each refusal is in its reader's", async () => {
    const { ann, ben, discord } = await openServer("de", "ru");
    const group = discord.channel({ kind: "group" });
    const [first, second] = [ann.in(group), Object.assign(ben.in(group), { locale: "fr" })];
    const board = await first.type(`/connect4 challenge ${second}`);
    await second.press(board, board.labels[0]);
    expect(spoken(board, match.resignButton())).toEqual(["ru"]);
    await first.press(board, "4");
    await second.press(board, "4");
    expect(spoken(board, match.resignButton())).toEqual(["ru"]);
    expect(spoken(await second.press(board, board.labels.at(-2)), match.confirmResign())).toEqual(["fr"]);
    await first.type("/parlour me language:Deutsch");
    await first.press(board, "4");
    await second.press(board, "4");
    expect(spoken(board, match.resignButton())).toEqual(["de"]);
  });

  it("a choice beats the locale at once, even for a line that reaches no game, and auto undoes it", async () => {
    const { ann, ben } = await openServer("de", "ru");
    expect(spoken(await ann.type("/parlour me language:Français"), preferences.title())).toEqual(["fr"]);
    expect(spoken(await ann.type(`/guess ${"9 ".repeat(150)}`), host.lineTooLong({ limit: 200 }))).toEqual([
      "fr",
    ]);
    expect(spoken(await ben.type("/parlour help"), help.welcome())).toEqual(["en"]);
    expect((await ben.type("/parlour settings language:Español")).text).toContain("Manage Server");
    await ann.type("/parlour settings language:Español");
    expect(spoken(await ben.type("/guess start"), guess.welcome())).toEqual(["es"]);
    await ann.type("/parlour settings language:auto");
    expect(spoken(await ben.type("/connect4 open"), connect4.title())).toEqual(["de"]);
    expect(spoken(await ann.type("/parlour me language:auto"), preferences.title())).toEqual(["ru"]);
  });

  it("what is said unprompted is in the stored language, across a restart and a later choice", async () => {
    const { ann, ben, cat, discord, channel, clock, quiet, restart } = await openServer("pt-BR", "ru");
    const chosen = Object.assign(discord.channel(), { locale: "pt-BR" });
    const challenges = [
      await ann.type(`/connect4 challenge ${ben}`),
      await ann.in(chosen).type(`/connect4 challenge ${cat}`),
    ];
    await Object.assign(ann.in(chosen), { permissions: ann.permissions }).type(
      "/parlour settings language:Deutsch",
    );
    await restart();
    clock.advance(11 * MINUTE);
    await quiet();
    expect(challenges.map((each) => spoken(each, match.newChallengeButton()))).toEqual([["pt"], ["de"]]);
    expect(channel.screen()).toHaveLength(1);
  });

  it("the digest is in the server's language", async () => {
    const parlour = await openServer("fr", "en-GB");
    const { ann, channel, clock, quiet } = parlour;
    await ann.type("/parlour settings digest:here");
    await FINISHERS.pinch(parlour, await ann.type("/pinch start daily"));
    await quiet().then(() => clock.advance(DAY));
    await quiet();
    expect(spoken(channel.screen().at(-1), tables.readyToday())).toEqual(["fr"]);
  });

  it("a shared board is described to each reader in their own language", async () => {
    const { ann, ben, quiet } = await openServer("en-US", "ru");
    await ann.type("/parlour me boards:words");
    const board = await startMatch(ann, ben);
    await ann.press(board, "4");
    await ben.press(board, "5").then(quiet);
    const moves = connect4.moveList({ moves: "45" });
    expect([spoken(board, moves), spoken(ann.screen.at(-1), moves)]).toEqual([["en"], ["ru"]]);
  });

  it("a player may type in their own language and the server's, and in no other", async () => {
    const { ann, ben } = await openServer("de", "pt-BR");
    for (const level of ["fácil", "FACIL", "leicht", "easy"])
      expect((await ann.type(`/pinch start ${level}`)).private).toBe(false);
    expect((await ben.type("/pinch start fácil")).private).toBe(true);
    expect((await ben.type("/guess 8.192")).text).toContain(
      languages.of().plain(reading.notWhole({ typed: "8.192" })),
    );
  });

  it("a slip and a keystroke are met in the player's language, unless they are typing another", async () => {
    const { ann } = await openServer("de", "ru");
    await ann.type("/parlour me language:Português");
    const offered = async (line) => (await ann.suggestions(line)).slice(1).map(({ value }) => value);
    expect(await offered("/pinch start d")).toEqual(["difícil", "do dia"]);
    expect(await offered("/pinch start FA")).toEqual(["fácil"]);
    expect(await offered("/pinch start e")).toEqual(["easy"]);
    expect(await offered("/pinch start lei")).toEqual(["leicht"]);
    expect(await offered("/guess comecar m")).toEqual(["comecar mentiroso", "começar mentiroso"]);
    expect((await ann.type("/pinch start facl")).content).toMatch(/dizer `fácil`.*`médio`, `difícil`/);
    expect((await ann.type("/pinch start eazy")).content).toMatch(/dizer `easy`.*`médio`, `difícil`/);
    expect((await ann.type("/guess maior que")).content).not.toMatch(/`(start|show|quit)`/);
  });

  it("registers each language once, and again only if one has changed", async () => {
    const { discord, restart } = await openParlour();
    const [command] = discord.commands.get("global");
    expect(Object.keys(command.description_localizations)).toEqual([
      "pt-BR",
      "es-ES",
      "es-419",
      "fr",
      "de",
      "ru",
    ]);
    await restart();
    expect(discord.requests.register).toBe(5);
    command.description_localizations.de = "Veraltet";
    await restart();
    expect(discord.requests.register).toBe(6);
  });
});

describe("typed words", () => {
  const typed = (id, name, line) => meaningOf(name, line, { own: translationOf(id), others: [] });

  it.each([
    ["pt", "8.192", "oito mil cento e noventa e dois", "OITO MIL CENTO E NOVENTA E DUAS"],
    ["es", "8.192", "ocho mil ciento noventa y dos"],
    ["fr", "8 192", "8\u202f192", "huit mille cent quatre-vingt-douze", "huit-mille-cent-quatre-vingt-douze"],
    ["de", "8.192", "achttausendeinhundertzweiundneunzig", "acht tausend hundert zweiundneunzig"],
    ["ru", "8 192", "восемь тысяч сто девяносто два"],
  ])("are 8192 in %s", (id, ...lines) => {
    for (const line of [...lines, "8192", "8,192", "eight thousand one hundred and ninety-two"])
      expect(typed(id, "guess", line), line).toEqual({ kind: "guess", value: 8192 });
  });

  it.each([
    ["pt", "três dois zero um", "start mentiroso de 1 a 100 em 7 tentativas", "não, maior que 50", "menor"],
    ["es", "tres dos cero uno", "start mentiroso de uno a cien en siete intentos", "¡no, mas alto!", "menor"],
    ["fr", "trois deux zero un", "start menteur de 1 à 100 en 7 essais", "non, plus haut que 50", "moins"],
    [
      "de",
      "drei zwei null eins",
      "start Lügner von 1 bis 100 in 7 Versuchen",
      "nein, hoeher als 50",
      "niedriger",
    ],
    ["ru", "три два ноль один", "start лжец от 1 до 100 за 7 попыток", "нет, больше", "меньше чем 50"],
  ])("give lists, modes, ranges and answers in %s", (id, cells, terms, higher, lower) => {
    expect(typed(id, "pinch", `start ${cells}`)).toEqual({ kind: "typed", cells: [3, 2, 0, 1] });
    expect(typed(id, "guess", terms)).toEqual({
      kind: "start",
      mode: "liar",
      range: { low: 1, high: 100 },
      tries: 7,
    });
    expect([higher, lower].map((line) => typed(id, "guess", line)?.answer)).toEqual(["higher", "lower"]);
  });

  it.each([
    ["en", "between one thousand and two thousand", 1000, 2000],
    ["en", "between one hundred and two hundred", 100, 200],
    ["en", "between one hundred and five and two hundred and one", 105, 201],
    ["en", "between two thousand and five hundred thousand", 2000, 500_000],
    ["en", "from one to one hundred and two thousand", 1, 102_000],
    ["pt", "entre mil e dois mil", 1000, 2000],
    ["pt", "entre dois mil e vinte mil", 2000, 20_000],
    ["pt", "de um a cem", 1, 100],
    ["pt", "entre mil e dois e dois mil e um", 1002, 2001],
    ["pt", "de um a cento e dois mil", 1, 102_000],
    ["es", "entre mil y dos mil", 1000, 2000],
    ["fr", "entre cent et deux cents", 100, 200],
    ["de", "zwischen tausend und zwei tausend", 1000, 2000],
    ["de", "zwischen hundert und zweihundert", 100, 200],
    ["ru", "между тысяча и две тысячи", 1000, 2000],
  ])("tell a range's `and` from a number's: %s %j", (id, line, low, high) => {
    expect(typed(id, "guess", `start ${line}`)?.range).toEqual({ low, high });
  });

  it.each([
    ["pt", "higher", "mais de 50", "acima de 50", "50 é baixo demais", "isso é muito baixo", "o meu é maior"],
    ["es", "higher", "más de 50", "mayor a 50", "mi número es mayor", "no, muy bajo", "no, mayor que 50"],
    ["fr", "higher", "plus de 50", "mon nombre est plus grand", "un peu plus", "50 est trop bas"],
    ["fr", "lower", "moins de 50", "c'est trop", "inférieur à 50"],
    ["de", "lower", "unter 50", "50 ist zu hoch", "das ist zu hoch", "Nee kleiner", "meine Zahl ist kleiner"],
    ["ru", "lower", "меньше 50", "50 много", "ещё меньше", "мое число меньше"],
    ["de", "higher", "nein höher als 50"],
    ["ru", "higher", "нет больше чем 50"],
    ["pt", "higher", "não, maior que 50", "não maior"],
    ["en", "lower", "no lower", "no, lower than 50", "lower 50"],
  ])("answer the bot's guess of 50 as people do: %s %s", async (id, answer, ...lines) => {
    const parlour = await openHost();
    async function answering(range, line) {
      await parlour.type(ANN, `guess start reverse ${range}`, { scripted: true });
      return (await parlour.type(ANN, `guess ${line}`, { languages: { player: id } })).says;
    }
    for (const line of lines) {
      expect.soft(await answering("1 to 100", line), line).toContain(answer === "higher" ? "75" : "25");
      // An answer that names 50 is about that number, and so does not fit another guess.
      expect.soft((await answering("1 to 120", line)).includes("not 50"), line).toBe(line.includes("50"));
    }
  });

  it.each([
    ["pt", "guess", "5000", "5 mil", "número 5000"],
    ["fr", "guess", "10000", "10 mille", "le 10000"],
    ["ru", "guess", "5000", "5 тысяч", "число 5000"],
    ["en", "guess", "5000", "5 thousand"],
    ["en", "pinch", "start 2500", "start 2 thousand 500", "start 2 thousand and five hundred"],
    ["es", "pinch", "start 2500", "start 2 mil 500"],
    ["en", "guess", "start 1000 to 5000", "start between 1 thousand and 5 thousand", "start 1 thousand 5000"],
    ["es", "guess", "start 1 to 1000000", "empezar de 1 a un millón"],
    ["pt", "guess", "start 1 to 1000000", "start de 1 a 1 milhão", "start 1-1.000.000"],
    ["de", "guess", "start 1 to 1000", "start 1-1.000"],
    ["fr", "guess", "start 1 to 10000", "start 1-10 000"],
    ["en", "guess", "start 1 to 10000", "start 1-10,000"],
    ["en", "guess", "start 1 to 10 in 100", "start 1-10 100 tries"],
    ["ru", "connect4", "open 8x7", "open 8х7", "open 8 х 7", "open 8 на 7"],
    ["pt", "connect4", "open 8x7", "open 8 por 7"],
    ["pt", "pinch", "start 3 2 0 1", "start 3, 2, 0 e 1"],
    ["pt", "pinch", "up 2", "casa 2 para cima"],
    ["de", "pinch", "down 1", "Feld 1 runter"],
    ["ru", "pinch", "down 1", "вниз в клетке 1"],
  ])("in %s say /%s %s in the usual ways", (id, name, english, ...lines) => {
    const meant = meaningOf(name, english);
    expect(meant).toBeDefined();
    for (const line of lines) expect.soft(typed(id, name, line), line).toEqual(meant);
  });

  it("are never advised away where that would change the move", () => {
    const advice = (line) =>
      gameNamed("guess").read(line, undefined, { own: translationOf("de"), others: [] }).why;
    expect(advice("stimmt nicht")).not.toContainEqual(reading.nothingFits()[0]);
    expect(advice("zeigen bloß")).toContainEqual(reading.nothingFits()[0]);
  });

  it("are no list where they have a thousands separator", () => {
    expect(typed("fr", "pinch", "start 1 000 2")).toBeUndefined();
    expect(typed("fr", "pinch", "start 007 100 2").cells).toEqual([7, 100, 2]);
  });

  it("are offered in English where a subcommand is among them", () => {
    const typing = { own: translationOf("pt"), others: [] };
    expect(gameNamed("connect4").suggest("c", undefined, typing)).toEqual(["computer", "challenge"]);
  });

  it.each([
    ["de", "8.19"],
    ["de", "1,5"],
    ["de", "0.500"],
    ["de", "hoch"],
    ["fr", "8.192"],
    ["ru", "8.192"],
    ["es", "start 2 mil"],
    ["es", "alto"],
    ["pt", "mil mil"],
    ["pt", "não é maior"],
    ["es", "no es mayor"],
    ["de", "nicht höher"],
    ["es", "no mayor que 50"],
    ["es", "no más de 50"],
    ["es", "no muy alto"],
    ["pt", "não maior que 50"],
    ["pt", "não muito alto"],
    ["en", "no higher than 50"],
    ["en", "its no less than that"],
    ["en", "no, no higher than 50"],
    ["pt", "não, não mais de 50"],
    ["ru", "не много больше"],
    ["pt", "50 é maior"],
    ["pt", "meu número é muito alto"],
    ["pt", "2 mil e cem"],
    ["pt", "1,5 mil"],
  ])("are refused where they are ambiguous: %s %j", (id, line) => {
    expect(typed(id, "guess", line)).toBeUndefined();
  });
});

it("numbers are bare, dates and lists are each language's own, and the English ones are as scripts expect", () => {
  const said = [guess.oneNumber({ value: 16384 }), date(20_526), listed(["1", "2"], "or")];
  expect(
    ["en", "de", "ru"].map((id) => said.map((each) => languages.of(id).plain(each).replace(/\s/g, " "))),
  ).toEqual([
    ["16384", "2026-03-14", "1 or 2"],
    ["16384", "14.03.2026", "1 oder 2"],
    ["16384", "14 мар. 2026 г.", "1 или 2"],
  ]);
});

async function openTerminal(interactive, locale) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const chunks = [];
  output.on("data", (chunk) => chunks.push(chunk));
  const store = await openForTest("sqlite://:memory:");
  const playing = playInTerminal(
    { games, store, log: pino({ level: "silent" }), workers: inlineWorkers },
    { input, output, interactive, locale },
  );
  return { input, store, playing, screen: () => chunks.join("") };
}

it.each([
  [true, "de"],
  [false, "en"],
])(
  "the terminal follows the system's locale only for a person (interactive: %s)",
  async (interactive, id) => {
    const { input, playing, screen } = await openTerminal(interactive, "de-AT");
    input.write("/guess start\n");
    await vi.waitFor(() => expect(screen()).toContain(languages.of(id).plain(guess.welcome())));
    input.end("/parlour me language français\n/pinch start 3 2 0 1\n/pinch undo\nexit\n");
    await playing;
    expect(screen().includes(languages.of("fr").plain(terminal.farewell()))).toBe(interactive);
    expect(screen().includes("There is nothing to undo yet")).toBe(!interactive);
  },
);

it("the terminal takes a setting and a yes in the language that was chosen there", async () => {
  const { input, store, playing, screen } = await openTerminal(true, "en-GB");
  const settings = "/parlour me language Português\n/parlour me palavras\n";
  input.end(`${settings}/guess start invertido\nmaior\n/guess start mentiroso\nSim!\nexit\n`);
  await playing;
  expect(screen()).toContain("Tabuleiros: `palavras`");
  expect(screen()).not.toContain("Acertei");
  const saved = await savedGames(store);
  expect(saved.map(({ state: table }) => table.state.mode)).toEqual(["liar"]);
});
