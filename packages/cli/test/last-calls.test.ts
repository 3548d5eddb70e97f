import { closeSync, fstatSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { CallWriter, openCallFile, readCalls } from "../src/run/last-calls.js";

function open() {
  const descriptor = openCallFile();
  onTestFinished(() => closeSync(descriptor));
  return { descriptor, writer: new CallWriter(descriptor) };
}

test("after every call the last eight are read, also where the file starts over", () => {
  const { descriptor, writer } = open();
  const calls = [];
  for (let at = 0; at < 600; at++) {
    calls.push(`save(${at}, '${"é".repeat((at * 37) % 900)}')`);
    writer.add(calls[at]);
    expect(readCalls(descriptor)).toEqual(calls.slice(-8));
  }
  expect(fstatSync(descriptor).size).toBeLessThan(Buffer.byteLength(calls.join("")) / 3);
});

test("an earlier case's calls are not read, and a line break or NUL does not split a call", () => {
  const { descriptor, writer } = open();
  writer.add("a long call of an earlier case");
  writer.clear();
  expect(readCalls(descriptor)).toEqual([]);
  writer.add("a\nb\0c");
  expect(readCalls(descriptor)).toEqual(["a b c"]);
});
