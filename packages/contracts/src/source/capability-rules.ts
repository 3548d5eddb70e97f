import type { SourceCapability } from "@portproof/core";
import { type Need, rule } from "@portproof/kit";
import { at, base, file, note, SCOPE, TENANT } from "./documents.js";
import { onEitherHandle } from "./handles.js";
import { declaredCalls, everyCall, isDeclared, MEMBERS, NEEDS } from "./members.js";
import type { SourceShape } from "./shape.js";
import { open, openUnmigrated } from "./subject.js";

function without(capability: SourceCapability): Need<SourceShape> {
  return { name: `no ${capability}`, met: (declared) => !declared[capability] };
}

export const honest = rule<SourceShape>({
  id: "SRC-01",
  title: "what is declared is there, and what is not declared is refused, never ignored",
  mistake: "An option that the backend cannot honour is dropped. Reject it with `unsupported`.",
  cases: {
    "declared-members": {
      mistake: "`capabilities` promises more than the source has.",
      async check(t) {
        const { handle } = await openUnmigrated(t);
        const missing = MEMBERS.filter(
          (one) => isDeclared(t, one) && typeof handle[one] !== "function",
        );
        t.equal(missing, [], "No member of a declared capability is missing");
        for (const capability of ["conditional", "drafts", "versions"] as const) {
          t.ok(
            t.capabilities.write || !t.capabilities[capability],
            `\`${capability}\` requires \`write\``,
          );
        }
      },
    },
    "read-only-has-load": {
      needs: [without("write")],
      mistake:
        "The suite cannot fill a read-only source. Give the fixture `load(source, contents)`.",
      async check(t) {
        t.ok(t.fixture.load, "The fixture of a read-only source offers `load`");
      },
    },
    "undeclared-members": {
      needs: [
        {
          name: "an undeclared member",
          met: (declared) =>
            Object.values(NEEDS)
              .flat()
              .some((capability) => !declared[capability]),
        },
      ],
      mistake: "A stub answers as if it had worked. Remove it, or reject with `unsupported`.",
      async check(t) {
        const source = await open(t, base(note("a")));
        await source.expectUnchanged(async () => {
          for (const { member, run } of everyCall(source)) {
            if (isDeclared(t, member) || !source.handle[member]) continue;
            await t.rejects(
              run,
              "unsupported",
              `${member} is not declared, so it is absent or refuses`,
            );
          }
        });
      },
    },
    "undeclared-tenants": {
      needs: [without("tenants")],
      async check(t) {
        const source = await open(t, base(note("a"), [file("a.txt")]));
        await source.expectUnchanged(async () => {
          for (const { member, takes, run } of declaredCalls(t, source, { tenant: TENANT })) {
            if (takes.includes("tenant"))
              await t.rejects(run, "unsupported", `${member} refuses a tenant`);
          }
        });
      },
    },
    "undeclared-conditions": {
      needs: ["write", without("conditional")],
      async check(t) {
        const source = await open(t);
        const ifMatch = await source.save(SCOPE, note("a"));
        const refusing = source.refuses("unsupported", "a condition");
        await refusing.save(SCOPE, note("b"), { ifAbsent: true });
        await refusing.save(SCOPE, note("a", { n: 2 }), { ifMatch });
        await refusing.delete(at("a"), { ifMatch });
      },
    },
    "undeclared-entries": {
      needs: ["write", without("bundles")],
      async check(t) {
        const source = await open(t);
        const entries = [file("a.txt")];
        await source.refuses("unsupported", "entries").save(SCOPE, note("a"), { entries });
      },
    },
  },
});

export const closing = rule<SourceShape>({
  id: "SRC-07",
  title: "`close` may be called twice, and afterwards every other call is `closed`",
  mistake: "Some members do not look at the closed flag, or pass on the driver's own error.",
  cases: {
    twice: {
      mistake:
        "The second `close` reaches a driver that refuses it. Keep the first call's promise.",
      async check(t) {
        const source = await open(t);
        await t.resolves(
          () => Promise.all([source.close(), source.close()]),
          "Two calls at once succeed",
        );
        await source.accepts("a later call").close();
      },
    },
    async "later-calls"(t) {
      const source = await open(t, base(note("a"), [file("a.txt")]));
      await source.expectView([note("a")], "The document is there");
      await source.close();
      for (const { member, run } of declaredCalls(t, source)) {
        await t.rejects(run, "closed", `${member} is refused after close`);
      }
    },
    "other-handles": {
      needs: ["reopen"],
      mistake: "`close` ends a connection that the caller passed in, or empties shared data.",
      async check(t) {
        const source = await open(t, base(note("a")));
        await source.close();
        const read = async (): Promise<unknown> => (await source.reopen()).list(SCOPE);
        t.equal(
          await t.resolves(read, "The next handle works"),
          [note("a")],
          "The next handle finds the data",
        );
      },
    },
  },
});

export const migrating = rule<SourceShape>({
  id: "SRC-32",
  title: "`migrate` applies each migration once, and says which",
  mistake: "What was applied is remembered by the object, not recorded in the store under a lock.",
  needs: ["migrations"],
  cases: {
    "empty-store": {
      mistake:
        "`migrate` reports nothing, or the fixture migrates although `context.migrated` is false.",
      async check(t) {
        const ids = await (await openUnmigrated(t)).migrate();
        const named =
          Array.isArray(ids) && ids.length > 0 && ids.every((id) => typeof id === "string");
        t.ok(named, "The first call names what it applied", {
          expected: "one or more ids",
          actual: ids,
        });
      },
    },
    async "second-call"(t) {
      const source = await open(t, base(note("a")));
      t.equal(
        await source.accepts("a second call").migrate(),
        [],
        "A second migrate applies nothing",
      );
      await source.expectView([note("a")], "migrate keeps the data");
    },
    "through-reopen": {
      needs: ["reopen"],
      async check(t) {
        const first = await openUnmigrated(t);
        await first.migrate();
        if (t.capabilities.write) await first.save(SCOPE, note("a"));
        const second = await first.reopen();
        t.equal(
          await second.accepts("a call on another handle").migrate(),
          [],
          "A second migrate applies nothing",
        );
        await second.expectView(t.capabilities.write ? [note("a")] : [], "migrate keeps the data");
      },
    },
    ...onEitherHandle({
      "concurrent-calls": {
        tags: ["race"],
        async check(t, other) {
          const all = await (await openUnmigrated(t)).migrate();
          const first = await openUnmigrated(t);
          const second = await other(first);
          const both = await t.resolves(
            () => Promise.all([first.migrate(), second.migrate()]),
            "Both calls succeed",
          );
          t.equal(both.flat().sort(), all.toSorted(), "Between them they apply each id once");
        },
      },
    }),
  },
});
