import { JOBS, type Job } from "./jobs.js";

process.on("message", ({ job, batch }: { job: Job; batch: string[] }) => {
  process.send?.(batch.map((moves) => [moves, ...JOBS[job](moves)].join(" ")));
});
