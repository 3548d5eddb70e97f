// node program.mjs <fault> <pid file>: a counter, whose `add(2)` meets the fault.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [fault, pidFile] = process.argv.slice(2);
const helper = spawn("sleep", ["600"], { stdio: "inherit" });
helper.unref();
appendFileSync(pidFile, `${process.pid}\n${helper.pid}\n`);

const write = (text) => process.stdout.write(text);
const send = (message) => write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const complain = () =>
  console.error(
    `first words\n${"noise\n".repeat(50)}\u001b[2Jpostgres://ada:hunter2@db last words`,
  );

const faults = {
  exits: () => process.exit(3),
  aborts: () => process.kill(process.pid, "SIGKILL"),
  hangs() {
    process.on("SIGTERM", () => {});
    appendFileSync(`${pidFile}.hanging`, "");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  },
  "no-line-end": () => {
    write("{}");
    faults.hangs();
  },
  logs: () => write("connecting to postgres://ada:hunter2@db\n"),
  binary: () => write(Buffer.from([0xff, 0xfe, 0x0a])),
  floods: () => write("x".repeat(64 * 1024 * 1024 + 1)),
  "no-result": (id) => send({ id }),
  "wrong-id": (id) => send({ id: `${id}`, result: 1 }),
  "bad-bytes": (id) => send({ id, result: { $bytes: "not base64" } }),
  "no-such-method": (id) => send({ id, error: { code: -32601, message: "what?" } }),
};
const starts = {
  "dies-at-start": faults.exits,
  "mute-at-start": () => {},
  newer: (id) => send({ id, result: { protocol: 2 } }),
  misspelt: (id) => send({ id, result: { protocol: 1, capabilites: {} } }),
};

createInterface(process.stdin).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const meet = method === "initialize" ? starts[fault] : params.args?.[0] === 2 && faults[fault];
  if (meet) {
    complain();
    return meet(id);
  }
  const methods = ["add", "append", "read", "clear"];
  const results = { initialize: { protocol: 1 }, create: { $remote: { id: "a", methods } } };
  if (params.method === "append") faults[fault]();
  send({ id, result: results[method] ?? params.args?.[0] ?? null });
});
