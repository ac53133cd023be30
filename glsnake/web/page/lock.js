/** Each tab has its own copy of the files, so only the one that holds this lock may store them. */

const NAME = "glsnake";
/** A tab that does not answer within this time is frozen, and saved when it was hidden. */
const PATIENCE_MS = 2000;

export class Lock {
  #channel = new BroadcastChannel(NAME);
  /** @type {(() => void) | undefined} Only while it is held. */
  #release;
  #leave;

  /** @param {(maySave: boolean) => Promise<void>} leave Is called when another tab takes over. */
  constructor(leave) {
    this.#leave = leave;
    this.#channel.onmessage = () => this.#giveUp(true);
  }

  /** Says whether it was free. It fails if the browser has no locks for this page. */
  takeIfFree() {
    return this.#take({ ifAvailable: true });
  }

  async takeOver() {
    this.#channel.postMessage("leave");
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await this.#take({ signal }).catch(() => this.#take({ steal: true }));
  }

  /** @param {LockOptions} options @returns {Promise<boolean>} */
  #take(options) {
    return new Promise((resolve, reject) => {
      let wasTaken = false;
      const held = navigator.locks.request(NAME, options, async (lock) => {
        wasTaken = lock !== null;
        resolve(wasTaken);
        if (!wasTaken) return;
        await new Promise((release) => {
          this.#release = () => release(undefined);
        });
      });
      held.catch((error) => (wasTaken ? this.#giveUp(false) : reject(error)));
    });
  }

  /** @param {boolean} maySave */
  async #giveUp(maySave) {
    const release = this.#release;
    if (!release) return;
    this.#release = undefined;
    // A tab that wakes may be asked for a lock that has been stolen meanwhile.
    const { pending } = await navigator.locks.query();
    const isWaitedFor = Boolean(pending?.some((request) => request.name === NAME));
    await this.#leave(maySave && isWaitedFor).finally(release);
  }
}
