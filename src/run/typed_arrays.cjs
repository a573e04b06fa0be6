// Loaded before a program, to end it once its heap and its typed arrays together hold more than the limit.
// It looks when a large array is made, when the program prints, and at the end. typed_arrays.rs is the other end.
"use strict";

const TOO_MUCH = 86;
/** Small arrays are looked at only once they come to this many bytes, as looking is slow. */
const STEP = 1 << 20;

require("v8").setFlagsFromString("--expose-gc");
const collect = require("vm").runInNewContext("gc");

function held() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const most = Number(process.env.BANRYE_MEMORY_MB) * 2 ** 20 + held();

function look() {
  // An array's bytes are given back only by the collection after the one that finds it dead.
  for (let round = 0; round < 2; round++) {
    if (held() <= most) return;
    collect();
  }
  if (held() <= most) return;
  process.off("exit", look);
  process.exit(TOO_MUCH);
}

let unseen = 0;
/** @param {{byteLength: number}} array */
function counted(array) {
  unseen += array.byteLength;
  if (unseen >= STEP) {
    unseen = 0;
    look();
  }
  return array;
}

for (const name of Object.getOwnPropertyNames(globalThis).filter((name) => /^(\w+(\d|Clamped)Array|(Shared)?ArrayBuffer)$/.test(name))) {
  const plain = Reflect.get(globalThis, name);
  /** @type {Function} */
  const watched = new Proxy(plain, { construct: (_, values, asked) => counted(Reflect.construct(plain, values, asked === watched ? plain : asked)) });
  Reflect.set(globalThis, name, watched);
  // By this `slice` and `map` make their arrays.
  plain.prototype.constructor = watched;
}
for (const name of ["alloc", "allocUnsafe"]) {
  Reflect.set(Buffer, name, new Proxy(Reflect.get(Buffer, name), { apply: (plain, self, values) => counted(Reflect.apply(plain, self, values)) }));
}
console.log = new Proxy(console.log, {
  apply(plain, self, values) {
    look();
    return Reflect.apply(plain, self, values);
  },
});
process.on("exit", look);
