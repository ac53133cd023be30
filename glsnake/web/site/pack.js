/** Runs pack.py in Pyodide, since only that Python can make its own bytecode. */

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, output] = process.argv.slice(2);
// Bytecode is much smaller if it notes only lines for a traceback, and no columns.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/sources", sources);
python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
writeFileSync(output, python.globals.get("pack")("/sources").toJs());
