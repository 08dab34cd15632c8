import { type Outage, SECOND } from "../../kit/time.js";

const OUTAGES_KEPT = 100;
/** The store is polled every 5 seconds, so failures that are closer together than this belong to one outage. */
const ONE_OUTAGE_WITHIN = 12 * SECOND;

/** Appends an outage to the list, merging it with the last one if it follows closely. Times are process uptimes. */
export function withOutage(outages: readonly Outage[], outage: Outage): Outage[] {
  const last = outages.at(-1);
  return last && outage.from - last.to < ONE_OUTAGE_WITHIN
    ? outages.with(-1, { from: last.from, to: outage.to })
    : [...outages, outage].slice(-OUTAGES_KEPT);
}

export const lengthSince = (outages: readonly Outage[], since: number): number =>
  outages.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, since)), 0);
