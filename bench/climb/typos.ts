// npm run bench:typos
// Times the adventure's parser on the longest lines that a player can send, including lines full of typos.
import { climb } from "../../src/commands/climb.js";
import { ACTIONS } from "../../test/support/climb/scenes.js";

const LENGTH = 200;
const RUNS = 300;

/** Each is repeated to fill a line. */
const LINES = {
  "typos, in a chain": "tkae teh shaers adn og lfet tehn bned rihgt, grfat at 1, ",
  "typos, in one clause": "tkae shaers lfet bned rihgt grfat cuttign ntoch squirel ",
  "typos with several readings": "tal mos, gra ben, cuy lim, dow rit, ",
  "no words at all": "qzxv wkjp fhgd mnbr ",
  chat: "yesterday somebody wrote several rather peculiar messages concerning dinner plans while waiting outside during heavy rain, although nobody replied before morning arrived bringing coffee plus biscuits ",
  "lead-ins": "lets try to go to ",
  "no typos": "go to 4 and bend it right, ",
};

for (const [name, words] of Object.entries(LINES)) {
  const line = words.repeat(LENGTH).slice(0, LENGTH);
  const times = Array.from({ length: RUNS }, () => {
    const [start, used] = [performance.now(), process.cpuUsage()];
    climb.read(line, ACTIONS["bend-left"]?.[0]);
    const { user, system } = process.cpuUsage(used);
    // The lesser of the two leaves out both other processes and this one's other threads.
    return Math.min(performance.now() - start, (user + system) / 1000);
  });
  const sorted = times.toSorted((a, b) => a - b);
  const [first, median, high] = [times[0], sorted[RUNS / 2], sorted[RUNS * 0.95]].map((ms) => ms?.toFixed(1));
  console.log(`${name}: median ${median} ms, 95th percentile ${high} ms, first ${first} ms`);
}
