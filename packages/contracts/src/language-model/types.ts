export type { LanguageModel, LanguageModelCapabilities, LanguageModelFixture } from "./shape.js";
export type { ModelReply, ModelReplyEvent, ModelWire, WireMessage, WireRequest } from "./wire.js";
