// Runs adapters in a process apart from the command's, which outlives whatever they do to it.
import { type AnyShape, codeOf, type Fixture, showError, UsageError } from "@portproof/kit";
import { openSession, runMutant, type Session } from "@portproof/kit/internal";
import { loadContract, loadSpecimens } from "./contracts.js";
import { loadConfigured, readConfig } from "./run/config.js";
import { CallWriter, LAST_CALLS } from "./run/last-calls.js";
import type { Job, Request, Requests, WorkerMessage } from "./run/protocol.js";
import { loadProgram, loadSubjects, type Subject } from "./run/subjects.js";

const HEARTBEAT_MS = 250;

const lastCalls = new CallWriter(LAST_CALLS);

type Opened = { session: Session; source?: string | undefined };

const send = (message: WorkerMessage): void => {
  // A failed send means that the command is gone, and "disconnect" is about to end this process.
  process.send?.(message, () => {});
};

const probing = (): Promise<typeof import("./probe/subject.js")> => import("./probe/subject.js");

function withFlags(fixture: Fixture<AnyShape>, { vectors }: Job): Fixture<AnyShape> {
  return vectors === undefined ? fixture : { ...fixture, vectors };
}

async function open(job: Job): Promise<Opened[]> {
  const contract = await loadContract(job.contract);
  const subjects: Subject[] = [];
  if (job.probing) subjects.push(await (await probing()).probedSubject(job, job.probing));
  else for (const source of job.subjects) subjects.push(...(await loadSubjects(contract, source)));
  if (job.config) subjects.push(...(await loadConfigured(contract, job.contract, job.config)));
  if (job.exec !== undefined) subjects.push(await loadProgram(contract, job.exec, job.timeoutMs));
  if (subjects.length === 0) {
    const { reference } = await loadSpecimens(job.contract);
    subjects.push({ name: reference.name ?? "reference", fixture: reference });
  }
  const onCall = (text: string): void => lastCalls.add(text);
  const crash = job.kills === undefined ? undefined : await import("./crash/contract.js");
  return subjects.map(({ name, fixture, source, where, index = 0 }) => {
    try {
      const subject = { contract: job.contract, source: source ?? "", index };
      const [graded, own] = crash?.underKills(contract, fixture, job.kills ?? 0, subject) ?? [
        contract,
        withFlags(fixture, job),
      ];
      return { source, session: openSession(graded, own, { ...job, name, onCall }) };
    } catch (error) {
      if (!where || codeOf(error) !== "invalid_usage") throw error;
      throw new UsageError(`${where}: ${(error as Error).message}`);
    }
  });
}

const openedByContract = new Map<string, Promise<Opened[]>>();

function opened(job: Job): Promise<Opened[]> {
  // A probe runs one contract many times, each under another setting.
  const key = job.probing ? JSON.stringify(job) : job.contract;
  const sessions = openedByContract.get(key) ?? open(job);
  openedByContract.set(key, sessions);
  return sessions;
}

async function sessionOf(job: Job, subject: number): Promise<Session> {
  return ((await opened(job))[subject] as Opened).session;
}

const requests: Requests = {
  configured: async (config) => [...(await readConfig(config)).keys()],
  plans: async (job) =>
    (await opened(job)).map(({ session, source }) => ({ plan: session.plan, source })),
  execute: async (job, subject, planned) => (await sessionOf(job, subject)).execute(planned),
  close: async (job, subject) => (await sessionOf(job, subject)).close(),
  async interrupt() {
    for (const sessions of openedByContract.values()) {
      for (const { session } of await sessions.catch(() => [])) session.interrupt();
    }
  },
  async matrix(job) {
    const { rules } = await loadContract(job.contract);
    const wanted = job.rules?.map((id) => id.split("/")[0]);
    const { mutants } = await loadSpecimens(job.contract);
    return {
      rules: rules.map(({ id, builtIn }) => ({ id, builtIn })),
      mutants: mutants.filter(({ breaks }) => wanted?.includes(breaks) ?? true).map((m) => m.name),
    };
  },
  identify: async (job) => (await probing()).identify(job),
  inspect: async (job) => (await probing()).inspect(job),
  async mutant(job, name) {
    const mutant = (await loadSpecimens(job.contract)).mutants.find((one) => one.name === name);
    if (!mutant) throw new UsageError(`There is no mutant ${name}.`);
    const fixture = withFlags(mutant.fixture, job);
    return runMutant(await loadContract(job.contract), { ...mutant, fixture }, { seed: job.seed });
  },
};

async function answer({ id, method, args }: Request): Promise<void> {
  lastCalls.clear();
  try {
    send({ portproof: "answer", id, value: await Reflect.apply(requests[method], requests, args) });
  } catch (error) {
    const usage = codeOf(error) === "invalid_usage";
    send({
      portproof: "refusal",
      id,
      message: usage ? (error as Error).message : showError(error),
    });
  }
}

// A terminal signals the whole group. The command then asks for the clean-up.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
// An adapter's open sockets and timers must not keep the process alive.
process.on("disconnect", () => process.exit());

if (process.argv.includes("--writer")) {
  await (await import("./crash/writer.js")).serveUntilKilled();
} else {
  process.on("message", answer);
  setInterval(() => send({ portproof: "alive" }), HEARTBEAT_MS);
}
