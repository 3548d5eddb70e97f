// Starts a server on loopback, unless the environment names one.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { programsOf } from "./conda.js";
import { sql } from "./sql.js";

export type Server = "postgres" | "redis" | "mongodb";

interface Recipe {
  variable: string;
  /** From conda-forge. */
  packages: string[];
  program: string;
  prepare?(data: string): string[];
  options(port: number): string;
  /** What its log says once it takes connections. */
  ready: string;
  url(port: number): string;
}

const RECIPES: Record<Server, Recipe> = {
  postgres: {
    variable: "DATABASE_URL",
    packages: ["postgresql=18", "pgvector>=0.8"],
    program: "postgres",
    prepare: (data) => ["initdb", "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "-N"],
    options: (port) => `-D . -h 127.0.0.1 -p ${port} -F -N 300 --unix_socket_directories=`,
    ready: "ready to accept connections",
    url: (port) => `postgres://postgres@127.0.0.1:${port}/postgres`,
  },
  redis: {
    variable: "REDIS_URL",
    packages: ["redis-server"],
    program: "redis-server",
    options: (port) => `--bind 127.0.0.1 --port ${port}`,
    ready: "Ready to accept connections",
    url: (port) => `redis://127.0.0.1:${port}`,
  },
  mongodb: {
    variable: "MONGODB_URL",
    packages: ["mongodb"],
    program: "mongod",
    options: (port) => `--bind_ip 127.0.0.1 --port ${port} --nounixsocket --dbpath .`,
    ready: "Waiting for connections",
    url: (port) => `mongodb://127.0.0.1:${port}`,
  },
};

// PostgreSQL refuses to run as root.
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

async function freePort(): Promise<number> {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

export class Servers {
  readonly #urls = new Map<Server, Promise<string>>();
  #sides = 0;
  readonly #started: { child: ChildProcess; data: string }[] = [];

  /** On Postgres, `work` gets a database of its own, since old adapters know no other schema. */
  async using<T>(server: Server | undefined, work: (url: string) => Promise<T>): Promise<T> {
    if (!server) return work("");
    const url = await this.#urlOf(server);
    // One side's keys would change what a scan on the other side meets.
    if (server === "redis")
      return work(Object.assign(new URL(url), { pathname: this.#sides++ % 16 }).href);
    if (server === "mongodb") return work(url);
    const name = `portproof_${crypto.randomUUID().slice(0, 8)}`;
    const own = Object.assign(new URL(url), { pathname: name }).href;
    await sql(url, `CREATE DATABASE ${name}`);
    try {
      await sql(own, "CREATE EXTENSION vector");
      return await work(own);
    } finally {
      await sql(url, `DROP DATABASE ${name} WITH (FORCE)`);
    }
  }

  /** The URLs of these servers, each under its variable's name. */
  async variables(servers: Server[]): Promise<Record<string, string>> {
    const urls: Record<string, string> = {};
    for (const server of servers) urls[RECIPES[server].variable] = await this.#urlOf(server);
    return urls;
  }

  async stop(): Promise<void> {
    for (const { child, data } of this.#started) {
      if (child.kill("SIGINT")) await once(child, "exit");
      rmSync(data, { recursive: true, force: true });
    }
  }

  #urlOf(server: Server): Promise<string> {
    const url = this.#urls.get(server) ?? this.#start(server);
    this.#urls.set(server, url);
    return url;
  }

  async #start(server: Server): Promise<string> {
    const recipe = RECIPES[server];
    const given = process.env[recipe.variable];
    if (given) return given;
    const programs = programsOf(server, recipe.program, recipe.packages, `set ${recipe.variable}`);
    const port = await freePort();
    const data = mkdtempSync(`${tmpdir()}/portproof-${server}-`);
    if (NOBODY) chownSync(data, NOBODY.uid, NOBODY.gid);
    const place = { ...NOBODY, cwd: data, env: { LC_ALL: "C.UTF-8" } };
    const [first, ...rest] = recipe.prepare?.(data) ?? [];
    if (first) execFileSync(`${programs}/${first}`, rest, place);
    const child = spawn(`${programs}/${recipe.program}`, recipe.options(port).split(" "), place);
    this.#started.push({ child, data });
    let log = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        if (!log.includes(recipe.ready)) log += text;
      });
    }
    while (!log.includes(recipe.ready)) {
      if (child.exitCode !== null) throw new Error(`${recipe.program} did not start:\n${log}`);
      await sleep(100);
    }
    return recipe.url(port);
  }
}
