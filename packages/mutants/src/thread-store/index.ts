import type { threadStoreContract } from "@portproof/contracts";
import { InMemoryThreadStore } from "@portproof/in-memory";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { overAWire, workshop } from "../stores/workshop.js";
import { FREEDOMS, MISTAKES, type Store } from "./mistakes.js";

type Shape = ShapeOf<typeof threadStoreContract>;

const shop = workshop<Shape & { adapter: Store }>(() => new InMemoryThreadStore(), {
  strict: true,
});

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "InMemoryThreadStore" },
  mutants: [
    ...Object.entries(MISTAKES).map(([name, [breaks, mistake, alter]]) =>
      shop.mutant(breaks, name, mistake, alter),
    ),
    // The generated faults of a time change its text, and this port takes a Date.
    ...(await probeMutants("thread-store", shop.fixture())).filter(
      ({ breaks }) => breaks !== "PRB-03",
    ),
  ],
  variants: Object.entries({ ...FREEDOMS, "over-a-wire": overAWire }).map(([name, alter]) =>
    shop.variant(name, alter),
  ),
};
