// From the chunks of one chat-completions reply to the AI SDK's stream parts.
import type { Json } from "./request.js";

const REASONS = ["stop", "length", "tool-calls", "content-filter"];

export interface Call {
  id: string;
  name: string;
  input: string;
}

export class Reply {
  /** By the server's index, or by id where it sends none. */
  readonly calls = new Map<unknown, Call>();
  version = "v4";
  open: string | undefined;
  rawFinish: string | undefined;
  usage: Json;
  #announced = false;

  *read(chunk: Json): Generator<Json> {
    if (chunk.error) throw new Error(chunk.error.message);
    if (!this.#announced && chunk.id !== "") {
      yield { type: "response-metadata", id: chunk.id, modelId: chunk.model };
      this.#announced = true;
    }
    this.usage = chunk.usage ?? this.usage;
    const [choice] = chunk.choices;
    this.rawFinish = choice?.finish_reason ?? this.rawFinish;
    const { reasoning_content, content, tool_calls } = choice?.delta ?? choice?.message ?? {};
    if (reasoning_content) yield* this.delta("reasoning", reasoning_content);
    if (content) yield* this.delta("text", content);
    for (const piece of tool_calls ?? []) yield* this.callPiece(piece);
  }

  *delta(kind: string, delta: string): Generator<Json> {
    if (this.open !== kind) {
      yield* this.closeBlock();
      this.open = kind;
      yield { type: `${kind}-start`, id: kind };
    }
    yield { type: `${kind}-delta`, id: kind, delta };
  }

  *closeBlock(): Generator<Json> {
    if (this.open) yield { type: `${this.open}-end`, id: this.open };
  }

  *callPiece({ index, id, function: { name, arguments: delta } }: Json): Generator<Json> {
    const known = this.calls.get(index ?? id);
    const call = known ?? { id, name, input: "" };
    this.calls.set(index ?? id, call);
    if (!known) yield { type: "tool-input-start", id, toolName: name };
    call.input += delta ?? "";
    if (delta) yield { type: "tool-input-delta", id: call.id, delta };
  }

  *giveCall({ id, name, input }: Call): Generator<Json> {
    yield { type: "tool-input-end", id };
    yield { type: "tool-call", toolCallId: id, toolName: name, input };
  }

  /** Calls are given only now, since arguments that parse may still go on. */
  *end(): Generator<Json> {
    const unified = this.finish();
    yield* this.closeBlock();
    for (const call of this.calls.values()) yield* this.giveCall(call);
    const finishReason = this.version === "v2" ? unified : { unified, raw: this.rawFinish };
    yield { type: "finish", finishReason, usage: this.counts() };
  }

  finish(): string {
    if (!this.rawFinish) throw new Error("The reply ended without a finish reason");
    return REASONS.find((reason) => reason.replace("-", "_") === this.rawFinish) ?? "other";
  }

  counts(): Json {
    const { prompt_tokens: input, completion_tokens: output, ...more } = this.usage ?? {};
    const cacheRead = more.prompt_tokens_details?.cached_tokens;
    const reasoning = more.completion_tokens_details?.reasoning_tokens;
    if (this.version !== "v2") {
      return {
        inputTokens: { total: input, cacheRead },
        outputTokens: { total: output, reasoning },
      };
    }
    const details = { cachedInputTokens: cacheRead, reasoningTokens: reasoning };
    return { inputTokens: input, outputTokens: output, totalTokens: more.total_tokens, ...details };
  }
}
