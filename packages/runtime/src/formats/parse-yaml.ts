import { Composer, CST, type Document, Lexer, Parser } from "yaml";
import { type Comment, objectOf, type ParsedData, tooDeep } from "./layout.js";
import { FORMAT_LIMITS } from "./limits.js";
import { type Problem, Unreadable } from "./problem.js";
import { lineFinder } from "./text.js";
import { maskUnquotedColons } from "./unquoted-colons.js";
import { type YamlOptions, type YamlText, YamlValues } from "./yaml-values.js";

const FRONTMATTER: YamlOptions = {
  // Line 1 is the opening `---`.
  firstLine: 2,
  maxDepth: FORMAT_LIMITS.dataDepth,
  holdsText: () => false,
};

// The library's own check for repeated keys takes quadratic time.
const OPTIONS = { schema: "core", resolveKnownTags: false, uniqueKeys: false } as const;

/** Runs the library's stages by hand, to stop at the depth limit before any of them recurses. */
function* tokensOf(
  { text, lineAt, maxDepth }: YamlText,
  comments: Comment[],
): Generator<CST.Token> {
  const parser = new Parser();
  let previous = "";
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme.startsWith("#") && previous !== CST.SCALAR) {
      comments.push({ start: parser.offset, text: lexeme });
    }
    for (const token of parser.next(lexeme)) {
      if (token.type === "error") throw invalidYaml({ text, lineAt }, token.offset, token.message);
      yield token;
    }
    // The parser's stack also holds the document, and the scalar that it is reading.
    if (parser.stack.length > maxDepth + 2) throw tooDeep(lineAt(parser.offset - 1), maxDepth);
    previous = lexeme;
  }
  yield* parser.end();
}

/** The top-level key whose lines hold `offset`. */
function fieldAt(text: string, offset: number): { field?: string } {
  const lineEnd = text.indexOf("\n", offset);
  const upToLineEnd = lineEnd < 0 ? text : text.slice(0, lineEnd);
  const line = upToLineEnd.split("\n").findLast((one) => /^[^\s#]/.test(one));
  const field = /^(\w[\w.-]*):(\s|$)/.exec(line ?? "")?.[1];
  return field === undefined ? {} : { field };
}

function invalidYaml(
  { text, lineAt }: Pick<YamlText, "text" | "lineAt">,
  offset: number,
  cause: string,
): Unreadable {
  // What was never closed is reported at the end of the text: name the last line that has content.
  const at = Math.min(offset, text.trimEnd().length);
  const message = `Invalid YAML: ${cause.slice(0, 200)}.`;
  return new Unreadable({ code: "invalid_yaml", ...fieldAt(text, at), line: lineAt(at), message });
}

function parseStrictly(source: YamlText): ParsedData {
  const comments: Comment[] = [];
  const [first, second] = new Composer(OPTIONS).compose(tokensOf(source, comments), true);
  const { errors, warnings, contents } = first as Document.Parsed;
  const [error] = errors;
  if (error) throw invalidYaml(source, error.pos[0], error.message);
  if (second) throw invalidYaml(source, second.range[0], "a second document starts here");

  const values = new YamlValues(source);
  // Comments before a `...` line give a scalar without text.
  const isEmpty = !contents || contents.range[0] === contents.range[1];
  const mapping = !isEmpty ? values.read(contents, []).mapping : { flow: false, members: [] };
  if (!mapping) {
    const message = "The frontmatter is not a mapping. Write `key: value` lines, with a space.";
    throw new Unreadable({
      code: "not_a_mapping",
      line: source.lineAt(contents?.range[0] ?? 0),
      message,
    });
  }
  const tags = warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED");
  const problems = tags.slice(0, 10).map(({ pos: [start, end] }): Problem => {
    const message = `YAML takes "${source.text.slice(start, end)}" for a tag, which is ignored. Put the value in quotes to keep it.`;
    return {
      code: "unknown_tag",
      ...fieldAt(source.text, start),
      line: source.lineAt(start),
      message,
    };
  });
  problems.push(...values.problems);
  return { value: objectOf(mapping.members), mapping, comments, problems };
}

/** Reads the text between the two `---` lines, or throws `Unreadable`. */
export function parseYaml(
  original: string,
  { firstLine, ...options }: YamlOptions = FRONTMATTER,
): ParsedData {
  const text = original.replaceAll("\r\n", "\n");
  const source: YamlText = {
    ...options,
    text,
    lineAt: lineFinder(text, firstLine),
    unmask: (value) => value,
  };
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it has to find
  const control = text.search(/[\u0000-\u0008\u000b-\u001f]/);
  if (control >= 0) {
    const code = text.charCodeAt(control).toString(16).toUpperCase().padStart(4, "0");
    throw invalidYaml(source, control, `this line holds the control character U+${code}`);
  }
  try {
    return parseStrictly(source);
  } catch (error) {
    const masked = error instanceof Unreadable && maskUnquotedColons(text);
    if (!masked) throw error;
    const parsed = parseStrictly({ ...source, text: masked.text, unmask: masked.unmask });
    const colons = masked.found.map(({ key, lineIndex }): Problem => {
      const message = 'The value holds ": ", which strict YAML readers refuse. Put it in quotes.';
      return { code: "unquoted_colon", field: key, line: firstLine + lineIndex, message };
    });
    return { ...parsed, problems: [...colons, ...parsed.problems] };
  }
}
