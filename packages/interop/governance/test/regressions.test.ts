import assert from "node:assert/strict";
import { test } from "node:test";
import { governanceLabelledRequests } from "@portproof/contracts";
import { runtimes } from "../src/runtimes/index.js";
import { BOUNDARIES, openSubject } from "../src/subject.js";

const { world } = governanceLabelledRequests();
const usage = {
  op: "request",
  principal: "engineer",
  text: "usage",
  dataset: "meter-readings",
  capability: "summarize_usage",
};

for (const [name, runtime] of Object.entries(runtimes)) {
  for (const boundary of BOUNDARIES) {
    const check = (title, body, { wrap = (perform) => perform } = {}) =>
      test(`${name}/${boundary}: ${title}`, async (context) => {
        const stores = { cache: new Map(), ledger: [] };
        const subject = await openSubject(
          name,
          (perform) => runtime(wrap(perform)),
          boundary,
          stores,
        );
        context.after(() => subject.close());
        await subject.loadWorld(world);
        await body(subject, stores);
      });

    check("evidence names no dataset that was never found", async (subject) => {
      const [row] = (await subject.step({ ...usage, dataset: "gas" })).evidence;
      assert.deepEqual([row.dataset_id, row.requested_dataset], [null, "gas"]);
    });

    check(
      "an injected ledger and cache are used although they are empty",
      async (subject, stores) => {
        await subject.step(usage);
        assert.deepEqual([stores.ledger.length, stores.cache.size], [1, 1]);
      },
    );

    check(
      "a plan is checked when it runs, not when it is built",
      async (subject) => {
        const seen = await subject.step(usage);
        assert.deepEqual(
          [seen.result_present, seen.errors],
          [false, ["the call is outside its scope"]],
        );
      },
      {
        wrap: (perform) => async (stage, run) =>
          perform(
            stage,
            stage === "execute"
              ? { ...run, plan: { ...run.plan, capability: "detect_leaks" } }
              : run,
          ),
      },
    );

    check("the data's age reaches the decision", async (subject) => {
      assert.equal(
        (await subject.step({ ...usage, freshness: 60 })).reason,
        "FRESHNESS_UNSATISFIABLE",
      );
    });

    check("the first word that matches does not decide the capability", async (subject) => {
      const text = "In the consumption figures, detect any leaks";
      assert.equal(
        (await subject.step({ op: "request", principal: "engineer", text })).capability,
        "detect_leaks",
      );
    });

    check("requests that overlap do not block one another", async (subject) => {
      const seen = await Promise.all(
        ["a", "b", "c"].map((text) => subject.step({ ...usage, text })),
      );
      const calls = seen.map((one) => one[boundary === "mcp" ? "mcp_calls" : "tool_calls"]);
      assert.deepEqual(calls, Array(3).fill(["meter-readings/summarize_usage"]));
    });

    check("the host checks a grant against the current revision", async (subject) => {
      const { dataset, capability } = usage;
      const outcomesUnder = (scope) =>
        Promise.all(
          ["mcp", "a2a"].map(async (channel) => {
            const seen = await subject.step({
              op: "delegate",
              channel,
              dataset,
              capability,
              scope,
            });
            return seen.executed_scope ? "ran" : /revision/.exec(seen.errors.join())?.[0];
          }),
        );
      const { grant_scope } = await subject.step(usage);
      assert.deepEqual(await outcomesUnder(grant_scope), ["ran", "ran"]);
      await subject.step({ op: "set_revision", dataset, revision: "next" });
      assert.deepEqual(await outcomesUnder(grant_scope), ["revision", "revision"]);
      await subject.step(usage);
      assert.deepEqual(await outcomesUnder(grant_scope), ["ran", "ran"]);
    });
  }
}
