import type {
  ErasureSubject,
  MemoryErasureFixture,
  memoryErasureContract,
} from "@portproof/contracts";
import { type Clock, type CopySurface, type Eraser, episodeId } from "@portproof/core";
import { createEraser, type EraserOptions } from "@portproof/runtime";
import { mutantBuilder, perNamespace } from "../shared/building.js";
import type { ShapeOf } from "../shared/specimens.js";
import { altered } from "../stores/workshop.js";
import { type InMemorySubject, inMemorySubject } from "./subject.js";

export type Shape = ShapeOf<typeof memoryErasureContract>;
export type Change = (sound: InMemorySubject, clock: Clock) => Partial<ErasureSubject>;
type Part = "episodes" | "profile" | "watermarks" | "accessEvents";

export function fixture(change: Change = () => ({})): MemoryErasureFixture {
  const backendOf = perNamespace(({ clock }) => inMemorySubject(clock));
  const open: MemoryErasureFixture["create"] = (context) => {
    const sound = backendOf(context);
    return { ...sound, ...change(sound, context.clock) };
  };
  return { capabilities: { clock: "injected" }, timeoutMs: 60_000, create: open, reopen: open };
}

export const mutant = mutantBuilder<Shape>()(fixture);

export const part =
  <Name extends Part>(
    name: Name,
    change: (
      store: InMemorySubject[Name],
      sound: InMemorySubject,
    ) => Partial<InMemorySubject[Name]>,
  ): Change =>
  (sound) => ({ [name]: altered(sound[name], change(sound[name], sound)) });

export const erasing =
  (build: (options: EraserOptions, sound: InMemorySubject) => Eraser["erase"]): Change =>
  (sound, clock) => ({
    eraser: (surfaces) => ({ erase: build({ ...sound, surfaces, clock }, sound) }),
  });

export const eachSurface = (
  erase: (
    surface: CopySurface,
    ...args: Parameters<CopySurface["erase"]>
  ) => ReturnType<CopySurface["erase"]>,
): Change =>
  erasing(
    (options) =>
      createEraser({
        ...options,
        surfaces: options.surfaces?.map((one) => ({
          name: one.name,
          erase: (...args) => erase(one, ...args),
        })),
      }).erase,
  );

/** Logs each summary, as a database's write log does. The dump is that log. */
export function logging(scrubs: boolean): MemoryErasureFixture {
  const logs = new WeakMap<object, Map<string, string>>();
  const log: Change = ({ episodes: sound }) => {
    const lines = new Map<string, string>();
    const episodes = altered(sound, {
      append: (scope, episode, options) =>
        sound
          .append(scope, episode, options)
          .finally(() => lines.set(episodeId(scope, episode), episode.summary)),
      tombstone: (scope, ids) =>
        sound.tombstone(scope, ids).finally(() => scrubs && ids.map((id) => lines.delete(id))),
    });
    logs.set(episodes, lines);
    return { episodes };
  };
  return {
    ...fixture(log),
    dump: ({ episodes }) => [...(logs.get(episodes)?.values() ?? [])].join("\n"),
  };
}
