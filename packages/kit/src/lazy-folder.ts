import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";

/**
 * A temporary folder that is made when its path is first read. Most adapters need none, and making
 * and removing one for each case takes a tenth of a run in memory.
 */
export class LazyFolder {
  readonly #parent: string;
  #path: string | undefined;
  #state: "unused" | "made" | "removed" = "unused";

  constructor(parent: string) {
    this.#parent = parent;
  }

  get path(): string {
    this.#path ??= join(this.#parent, `portproof-${randomBytes(6).toString("hex")}`);
    if (this.#state === "unused") {
      mkdirSync(this.#path, { mode: 0o700 });
      this.#state = "made";
    }
    return this.#path;
  }

  async remove(): Promise<void> {
    const made = this.#state === "made";
    this.#state = "removed";
    if (made) await rm(this.path, { recursive: true, force: true, maxRetries: 3 });
  }
}
