// The warm driver for JavaScript. mod.rs gives the protocol.
//
// The program runs as a function in a context of its own, with stand-ins for `process`, `console`
// and the modules that judge programs use. Anything else makes the run UNSUPPORTED. The context is
// kept while the program leaves it as it was, and is made anew for each run once it does not.
"use strict";

const fs = require("node:fs");
const readline = require("node:readline");
const { Readable, Writable } = require("node:stream");
const util = require("node:util");
const vm = require("node:vm");

const [GO, DONE, EXCHANGE] = process.platform === "win32" ? [0, 1, fs.openSync("exchange", "r+")] : [3, 4, 5];
const [CLEAN, FAILED, UNSUPPORTED] = [0, 1, 2];
const ENOUGH_RESULTS = 16 << 20;
const STDIN = new Set([0, "/dev/stdin", "./dev/stdin", "dev/stdin", "dev//stdin"]);
const STDOUT = new Set([1, "/dev/stdout", "dev//stdout"]);
/** Thrown to unwind a program that has ended. */
const ENDED = Symbol("ended");

const path = process.argv[2];
const source = fs.readFileSync(path, "utf8").replace(/^#!/, "//");
const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, { filename: path });
const words = new Set(source.match(/[\w$]+/g));
/** Whether the program could alter what the built-in objects inherit, which is not watched. */
const reachesDeep = ["prototype", "__proto__", "constructor", "getPrototypeOf", "eval", "Function", "Reflect", "globalThis", "global"].some(
  (word) => words.has(word) && (word !== "constructor" || /\.\s*constructor/.test(source)),
);

/** One run's input, output and ending. */
class Run {
  /** @param {string[]} argv @param {Buffer} input */
  constructor(argv, input) {
    this.argv = argv;
    this.input = input;
    this.offset = 0;
    /** @type {Buffer[]} */
    this.chunks = [];
    this.text = "";
    /** @type {number | undefined} */
    this.status = undefined;
    /** Whether callbacks may be waiting, and how many timers are. */
    this.waits = ["async", "Promise", "then", "queueMicrotask", "nextTick"].some((word) => words.has(word));
    this.timers = 0;
    /** @type {Readable | undefined} */
    this.stream = undefined;
  }

  /** @param {number} status @returns {never} */
  end(status) {
    this.status ??= status;
    throw ENDED;
  }

  /** @param {unknown} data */
  print(data) {
    if (this.status !== undefined) return;
    if (typeof data === "string") {
      this.text += data;
    } else if (ArrayBuffer.isView(data)) {
      this.chunks.push(Buffer.from(this.text), Buffer.from(new Uint8Array(data.buffer, data.byteOffset, data.byteLength)));
      this.text = "";
    } else {
      throw new TypeError("The chunk must be a string or a buffer");
    }
  }

  /** @param {number} most */
  take(most) {
    const part = this.input.subarray(this.offset, this.offset + most);
    this.offset += part.length;
    return Buffer.from(part);
  }

  stdin() {
    const run = this;
    this.waits = true;
    this.stream ??= Object.assign(
      new Readable({
        read() {
          const part = run.take(1 << 16);
          setImmediate(() => this.push(part.length ? part : null));
          run.timers++;
          setImmediate(() => run.timers--);
        },
      }),
      { fd: 0 },
    );
    return this.stream;
  }
}

let current = new Run([], Buffer.alloc(0));
const unsupported = () => current.end(UNSUPPORTED);

/**
 * An object that has these members, and ends the run when asked for another or changed.
 * @template {object} T @param {T} members @returns {T}
 */
function only(members) {
  return new Proxy(members, {
    get: (target, key) => (key in target || typeof key === "symbol" ? Reflect.get(target, key) : current.end(UNSUPPORTED)),
    set: unsupported,
    defineProperty: unsupported,
    deleteProperty: unsupported,
  });
}

const modules = {
  fs: only({
    /** @param {string | number} file @param {BufferEncoding | {encoding?: BufferEncoding}} [options] */
    readFileSync(file, options) {
      if (!STDIN.has(file)) current.end(UNSUPPORTED);
      const data = file === 0 ? current.take(Infinity) : Buffer.from(current.input);
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? data.toString(encoding) : data;
    },
    /** @param {number} file @param {Uint8Array} buffer @param {number | null} [position] */
    readSync(file, buffer, offset = 0, length = buffer.length - offset, position = null) {
      if (file !== 0 || position !== null || typeof offset !== "number" || offset + length > buffer.length) current.end(UNSUPPORTED);
      return current.take(length).copy(buffer, offset);
    },
    /** @param {number} file @param {string} data @param {unknown[]} rest */
    writeSync(file, data, ...rest) {
      if (file !== 1 || rest.length) current.end(UNSUPPORTED);
      current.print(data);
      return Buffer.byteLength(data);
    },
    /** @param {string | number} file @param {string} data */
    writeFileSync(file, data) {
      if (!STDOUT.has(file) || current.text || current.chunks.length) current.end(UNSUPPORTED);
      current.print(data);
    },
  }),
  readline: only({
    /** @param {{input: Readable, output?: unknown}} options */
    createInterface(options) {
      if (options.input !== current.stream) current.end(UNSUPPORTED);
      const run = current;
      const output = new Writable({ write: (chunk, _, done) => (run.print(chunk), done()) });
      return readline.createInterface({ ...options, output: options.output ? output : undefined });
    },
  }),
};

/** @param {string} name */
function load(name) {
  const key = name.replace(/^node:/, "");
  return key === "fs" || key === "readline" ? modules[key] : current.end(UNSUPPORTED);
}

const globals = {
  console: only({
    /** @param {unknown[]} parts */
    log: (...parts) => current.print(util.format(...parts) + "\n"),
    error: () => {},
  }),
  process: only({
    platform: process.platform,
    env: Object.freeze({ ...process.env }),
    get argv() {
      return current.argv;
    },
    get stdin() {
      return current.stdin();
    },
    stdout: only({ fd: 1, write: (/** @type {unknown} */ data, /** @type {unknown} */ then) => (then ? current.end(UNSUPPORTED) : current.print(data), true) }),
    stderr: only({ write: () => true }),
    exit: (code = 0) => current.end(code ? FAILED : CLEAN),
    nextTick: process.nextTick,
  }),
  Buffer: only({ alloc: Buffer.alloc, allocUnsafe: Buffer.alloc, concat: Buffer.concat, from: Buffer.from.bind(Buffer) }),
  queueMicrotask,
};

/** A context, and what it held before any run. */
class Realm {
  constructor() {
    /** @type {Record<string, unknown>} */
    this.sandbox = vm.createContext({ ...globals });
    // Node's other globals are not there, and a program that reaches for one must not just fail.
    const builtIn = (this.global = vm.runInContext("globalThis", this.sandbox));
    for (const name of words) {
      if (name in globalThis && !(name in builtIn)) {
        Object.defineProperty(this.sandbox, name, { get: unsupported, set: unsupported });
      }
    }
    /** @type {(...parts: unknown[]) => void} */
    this.main = script.runInContext(this.sandbox);
    /** @type {object[]} */
    this.watched = [...words].filter((name) => /^[A-Z]/.test(name) && !(name in globalThis && name in this.sandbox)).map((name) => builtIn[name]);
    this.watched = this.watched.filter((value) => value === Object(value));
    this.before = this.contents();
    this.names = new Set(Object.keys(this.sandbox));
  }

  contents() {
    const values = (/** @type {object} */ object) => Reflect.ownKeys(object).map((key) => Object.getOwnPropertyDescriptor(object, key)?.value);
    return [...Object.keys(globals).map((name) => this.sandbox[name]), ...this.watched.flatMap(values)];
  }

  /** Removes the globals that a run made, and says whether the context is then as it was. */
  tidy() {
    for (const name of Object.keys(this.sandbox)) {
      // The context keeps a copy of each global, which deleting it from the sandbox would leave.
      if (!this.names.has(name) && (name in globalThis || !delete this.global[name])) return false;
    }
    const after = this.contents();
    return after.length === this.before.length && after.every((value, index) => Object.is(value, this.before[index]));
  }
}

/** @param {unknown} thrown */
function fail(thrown) {
  if (thrown !== ENDED) current.status ??= FAILED;
}

let realm = new Realm();

/** @param {string[]} argv @param {Buffer} input @returns {Promise<[number, Buffer]>} */
async function run(argv, input) {
  const run = (current = new Run(argv, input));
  const module = { exports: {} };
  try {
    realm.main.call(module.exports, module.exports, Object.assign((/** @type {string} */ name) => load(name), { main: module }), module, path, "/");
  } catch (thrown) {
    fail(thrown);
  }
  // Node would leave once nothing is waiting.
  while (run.waits) {
    await new Promise(setImmediate);
    if (run.timers === 0) break;
  }
  run.status ??= CLEAN;
  run.stream?.removeAllListeners();
  if (reachesDeep || !realm.tidy()) realm = new Realm();
  return [run.status, Buffer.concat([...run.chunks, Buffer.from(run.text)])];
}

/** @param {number} length @param {number} position */
function read(length, position) {
  const bytes = Buffer.allocUnsafe(length);
  fs.readSync(EXCHANGE, bytes, 0, length, position);
  return bytes;
}

/** @param {number} first @param {number} second */
function pair(first, second) {
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeUInt32LE(second, bytes.writeUInt32LE(first));
  return bytes;
}

async function serve() {
  while (fs.writeSync(DONE, "\x01") && fs.readSync(GO, Buffer.alloc(1))) {
    const header = read(16, 0);
    let end = header.readUInt32LE(4);
    const requests = read(end, 0);
    for (let done = 1, at = 16; done <= header.readUInt32LE(8) && end <= ENOUGH_RESULTS; done++) {
      const start = at + 8 + requests.readUInt32LE(at);
      const argv = [process.argv[0], path, ...(process.argv.length > 3 ? [requests.toString("utf8", at + 8, start)] : [])];
      at = start + requests.readUInt32LE(at + 4);
      const [ending, printed] = await run(argv, requests.subarray(start, at));
      const status = ending === CLEAN && printed.length > header.readUInt32LE(12) ? FAILED : ending;
      const output = status === CLEAN ? printed : Buffer.alloc(0);
      end += fs.writevSync(EXCHANGE, [pair(status, output.length), output], end);
      fs.writeSync(EXCHANGE, pair(done, end), 0, 8, 0);
      if (status === UNSUPPORTED) break;
    }
  }
}

process.on("uncaughtException", fail);
process.on("unhandledRejection", fail);
serve().finally(() => process.exit());
