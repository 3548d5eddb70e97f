import { checkHistory } from "@portproof/kit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const register = {
  initial: 0,
  step(state, { op, value, from, won }) {
    if (op === "write") return { state: value };
    if (op === "read") return state === value ? { state } : undefined;
    return won === (state === from) ? { state: won ? value : state } : undefined;
  },
};
const write = (value, start, end) => ({ op: "write", value, start, end });
const read = (value, start, end) => ({ op: "read", value, start, end });
const swap = (from, value, won, start, end) => ({ op: "swap", from, value, won, start, end });

const LEGAL = {
  "no calls": [],
  "one call after another": [write(1, 1, 2), read(1, 3, 4)],
  "a read inside a write sees the old value": [write(1, 1, 4), read(0, 2, 3)],
  "a read inside a write sees the new value": [write(1, 1, 4), read(1, 2, 3)],
  "the write that started first takes effect last": [write(1, 1, 4), write(2, 2, 3), read(1, 5, 6)],
  "calls that share a place overlap": [write(1, 1, 2), read(0, 2, 3)],
  "one of two swaps wins": [swap(0, 1, false, 1, 4), swap(0, 2, true, 2, 3), read(2, 5, 6)],
  "calls listed out of order": [read(1, 3, 4), write(1, 1, 2)],
};

const ILLEGAL = {
  "a value that nobody wrote": [write(1, 1, 4), read(2, 2, 3)],
  "a stale read": [write(1, 1, 2), read(0, 3, 4)],
  "a read from the future": [read(1, 1, 2), write(1, 3, 4)],
  "the new value and then the old": [write(1, 1, 6), read(1, 2, 3), read(0, 4, 5)],
  "both swaps win": [swap(0, 1, true, 1, 4), swap(0, 2, true, 2, 3)],
  "neither swap wins": [swap(0, 1, false, 1, 4), swap(0, 2, false, 2, 3)],
  "the loser's value stands": [swap(0, 1, false, 1, 4), swap(0, 2, true, 2, 3), read(1, 5, 6)],
  "readers disagree on the order": [write(1, 1, 3), write(2, 2, 4), read(1, 5, 6), read(2, 7, 8)],
};

function* orders(items) {
  if (items.length === 0) yield [];
  for (const [at, item] of items.entries()) {
    for (const rest of orders(items.toSpliced(at, 1))) yield [item, ...rest];
  }
}

function explains(order) {
  const inTime = order.every((one, at) => order.slice(at).every(({ end }) => end >= one.start));
  const last = order.reduce((now, one) => now && register.step(now.state, one), { state: 0 });
  return inTime && Boolean(last);
}

describe("checkHistory", () => {
  test.each(Object.entries(LEGAL))("finds an order for: %s", (_, history) => {
    const { verdict, order } = checkHistory(register, history);
    expect(verdict).toBe("legal");
    expect(new Set(order)).toEqual(new Set(history));
    expect(explains(order)).toBe(true);
  });

  test.each(Object.entries(ILLEGAL))("finds none for: %s", (_, history) => {
    expect(checkHistory(register, history)).toEqual({ verdict: "illegal" });
  });

  test("agrees with trying every order", () => {
    const value = fc.nat(2);
    const entry = fc
      .tuple(
        fc.constantFrom("write", "read", "swap"),
        value,
        value,
        fc.boolean(),
        fc.nat(6),
        fc.nat(4),
      )
      .map(([op, from, value, won, start, span]) => ({
        op,
        from,
        value,
        won,
        start,
        end: start + span,
      }));
    const agrees = (history) =>
      checkHistory(register, history).verdict ===
      ([...orders(history)].some(explains) ? "legal" : "illegal");
    fc.assert(fc.property(fc.array(entry, { maxLength: 5 }), agrees), { seed: 1, numRuns: 500 });
  });

  test("says unknown when it gives up, on a legal history too", () => {
    const writes = [1, 2, 3, 4, 5, 6, 7, 8].map((value) => write(value, 1, 2));
    for (const [seen, verdict] of [
      [1, "legal"],
      [9, "illegal"],
    ]) {
      const history = [...writes, read(seen, 3, 4)];
      expect(checkHistory(register, history, { maxSteps: 20 }).verdict).toBe("unknown");
      expect(checkHistory(register, history).verdict).toBe(verdict);
    }
  });

  test("refuses a call that ends before it starts, or never", () => {
    expect(() => checkHistory(register, [write(1, 2, 1)])).toThrow("from 2 to 1");
    expect(() => checkHistory(register, [write(1, 2)])).toThrow(RangeError);
  });
});
