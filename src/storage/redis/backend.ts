import { type Backend, isBeingCopiedTo, PAGE_ROWS, pageOf } from "../driver.js";
import { Connection } from "./connection.js";
import { redisDriver, requireOneServer } from "./driver.js";
import { PAGE } from "./scripts.js";

type PageReply = [
  cursor: string,
  rows: [key: string, value: string, queue: string | null, at: string | null][],
];

export function redisBackend(url: string, deadlineMs: number): Backend {
  return {
    open: () => redisDriver(url, deadlineMs),

    async check() {
      const driver = await redisDriver(url, deadlineMs);
      try {
        await driver.probe();
        return (await isBeingCopiedTo(driver)) ? "unfinished copy" : "ready";
      } finally {
        await driver.close();
      }
    },

    async *pages() {
      const connection = new Connection(url, deadlineMs);
      try {
        await requireOneServer(connection);
        let cursor = "0";
        do {
          const [next, rows] = await connection.ask((client) =>
            client.sendCommand<PageReply>(["EVAL", PAGE, "0", cursor, `${PAGE_ROWS}`]),
          );
          yield pageOf(
            rows.map(([key, value, queue, at]) => [key, value, queue, at === null ? null : Number(at)]),
          );
          cursor = next;
        } while (cursor !== "0");
      } finally {
        connection.close();
      }
    },
  };
}
