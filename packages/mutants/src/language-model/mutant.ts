import type { languageModelContract } from "@portproof/contracts";
import type { Mutant } from "@portproof/kit";
import type { ShapeOf } from "../shared/specimens.js";
import { ChatModel, EVERYTHING } from "./model.js";
import type { Reply } from "./reply.js";
import type { Json } from "./request.js";

export type Shape = ShapeOf<typeof languageModelContract>;

/** The steps to replace. `sound` has the original ones, and `model` is the mutant itself. */
type Change<T> = (sound: T, model: T) => Partial<T>;

export function changed<T extends object>(target: T, change: Change<T>): T {
  const sound = new Proxy(target, {
    get: (_, key) => Reflect.get(Object.getPrototypeOf(target), key).bind(target),
  });
  return Object.assign(target, change(sound, target));
}

export function mutant(
  breaks: string,
  name: string,
  mistake: string,
  change: Change<ChatModel>,
): Mutant<Shape> {
  const capabilities = { ...EVERYTHING, strict: true };
  return {
    breaks,
    name,
    mistake,
    fixture: { capabilities, create: (context) => changed(new ChatModel(context), change) },
  };
}

/** Edits the body of each request. */
export function sending(edit: (body: Json, options: Json) => unknown): Change<ChatModel> {
  return (sound) => ({
    body(options, stream, warn) {
      const body = sound.body(options, stream, warn);
      edit(body, options);
      return body;
    },
  });
}

export function reading(change: Change<Reply>): Change<ChatModel> {
  return (sound) => ({ newReply: () => changed(sound.newReply(), change) });
}
