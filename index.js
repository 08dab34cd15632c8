// For hosts that run `node .` or `node index.js` in a clone: `npm start`, but with the bot in this very process,
// where signals reach it. The package leaves this file out, so that importing the package starts nothing.
import { spawnSync } from "node:child_process";

const { status } = spawnSync(process.execPath, ["scripts/ready.js"], {
  cwd: new URL(".", import.meta.url),
  stdio: ["ignore", "inherit", "inherit"],
});
if (status !== 0) process.exit(1);
await import("./dist/main.js");
