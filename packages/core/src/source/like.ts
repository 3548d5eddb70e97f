/** `%`, `_`, or one code point that stands for itself. */
export type LikeToken = "%" | "_" | { literal: string };

export function likeTokens(pattern: string): LikeToken[] {
  return (pattern.match(/\\?./gsu) ?? []).map((token) =>
    token === "%" || token === "_" ? token : { literal: token.replace(/^\\/, "") },
  );
}

/** One regular expression per stretch between `%`: a single one could backtrack for hours. */
export function likeMatcher(pattern: string): (text: string) => boolean {
  const sources = likeTokens(pattern).map((token) => {
    if (typeof token === "string") return token === "_" ? "." : token;
    return `\\u{${token.literal.codePointAt(0)?.toString(16)}}`;
  });
  const stretches = `^${sources.join("")}$`.split("%").map((source) => new RegExp(source, "gsu"));
  return (text) => {
    let at = 0;
    return stretches.every((stretch) => {
      stretch.lastIndex = at;
      const found = stretch.test(text);
      at = stretch.lastIndex;
      return found;
    });
  };
}
