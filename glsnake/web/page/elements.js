/** The parts of index.html. */

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`index.html has no #${id}`);
  return found;
}

/** Cover the game with one of index.html's messages. @param {string} id */
export function showTrouble(id) {
  element("cover", HTMLElement).hidden = false;
  element("progress", HTMLElement).hidden = true;
  element(id, HTMLElement).hidden = false;
}
