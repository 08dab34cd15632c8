// Loaded before the built bot. Its clock is ahead by the milliseconds in the file SKIPPED_FILE, which the test raises.
import { readFileSync } from "node:fs";
import { systemClock } from "../../../dist/host/time/clock.js";

const CHECK_EVERY = 20;
const skipped = () => Number(readFileSync(process.env.SKIPPED_FILE, "utf8"));
const skippedAtStart = skipped();
const real = { ...systemClock };

Object.assign(systemClock, {
  now: () => real.now() + skipped(),
  uptime: () => real.uptime() + skipped() - skippedAtStart,
  after(milliseconds, action) {
    const due = systemClock.uptime() + milliseconds;
    let cancel;
    function wait(left) {
      cancel = real.after(Math.min(left, CHECK_EVERY), () => {
        const rest = due - systemClock.uptime();
        if (rest > 0) wait(rest);
        else action();
      });
    }
    wait(milliseconds);
    return () => cancel();
  },
});
