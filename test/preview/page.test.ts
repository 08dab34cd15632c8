import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, launchChromium } from "../../preview/chromium.js";

/** Runs what `npm run preview` runs, on any free port. */
function startPreview(...files) {
  const args = ["--import", "tsx", "preview/main.ts", "--port", "0", ...files];
  const env = { ...process.env, INIT_CWD: ".", TSX_TSCONFIG_PATH: "preview/tsconfig.json" };
  const child = spawn(process.execPath, args, { env });
  let errors = "";
  child.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  const url = Promise.race([
    once(child.stdout, "data").then(([line]) => /http:\S+/.exec(line)[0]),
    once(child, "close").then(() => Promise.reject(new Error(errors))),
  ]);
  return { url, stop: () => child.kill() };
}

it("names the cause if a file exports no game", async () => {
  await expect(startPreview("preview/html/html.ts").url).rejects.toThrow("html.ts exports no game");
});

describe.skipIf(!CHROMIUM && !process.env.REQUIRE_PROGRAMS)(
  "the preview in Chromium",
  { timeout: 180_000 },
  () => {
    let browser;
    let preview;
    beforeAll(async () => {
      preview = startPreview("examples/dice.ts");
      browser = await launchChromium();
    });
    afterAll(async () => {
      preview.stop();
      await browser.close();
    });

    /** A page that fails its test if it throws, or if it asks for anything that the preview does not serve. */
    async function openPage() {
      const [page, url] = [await browser.newPage(), await preview.url];
      const problems = [];
      page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      page.on("pageerror", (error) => problems.push(error.message));
      onTestFinished(async () => {
        const found = [...problems];
        await page.close();
        expect(found).toEqual([]);
      });
      const settled = () => page.locator('body[aria-busy="false"]').waitFor();
      const choose = (label, value) =>
        page.getByLabel(label, { exact: true }).selectOption(value).then(settled);
      const latest = page.locator(".message").last();
      await page.goto(url).then(settled);
      return {
        page,
        latest,
        settled,
        choose,
        async type(player, line) {
          await choose("Player", player);
          await page.getByLabel("Command").fill(line);
          await page.keyboard.press("Enter").then(settled);
          return page.locator(`#${await latest.getAttribute("id")}`);
        },
        async press(player, label, within = page) {
          await choose("Player", player);
          await within.getByRole("button", { name: label, exact: true }).last().click().then(settled);
        },
      };
    }

    it("lets two players finish a match, on one message that is edited", async () => {
      const { type, press } = await openPage();
      const board = await type("ann", "/connect4 challenge @ben");
      await press("ben", "Accept");
      for (const [index, column] of [..."1212121"].entries())
        await press(index % 2 ? "ben" : "ann", column, board);
      expect(await board.innerText()).toContain("@Ann wins");
    });

    it("lets four players finish a game on one board", async () => {
      const { type, press } = await openPage();
      const players = ["ann", "ben", "cat", "dan"];
      const board = await type("ann", "/connect4 open players:4 line:3");
      for (const player of players.slice(1)) await press(player, "Join", board);
      for (const [index, column] of [..."123412345674"].entries())
        await press(players[index % 4], column, board);
      expect(await board.innerText()).toContain("@Dan wins");
    });

    it("lets two players finish a daily that only its player sees", async () => {
      const { page, latest, type, press } = await openPage();
      for (const player of ["ann", "ben"]) {
        await type(player, "/parlour help");
        expect(await page.getByRole("button", { name: "▲1" }).count()).toBe(0);
        const board = await type(player, "/pinch start daily");
        await type(player, "/pinch hint");
        await press(player, "Yes, show a hint");
        while (!(await board.innerText()).includes("Solved")) {
          await type(player, "/pinch hint");
          const [, direction, cell] = /(up|down) at (\d+)/.exec(await latest.innerText());
          await press(player, `${direction === "up" ? "▲" : "▼"}${cell}`, board);
        }
        await board.getByText("Dismiss message").click();
        await board.waitFor({ state: "detached" });
      }
      expect(await (await type("cat", "/parlour today")).innerText()).toMatch(/Ann.*Ben|Ben.*Ann/s);
    });

    /** The lobby, which comes just before the private board that its organiser is given. */
    async function openTournament(page, typing) {
      await typing;
      const lobby = page.locator(".message", { hasText: "Press Join" }).last();
      return page.locator(`#${await lobby.getAttribute("id")}`);
    }

    it("lets two players finish a knockout, as the clock is moved on", async () => {
      const { page, type, press } = await openPage();
      const standings = await openTournament(page, type("cat", "/connect4 tournament knockout live"));
      await press("dan", "Join", standings);
      await press("cat", "Start", standings);
      for (let game = 0; game < 2; game++) {
        await press("cat", "+10 s");
        const board = page.locator(".message", { hasText: "to move" }).last();
        const catStarts = (await board.innerText()).includes("@Cat to move");
        for (const [index, column] of [...(catStarts ? "1212121" : "32121212")].entries())
          await press((index % 2 === 0) === catStarts ? "cat" : "dan", column);
        await press("cat", "Restart the bot");
      }
      await press("cat", "+10 s");
      expect(await page.locator("#messages").innerText()).toMatch(/Cat wins the tournament/);
    });

    it("starts a scheduled round robin by itself, across a restart", async () => {
      const { page, type, press } = await openPage();
      const standings = await openTournament(
        page,
        type("ann", "/connect4 tournament round-robin live at:in 15 minutes"),
      );
      for (const player of ["ben", "cat"]) await press(player, "Join", standings);
      await press("ann", "+10 min");
      await press("ann", "Restart the bot");
      expect(await standings.innerText()).toMatch(/3 players.*Starts/s);
      await press("ann", "+10 min");
      await press("ann", "+10 s");
      expect((await standings.innerText()).match(/0\/2 games/g)).toHaveLength(3);
      const ping = page.locator(".message", { hasText: "The tournament is starting" });
      expect(await ping.innerText()).toMatch(/@Ann.*@Ben.*@Cat.*Open my board/s);
      expect(await (await type("mod", "/connect4 games")).innerText()).toMatch(
        /(Ann|Ben|Cat).*(Ann|Ben|Cat)/s,
      );
    });

    it("offers commands, options, people and the bot's autocomplete", async () => {
      const { page, settled } = await openPage();
      async function offered(line) {
        await page.getByLabel("Command").fill(line).then(settled);
        return page
          .locator("#suggestions button")
          .evaluateAll((all) => all.map((each) => each.firstChild.data));
      }
      expect(await offered("/connect4 ch")).toEqual(["/connect4 challenge"]);
      expect(await offered("/connect4 challenge @b")).toEqual(["Ben"]);
      expect(await offered("/connect4 challenge @ben ")).toContain("pace:");
      expect(await offered("/connect4 challenge @ben pace:b")).toEqual(["blitz"]);
      expect(await offered("/pinch start ea")).toContain("easy");
      await page.keyboard.press("Tab");
      expect(await page.getByLabel("Command").inputValue()).toBe("/pinch start easy");
    });

    it("opens menus and modals, and says why a line cannot be sent", async () => {
      const { page, latest, settled, type, press } = await openPage();
      const stats = await type("ann", "/parlour stats");
      await stats.locator("select", { hasText: "Moderator" }).selectOption("Dan").then(settled);
      expect(await latest.innerText()).toContain("Dan");
      await type("ann", "/guess start");
      await press("ann", "Guess");
      await page.locator("dialog input").fill("777");
      await page.keyboard.press("Enter").then(settled);
      expect(await page.locator("#messages").innerText()).toContain("777");
      await type("ann", "/nonsense <b>");
      expect(await page.getByRole("alert").innerText()).toContain('No command or subcommand "nonsense"');
    });

    it("switches language, width and theme, and gives only the moderator a moderator's rights", async () => {
      const { latest, choose, type } = await openPage();
      expect(await (await type("ann", "/parlour settings solo:public")).innerText()).toContain(
        "Manage Server",
      );
      expect(await (await type("mod", "/parlour settings solo:public")).innerText()).not.toContain(
        "Manage Server",
      );
      await choose("Language", "de");
      expect(await (await type("dan", "/pinch start 3 2 0 1")).innerText()).toContain("Aufgeben");
      await choose("Language", "en");
      const look = () =>
        latest.evaluate((each) => [each.clientWidth, getComputedStyle(each).backgroundColor]);
      expect(await look()).toEqual([390, "rgb(28, 29, 34)"]);
      await choose("Width", "desktop");
      await choose("Theme", "light");
      expect(await look()).toEqual([900, "rgb(255, 255, 255)"]);
    });

    it("plays an author's game", async () => {
      const { latest, type, press } = await openPage();
      await type("ann", "/dice challenge @ben");
      await press("ben", "Accept");
      await press("ben", "Open my board");
      expect(await latest.innerText()).toContain("Only you can see this");
    });

    it("serves only its own files, to its own page", async () => {
      const { port } = new URL(await preview.url);
      const status = async (path, host = `127.0.0.1:${port}`) =>
        (await once(get({ host: "127.0.0.1", port, path, headers: { host } }), "response"))[0].resume()
          .statusCode;
      expect(await status("/page.js")).toBe(200);
      expect(await status("/../../index.js")).toBe(404);
      expect(await status("/page.js", "example.test")).toBe(403);
      const form = await fetch(`http://127.0.0.1:${port}/act`, {
        method: "POST",
        body: '{"action":{"kind":"restart"}}',
      });
      expect(form.status).toBe(403);
    });
  },
);
