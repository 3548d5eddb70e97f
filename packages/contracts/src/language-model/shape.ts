import type { Check, Fixture, Need } from "@portproof/kit";
import type { Json, ModelReply, ModelWire } from "./wire.js";

/** A language model of the AI SDK, by its shape. Pass your provider's own object. */
export interface LanguageModel {
  /** Chooses the shapes of options and results: v2 is for `ai` 5, v3 for 6 and v4 for 7. */
  readonly specificationVersion: "v2" | "v3" | "v4";
  /** The provider's name. */
  readonly provider: string;
  /** The model's name. */
  readonly modelId: string;
  /** Media type → the URLs that the server fetches itself. It may be a promise. */
  readonly supportedUrls: object;
  /** Answers in one piece. */
  doGenerate(options: never): PromiseLike<unknown>;
  /** Answers with `{ stream }`, a stream of parts. */
  doStream(options: never): PromiseLike<unknown>;
}

export type Version = LanguageModel["specificationVersion"];

export interface LanguageModelCapabilities {
  dialect: "openai-chat" | "anthropic-messages" | "custom" | "none";
  gateway: boolean;
  usageOnRequest: boolean;
  reasoning: boolean;
  images: boolean;
  strict: boolean;
}

export interface LanguageModelShape {
  adapter: LanguageModel;
  capabilities: LanguageModelCapabilities;
  supplies: {
    /** A server on loopback, which answers any path below it. */
    baseURL: string;
    /** A dummy. */
    apiKey: string;
    /** Reaches the same server's script, whatever the URL. */
    fetch: typeof fetch;
  };
  members: {
    amend?(json: Json): unknown;
    wire?: ModelWire;
    play?(reply: ModelReply, model: LanguageModel): boolean | PromiseLike<boolean>;
  };
}

export type LanguageModelFixture<A extends LanguageModel = LanguageModel> = Fixture<
  LanguageModelShape,
  A
>;

export type ModelCheck = Check<LanguageModelShape>;
export type ModelNeed = Need<LanguageModelShape>;

export const WIRE: ModelNeed = { name: "a dialect", met: ({ dialect }) => dialect !== "none" };
