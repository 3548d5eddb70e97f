import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const manifest = JSON.parse(read("package.json"));
const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((file) => `docs/${file}`),
].filter((file) => file.endsWith(".md"));

/** Blind to indentation, and to whether a package goes by its scoped name or its subpath. */
const normalised = (code) =>
  code
    .replaceAll('"@portproof/contracts/suites"', '"portproof"')
    .replaceAll('"@portproof/', '"portproof/')
    .replace(/^ +/gm, "")
    .trim();

test.each(pages)("%s shows only code that a tested file holds", (page) => {
  const text = read(page);
  const fences = text.matchAll(/(?:<!-- from: (\S+) -->\n+)?```(\w*)\n(.*?)^```/gms);
  for (const [, source, language, code] of fences) {
    if (source) expect(normalised(read(source))).toContain(normalised(code));
    else expect(["ts", "js", "python"], `an untested snippet:\n${code}`).not.toContain(language);
  }
});

// npm packs the first two whatever `files` says.
const PACKED = ["README.md", "LICENSE", ...manifest.files].map(
  (entry) => new RegExp(`^${entry.replace("/**", "").replaceAll("*", "[^/]+")}(/|$)`),
);
const withoutFences = (page) => read(page).replace(/```.*?^```/gms, "");
const anchorsOf = (page) =>
  [...withoutFences(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("%s links only to files and headings that the package holds", (page) => {
  const prose = withoutFences(page).replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, target)) || !PACKED.some((entry) => entry.test(target))) return true;
    return anchor && !anchorsOf(target).includes(anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README names every page of the manual", () => {
  const guides = pages.filter((page) => dirname(page) === "docs");
  expect(guides.filter((page) => !read("README.md").includes(`](${page})`))).toEqual([]);
});

test("development.md names every script", () => {
  const scripts = Object.keys(manifest.scripts);
  const page = read("docs/development.md");
  expect(scripts.filter((name) => !new RegExp(`\`${name}[ \`]`).test(page))).toEqual([]);
});

test("the README's headline figures are those of the generated pages", () => {
  const figures = (page, pattern) => pattern.exec(read(page)).slice(1);
  expect(figures("README.md", /Of (\d+) bugs .*catch (\d+).* (\d+)%/)).toEqual(
    figures("docs/replay.md", /All, today \| (\d+) \| (\d+) \| (\d+)%/),
  );
  expect(figures("README.md", /Of the (\d+) that were chosen .* (\d+) were caught/)).toEqual(
    figures("docs/replay.md", /first run\*\* \| (\d+) \| (\d+)/),
  );
  expect(figures("README.md", /find (\d+) faults in (\d+) .* and (\d+) in/)).toEqual(
    figures("docs/published-adapters.md", /find (\d+) faults in the (\d+) .* and (\d+) in/),
  );
});
