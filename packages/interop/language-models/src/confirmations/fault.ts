import type { App } from "./app.js";
import type { Reply } from "./server.js";

export interface Fault {
  /** The cases that it can make fail. */
  cases: string[];
  summary: string;
  /** It takes a reply that the vendor's own server may never send. */
  oddReply: boolean;
  /** True while an application sees it. */
  shows(app: App): Promise<unknown>;
}

const faultOf =
  (oddReply: boolean) =>
  (cases: string, summary: string, shows: Fault["shows"]): Fault => ({
    cases: cases.split(" ").map((id) => `LLM-${id}`),
    summary,
    oddReply,
    shows,
  });

export const fault = faultOf(false);
export const faultOnOddReply = faultOf(true);

export const HELLO: Reply = { deltas: [{ content: "Good " }, { content: "morning." }] };
