import type { PlayerFrame } from '../../simulation/input.ts';
import { holdingOf, type QueuedInput } from '../input-queue.ts';

/** A page is closed once it has this much text. A joiner needs only the last page or two before it can play. */
const PAGE_BYTES = 16 * 1024;
/** Entries are put away in runs of this many. */
const LOOSE_ENTRIES = 16;

/** Somewhere outside memory for one match's log. Positions count from 0, in any unit. None of its methods may throw. */
export interface LogFile {
  /** Adds text at the end, and gives the position after it. If it gives nothing, the relay keeps that text in memory. */
  append(text: string): number | undefined;
  /** The text between two such positions, or nothing if it is lost. */
  read(start: number, end: number): string | undefined;
  /** Called once, when the match is over. */
  close(): void;
}

/** A page's text is what the file has from `start` to `end`, and then `kept`. */
interface Page {
  readonly afterTick: number;
  readonly start: number;
  end: number;
  kept: string;
}

/** A match's confirmed input. It holds only the ticks on which somebody's input changed, as text that is ready to send. */
export interface Log {
  /** The last confirmed tick. */
  tick: number;
  bytes: number;
  /** What each seat is holding at that tick. */
  readonly holding: PlayerFrame[];
  readonly file?: LogFile;
  readonly pages: Page[];
  /** The size of the last page's entries, and the newest of its text. */
  pageBytes: number;
  loose: string[];
}

export function createLog(seats: number, file: LogFile | undefined): Log {
  const log: Log = { tick: 0, bytes: 0, holding: Array(seats).fill({}), file, pages: [], pageBytes: 0, loose: [] };
  openPage(log, 0);
  return log;
}

function openPage(log: Log, start: number): void {
  log.pages.push({ afterTick: log.tick, start, end: start, kept: '' });
  log.pageBytes = 0;
  log.loose.push(`"holding":${JSON.stringify(log.holding)},"entries":[`);
}

/** Adds one seat's input for the tick that is being confirmed, and gives its JSON. */
export function append(log: Log, seat: number, { serial, frame }: QueuedInput): string {
  const json = JSON.stringify([log.tick, seat, serial, frame]);
  log.loose.push(log.pageBytes > 0 ? `,${json}` : json);
  log.pageBytes += json.length;
  log.bytes += json.length;
  log.holding[seat] = holdingOf(frame);
  return json;
}

/** Puts the newest entries away, and closes their page if it is full. Call it between ticks. */
export function tidyLog(log: Log): void {
  const isFull = log.pageBytes >= PAGE_BYTES;
  if (!isFull && log.loose.length < LOOSE_ENTRIES) return;
  const page = log.pages[log.pages.length - 1];
  const text = log.loose.splice(0).join('');
  // Once part of a page is in memory, the rest must follow it there.
  const end = page.kept ? undefined : log.file?.append(text);
  if (end === undefined) page.kept += text;
  else page.end = end;
  if (isFull) openPage(log, page.end);
}

/** The indexes of the pages that hold the ticks after `tick`. The last page is always among them. */
export const pagesAfter = ({ pages }: Log, tick: number): number[] =>
  [...pages.keys()].filter((index) => (pages[index + 1]?.afterTick ?? Infinity) > tick);

/** The JSON of a `LogPage`, or nothing if the file has lost it. */
export function pageJson(log: Log, index: number): string | undefined {
  const { afterTick, start, end, kept } = log.pages[index];
  const next = log.pages[index + 1];
  const filed = end > start ? log.file?.read(start, end) : '';
  if (filed === undefined) return undefined;
  const text = filed + kept + (next ? '' : log.loose.join(''));
  return `{"type":"page","afterTick":${afterTick},"throughTick":${next?.afterTick ?? log.tick},${text}]}`;
}
