import type { Scene } from "../scene.js";

const GAMES = ["pinch", "connect4", "climb", "guess"];

async function help(scene: Scene): Promise<void> {
  const { ann, moderator } = scene;
  const page = scene.keep("help", await scene.type(ann, "/parlour help"));
  scene.keep("tournaments and races", await scene.press(ann, page, "parlour help all tournaments"));
  await scene.press(ann, page, "parlour help");
  scene.keep("commands", await scene.press(ann, page, "parlour help all commands"));
  await scene.press(ann, page, /commands 2$/);
  for (const game of GAMES) {
    const guide = scene.keep(`help for ${game}`, await scene.type(ann, `/parlour help ${game}`));
    await scene.press(ann, guide, `parlour help ${game} rules`);
    if (game === "climb") scene.keep("rules", guide);
    await scene.press(ann, guide, `parlour help ${game} commands`);
  }
  await scene.type(ann, "/parlour menu");
  scene.keep("the menu for pinning", await scene.type(moderator, "/parlour menu"));
}

async function settings(scene: Scene): Promise<void> {
  const { ann, ben, moderator } = scene;
  const own = scene.keep("own settings", await scene.type(ben, "/parlour me"));
  await scene.press(ben, own, "parlour me boards words");
  await scene.press(ben, own, "parlour me boards emoji");
  scene.keep("which time zone", await scene.type(ben, "/parlour me timezone:IST"));
  await scene.type(ben, "/parlour me timezone:narnia");
  await scene.type(ann, "/parlour settings");
  await scene.type(ann, "/parlour settings solo:private");
  const page = scene.keep("settings", await scene.type(moderator, "/parlour settings"));
  await scene.type(moderator, "/parlour settings timezone:Buenos Aires");
  for (const choice of ["digest here", "solo private"])
    await scene.press(moderator, page, `parlour settings ${choice}`);
  const closedRole = scene.sandbox.channel.addRole("Daily puzzle players", { mentionable: false });
  const full = scene.keep(
    "settings, at their longest",
    await scene.type(moderator, `/parlour settings hour:18 ping:${closedRole}`),
  );
  for (const choice of ["solo public", "ping off", "digest off"])
    await scene.press(moderator, full, `parlour settings ${choice}`);
  for (const whose of ["all", `all ${ann}`]) {
    const question = await scene.type(moderator, `/parlour reset ${whose}`);
    if (whose === "all") scene.keep("reset", question);
    await scene.press(moderator, question, /confirm/);
  }
}

async function refusals(scene: Scene): Promise<void> {
  const { ann } = scene;
  await scene.type(ann, "/pinch start 3 2 0 1");
  await scene.type(ann, "/pinch up 3");
  scene.keep("replacing a game", await scene.type(ann, "/pinch start 2 1"));
  scene.keep("a refusal", await scene.type(ann, "/guess banana"));
}

async function stop(scene: Scene): Promise<void> {
  const { moderator } = scene;
  await scene.type(moderator, "/parlour stop");
  const players = [moderator, ...Array.from({ length: 5 }, () => scene.newPlayer())];
  for (const player of players)
    await scene.press(scene.newPlayer(), await scene.type(player, "/connect4 open"), /accept|join/);
  await scene.advance(60_000);
  const question = scene.keep("stop", await scene.type(moderator, "/parlour stop"));
  await scene.press(moderator, question, /stop page/);
  await scene.press(moderator, question, /stop all/);
}

export async function menus(scene: Scene): Promise<void> {
  for (const part of [help, settings, refusals, stop]) await part(scene);
}
