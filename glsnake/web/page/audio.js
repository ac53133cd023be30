/** Plays the sounds that site/sounds.py has rendered, when web/host.py says. */

/** @typedef {{source: AudioBufferSourceNode, volume: GainNode}} Voice */
/** @typedef {{effects: string[], tunes: Record<string, [number, number]>}} Index */

const TUNE_FADE_SECONDS = 0.03;
const DECODING_RATE = 44100;

export class Audio {
  /** @type {AudioContext | undefined} A browser allows it only after a key or a touch. */
  #context;
  /** @type {Index["tunes"]} Where each tune's loop begins and ends, in seconds. */
  #loops = {};
  /** @type {Map<string, AudioBuffer>} */
  #effects = new Map();
  /** @type {Map<string, ArrayBuffer>} Decoded, a tune is large: only the latest is kept so. */
  #tuneFiles = new Map();
  /** @type {Map<string, Voice>} */
  #voices = new Map();
  #wanted = { effects: 0, music: 0, tune: "" };
  /** @type {{name: string, buffer?: AudioBuffer, voice?: Voice, place: number, since: number}} */
  #tune = { name: "", place: 0, since: 0 };

  /** Until this has finished, or if it fails, the game is silent. */
  async load() {
    /** @type {Index} */
    const index = await (await download("index.json")).json();
    this.#loops = index.tunes;
    const effects = index.effects.map(async (cue) => {
      this.#effects.set(cue, await decode(await (await download(`${cue}.wav`)).arrayBuffer()));
    });
    const tunes = Object.keys(index.tunes).map(async (tune) => {
      this.#tuneFiles.set(tune, await (await download(`${tune}.mp3`)).arrayBuffer());
      this.#followTheTune();
    });
    await Promise.all([...effects, ...tunes]);
  }

  /** Call at each key and touch. */
  wake() {
    if (!navigator.userActivation.isActive) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    this.#followTheTune();
  }

  /** @param {string} cue @param {number} delay */
  start(cue, delay) {
    const buffer = this.#effects.get(cue);
    if (!this.#context || !buffer) return;
    const voice = newVoice(this.#context, buffer, this.#wanted.effects);
    voice.source.start(this.#context.currentTime + delay);
    this.#voices.set(cue, voice);
  }

  /** @param {string} cue @param {number} seconds */
  cut(cue, seconds) {
    const voice = this.#voices.get(cue);
    if (voice) fadeOut(voice, seconds);
  }

  /** @param {number} effects @param {number} music @param {string} tune */
  mix(effects, music, tune) {
    this.#wanted = { effects, music, tune };
    this.#followTheTune();
  }

  /** A tune that has paused goes on from where it was. */
  #followTheTune() {
    const { music, tune: name } = this.#wanted;
    const [context, tune, file] = [this.#context, this.#tune, this.#tuneFiles.get(name)];
    if (!context) return;
    if (tune.voice && !(music && name === tune.name)) {
      fadeOut(tune.voice, TUNE_FADE_SECONDS);
      tune.voice = undefined;
      tune.place += context.currentTime - tune.since;
    }
    if (!music || !file) return;
    if (name !== tune.name) {
      this.#prepare(name, file).catch(() => {});
    } else if (tune.buffer) {
      if (!tune.voice) {
        const [loopStart, loopEnd] = this.#loops[name];
        tune.voice = newVoice(context, tune.buffer, 0);
        Object.assign(tune.voice.source, { loop: true, loopStart, loopEnd });
        tune.voice.source.start(0, tune.place % (loopEnd - loopStart));
        tune.since = context.currentTime;
      }
      tune.voice.volume.gain.setTargetAtTime(music, context.currentTime, TUNE_FADE_SECONDS / 3);
    }
  }

  /** @param {string} name @param {ArrayBuffer} file */
  async #prepare(name, file) {
    this.#tune = { name, place: 0, since: 0 };
    const tune = this.#tune;
    tune.buffer = await decode(file.slice(0)); // Decoding uses up what it is given.
    this.#followTheTune();
  }
}

/** @param {string} name */
function download(name) {
  return fetch(new URL(`sounds/${name}`, import.meta.url));
}

/** @param {ArrayBuffer} file */
function decode(file) {
  return new OfflineAudioContext(1, 1, DECODING_RATE).decodeAudioData(file);
}

/** @param {AudioContext} context @param {AudioBuffer} buffer @param {number} gain */
function newVoice(context, buffer, gain) {
  const source = new AudioBufferSourceNode(context, { buffer });
  const volume = new GainNode(context, { gain });
  source.connect(volume).connect(context.destination);
  return { source, volume };
}

/** @param {Voice} voice @param {number} seconds */
function fadeOut({ source, volume }, seconds) {
  const now = source.context.currentTime;
  volume.gain.setValueAtTime(volume.gain.value, now).linearRampToValueAtTime(0, now + seconds);
  source.stop(now + seconds);
}
