import { defineContract, rule } from "@portproof/kit";
import { z } from "zod";

export class Counter {
  #total = 0;

  async add(amount) {
    if (amount < 0) throw Object.assign(new Error("negative"), { code: "invalid_input" });
    this.#total += amount;
    return this.#total;
  }
}

/** A contract with one rule, `T-01`, of these cases. */
export const contractOf = (cases, more = {}) =>
  defineContract({
    id: "trial",
    title: "A trial",
    rules: [rule({ id: "T-01", title: "it holds", mistake: "A slip.", cases })],
    ...more,
  });

export const counterContract = defineContract({
  id: "counter",
  title: "Counters",
  methods: ["add"],
  capabilities: z.object({ strict: z.boolean().default(false) }),
  rules: [
    rule({
      id: "CNT-01",
      title: "adds add up",
      mistake: "The total is replaced.",
      cases: {
        async once(t) {
          t.equal(await (await t.create()).add(2), 2, "One add is its own total");
        },
        async twice(t) {
          const counter = await t.create();
          await counter.add(2);
          t.equal(await counter.add(3), 5, "Two adds are summed");
        },
      },
    }),
    rule({
      id: "CNT-02",
      title: "a negative amount is refused",
      mistake: "Nothing is validated.",
      needs: ["strict"],
      since: 2,
      tags: ["race"],
      cases: {
        async negative(t) {
          const counter = await t.create();
          await t.rejects(() => counter.add(-1), "invalid_input", "It is refused");
        },
      },
    }),
  ],
});
