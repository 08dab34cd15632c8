import { chosenLanguage, type ServerChoices } from "../../commands/choices.js";
import { OVERVIEW_BUTTON } from "../../commands/navigation.js";
import { EVERY_GAME, type Reset } from "../../commands/parlour.js";
import { languageMenu, setting } from "../../commands/setting-lines.js";
import { UTC } from "../../community/calendar.js";
import { type Digest, loadDigest, setDigest } from "../../community/digest.js";
import { eraseResults } from "../../community/membership.js";
import { ALL_DAILIES, startSeason } from "../../community/records/keep.js";
import { DEFAULT_HOUR, type Settings, saveSettings } from "../../community/settings.js";
import { askingWhichZone, chosenZone } from "../../community/zone-choice.js";
import { playerWord } from "../../kit/player-word.js";
import {
  channel,
  code,
  command,
  heading,
  lines,
  listed,
  player,
  role,
  type Text,
  wallTime,
} from "../../kit/text.js";
import type { Button, View } from "../../kit/view.js";
import { say } from "../../locales/en/settings.js";
import { languageName } from "../../locales/index.js";
import { type Post, privately } from "../api/post.js";
import { type Request, serverOf } from "../api/request.js";
import type { Scope } from "../sessions/scope.js";
import { pagePost } from "../turn/reply.js";

// The `/parlour` commands that need the Manage Server permission. The permission is checked again on every press.

type SettingText = [labelled: Text, note: Text];

function digestState(digest: Digest | undefined, hour: number, request: Request): SettingText {
  if (digest === undefined) return [say.digestOff(), say.digestOffNote({ hour })];
  const where = { channel: channel(digest.channel) };
  if (digest.at === undefined) return [say.digestOff(), say.digestRefused(where)];
  return [
    digest.channel === request.channel ? say.digestHere() : say.digestElsewhere(where),
    say.digestOnNote({ hour, time: wallTime(digest.at) }),
  ];
}

function pingState(ping: string | undefined, { unmentionableRoles = [] }: Request): SettingText {
  if (ping === undefined)
    return [say.pingOff(), say.pingOffNote({ settings: command("/parlour settings ping") })];
  const note = unmentionableRoles.includes(ping) ? say.cannotPingNote() : say.pingNote();
  return [say.ping({ role: role(ping) }), note];
}

function settingsView(
  { timezone = UTC, language, solo, hour = DEFAULT_HOUR, ping }: Settings,
  digest: Digest | undefined,
  request: Request,
): View {
  const switches: Button[] = [
    digest?.at === undefined
      ? { label: say.digestHereButton(), line: "parlour settings digest here" }
      : { label: say.digestOffButton(), line: "parlour settings digest off" },
    solo === "private"
      ? { label: say.soloPublicButton(), line: "parlour settings solo public" }
      : { label: say.soloPrivateButton(), line: "parlour settings solo private" },
  ];
  const pingOff = ping ? [{ label: say.pingOffButton(), line: "parlour settings ping off" }] : [];
  return {
    text: lines(
      heading(say.title()),
      setting("📰", ...digestState(digest, hour, request)),
      setting("🔔", ...pingState(ping, request)),
      setting(
        "🕛",
        say.zone({ zone: code(timezone) }),
        say.zoneNote({ settings: command("/parlour settings timezone") }),
      ),
      language
        ? setting("💬", say.language({ language: languageName(language) }), say.languageNote())
        : setting("💬", say.noLanguage(), say.noLanguageNote()),
      solo === "private"
        ? setting("👤", say.soloPrivate(), say.soloPrivateNote())
        : setting("👤", say.soloPublic(), say.soloPublicNote()),
    ),
    buttons: request.admin
      ? [...switches.map((button) => [button]), [...pingOff, OVERVIEW_BUTTON]]
      : [[OVERVIEW_BUTTON]],
    menus: request.admin ? [languageMenu("settings")] : [],
  };
}

/** `/parlour settings`: saves any changes, then shows all the settings. Viewing them needs no permission. */
export async function changeSettings(
  { rows }: Scope,
  request: Request,
  before: Settings,
  choices: ServerChoices,
): Promise<Post> {
  const { server } = request;
  const { zones, digest, solo = before.solo, hour = before.hour, ping = before.ping } = choices;
  const isChange = Object.keys(choices).length > 0;
  if (server === undefined) return privately(say.noServer({ me: command("/parlour me") }));
  if (isChange && !request.admin) return privately(say.mayNotChange());
  if (digest === "here" && !request.mayPost) return privately(say.cannotPost());
  // The id of the @everyone role is the id of its server.
  if (ping === server) return privately(say.neverEveryone());

  const settings = {
    ...before,
    solo,
    hour,
    ping: ping === "off" ? undefined : ping,
    timezone: chosenZone(zones, before.timezone),
    language: chosenLanguage(choices.language, before.language),
    discordLanguage: request.languages?.server,
  };
  if (isChange) saveSettings(rows, server, settings);
  const running = await loadDigest(rows, server);
  if (digest) await setDigest(rows, server, digest === "here" ? request.channel : undefined);
  else if (running?.at !== undefined && (settings.timezone !== before.timezone || hour !== before.hour))
    await setDigest(rows, server, running.channel);
  const view =
    askingWhichZone(zones, "settings") ?? settingsView(settings, await loadDigest(rows, server), request);
  return pagePost(request, view);
}

/** `/parlour reset`: asks for confirmation, then starts a new season or removes one player's scores. */
export async function reset(
  { rows, games }: Scope,
  request: Request,
  settings: Settings,
  { of, player: who, confirmed }: Reset,
): Promise<Post> {
  if (!request.admin) return privately(say.mayNotReset());
  const chosen = (of ? [of] : games).map(({ game }) => game);
  const names = [...chosen.map(({ name }) => name), ...(of ? [] : [ALL_DAILIES])];
  const titles = listed(
    chosen.map(({ title }) => title),
    "and",
  );
  const { resets = 0 } = settings;
  const answer = (text: Text, buttons: Button[] = [OVERVIEW_BUTTON]): Post =>
    pagePost(request, { text, buttons: [buttons] });

  if (confirmed === undefined) {
    const whose = who === undefined ? "" : ` ${playerWord(who)}`;
    const line = `parlour reset ${of?.game.name ?? EVERY_GAME}${whose} confirm ${resets}`;
    return answer(
      who
        ? say.askToRemovePlayer({ player: player(who), games: titles })
        : say.askToStartSeason({ games: titles }),
      [
        {
          label: who ? say.removePlayerButton() : say.startSeasonButton(),
          line,
          style: "danger",
          suggested: true,
        },
        { ...OVERVIEW_BUTTON, label: say.cancelButton() },
      ],
    );
  }
  if (confirmed !== resets) return answer(say.resetOutOfDate());

  const server = serverOf(request);
  saveSettings(rows, server, { ...settings, resets: resets + 1 });
  if (who === undefined) {
    await startSeason(rows, server, names);
    return answer(say.seasonStarted({ games: titles }));
  }
  await eraseResults(rows, server, who, names);
  return answer(say.playerRemoved({ player: player(who), games: titles }));
}
