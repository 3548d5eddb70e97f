import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import {
  type EmbeddingSpace,
  type HashedSearchKey,
  type PlaneQuery,
  PortError,
  type SearchKey,
  type SearchPlanes,
  type SearchRow,
  type SearchStorage,
} from "@portproof/core";
import { groupBy } from "@portproof/core/internal";
import { namingFile } from "../database/open.js";
import { emptyLog, purge, type WithDatabase } from "../database/scrub.js";
import { openScopeFile, type ScopeFile } from "./scope-file.js";

const byScope = <T extends SearchKey>(items: T[]): Map<string, T[]> =>
  groupBy(items, ({ scope }) => scope);

/** A directory with one file per scope, of which only the most recently used stay open. */
export class SqliteSearchStorage implements SearchStorage {
  /** In order of last use. */
  readonly #open = new Map<string, ScopeFile>();
  #closed = false;

  constructor(
    private readonly directory: string,
    private readonly space: EmbeddingSpace,
    private readonly maxOpenFiles: number,
  ) {}

  ready(): void {
    if (this.#closed) throw new PortError("closed", "This search provider is closed.");
  }

  storedVectors(keys: HashedSearchKey[]): (Float32Array | null | undefined)[] {
    const found = new Map<HashedSearchKey, Float32Array | null | undefined>();
    for (const [scope, own] of byScope(keys)) {
      this.#ifPresent(scope, (file) => {
        const vectors = file.writer.storedVectors(own);
        for (const [at, key] of own.entries()) found.set(key, vectors[at]);
      });
    }
    return keys.map((key) => found.get(key));
  }

  write(rows: SearchRow[]): void {
    for (const [scope, own] of byScope(rows))
      this.#with(scope, (file) => file.writer.write(own), own.length);
  }

  async remove(keys: SearchKey[]): Promise<void> {
    const present = [...byScope(keys)].filter(([scope]) => this.#has(scope));
    for (const [scope, own] of present) this.#with(scope, (file) => file.writer.remove(own));
    for (const [scope] of present) await emptyLog(this.#databaseOf(scope));
  }

  async purge(scope: string): Promise<void> {
    this.ready();
    if (this.#has(scope)) await purge(this.#databaseOf(scope));
  }

  candidates(query: PlaneQuery): SearchPlanes {
    const planes = this.#ifPresent(query.scope, (file) => file.reader.candidates(query));
    return planes ?? { dense: [], lexical: [] };
  }

  close(): void {
    this.#closed = true;
    for (const file of this.#open.values()) file.db.close();
    this.#open.clear();
  }

  #pathOf(scope: string): string {
    return join(this.directory, `${createHash("sha256").update(scope).digest("hex")}.sqlite`);
  }

  #has(scope: string): boolean {
    // Only "no such file" is an empty scope. A directory that cannot be read is an error.
    return this.#open.has(scope) || !!statSync(this.#pathOf(scope), { throwIfNoEntry: false });
  }

  #databaseOf(scope: string): WithDatabase {
    return (work) => this.#with(scope, ({ db }) => work(db));
  }

  #ifPresent<T>(scope: string, use: (file: ScopeFile) => T): T | undefined {
    return this.#has(scope) ? this.#with(scope, use) : undefined;
  }

  #with<T>(scope: string, use: (file: ScopeFile) => T, comingRows = 0): T {
    // The provider may have been closed while a call was waiting for its embedder.
    this.ready();
    try {
      return use(this.#fileOf(scope, comingRows));
    } catch (error) {
      throw namingFile(this.#pathOf(scope), error);
    }
  }

  #fileOf(scope: string, comingRows: number): ScopeFile {
    const file =
      this.#open.get(scope) ?? openScopeFile(this.#pathOf(scope), scope, this.space, comingRows);
    this.#open.delete(scope);
    this.#open.set(scope, file);
    for (const [oldScope, oldFile] of this.#open) {
      if (this.#open.size <= this.maxOpenFiles) break;
      oldFile.db.close();
      this.#open.delete(oldScope);
    }
    return file;
  }
}
