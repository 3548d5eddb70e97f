import assert from "node:assert/strict";
import fc from "fast-check";
import { ProtocolViolation } from "../../packages/kit/src/wire/limits.js";
import { MessageReader } from "../../packages/kit/src/wire/reader.js";
import { decode, encode } from "../../packages/kit/src/wire/values.js";

const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("\n", "\r\n", "\u2028", "\ud800", "\0", "\ufeff", "NaN", "AA=="),
);
const key = fc.oneof(
  text,
  fc.constantFrom("$bytes", "$number", "$object", "$remote", "__proto__", "id", "methods"),
);

function nested(...leaves: fc.Arbitrary<unknown>[]): fc.Arbitrary<unknown> {
  return fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.constant(null), fc.boolean(), fc.integer(), text, ...leaves),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.array(fc.tuple(key, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
    ),
  })).value;
}

const json = nested();
// JSON has no negative zero, and no suite tells it from zero.
const value = nested(
  fc.double().map((number) => number + 0),
  fc.uint8Array(),
);
const id = fc.oneof(fc.integer(), text);
const message = fc
  .oneof(
    fc.record({ id, method: text, params: json }),
    fc.record({ id, result: json }),
    fc.record({ id, error: fc.record({ code: fc.integer(), message: text, data: json }) }),
  )
  .map((fields) => JSON.stringify({ jsonrpc: "2.0", ...fields }));
const messages = fc.array(message, { minLength: 1, maxLength: 4 });
const cuts = fc.array(fc.nat());

function streamOf(lines: string[], end = "\n"): Buffer {
  return Buffer.from(lines.map((line) => line + end).join(""));
}

function parsed(lines: string[]): unknown[] {
  return lines.map((line) => JSON.parse(line));
}

function readAll(
  bytes: Buffer,
  at: number[],
  limit?: number,
): { read: unknown[]; refusal?: string } {
  const reader = new MessageReader(limit);
  const ends = [...at.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  const read: unknown[] = [];
  try {
    for (const [index, end] of ends.entries()) {
      for (const one of reader.read(bytes.subarray(ends[index - 1] ?? 0, end))) read.push(one);
      assert.ok(reader.unfinishedBytes <= (limit ?? bytes.length));
    }
    return { read };
  } catch (error) {
    if (!(error instanceof ProtocolViolation)) throw error;
    return { read, refusal: error.message };
  }
}

export const properties = {
  "messages arrive whole, wherever the stream is cut": fc.property(
    messages,
    cuts,
    fc.constantFrom("\n", "\r\n", "\n\n", " \r\n\r\n"),
    fc.constantFrom("", "\ufeff"),
    (lines, at, end, mark) => {
      const bytes = Buffer.concat([Buffer.from(mark), streamOf(lines, end)]);
      assert.deepEqual(readAll(bytes, at), { read: parsed(lines) });
    },
  ),
  "a damaged stream is read or refused, the same way however it is cut": fc.property(
    messages,
    fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 }),
    cuts,
    (lines, damage, at) => {
      const bytes = streamOf(lines);
      for (const [where, byte] of damage) bytes[where % bytes.length] = byte;
      assert.deepEqual(readAll(bytes, at), readAll(bytes, []));
    },
  ),
  "garbage is refused harmlessly, after the messages before it": fc.property(
    messages,
    fc.oneof(
      fc.uint8Array().map(Buffer.from),
      json.map((one) => Buffer.from(JSON.stringify(one))),
    ),
    cuts,
    (lines, garbage, at) => {
      fc.pre(garbage.toString().trim() !== "");
      const bytes = Buffer.concat([streamOf(lines), garbage, streamOf(["", ...lines])]);
      const { read, refusal = "" } = readAll(bytes, at);
      assert.deepEqual(read, parsed(lines));
      assert.match(refusal, /^wrote a line that is not \P{Cc}+$/u);
    },
  ),
  "the limit is exact, and holds before the line ends": fc.property(message, cuts, (line, at) => {
    const size = Buffer.byteLength(line);
    assert.deepEqual(readAll(streamOf([line, line]), at, size), { read: parsed([line, line]) });
    assert.match(readAll(Buffer.from(line), at, size - 1).refusal ?? "", /over the limit/);
  }),
  "a value comes back whole, also one that looks like a tag": fc.property(value, (sent) => {
    const line = JSON.stringify(encode(sent, { loneSurrogates: true }));
    assert.deepEqual(
      decode(JSON.parse(line), () => assert.fail("nothing was shared")),
      sent,
    );
  }),
  "any JSON is decoded, or refused as a violation": fc.property(json, (sent) => {
    try {
      assert.notEqual(
        decode(sent, () => ({})),
        undefined,
      );
    } catch (error) {
      if (!(error instanceof ProtocolViolation)) throw error;
    }
  }),
} as Record<string, fc.IProperty<unknown>>;
