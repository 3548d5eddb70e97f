// MKT-14 and MKT-15: other people's bundles are read in place. Only fixtures/ is ours.
import { isUtf8 } from "node:buffer";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type MarketFixture,
  type MarketTree,
  marketContract,
  readerWriterContract,
} from "@portproof/contracts";
import { FilesystemSource } from "@portproof/filesystem";
import { InMemorySource } from "@portproof/in-memory";
import { runContract } from "@portproof/kit";
import { PostgresSource, sourceMigrations } from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";
import {
  type MarkdownFile,
  type ScannedBundle,
  scan,
  skillWriter,
  writeBundle,
} from "@portproof/runtime";
import { SqliteSource } from "@portproof/sqlite";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import {
  agentsMdFixture,
  skillFixture,
  soulFixture,
} from "../../../mutants/src/reader-writer/fixtures.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const installed = (path: string, Skill: number) => ({
  directory: here(`../../node_modules/${path}`),
  expected: { Skill },
});

const SOURCES: Record<string, () => MarketFixture> = {
  memory: () => ({ create: () => ({ source: new InMemorySource() }) }),
  filesystem: () => ({
    create: ({ tmpDir }) => ({ source: new FilesystemSource({ root: tmpDir }) }),
  }),
  sqlite: () => ({
    create: ({ tmpDir }) => ({ source: new SqliteSource({ path: join(tmpDir, "source.db") }) }),
  }),
  postgres: () =>
    postgresFixture([sourceMigrations], (database) => ({ source: new PostgresSource(database) })),
};

async function bundlesIn(trees: MarketTree[]) {
  const bundles: ScannedBundle[] = [];
  for (const { directory } of trees)
    for await (const one of scan(directory)) if (one.doc) bundles.push(one);
  return bundles;
}

function describeTrees(trees: MarketTree[]) {
  test("come back directly, in the expected numbers", async () => {
    const fixture = { create: () => ({ scan }), trees, timeoutMs: 170_000 };
    (await runContract(marketContract, fixture, { rules: ["MKT-10", "MKT-13"] })).throwIfFailed();
  });

  test.each(Object.entries(SOURCES))("come back through the %s Source", async (_name, open) => {
    const fixture: MarketFixture = {
      ...open(),
      dispose: ({ source }) => source?.close(),
      capabilities: { source: true },
      trees,
      timeoutMs: 60_000,
    };
    const report = await runContract(marketContract, fixture, { rules: ["MKT-11"] });
    report.throwIfFailed();
    expect(report.counts.passed).toBe(1);
  });

  test("reach the fixpoint, and survive edits", async () => {
    const all = await bundlesIn(trees);
    for (const fixture of [skillFixture, agentsMdFixture, soulFixture]) {
      const bundles = all
        .filter(({ doc }) => doc.kind === fixture.samples[0]?.kind)
        .map(({ doc, entries }) => ({ name: doc.metadata.name, entries }));
      const rules = ["FMT-07", "FMT-08", "FMT-09"];
      (
        await runContract(
          readerWriterContract,
          { ...fixture, bundles, timeoutMs: 170_000 },
          { rules },
        )
      ).throwIfFailed();
    }
  });

  test("change only in the lines of an edited description", async () => {
    const skills = (await bundlesIn(trees)).filter(
      ({ doc }) => doc.kind === "Skill" && (doc.spec as MarkdownFile).frontmatter?.description,
    );
    expect(skills.length).toBeGreaterThan(10);
    for (const { doc, entries } of skills) {
      Object.assign(doc.spec.frontmatter as object, { description: "New" });
      const [before, after] = [entries, skillWriter.serialize(doc, entries)].map((all) =>
        String(all.find(({ path }) => path === "SKILL.md")?.bytes),
      );
      expect(after).toBe(
        before?.replace(/^description:.*(\r?\n)(?: .*\r?\n|\r?\n(?= ))*/m, "description: New$1"),
      );
    }
  });
}

describe("our fixtures and the bundles of the npm packages", () => {
  describeTrees([
    {
      directory: here("../../../../fixtures/bundles"),
      expected: { Skill: 3, AgentDefinition: 1, Soul: 1 },
    },
    installed("agent-reviews/skills", 1),
    installed("@trpc/server/skills", 16),
    installed("@tanstack/intent/meta", 4),
    installed("@ant-design/x-skill", 12),
    installed("skillflag/skills", 1),
  ]);
});

describe("the reference bundles, also with a byte order mark and with CRLF", () => {
  const reference = process.env.PORTPROOF_REFERENCE_DIR;
  const expected = { Skill: 17, AgentDefinition: 4, Soul: 6 };
  const original = { directory: join(reference ?? "", "market"), expected };
  const trees: MarketTree[] = [original];
  const RESAVES = [
    (text: string) => `\ufeff${text}`,
    (text: string) => text.replace(/\r?\n/g, "\r\n"),
  ];

  beforeEach((context) => {
    if (!reference) context.skip("needs PORTPROOF_REFERENCE_DIR");
  });
  beforeAll(async () => {
    for (const resave of reference ? RESAVES : []) {
      const directory = mkdtempSync(join(tmpdir(), "portproof-"));
      trees.push({ directory, expected });
      for (const { path, entries } of await bundlesIn([original])) {
        const resaved = entries.map((one) =>
          isUtf8(one.bytes) ? { ...one, bytes: Buffer.from(resave(String(one.bytes))) } : one,
        );
        await writeBundle(join(directory, path), resaved);
      }
    }
  });
  afterAll(() => {
    for (const { directory } of trees.slice(1)) rmSync(directory, { recursive: true });
  });

  describeTrees(trees);

  test("have the same values and diagnostics", async () => {
    const valuesIn = async (tree: MarketTree) =>
      (await bundlesIn([tree])).map(({ doc, diagnostics }) =>
        JSON.stringify([doc, diagnostics], (key, value) =>
          key === "body" ? value.replaceAll("\r\n", "\n") : value,
        ),
      );
    for (const tree of trees.slice(1))
      expect(await valuesIn(tree)).toEqual(await valuesIn(original));
  });
});
