const PLAIN_VALUE = /^(\w[\w.-]*:[ \t]+)([^\s"'[\]{},#&*!|>%@`].*)$/s;
const INDICATOR = /^[-?:](\s|$)/;
const LOOKS_LIKE_A_KEY = /^\s+[a-z][\w-]*:(\s|$)/;
const COLON = /:(?=[ \t]|$)/g;

export interface MaskedColons {
  /** As long as the original, so that every offset holds for both. */
  text: string;
  /** Gives a value of the masked text its colons back. */
  unmask(value: string): string;
  found: { key: string; lineIndex: number }[];
}

/** A private-use character that the text holds neither as it is nor as an escape. */
function unusedCharacter(text: string): string | undefined {
  const used = new Set(text.match(/[\ue000-\uf8ff]/g));
  for (const [escaped] of text.matchAll(/(?<=\\u|\\U0000)[\da-f]{4}/gi)) {
    used.add(String.fromCharCode(Number.parseInt(escaped, 16)));
  }
  for (let code = 0xe000; code <= 0xf8ff; code++) {
    if (!used.has(String.fromCharCode(code))) return String.fromCharCode(code);
  }
  return undefined;
}

function maskBeforeComment(value: string, mask: string): string {
  const end = value.search(/(^|[ \t])#|$/);
  return value.slice(0, end).replace(COLON, mask) + value.slice(end);
}

/**
 * Hides each `: ` inside a top-level plain value, so that YAML reads the rest by its usual rules.
 * A following line that could be a wrongly indented key is ambiguous, and stays an error.
 */
export function maskUnquotedColons(text: string): MaskedColons | undefined {
  const mask = unusedCharacter(text);
  if (!mask) return undefined;
  const found: MaskedColons["found"] = [];
  let key: string | undefined;
  const lines = text.split("\n").map((line, lineIndex) => {
    let [head, value] = ["", line];
    if (/^\S/.test(line)) {
      [, head = "", value = ""] = PLAIN_VALUE.exec(line) ?? [];
      key = head && !INDICATOR.test(value) ? head.trimEnd().slice(0, -1) : undefined;
    }
    if (key === undefined || LOOKS_LIKE_A_KEY.test(line)) return line;
    const masked = head + maskBeforeComment(value, mask);
    if (masked !== line && found.at(-1)?.key !== key) found.push({ key, lineIndex });
    return masked;
  });
  if (found.length === 0) return undefined;
  return { text: lines.join("\n"), unmask: (value) => value.replaceAll(mask, ":"), found };
}
