// biome-ignore lint/suspicious/noExplicitAny: the same code serves many versions of each package
export type Json = any;

import type { Server } from "../../shared/src/servers.js";

/** One installed version of a pair's package. */
export interface Side {
  version: string;
  /** Imports from that install. */
  load(specifier: string): Promise<Json>;
  /** Of the family's server. On Postgres, it names an empty database with pgvector. */
  url: string;
  tmpDir: string;
}

/** A kind of adapter, with the fixture that the manual leads its author to write. */
export interface Family {
  contract: string;
  server?: Server;
  /** What is installed beside this version of the pair's package. */
  beside?(version: string): Record<string, string>;
  fixture(side: Side): Promise<object>;
}

export interface Fix {
  id: string;
  package: string;
  before: string;
  after: string;
  fault: string;
}

export interface Pair extends Fix {
  family: Family;
  /** Shows the bug on the package alone. Its answer as JSON, or what it throws, is compared. */
  show(side: Side): Promise<unknown>;
  /** What `show` gives before the fix, and after it. */
  gives: [wrong: string, right: string];
  /** The cases that catch it, and the words of their failure that tell this bug from another. */
  catches?: { cases: string[]; saying: RegExp };
  /** Why no case catches it. */
  missed?: string;
}

export function isBefore(version: string, other: string): boolean {
  return version.localeCompare(other, "en", { numeric: true }) < 0;
}
