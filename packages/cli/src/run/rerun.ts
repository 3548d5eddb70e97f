import type { Job } from "./protocol.js";

export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function rerunCommand(job: Job, source: string | undefined, rule: string): string {
  const option = (flag: string, value: string | number | undefined): string[] =>
    value === undefined ? [] : [flag, quoted(String(value))];
  return [
    `npx portproof ${job.kills ? "crash" : "run"} ${quoted(job.contract)}`,
    ...option("--subject", source),
    ...option("--config", source === undefined ? job.config : undefined),
    ...option("--exec", source === undefined ? job.exec : undefined),
    ...option("--budget", job.budgetMs && job.budgetMs / 1000),
    ...option("--vectors", job.vectors),
    ...option("--seed", job.seed),
    ...option("--timeout", job.timeoutMs),
    ...(job.kills ? option("--kills", job.kills) : option("--rule", rule)),
  ].join(" ");
}
