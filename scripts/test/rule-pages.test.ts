import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { helpersSection, portSection, typeSection } from "../docs/port-sections.js";
import { PortReader } from "../docs/ports.js";
import { rulePages } from "../docs/rule-pages.js";
import { TOPICS } from "../docs/topics.js";

function readerOf(source) {
  const folder = mkdtempSync(join(tmpdir(), "portproof-ports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.ts"), source);
  return new PortReader({ lib: join(folder, "index.ts") }, { types: [], lib: ["lib.es5.d.ts"] });
}

test("the rule pages are what `pnpm docs:rules` writes", async () => {
  const folder = resolve(import.meta.dirname, "../../docs/rules");
  const written = readdirSync(folder).map((name) => [
    name,
    readFileSync(join(folder, name), "utf8"),
  ]);
  expect(Object.fromEntries(written)).toEqual(Object.fromEntries(await rulePages()));
});

test("a contract or a port that no page describes is an error", async () => {
  const { source: _, ...others } = TOPICS;
  await expect(rulePages(others)).rejects.toThrow(/Add source, Source(, SourceStorage)? to/);
});

test("a port or a member without a doc comment is an error", () => {
  const reader = readerOf(`
    export interface Bare {
      /** Adds. */
      add(): void;
    }
    interface Named { name: string }
    /** Counts. */
    export interface Counter extends Named {
      /** Adds. */
      add(): void;
    }`);
  expect(() => reader.read("Bare")).toThrow("Bare needs a doc comment");
  expect(() => reader.read("Counter")).toThrow("Counter.name needs a doc comment");
  expect(() => reader.read("Gone")).toThrow("Gone, which is not exported");
});

test("what ships is what declares the port, not what happens to fit it", () => {
  const reader = readerOf(`
    /** Counts. */
    export interface Counter {
      /** Adds. */
      add(
        amount: number,
      ): void;
    }
    class Base implements Counter { add() {} }
    export class Derived extends Base {}
    export class LookAlike { add() {} }
    export declare function bridged(): Counter & { inner: object };
    export declare const ready: Counter;`);
  const { members, shipped } = reader.read("Counter");
  expect(members).toEqual([{ signature: "add(amount: number): void", about: "Adds." }]);
  expect(shipped.map(({ name }) => name).sort()).toEqual(["Derived", "bridged", "ready"]);
});

test("a page keeps a comment's list, and shows types and functions", () => {
  const reader = readerOf(`
    /**
     * Counts.
     *
     * - It never goes
     *   down.
     * - It starts at 0.
     */
    export interface Counter {}
    export interface Step {
      name: string;
      /** 1 by default. */
      by?: number;
    }
    /** Adds up. */
    export declare function total({ by }: Step, start?: number): number;`);
  expect(portSection(reader.read("Counter"))).toEqual([
    "### Counter",
    "Counts. From `lib`.",
    "- It never goes down.\n- It starts at 0.",
  ]);
  expect(typeSection(reader.readType("Step"))).toEqual([
    "### Step",
    "`{ name, by? }`",
    "| Field | Meaning |\n| --- | --- |\n| `by?` | 1 by default. |",
  ]);
  expect(helpersSection([reader.readHelper("total")]).at(-1)).toContain(
    "| `total({ by }, start?)` | Adds up. |",
  );
});
