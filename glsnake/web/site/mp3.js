/** Replaces each file of raw samples, named on the command line after their rate, with an MP3. */

import { readFileSync, writeFileSync } from "node:fs";
import { createMp3Encoder } from "wasm-media-encoders";

const [rate, ...files] = process.argv.slice(2);
const encoder = await createMp3Encoder();
for (const file of files) {
  const samples = new Int16Array(new Uint8Array(readFileSync(file)).buffer);
  encoder.configure({ channels: 1, sampleRate: Number(rate), bitrate: 32 });
  // The encoder uses its buffer again, hence the copy.
  const most = Buffer.from(encoder.encode([Float32Array.from(samples, (each) => each / 32768)]));
  writeFileSync(file, Buffer.concat([most, encoder.finalize()]));
}
