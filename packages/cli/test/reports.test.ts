import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { markdownReport } from "../src/reports/markdown.js";
import { portproof, portproofJson } from "./support/command.js";
import { findProgram } from "./support/programs.js";

const MODULE = "packages/cli/test/support/counter-contract.mjs";
const folder = mkdtempSync(join(tmpdir(), "portproof-reports-"));
const pathOf = (format) => join(folder, "new", `report.${format}`);
const read = (format) => readFileSync(pathOf(format), "utf8");
const execute = promisify(execFile);

afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

describe("the reports of one run", () => {
  let run: Awaited<ReturnType<typeof portproofJson>>;
  beforeAll(async () => {
    const files = ["junit", "markdown", "html"].flatMap((one) => [`--${one}`, pathOf(one)]);
    run = await portproofJson(
      "run",
      MODULE,
      "--subject",
      `${MODULE}:subjects`,
      "--matrix",
      ...files,
    );
  });

  test("grade a user's contract, and its mutants", () => {
    expect(run.status).toBe(1);
    expect(run.subjects.map(({ ok }) => ok)).toEqual([true, false, false, false]);
    expect(run.mutants.map(({ contract, mutant, caught }) => [contract, mutant, caught])).toEqual([
      ["counter", "overwrites", true],
      ["counter", "racy", true],
      ["counter", "misnamed", false],
    ]);
  });

  test.each(["json", "junit", "markdown", "html"])(
    "%s has no password and no control",
    (format) => {
      const text = format === "json" ? JSON.stringify(run) : read(format);
      expect(text).toContain("postgres://me:***@db/x");
      expect(text).not.toContain("hunter2");
      expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cs}\uffff]/u);
    },
  );

  test("JUnit parses, and has every case, mutant and problem", async (context) => {
    const python = findProgram("python3") ?? context.skip("needs python3 on PATH");
    const script = `import sys, json, xml.etree.ElementTree as xml
print(json.dumps([dict(e.attrib, tag=e.tag, text=e.text) for e in xml.parse(sys.argv[1]).iter()]))`;
    const elements = JSON.parse((await execute(python, ["-c", script, pathOf("junit")])).stdout);
    const all = (tag) => elements.filter((element) => element.tag === tag);
    expect(all("testcase")).toHaveLength(run.results.length + run.mutants.length + 1);
    expect(elements[0]).toMatchObject({ tests: "20", failures: "5", errors: "2" });
    expect(elements[0]).not.toHaveProperty("skipped");
    expect([...all("failure"), ...all("error")].filter(({ text }) => !text)).toEqual([]);
    expect(["failure", "error", "skipped"].map((tag) => all(tag).length)).toEqual([5, 2, 5]);
    expect(all("testsuite")[3].name).toBe(`counter: ${run.subjects[3].subject}`);
    expect([...all("failure"), ...all("error")].map(({ text }) => text)).toEqual(
      expect.arrayContaining(run.results.filter((one) => one.failure).map((one) => one.message)),
    );
  });

  test("Markdown holds an adapter's text only in code", () => {
    const text = read("markdown");
    expect(text).toContain("| **FAIL** | ` counter ` | ` overwrites ` | 1 | 2 | 0 | 1 | 0 |");
    expect(text).toContain("misnamed (names the wrong rule) escaped CNT-01");
    const rows = text.split("\n").filter((line) => line.startsWith("| "));
    expect(new Set(rows.map((row) => row.split("|").length))).toEqual(new Set([11]));
    const prose = text
      .replace(/^(`{3,})text\n.*?^ {0,3}\1`* *$/gms, "")
      .replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, "");
    expect(prose).toContain("1 of 4 subjects pass, 2 of 3 mutants caught");
    expect(prose).not.toMatch(/[<>`[&]/);
  });

  test("a browser shows the table, the failures and both pictures", async (context) => {
    const browser =
      findProgram("chromium", "chromium-browser") ?? context.skip("needs chromium on PATH");
    const { stdout: dom } = await execute(browser, [
      ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
      ...["--disable-background-networking", "--disable-component-update"],
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      `--user-data-dir=${join(folder, "profile")}`,
      "--dump-dom",
      pathToFileURL(pathOf("html")).href,
    ]);
    const found = (pattern) => [...dom.matchAll(pattern)].map(([, match]) => match);
    expect(dom).toContain("<title>portproof: FAIL</title>");
    expect(dom).toContain("&lt;script&gt;document.title='ran'&lt;/script&gt;");
    expect(dom).not.toMatch(/<(script|img|link|iframe)\b/);
    expect(found(/<td class="([\w-]+)"/g)).toEqual([
      ...["passed", "failed", "passed", "failed"],
      ...["passed", "failed", "failed", "skipped"],
    ]);
    expect(found(/ href="(.*?)"/g)).toHaveLength(4 + run.causes.length);
    expect(found(/ id="(.*?)"/g)).toEqual(expect.arrayContaining(found(/ href="#(.*?)"/g)));
    expect(dom).toMatch(/\[ 2, <ins>5<\/ins> \].*\[ 2, <del>3<\/del> \].*add\(3\) → 3/s);
    expect(dom).toContain("<dt>Likely</dt><dd>It keeps only the last amount.</dd>");
    expect(dom).toContain(`--subject ${MODULE}:subjects --rule CNT-01/sum</code>`);
    expect(found(/class="(target|escaped)"/g)).toEqual(["target", "escaped", "target"]);
    const calls = run.results.flatMap(({ failure }) => failure?.history ?? []);
    expect(calls.length).toBeGreaterThan(1);
    expect(found(/<div class="(call)"/g)).toHaveLength(calls.length);
    expect(dom).toContain("← in conflict");
  });

  test("Markdown stays under the 1 MiB of a job summary", () => {
    const failed = run.results.find(({ status }) => status === "failed");
    const results = Array.from({ length: 5_000 }, (_, at) => ({ ...failed, rule: `R-${at}` }));
    const text = markdownReport({
      ok: false,
      subjects: [{ ...run.subjects[1], results }],
      matrices: [],
    });
    expect(Buffer.byteLength(text)).toBeLessThan(2 ** 20);
    expect(text).toMatch(/```\n\nThe rest does not fit/);
  });
});

test("list shows a user's contract, whatever its module prints or leaves running", async () => {
  const { contracts } = await portproofJson("list", `${MODULE}:contract`);
  expect(contracts).toMatchObject([{ id: "counter", rules: [{ id: "CNT-01" }, { id: "LIN-01" }] }]);
});

test.each([
  [["embedding", "--html", folder], "it is a folder"],
  [["embedding", "--html", pathOf("a"), "--junit", pathOf("a")], "a file of its own"],
  [[`${MODULE}:subjects`], "is not a contract"],
  [[`${MODULE}:contract`], "has no reference. Give --subject"],
  [[MODULE, "--rule", "CNT-02"], "CNT-01"],
])("run refuses bad usage before it grades anything (%#)", async (args, message) => {
  const { status, stdout, stderr } = await portproof("run", ...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});

test("known-failures keeps reasons, drops what is fixed, and skips what crashes", async () => {
  const { status, stdout } = await portproof(
    "known-failures",
    MODULE,
    "--subject",
    `${MODULE}:adopting`,
  );
  const members = stdout.split(/^(?=\/\/)/m).map((text) => new Function(`return {${text}}`)());
  expect(status).toBe(0);
  expect(members).toEqual([
    {
      knownFailures: {
        "CNT-01/sum": "Got [ 2, 3 ], expected [ 2, 5 ]",
        "LIN-01/one-handle": "our own words",
      },
    },
    { knownFailures: {}, skip: { "CNT-01/sum": "The process ended with exit code 3" } },
  ]);
});

test("known-failures fails when no list could make the run pass", async () => {
  const { status, stderr } = await portproof(
    "known-failures",
    MODULE,
    "--subject",
    `${MODULE}:hopeless`,
  );
  expect(status).toBe(1);
  expect(stderr).toContain("Nothing passed");
});
