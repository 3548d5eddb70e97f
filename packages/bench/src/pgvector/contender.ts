import type { Pool } from "pg";

export interface PlainRow {
  id: string;
  vector: number[];
  metadata: { group: string };
}

/** One of the two stores that are compared. */
export interface Contender {
  write(rows: PlainRow[]): Promise<void>;
  /** The ids of the nearest rows. */
  query(vector: number[], group: string | undefined): Promise<string[]>;
  /** Builds HNSW with pgvector's defaults, and makes later queries use it. */
  index(): Promise<void>;
}

export type OpenContender = (database: { pool: Pool; schema: string }) => Promise<Contender>;
