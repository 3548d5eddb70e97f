import { expect, test } from "vitest";
import { OrderedOutput } from "../src/run/ordered-output.js";

test("effects wait for every earlier turn, and those of the current one do not wait", () => {
  const turns = new OrderedOutput();
  const seen = [];
  const say = (turn, text) => turns.during(turn, () => seen.push(text));
  say(2, "c1");
  say(1, "b1");
  say(1, "b2");
  turns.end(1);
  say(0, "a1");
  expect(seen).toEqual(["a1"]);
  turns.end(0);
  expect(seen).toEqual(["a1", "b1", "b2", "c1"]);
  say(2, "c2");
  expect(seen).toEqual(["a1", "b1", "b2", "c1", "c2"]);
});
