import { randomUUID } from "node:crypto";
import { lstat, mkdir, open, readdir, rename, rm, rmdir, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PortError } from "@portproof/core";
import { digestOf, type Place } from "./layout.js";
import { errnoOf, syncFolder, type Tree, unlessMissing } from "./tree.js";

// A lock is a folder, and its holder is whoever has the only claim, a subfolder, in it. Every
// change is a rename out of or into that claim. So a holder that stalled, and whose claim was
// removed, can change nothing, which a lock file with a time-out alone could not promise.

const HEARTBEAT_MS = 500;
const STALE_MS = 5_000;
const WAIT_MS = 60_000;
const MAX_PAUSE_MS = 40;
const ATTEMPTS = 5;

const removeAll = (path: string): Promise<void> =>
  rmdir(path).catch(() => rm(path, { recursive: true, force: true, maxRetries: 3 }));

const thisHost = (): string => digestOf(hostname()).slice(0, 8);

function hasExited(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errnoOf(error) === "ESRCH";
  }
}

async function removeIfAbandoned(lock: string, claim: string): Promise<void> {
  const stats = await lstat(join(lock, claim)).catch(unlessMissing);
  if (!stats) return;
  const [host, pid] = claim.split("-");
  const silent = Math.abs(Date.now() - stats.mtimeMs) > STALE_MS;
  if (silent || (host === thisHost() && hasExited(Number(pid)))) await removeAll(join(lock, claim));
}

async function acquire(lock: string): Promise<string> {
  const deadline = Date.now() + WAIT_MS;
  for (let attempt = 1; ; attempt++) {
    const mine = `${thisHost()}-${process.pid}-${randomUUID()}`;
    await mkdir(join(lock, mine));
    const others = (await readdir(lock)).filter((claim) => claim !== mine);
    if (others.length === 0) return join(lock, mine);
    await removeAll(join(lock, mine));
    for (const claim of others) await removeIfAbandoned(lock, claim);
    if (Date.now() > deadline) {
      throw new PortError("conflict", `Other writers have held ${lock} for ${WAIT_MS} ms.`);
    }
    await sleep(Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS));
  }
}

/** The only way to change a file. Each change is atomic, and durable once it resolves. */
export class Claim {
  readonly #tree: Tree;
  readonly #path: string;

  constructor(tree: Tree, path: string) {
    this.#tree = tree;
    this.#path = path;
  }

  async put(place: Place, content: string | Uint8Array): Promise<void> {
    const staged = join(this.#path, randomUUID());
    const file = await open(staged, "wx");
    try {
      await file.writeFile(content);
      await file.sync();
    } finally {
      await file.close();
    }
    const target = this.#tree.pathOf(place);
    for (let attempt = 1; ; attempt++) {
      try {
        await this.#tree.makeFolder(place.slice(0, -1));
        await rename(staged, target);
        break;
      } catch (error) {
        // The writer of another name may have pruned a folder on the way.
        if (errnoOf(error) !== "ENOENT" || attempt === 10 * ATTEMPTS) throw error;
      }
    }
    await syncFolder(dirname(target));
  }

  async remove(place: Place): Promise<void> {
    const target = this.#tree.pathOf(place);
    await rename(target, join(this.#path, randomUUID()));
    await syncFolder(dirname(target));
  }
}

async function holding(
  tree: Tree,
  lock: Place,
  work: (claim: Claim) => Promise<void>,
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    await tree.makeFolder(lock);
    const path = await acquire(tree.pathOf(lock));
    const beat = (): Promise<void> => utimes(path, new Date(), new Date()).catch(() => {});
    const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
    try {
      return await work(new Claim(tree, path));
    } catch (error) {
      // The claim was taken away before the work could commit, so it is safe to start again.
      if (errnoOf(error) !== "ENOENT" || attempt === ATTEMPTS) throw error;
    } finally {
      clearInterval(heartbeat);
      await removeAll(path);
    }
  }
}

// Writers in one process wait their turn here, and do not poll the disk.
const queues = new Map<string, Promise<unknown>>();

/** Runs `work` while no other writer, in any process, works below `place`. */
export async function withLock(
  tree: Tree,
  place: Place,
  work: (claim: Claim) => Promise<void>,
): Promise<void> {
  // Names share 256 locks, which bounds the open files and leaves no name behind.
  const lock = [".locks", digestOf(place.join("/")).slice(0, 2)];
  const id = tree.pathOf(lock);
  const turn = (queues.get(id) ?? Promise.resolve()).then(() => holding(tree, lock, work));
  const done = turn.catch(() => {});
  queues.set(id, done);
  await done;
  if (queues.get(id) === done) queues.delete(id);
  return turn;
}
