import { readFileSync } from "node:fs";
import { runContract } from "portproof/kit";
import { expect } from "vitest";

// Base classes that have nothing to do with the interface.
const PLUMBING = /^(Object|Serializable|EventManager|MastraBase)$/;

function methodsOf(object) {
  const prototype = Object.getPrototypeOf(object);
  if (PLUMBING.test(prototype.constructor.name)) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => typeof value === "function" && !/^(constructor$|_)/.test(name))
    .map(([name]) => name);
  return [...own, ...methodsOf(prototype)];
}

/** The page has a line with the methods, of the object that `make` hands to `spy`, that no case calls. */
export async function expectNeverCalled(page, className, contract, make, capabilities = {}) {
  const called = new Set();
  let sample = {};
  // The object's calls to itself pass the spy by.
  const spy = (object) => {
    sample = object;
    const get = (_, name) => {
      if (typeof object[name] !== "function") return object[name];
      return (...args) => called.add(name) && object[name](...args);
    };
    return new Proxy(object, { get });
  };
  const create = (context) => make(spy, context);
  await runContract(contract, { create, capabilities, skip: { large: "They add no method." } });
  const never = [...new Set(methodsOf(sample))].filter((name) => !called.has(name)).sort();
  const list = never.map((name) => `\`${name}\``).join(", ") || "none";
  const text = readFileSync(new URL(`../../../../docs/${page}.md`, import.meta.url), "utf8");
  const start = `Methods of \`${className}\` that are never called: `;
  expect(text.split("\n").find((line) => line.startsWith(start))).toBe(`${start}${list}.`);
}
