import { findNodeAtLocation, parseTree } from 'jsonc-parser';

type Entry = [name: string, frame: unknown];

/** The frames of a hash, as written. `JSON.parse` moves keys such as "10" to the front and merges equal ones. */
export function framesAsWritten(validJson: string): Entry[] {
  const root = parseTree(validJson);
  const properties = (root && findNodeAtLocation(root, ['frames'])?.children) ?? [];
  return properties.map(({ children: [key, { offset, length }] = [] }) => [
    key.value,
    JSON.parse(validJson.slice(offset, offset + length)),
  ]);
}

/**
 * Puts a hash's frames in the order that Aseprite's tags count by, which is lost if a formatter sorts the keys.
 * Aseprite's usual names, such as "bat 10.aseprite", say what that order was.
 */
export function inTagOrder(entries: Entry[]): Entry[] {
  const parts = entries.map(([name]) => /^(.* )(\d{1,9})(\.\w+)?$/.exec(name));
  const numbers = parts.map((part) => (part && part[1] === parts[0]?.[1] ? Number(part[2]) : Number.NaN));
  if (numbers.every((number) => number < entries.length) && new Set(numbers).size === entries.length) {
    const ordered: Entry[] = [];
    for (const [at, entry] of entries.entries()) ordered[numbers[at]] = entry;
    return ordered;
  }
  // Aseprite writes a frame's duration last, so this order of fields is a formatter's.
  const isSorted = entries.length > 1 && /^duration,frame,rotated,/.test(Object.keys(Object(entries[0][1])).join());
  if (isSorted) throw new Error('the frames have been sorted by name, which breaks the tags. Export the file again.');
  return entries;
}
