import {
  type EmbeddingPort,
  type RecordRef,
  type RecordSearchProvider,
  type SearchHit,
  type SearchRecord,
  type SearchRequest,
  tokenize,
} from "@portproof/core";
import {
  compareCodePoints,
  dotProduct,
  embedChecked,
  embedQueryChecked,
  groupBy,
} from "@portproof/core/internal";
import { codedError, roundTrip } from "../shared/faults.js";

export interface Row extends SearchRecord {
  tenant: string;
  words: string[];
  vector: number[];
}

export interface Scored {
  row: Row;
  value: number;
}

export type Plane = "dense" | "lexical";

/** What outlives a handle. */
export interface Store {
  rows: Map<string, Row>;
  space: string;
}

/**
 * A correct hybrid provider, cut into steps so that a mutant can replace one. It shares no storage
 * or ranking code with the reference providers.
 */
export interface Steps extends RecordSearchProvider {
  rows: Map<string, Row>;
  open(): void;
  keyOf(ref: RecordRef): string;
  wordsOf(text: string): string[];
  queryWords(query: string): string[];
  check(record: SearchRecord): void;
  checkedK(k: number): number;
  lastPerKey(records: readonly SearchRecord[]): SearchRecord[];
  embed(texts: string[]): Promise<number[][]>;
  embedQuery(query: string): Promise<number[]>;
  rowsFor(records: SearchRecord[]): Promise<Row[]>;
  put(row: Row): void;
  remove(ref: RecordRef): void;
  inScope(row: Row, request: SearchRequest, plane: Plane): boolean;
  ofKind(row: Row, request: SearchRequest, plane: Plane): boolean;
  inLayer(row: Row, request: SearchRequest, plane: Plane): boolean;
  shadowed(row: Row, request: SearchRequest): boolean;
  /** `undefined` leaves the row out of the plane. */
  similarity(query: number[], vector: number[]): number | undefined;
  wordScore(query: string[], row: Row): number | undefined;
  tieBreak(a: Row, b: Row): number;
  depth(k: number): number;
  rank(plane: Plane, request: SearchRequest): Promise<Scored[]>;
  idOf(row: Row): string;
  hitOf(row: Row, request: SearchRequest): SearchHit;
  fuse(dense: Scored[], lexical: Scored[], request: SearchRequest): SearchHit[];
}

export interface Parts {
  /** The steps as they should be. */
  sound: Steps;
  /** The steps in force, changes included. */
  self: Steps;
  store: Store;
  embedder: EmbeddingPort;
}

export type Change = (parts: Parts) => Partial<Steps>;

export function spaceOf({ modelId, dims }: EmbeddingPort): string {
  return `${modelId}/${dims}`;
}

export function lengthOf(vector: number[]): number {
  return Math.sqrt(dotProduct(vector, vector));
}

function writeSteps({ self, store, embedder }: Parts) {
  return {
    rows: store.rows,
    open() {
      if (store.space !== spaceOf(embedder)) throw codedError("embedding_space_mismatch");
    },
    keyOf: ({ scope, kind, name, tenant }) => JSON.stringify([scope, kind, name, tenant ?? ""]),
    wordsOf: tokenize,
    check({ scope, kind, name, text }) {
      const named = [scope, kind, name].every((part) => typeof part === "string" && part !== "");
      if (!named || typeof text !== "string") throw codedError("invalid_input");
    },
    lastPerKey: (records) => [...new Map(records.map((one) => [self.keyOf(one), one])).values()],
    async embed(texts) {
      const worded = texts.filter((text) => text.trim() !== "");
      const vectors = (await embedChecked(embedder, worded)) as number[][];
      return texts.map((text) => vectors[worded.indexOf(text)] ?? Array(embedder.dims).fill(0));
    },
    async rowsFor(records) {
      const copies = records.map((record) => ({ ...record, tenant: record.tenant ?? "" }));
      const vectors = await self.embed(copies.map(({ text }) => text));
      return copies.map((one, at) => ({
        ...one,
        words: self.wordsOf(one.text),
        vector: vectors[at] ?? [],
      }));
    },
    put: (row) => void self.rows.set(self.keyOf(row), row),
    remove: (ref) => void self.rows.delete(self.keyOf(ref)),
    async index(records) {
      for (const record of records) self.check(record);
      const rows = await self.rowsFor(self.lastPerKey(records));
      await roundTrip();
      for (const row of rows) self.put(row);
    },
    async delete(refs) {
      for (const ref of refs) self.remove(ref);
    },
  } satisfies Partial<Steps>;
}

function searchSteps({ self, embedder }: Parts) {
  return {
    embedQuery: async (query) =>
      embedder.embedQuery
        ? [...(await embedQueryChecked(embedder, query))]
        : ((await self.embed([query]))[0] ?? []),
    queryWords: (query) => [...new Set(self.wordsOf(query))],
    checkedK(k) {
      if (!Number.isInteger(k) || k < 0 || k > 1000) throw codedError("invalid_input");
      return k;
    },
    inScope: (row, { scope }) => row.scope === scope,
    ofKind: (row, { kind }) => kind === undefined || row.kind === kind,
    inLayer: (row, { tenant }) => row.tenant === "" || row.tenant === tenant,
    shadowed: (row, { tenant }) =>
      !row.tenant && !!tenant && self.rows.has(self.keyOf({ ...row, tenant })),
    similarity(query, vector) {
      const lengths = lengthOf(query) * lengthOf(vector);
      return lengths ? Math.max(-1, Math.min(1, dotProduct(query, vector) / lengths)) : undefined;
    },
    wordScore(query, { words }) {
      const held = query.filter((word) => words.includes(word)).length;
      return held ? held + 1 / (1 + words.length) : undefined;
    },
    tieBreak: (a, b) => compareCodePoints(a.kind, b.kind) || compareCodePoints(a.name, b.name),
    depth: (k) => Math.max(40, 4 * k),
    async rank(plane, request) {
      const vector = plane === "dense" ? await self.embedQuery(request.query) : [];
      const words = plane === "lexical" ? self.queryWords(request.query) : [];
      const scored: Scored[] = [];
      for (const row of self.rows.values()) {
        const inView = self.inScope(row, request, plane) && self.ofKind(row, request, plane);
        if (!inView || !self.inLayer(row, request, plane) || self.shadowed(row, request)) continue;
        const value =
          plane === "dense" ? self.similarity(vector, row.vector) : self.wordScore(words, row);
        if (value !== undefined) scored.push({ row, value });
      }
      scored.sort((a, b) => b.value - a.value || self.tieBreak(a.row, b.row));
      return scored.slice(0, self.depth(request.k));
    },
    idOf: ({ kind, name }) => JSON.stringify([kind, name]),
    hitOf: ({ scope, kind, name, title }) => ({
      scope,
      kind,
      name,
      score: 0,
      ...(title && { title }),
    }),
    fuse(dense, lexical, request) {
      const places = [
        ...dense.map(({ row, value }, at) => ({
          row,
          at,
          raw: { rankDense: at + 1, similarity: value },
        })),
        ...lexical.map(({ row, value }, at) => ({
          row,
          at,
          raw: { rankLexical: at + 1, lexicalScore: value },
        })),
      ];
      const fused = [...groupBy(places, ({ row }) => self.idOf(row)).values()].map((own) => {
        const { row } = own[0] as (typeof own)[0];
        const score = own.reduce((sum, { at }) => sum + 1 / (61 + at), 0);
        const hit: SearchHit = Object.assign(
          self.hitOf(row, request),
          ...own.map(({ raw }) => raw),
          { score },
        );
        return { row, hit };
      });
      fused.sort((a, b) => b.hit.score - a.hit.score || self.tieBreak(a.row, b.row));
      return fused.slice(0, request.k).map(({ hit }) => hit);
    },
    async search(given) {
      const request = { ...given, k: self.checkedK(given.k) };
      if (request.query.trim() === "") return [];
      return self.fuse(
        await self.rank("dense", request),
        await self.rank("lexical", request),
        request,
      );
    },
  } satisfies Partial<Steps>;
}

export function buildProvider(store: Store, embedder: EmbeddingPort, change: Change): Steps {
  const parts = { self: {} as Steps, sound: {} as Steps, store, embedder };
  Object.assign(parts.sound, writeSteps(parts), searchSteps(parts));
  Object.assign(parts.self, parts.sound, change(parts)).open();
  return parts.self;
}
