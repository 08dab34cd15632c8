// Loaded before the built bot, so that its time runs SPEED times as fast from the moment EPOCH, which processes share.
import { systemClock } from "../../../dist/host/time/clock.js";

const [epoch, speed] = [Number(process.env.EPOCH), Number(process.env.SPEED)];
const hastened = (time) => epoch + (time - epoch) * speed;
const real = { ...systemClock };

Object.assign(systemClock, {
  now: () => hastened(real.now()),
  after: (milliseconds, action) => real.after(milliseconds / speed, action),
  uptime: () => real.uptime() * speed,
});
