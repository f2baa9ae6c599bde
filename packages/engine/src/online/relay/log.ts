import type { PlayerFrame } from '../../simulation/input.ts';
import { holdingOf, type QueuedInput } from '../input-queue.ts';

/** A page is closed once it has this much text. A joiner needs only the last page or two before it can play. */
const PAGE_BYTES = 16 * 1024;
const LOOSE_ENTRIES = 32;

interface Page {
  readonly afterTick: number;
  readonly holdingJson: string;
  /** The entries' JSON. They are joined into one string from time to time, which takes less than half the memory. */
  entries: string[];
  bytes: number;
}

/** A match's confirmed input. It holds only the ticks on which somebody's input changed, as text that is ready to send. */
export interface Log {
  /** The last confirmed tick. */
  tick: number;
  bytes: number;
  /** What each seat is holding at that tick. */
  readonly holding: PlayerFrame[];
  readonly pages: Page[];
}

export function createLog(seats: number): Log {
  const log: Log = { tick: 0, bytes: 0, holding: Array(seats).fill({}), pages: [] };
  openPage(log);
  return log;
}

function openPage(log: Log): void {
  log.pages.push({ afterTick: log.tick, holdingJson: JSON.stringify(log.holding), entries: [], bytes: 0 });
}

/** Adds one seat's input for the tick that is being confirmed, and gives its JSON. */
export function append(log: Log, seat: number, { serial, frame }: QueuedInput): string {
  const json = JSON.stringify([log.tick, seat, serial, frame]);
  const page = log.pages[log.pages.length - 1];
  page.entries.push(json);
  page.bytes += json.length;
  log.bytes += json.length;
  log.holding[seat] = holdingOf(frame);
  return json;
}

/** Packs the open page, and closes it if it is full. Call it between ticks. */
export function tidyLog(log: Log): void {
  const page = log.pages[log.pages.length - 1];
  const isFull = page.bytes >= PAGE_BYTES;
  if (isFull || page.entries.length > LOOSE_ENTRIES) page.entries = [page.entries.join()];
  if (isFull) openPage(log);
}

/** The indexes of the pages that hold the ticks after `tick`. The last page is always among them. */
export const pagesAfter = ({ pages }: Log, tick: number): number[] =>
  [...pages.keys()].filter((index) => (pages[index + 1]?.afterTick ?? Infinity) > tick);

/** The JSON of a `LogPage`. */
export function pageJson(log: Log, index: number): string {
  const { afterTick, holdingJson, entries } = log.pages[index];
  const throughTick = log.pages[index + 1]?.afterTick ?? log.tick;
  return `{"type":"page","afterTick":${afterTick},"throughTick":${throughTick},"holding":${holdingJson},"entries":[${entries.join()}]}`;
}
