import * as kit from "@portproof/kit";

/** Runs a printed test. `names` are its fixture and what it imports from outside kit. */
export function runPasted(source, names) {
  const scope = { ...kit, ...names, test: (_name, _options, body) => body() };
  const body = source.replace(/^import .*$/gm, "").replace(/^test\(/m, "return test(");
  return new Function(...Object.keys(scope), body)(...Object.values(scope));
}
