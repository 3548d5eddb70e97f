import { type Markup, markup } from "./markup.js";

/** A promise or a piece of advice, whose backticks mark code. */
export function prose(text: string | undefined): Markup {
  const parts = (text ?? "").split(/`([^`\n]+)`/);
  return markup`${parts.map((part, at) => (at % 2 === 1 ? markup`<code>${part}</code>` : part))}`;
}

/** A call in which the long numbers of a list, such as a vector's, are cut to three decimals. */
export function call(text: string): Markup {
  const short = text.replace(/(?<=(?:\[|\d,) ?-?\d+\.\d{3})\d{6,}(?=[, \]])/g, "…");
  return markup`<code>${short}</code>`;
}
