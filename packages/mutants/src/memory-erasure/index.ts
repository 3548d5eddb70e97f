import { createEraser } from "@portproof/runtime";
import type { Specimens } from "../shared/specimens.js";
import { overAWire } from "../stores/workshop.js";
import { fixture, logging, type Shape } from "./fixture.js";
import { mutants } from "./mutants.js";
import { probeMutants } from "./probe-mutants.js";

export const specimens: Specimens<Shape> = {
  reference: { ...fixture(), name: "the in-memory stores" },
  variants: [
    {
      name: "over-a-wire",
      fixture: fixture(({ episodes, profile, watermarks, accessEvents }) => ({
        episodes: overAWire(episodes),
        profile: overAWire(profile),
        watermarks: overAWire(watermarks),
        accessEvents: overAWire(accessEvents),
      })),
    },
    { name: "scrubs-its-log", fixture: logging(true) },
    {
      name: "own-eraser-and-read-only-members",
      fixture: fixture((sound, clock) => ({
        eraser: (surfaces) =>
          createEraser({
            ...sound,
            clock,
            surfaces: [{ name: "cache", erase: async () => 0 }, ...surfaces.toReversed()],
          }),
        watermarks: { get: (...args) => sound.watermarks.get(...args) },
        accessEvents: { list: (...args) => sound.accessEvents.list(...args) },
      })),
    },
  ],
  mutants: [...mutants, ...probeMutants],
};
