// MIF repeats a unit's relationships in its Markdown body, as links under a heading.
import { listOf, type MemoryFields, recordOf, textOf } from "../common/untrusted-values.js";
import { namesIn } from "./extensions.js";
import { nameOfTarget } from "./references.js";
import { type Fields, relationshipTypeOf, targetOf } from "./rows.js";

const SECTION = /\n{0,2}^## Relationships[ \t]*\n+((?:- .*\n?)+)/gm;
const LINE = /^- (\S+) \[([^\]\n]*)\]\((.*)\)[ \t]*$/gm;

function lineFor(type: string, target: string, names: ReadonlyMap<string, string>): string {
  const name = nameOfTarget(target);
  const label = (names.get(name) ?? name).replace(/[[\]\\\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
  return `- ${type} [${label}](${target})`;
}

/** By type and target, the line for each relationship. */
function linesOf(unit: MemoryFields): Map<string, string> {
  const names = namesIn(unit);
  const lines = new Map<string, string>();
  for (const entry of listOf(unit.relationships).map(recordOf)) {
    const [type, target] = [relationshipTypeOf(entry), targetOf(entry)];
    if (type && /^.+$/.test(target)) lines.set(`${type} ${target}`, lineFor(type, target, names));
  }
  return lines;
}

/** Adds the lines that the content does not already have in its author's own words. */
export function withMirror(unit: Fields): Fields {
  const lines = linesOf(unit);
  for (const [, section = ""] of textOf(unit.content).matchAll(SECTION)) {
    for (const [, type, , target] of section.matchAll(LINE)) lines.delete(`${type} ${target}`);
  }
  if (lines.size === 0) return unit;
  const content = `${unit.content}\n\n## Relationships\n\n${[...lines.values()].join("\n")}`;
  return { ...unit, content };
}

/** Takes out the lines that `withMirror` wrote, and leaves whatever a person added. */
export function withoutMirror(unit: Fields): Fields {
  const [names, current] = [namesIn(unit), new Set(linesOf(unit).values())];
  // In a file of ours, also a line whose relationship has since left the front matter.
  const isWritten = (line: string): boolean => {
    const [[, type = "", , target = ""] = []] = line.matchAll(LINE);
    return current.has(line) || (names.size > 0 && line === lineFor(type, target, names));
  };
  const content = textOf(unit.content).replace(SECTION, (section: string, list: string) => {
    const kept = list.split(/(?<=\n)/).filter((line) => !isWritten(line.trimEnd()));
    if (kept.length === 0) return section.endsWith("\n") ? "\n" : "";
    return section.slice(0, -list.length) + kept.join("");
  });
  return content.trim() ? { ...unit, content } : unit;
}
