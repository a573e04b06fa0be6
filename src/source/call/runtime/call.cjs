{
  /** @param {unknown} value @returns {string} */
  const banryeText = (value) => {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(/** @type {unknown[]} */ (value), banryeText).join(", ")}]`;
    if (value === undefined || value === null) return "null";
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "object" || typeof value === "function") return JSON.stringify(`\0${{}.toString.call(value).slice(8, -1)}`);
    // Past 2^53, a number prints rounded digits that are not its value.
    return `${typeof value === "number" && Number.isInteger(value) ? BigInt(value) : value}`;
  };
  // @ts-expect-error The source before this defines it.
  const banryeResult = solution(...JSON.parse(require("fs").readFileSync(0, "utf8"))); // eslint-disable-line no-undef
  require("fs").writeSync(1, `\x1e\x03${banryeText(banryeResult)}\n`);
}
