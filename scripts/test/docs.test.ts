import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((file) => `docs/${file}`),
].filter((file) => file.endsWith(".md"));

/** Blind to indentation, and to whether a package goes by its scoped name or its subpath. */
const normalised = (code) =>
  code
    .replaceAll('"@portproof/contracts/suites"', '"portproof"')
    .replaceAll('"@portproof/', '"portproof/')
    .replace(/^ +/gm, "")
    .trim();

test.each(pages)(
  "%s shows only code that a tested file holds, and links only to what exists",
  (page) => {
    const text = read(page);
    const fences = text.matchAll(/(?:<!-- from: (\S+) -->\n+)?```(\w*)\n(.*?)^```/gms);
    for (const [, source, language, code] of fences) {
      if (source) expect(normalised(read(source))).toContain(normalised(code));
      else expect(["ts", "js", "python"], `an untested snippet:\n${code}`).not.toContain(language);
    }
    const prose = text.replace(/```.*?^```/gms, "").replace(/`[^`\n]*`/g, "");
    const links = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(links.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  },
);

test("the README names every page of the manual", () => {
  const guides = pages.filter((page) => dirname(page) === "docs");
  expect(guides.filter((page) => !read("README.md").includes(`](${page})`))).toEqual([]);
});

test("development.md names every script", () => {
  const scripts = Object.keys(JSON.parse(read("package.json")).scripts);
  const page = read("docs/development.md");
  expect(scripts.filter((name) => !new RegExp(`\`${name}[ \`]`).test(page))).toEqual([]);
});
