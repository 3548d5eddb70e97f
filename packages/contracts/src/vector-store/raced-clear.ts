import { ROUNDS, removeAmidWrites } from "@portproof/probes";
import { added } from "./lab.js";
import type { VectorCase } from "./shape.js";

export const clearAfterARace: VectorCase = {
  ...added(
    ["clear"],
    "The list of ids is read and then dropped whole, with what was added in between.",
    async (lab) => {
      const subject = await lab.open();
      for (const _ of ROUNDS) {
        await removeAmidWrites(
          lab.t,
          () => subject.send(lab.rows(1)),
          () => subject.call("clear"),
        );
        await subject.settle();
        await subject.change(false, "clear");
        await subject.expectContents("clear removes what an earlier one that raced writes left");
      }
    },
  ),
  tags: ["race"],
};
