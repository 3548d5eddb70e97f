import type { Specimens } from "../shared/specimens.js";
import { admission } from "./admission.js";
import { execution } from "./execution.js";
import { founding } from "./founding.js";
import { type Shape, Sound } from "./mutate.js";
import { variants } from "./variants.js";

export const specimens: Specimens<Shape> = {
  reference: { name: "built-in", create: () => new Sound(), timeoutMs: 120_000 },
  mutants: [...founding, ...admission, ...execution],
  variants,
};
