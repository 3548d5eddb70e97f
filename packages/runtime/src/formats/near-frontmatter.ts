// Text that looks like frontmatter and is none. It is given with one character per byte.
import type { Problem } from "./problem.js";

const LOWER_CASE_KEY = /^[a-z_][\w.-]*[ \t]*:([ \t]|$)/;
const ANY_KEY = /^[^ \t:]+:([ \t]|$)/;
const ONLY_YAML = /^(\{|(["']).*\2[ \t]*:)/;
const SKIPPED_ABOVE = /\s+|\xef\xbb\xbf|<!--.*?-->|(?:#|\/\/|\[\/\/\]:)[^\n]*|\/\*.*?\*\//sy;

/**
 * Whether the lines between two `---` are Markdown between rules. YAML would take a heading for a
 * comment, and `Note: run the tests` for a key, and the body would lose both.
 */
export function isProse(block: string): boolean {
  const lines = block.split("\n").flatMap((line) => line.replace(/^[ \t]+|\r$/g, "") || []);
  if (lines.length === 0 || lines.includes("...")) return false;
  const first = lines.find((line) => !line.startsWith("#"));
  if (first === undefined) {
    return !lines.some((line) => LOWER_CASE_KEY.test(line.replace(/^#+ */, "")));
  }
  if (LOWER_CASE_KEY.test(first) || ONLY_YAML.test(first)) return false;
  const hasHeading = first !== lines[0];
  return !ANY_KEY.test(first) || (hasHeading && !lines.some((line) => LOWER_CASE_KEY.test(line)));
}

/** Where the blank lines and comments at the top of a file end. */
function endOfComments(text: string): number {
  let end = 0;
  SKIPPED_ABOVE.lastIndex = 0;
  while (SKIPPED_ABOVE.test(text)) end = SKIPPED_ABOVE.lastIndex;
  return end;
}

/** Says why a file that was read as all body seems meant to have frontmatter. */
export function nearMiss(text: string, isFreeForm: boolean): Problem[] {
  const problem = (at: number, cause: string): Problem[] => {
    const line = text.slice(0, at).split("\n").length;
    return [{ code: "ignored_frontmatter", line, message: `${cause}, so the whole file is body.` }];
  };
  if (/^---[ \t]*\r?\n/.test(text)) {
    const isClosed = /\n---[ \t]*(\r?\n|$)/.test(text);
    return problem(0, isClosed ? "The `---` lines hold no `key: value`" : "No later line is `---`");
  }
  if (/^---[ \t]*\r/.test(text)) return problem(0, "Lines end in CR, not in LF or CRLF");
  const at = endOfComments(text);
  const hasComment = /[#</]/.test(text.slice(0, at));
  const key = /^---[ \t]*\r?\n(?:(?:#.*)?\r?\n)*([\w-]+):/.exec(text.slice(at, at + 4_096))?.[1];
  // Below a heading, a rule and `Note:` are ordinary Markdown.
  if (key && !(hasComment && /^[A-Z]/.test(key))) {
    return problem(at, `${hasComment ? "A comment" : "Something"} stands before the first \`---\``);
  }
  const later = isFreeForm ? -1 : text.search(/^---[ \t]*\r?\n(name|description):/m);
  return later < 0 ? [] : problem(later, "Something stands before the first `---`");
}
