/**
 * How long a browser keeps what is stored: for good, for a `week` without a visit, until the browser closes (`session`),
 * or until the page does (`memory`).
 */
export type Durability = 'lasting' | 'week' | 'session' | 'memory';

function isInForeignFrame(): boolean {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/**
 * How long storage that works will last. WebKit, which is Safari and every browser on iOS, clears a site that is
 * neither persistent nor on the home screen after seven days without a visit, and another site's frame when it closes.
 */
export function browserDurability(isPersistent: boolean): Durability {
  if (!navigator.vendor?.startsWith('Apple')) return 'lasting';
  if (isInForeignFrame()) return 'session';
  return isPersistent || matchMedia('(display-mode: standalone)').matches ? 'lasting' : 'week';
}

/** Whether the browser has promised to keep this site's storage. `persist` also asks it to. */
export async function hasPersistence(method: 'persist' | 'persisted'): Promise<boolean> {
  try {
    return await navigator.storage[method]();
  } catch {
    // Insecure pages and sandboxed frames cannot ask.
    return false;
  }
}

/** Whether the player has yet to hear that a key will not last. The note of it goes when the storage is cleared. */
export function isFirstWarning(key: string): boolean {
  try {
    if (localStorage.getItem(`${key}.warned`)) return false;
    localStorage.setItem(`${key}.warned`, '1');
  } catch {
    // With no room for the note, they hear it on each visit.
  }
  return true;
}
