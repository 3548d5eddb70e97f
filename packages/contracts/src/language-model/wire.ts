// Requests and replies in no vendor's spelling, so that a rule is written once.

// biome-ignore lint/suspicious/noExplicitAny: what a provider or a vendor sends has no type here
export type Json = any;

export type ModelReplyEvent =
  | { type: "text" | "reasoning"; text: string }
  /** The first event with an `id` opens that call. Each adds a piece to its arguments. */
  | { type: "call"; id: string; name: string; input: string }
  | { type: "error"; message: string };

/** A way in which some servers spell a reply. */
export type ServerHabit =
  | "starts-at-once"
  | "finishes-with-content"
  | "one-event"
  | "usage-event"
  | "running-usage"
  | "corrected-usage"
  | "no-usage"
  | "placeholder-first"
  | "null-fields"
  | "empty-fields"
  | "no-done"
  | "index-from-one"
  | "no-index"
  | "names-on-every-piece"
  | "repeated-finish";

export interface ModelUsage {
  /** With the cached tokens. */
  input: number;
  /** With the reasoning tokens. */
  output: number;
  cached?: number;
  reasoning?: number;
}

export interface ModelReply {
  events: readonly ModelReplyEvent[];
  /** Without one, the stream just stops. `unheard-of` is sent as it is. */
  finish?: "stop" | "length" | "tool-calls" | "content-filter" | "unheard-of";
  /** Without it, any counts will do. */
  usage?: ModelUsage;
  habit?: ServerHabit;
}

export type Setting =
  | "maxOutputTokens"
  | "temperature"
  | "topP"
  | "topK"
  | "presencePenalty"
  | "frequencyPenalty"
  | "seed"
  | "stopSequences";

export interface WireMessage {
  role: "system" | "user" | "assistant" | "tool";
  /** All of its text parts, joined. For a tool, its result. */
  text: string;
  /** `input` is parsed. */
  calls?: { id?: string; name: string; input: unknown }[];
  /** The call that a tool's message answers. */
  callId?: string;
  /** A format that has no media types leaves `mediaType` out. */
  images?: { base64: string; mediaType?: string }[];
}

export interface WireRequest {
  stream: boolean;
  messages: WireMessage[];
  /** Under the AI SDK's names. */
  settings: Partial<Record<Setting, unknown>>;
  tools: { name: string; description?: string; schema: unknown }[];
  toolChoice?: "auto" | "none" | "required" | { name: string };
}

/** How one vendor's server spells things. */
export interface ModelWire {
  /** Server-sent events, or one JSON value to a line. */
  framing: "sse" | "lines";
  /** Whether a tool call has an id. Without, results are matched to calls by their order. */
  callIds: boolean;
  /** The habits that `stream` and `whole` honour. */
  habits?: readonly ServerHabit[];
  /** Reads the parsed body of a request. */
  read(body: Json): WireRequest;
  /** The events of a streamed reply, or nothing if this server could not send that reply. */
  stream(reply: ModelReply): unknown[] | undefined;
  /** The body of a reply that is not streamed, or nothing likewise. It always has a `finish`. */
  whole(reply: ModelReply): unknown;
  /** The body of an HTTP error. */
  error(message: string): unknown;
}

export interface ToolCall {
  id: string;
  name: string;
  input: string;
}

export interface Content {
  text: string;
  reasoning: string;
  calls: ToolCall[];
}

/** The text, the reasoning and the calls of a reply, each put together from its pieces. */
export function contentOfReply({ events }: ModelReply): Content {
  const content: Content = { text: "", reasoning: "", calls: [] };
  for (const event of events) {
    if (event.type === "call") {
      const opened = content.calls.find(({ id }) => id === event.id);
      if (opened) opened.input += event.input;
      else content.calls.push({ id: event.id, name: event.name, input: event.input });
    } else if (event.type !== "error") content[event.type] += event.text;
  }
  return content;
}

/** What the built-in dialects put in every reply. */
export const RESPONSE = { id: "reply-7f3a", modelId: "served-model-2" };
export const ANY_USAGE: ModelUsage = { input: 12, output: 5 };
