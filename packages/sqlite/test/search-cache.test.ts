import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HashEmbedder } from "@portproof/core";
import { unitVector } from "@portproof/core/internal";
import { SqliteSearchProvider } from "@portproof/sqlite";
import Database from "better-sqlite3";
import { load as loadVec } from "sqlite-vec";
import { beforeEach, expect, onTestFinished, test } from "vitest";

let directory: string;
let state: number;
beforeEach(() => {
  directory = mkdtempSync(join(tmpdir(), "portproof-test-"));
  state = 1;
  return () => rmSync(directory, { recursive: true });
});

const random = () => {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
};
const below = (count) => Math.floor(random() * count);
const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const record = (name, text) => ({ scope: "s", kind: "note", name: `${name}`, text });

function open(options = {}) {
  const provider = new SqliteSearchProvider({ directory, ...options });
  onTestFinished(() => provider.close());
  return provider;
}

function openFile() {
  const file = readdirSync(directory).find((name) => name.endsWith(".sqlite"));
  const db = new Database(join(directory, file));
  loadVec(db);
  onTestFinished(() => db.close());
  return db;
}

/** Each text gets a vector within `spread` of one centre. `outlier` is added to the first axis. */
function clustered(dims, spread, outlier = 0) {
  const centre = times(dims, (at) => random() - 0.5 + (at === 0 ? outlier : 0));
  const vectors = new Map();
  const vectorOf = (text) => {
    if (!vectors.has(text)) {
      vectors.set(
        text,
        centre.map((value) => value + spread * (random() - 0.5)),
      );
    }
    return vectors.get(text);
  };
  return { modelId: "clustered", dims, embed: async (texts) => texts.map(vectorOf) };
}

/** The nearest records by a plain scan of the file. */
async function scanned(db, embedder, query, k) {
  const [vector] = await embedder.embed([query]);
  const sql = `SELECT name, 1 - vec_distance_cosine(embedding, ?) AS similarity
    FROM search_records r JOIN search_vectors v ON v.rowid = r.id ORDER BY 2 DESC, name LIMIT ?`;
  return db.prepare(sql).all(unitVector(vector), k);
}

/** A query without a word leaves the dense plane alone. */
const wordless = (at) => "?".repeat(at + 1);

test.for([
  { dims: 3, spread: 1, records: 2_500 },
  { dims: 100, spread: 0.1, records: 600 },
  { dims: 384, spread: 1, records: 600 },
  { dims: 384, spread: 1, records: 600, outlier: 20 },
  { dims: 8192, spread: 1, records: 60 },
])(
  "exact search loses no neighbour to rounding: %o",
  async ({ dims, spread, records, outlier }) => {
    const embedder = clustered(dims, spread, outlier);
    const provider = open({ embedder });
    await provider.index(times(records, (at) => record(at, `w${at}`)));
    const db = openFile();
    for (const query of times(4, wordless)) {
      const due = await scanned(db, embedder, query, 40);
      const [vector] = await embedder.embed([query]);
      const same = open({ embedder: { ...embedder, embed: async () => [vector] } });
      // The plane takes 40. Matching their words too brings its last ten onto the page.
      const last = due.slice(30);
      const words = last.map(({ name }) => `w${name}`).join(" ");
      const hits = await same.search({ scope: "s", query: words, k: 10 });
      const ranked = hits.toSorted((a, b) => a.rankDense - b.rankDense);
      expect(ranked).toMatchObject(last.map(({ name }, at) => ({ name, rankDense: 31 + at })));
    }
  },
);

const someText = () => times(below(12), () => `w${below(1 + below(30))}`).join(" ");

test("word scores are those of FTS5's bm25(), also after changes", async () => {
  const provider = open();
  for (let round = 0; round < 4; round++) {
    await provider.index(
      times(round ? 20 : 200, (at) => record(round ? below(220) : at, someText())),
    );
    await provider.delete(times(5, () => record(below(220))));
    const due = openFile()
      .prepare(
        `SELECT name, -bm25(search_words) FROM search_words JOIN search_records ON id = search_words.rowid
        WHERE search_words MATCH 'w0 OR w3 OR w25'`,
      )
      .raw()
      .all();
    const hits = await provider.search({ scope: "s", query: "w0 w3 w25", k: 1000 });
    const scores = hits.flatMap((hit) => (hit.rankLexical ? [[hit.name, hit.lexicalScore]] : []));
    expect(due.length).toBeGreaterThan(100);
    expect(Object.fromEntries(scores)).toEqual(
      Object.fromEntries(due.map(([name, score]) => [name, expect.closeTo(score, 10)])),
    );
  }
});

test("a word longer than FTS5 indexes is still found", async () => {
  const [provider, word] = [open(), `a${"я".repeat(20_000)}`];
  await provider.index([record("long", word)]);
  const hits = await provider.search({ scope: "s", query: word, k: 1 });
  expect(hits).toMatchObject([{ name: "long", rankLexical: 1 }]);
});

test("whichever writes, handles that have searched before answer as new ones do", async () => {
  const handles = [open(), open()];
  const someKey = () => ({ kind: ["a", "b"][below(2)], tenant: ["", "", "t"][below(3)] });
  const some = (count) =>
    times(count, () => ({ ...record(below(60), someText()), ...someKey(), title: `t${below(9)}` }));
  await handles[0].index(some(300));
  for (let step = 0; step < 30; step++) {
    await handles[below(2)].index(some(below(20)));
    await handles[below(2)].delete(some(below(10)));
    const at = below(2);
    const request = { scope: "s", query: `w0 ${someText()}`, k: 10, ...(below(2) && someKey()) };
    const fresh = open();
    const due = await fresh.search(request);
    await fresh.close();
    expect(due).toHaveLength(10);
    expect(await handles[at].search(request)).toEqual(due);
  }
});

test("a record that takes the place of the newest is not mistaken for it", async () => {
  const [reader, writer] = [open(), open()];
  const request = { scope: "s", query: "otter", k: 1 };
  await writer.index(times(9, (at) => record(at, "walrus")));
  await reader.search(request);
  await writer.delete([record(8)]);
  await writer.index([record("new", "otter")]);
  expect(await reader.search(request)).toMatchObject([
    { name: "new", rankDense: 1, rankLexical: 1 },
  ]);
});

test("a handle catches up after more changes than the file logs", async () => {
  const embedder = new HashEmbedder({ dims: 8 });
  const [reader, writer] = [open({ embedder }), open({ embedder })];
  const request = { scope: "s", query: "walrus", k: 10 };
  await writer.index(times(200, (at) => record(`a${at + 100}`, "walrus")));
  await reader.search(request);
  // Enough to fill a plane, were they still taken to exist.
  await writer.delete(times(50, (at) => record(`a${at + 100}`)));
  const passing = times(10_001, (at) => record(at, ""));
  await writer.index(passing);
  await writer.delete(passing);
  expect(await reader.search(request)).toEqual(await writer.search(request));
  expect(openFile().prepare("SELECT count(*) FROM search_removals").pluck().get()).toBe(10_000);

  await writer.index([...passing.slice(0, 2_001), record("z", "walrus walrus")]);
  expect(await reader.search(request)).toEqual(await open({ embedder }).search(request));
});

test("one tenant's words do not move another's scores", async () => {
  const provider = open();
  const own = times(5, (at) => ({ ...record(at, at ? "lunch" : "the merger"), tenant: "one" }));
  await provider.index([record("base", "merger talks go on"), ...own]);
  const search = (tenant) => provider.search({ scope: "s", query: "merger", tenant, k: 9 });
  const before = [await search("one"), await search()];
  await provider.index(times(40, (at) => ({ ...record(at, "merger merger"), tenant: "two" })));
  expect(before[0][0].lexicalScore).toBeGreaterThan(0.1);
  expect([await search("one"), await search()]).toEqual(before);
});
