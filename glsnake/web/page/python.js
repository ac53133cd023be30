/** Downloads Python and the game, and starts them. site/pack.py says what is in the pack. */

import { element } from "./elements.js";

/** Pyodide only warns, and never answers, if its WebAssembly is too new for the browser. */
const LONGEST_START_MS = 60_000;

export class DownloadError extends Error {}

/** @param {string} home The folder for the game's own files. */
export async function startPython(home) {
  const plainFetch = globalThis.fetch;
  try {
    return await new Promise((resolve, reject) => {
      // Pyodide fetches its own files, and tells neither of their progress nor of a failure.
      globalThis.fetch = (address) => watchedFetch(plainFetch, address, reject);
      load(home).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = plainFetch;
  }
}

/** @param {string} home */
async function load(home) {
  const folder = new URL("pyodide/", import.meta.url).href;
  const pack = fetch(new URL("python.pack", import.meta.url)).then(unzip);
  pack.catch(() => {}); // `watchedFetch` reports it.
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${folder}pyodide.js`).catch(failedDownload);
  const emscripten = await import(`${folder}pyodide.asm.js`).catch(failedDownload);
  return loadPyodide({
    indexURL: folder,
    createPyodideModule: emscripten.default,
    env: { GLSNAKE_HOME: home, PYTHONPATH: "/python" },
    fsInit: async (files) => unpack(await pack, files),
  });
}

/** @param {unknown} cause @returns {never} */
function failedDownload(cause) {
  throw new DownloadError("a download failed", { cause });
}

/**
 * @param {typeof fetch} plainFetch
 * @param {RequestInfo | URL} address
 * @param {(error: Error) => void} giveUp
 */
function watchedFetch(plainFetch, address, giveUp) {
  const isWasm = String(address).endsWith(".wasm");
  const fetched = plainFetch(address).then((response) => {
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    countBytes(response.clone()).then(() => {
      if (isWasm) setTimeout(giveUp, LONGEST_START_MS, new Error("Python did not start"));
    }, fail);
    const headers = { "Content-Type": "application/wasm" }; // Not every host knows that.
    const isMislabelled = isWasm && response.headers.get("Content-Type") !== "application/wasm";
    return isMislabelled ? new Response(response.body, { headers }) : response;
  });
  /** @param {unknown} cause */
  const fail = (cause) => giveUp(new DownloadError("a download failed", { cause }));
  fetched.catch(fail);
  return fetched;
}

/** @param {Response} response */
async function countBytes(response) {
  const progress = element("progress", HTMLProgressElement);
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    progress.value += part.value.length;
  }
}

/** @param {Response} response */
async function unzip(response) {
  const stream = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Uint8Array} pack @param {import("pyodide").PyodideAPI["FS"]} files */
function unpack(pack, files) {
  let start = pack.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  let folder = "";
  for (const [path, length] of index) {
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== folder) files.mkdirTree(parent);
    folder = parent;
    files.writeFile(path, pack.subarray(start, start + length));
    start += length;
  }
}
