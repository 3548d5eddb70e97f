// The faults that packages/bridges proves on stand-ins, on subclasses of the frameworks' real classes.
import { readFileSync, realpathSync } from "node:fs";
import { FakeEmbeddings } from "@langchain/core/utils/testing";
import { VectorStore } from "@langchain/core/vectorstores";
import { MastraVector } from "@mastra/core/vector";
import { vectorStoreContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { BaseVectorStore, TextNode } from "llamaindex";
import ts from "typescript";
import { expect, test } from "vitest";
import {
  describeFrameworkFaults,
  frameworksOf,
} from "../../../bridges/test/support/vector-faults.js";

const classes = { VectorStore, FakeEmbeddings, MastraVector, BaseVectorStore, TextNode };

describeFrameworkFaults(classes);

const page = readFileSync("../../../docs/bridges.md", "utf8");
const listed = (start) =>
  [
    ...(page.split("\n").find((line) => line.startsWith(start)) ?? "")
      .slice(start.length)
      .matchAll(/`(\w+)`/g),
  ].map(([, name]) => name);

/** An abstract member exists only in the types, so the members are read from there. */
function declarations(...files) {
  return files.flatMap((file) => [
    ...ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true)
      .statements,
  ]);
}

const isCall = (member) =>
  (ts.isMethodDeclaration(member) || ts.isGetAccessor(member)) &&
  !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier);

const llamaCore = `${realpathSync("node_modules/llamaindex")}/../@llamaindex/core/vector-store/dist/index.d.ts`;

test.each([
  ["LangChain", "VectorStore", ["node_modules/@langchain/core/dist/vectorstores.d.ts"], /^$/],
  [
    "Mastra",
    "MastraVector",
    ["vector", "types"].map((name) => `node_modules/@mastra/core/dist/vector/${name}.d.ts`),
    /Params$/,
  ],
  ["LlamaIndex", "BaseVectorStore", [llamaCore], /^VectorStoreQuery$/],
])(
  "the page lists what the bridge for %s never calls or sends",
  async (framework, name, files, requests) => {
    const { Sound, fixture } = frameworksOf(classes)[framework];
    const all = declarations(...files);
    const methods = all
      .find((one) => ts.isClassDeclaration(one) && one.name.text === name)
      .members.filter(isCall)
      .map((one) => one.name.getText());
    const fields = all
      .filter((one) => ts.isInterfaceDeclaration(one) && requests.test(one.name.text))
      .flatMap((one) => one.members.map((member) => member.name.getText()));

    const [called, sent] = [new Set(), new Set()];
    class Watched extends Sound {}
    for (const method of methods.filter((one) => !one.startsWith("_"))) {
      const own =
        Object.getOwnPropertyDescriptor(Sound.prototype, method)?.value ??
        classes[name].prototype[method];
      // The framework's optional method, which the correct store lacks.
      const optional = method === "maxMarginalRelevanceSearch";
      if (typeof own !== "function" && !optional) continue;
      Watched.prototype[method] = function (...args) {
        called.add(method);
        for (const key of Object.keys(args[0] ?? {})) sent.add(key);
        return optional ? this.similaritySearch(args[0], args[1].k) : own.apply(this, args);
      };
    }
    await runContract(vectorStoreContract, {
      ...fixture(Watched),
      skip: { large: "It adds no call." },
    });

    const unused = (names, used) => [...new Set(names)].filter((one) => !used.has(one)).sort();
    expect(listed(`Never called on a \`${name}\`:`)).toEqual(unused(methods, called));
    expect(listed(`Never sent to a \`${name}\`:`)).toEqual(unused(fields, sent));
  },
  120_000,
);
