import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { LogFile } from '@skitter/engine/online';

/** Opens a new file and removes its name, so that the system frees it when it is closed or the process dies. */
function openNameless(): number {
  const path = join(tmpdir(), `skitter-log-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  try {
    unlinkSync(path);
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
  return descriptor;
}

/** A disk can be full, read-only or broken, and none of that may stop the other rooms. */
function unlessRefused<V>(work: () => V): V | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Keeps a match's log in a temporary file, which is made when it is first needed. The calls are synchronous, as each moves
 * a few kilobytes to or from the system's cache, and confirmations must keep their order.
 */
export function createLogFile(): LogFile {
  let descriptor: number | undefined;
  let size = 0;
  return {
    append: (text) =>
      unlessRefused(() => {
        descriptor ??= openNameless();
        if (writeSync(descriptor, text, size) < Buffer.byteLength(text)) return undefined;
        size += Buffer.byteLength(text);
        return size;
      }),
    read: (start, end) =>
      unlessRefused(() => {
        const bytes = Buffer.allocUnsafe(end - start);
        const isWhole =
          descriptor !== undefined && readSync(descriptor, bytes, 0, bytes.length, start) === bytes.length;
        return isWhole ? bytes.toString() : undefined;
      }),
    close() {
      unlessRefused(() => descriptor !== undefined && closeSync(descriptor));
      descriptor = undefined;
    },
  };
}
