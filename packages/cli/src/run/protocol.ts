// What the command and its worker process say to each other.
import type { MutantResult } from "@portproof/kit";
import type { Outcome, Plan, PlannedCase } from "@portproof/kit/internal";
import type { Identity, Inspection, Setting } from "../probe/setting.js";

/** Sent with every request, so that a fresh worker can take over from one that died. */
export interface Job {
  contract: string;
  /** As given to `--subject`. None stands for the reference adapter. */
  subjects: string[];
  /** The file that gives the subjects, in their place. */
  config?: string | undefined;
  /** The command line of a subject in another process. */
  exec?: string | undefined;
  rules?: string[] | undefined;
  budgetMs?: number | undefined;
  seed?: number | undefined;
  timeoutMs?: number | undefined;
  vectors?: string | undefined;
  concurrency?: number | undefined;
  /** Runs the crash check, with this many kills, in place of the contract's rules. */
  kills?: number | undefined;
  /** What `portproof probe` adds to its one subject. */
  probing?: Setting | undefined;
  tmpRoot: string;
}

export interface Requests {
  /** The contracts that a config file names. */
  configured(config: string): Promise<string[]>;
  /** `source` is the `--subject` that gave the plan. */
  plans(job: Job): Promise<{ plan: Plan; source?: string | undefined }[]>;
  execute(job: Job, subject: number, planned: PlannedCase): Promise<Outcome>;
  close(job: Job, subject: number): Promise<string[]>;
  /** Ends the cases that are running, with their clean-up. */
  interrupt(): Promise<void>;
  matrix(job: Job): Promise<{ rules: { id: string; builtIn: boolean }[]; mutants: string[] }>;
  identify(job: Job): Promise<Identity>;
  inspect(job: Job): Promise<Inspection>;
  mutant(job: Job, name: string): Promise<MutantResult>;
}

export interface Request {
  id: number;
  method: keyof Requests;
  args: unknown[];
}

/** Tagged, because an adapter or its libraries may use `process.send` too. */
export type WorkerMessage =
  | { portproof: "answer"; id: number; value: unknown }
  | { portproof: "refusal"; id: number; message: string }
  | { portproof: "alive" };
