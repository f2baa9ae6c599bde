// Turns the relay's log, which holds only changes, into one input frame for each tick.
import type { Declaration } from '../../simulation/game.ts';
import { completeInput, type InputFrame, type PlayerFrame } from '../../simulation/input.ts';
import { holdingOf } from '../input-queue.ts';
import type { LogPage } from '../protocol.ts';

export interface ConfirmedInput {
  /** `frames[i]` is the input of tick `i + 1`. Pages come newest first, so a joiner's list has gaps for a while. */
  readonly frames: (InputFrame | undefined)[];
  /** How many frames there are before the first gap. */
  unbroken: number;
  /** What each seat is holding after the last frame. */
  holding: readonly PlayerFrame[];
}

export const createConfirmedInput = (seats: number): ConfirmedInput => ({
  frames: [],
  unbroken: 0,
  holding: Array(seats).fill({}),
});

/** A frame as the rules will see it, less its empty parts, so that equal input has equal JSON. Throws as a step would. */
export function compactFrame(game: Declaration, frame: PlayerFrame): PlayerFrame {
  const { pressed, held, released, axes, pointer, clicks, commands } = completeInput(game, frame);
  const tilted = Object.entries(axes).filter(([, value]) => value !== 0);
  return {
    ...(held.length > 0 && { held }),
    ...(tilted.length > 0 && { axes: Object.fromEntries(tilted) }),
    ...(pointer && { pointer }),
    ...(pressed.length > 0 && { pressed }),
    ...(released.length > 0 && { released }),
    ...(clicks.length > 0 && { clicks }),
    ...(commands.length > 0 && { commands }),
  };
}

/** No real player comes near these. They keep a stranger's input within what a replay file can hold. */
const MAX_ITEMS = 64;
const MAX_COORDINATE = 1e9;
const MAX_COMMAND_DEPTH = 16;

const isNestedDeeper = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((part) => isNestedDeeper(part, depth - 1)));

/** Every client drops the same frames, because the answer depends only on the frame and the game. */
function acceptedOrEmpty(game: Declaration, frame: PlayerFrame): PlayerFrame {
  const { pointer, clicks = [], commands } = frame;
  const numbers = [pointer ?? {}, ...clicks].flatMap((point) => Object.values<number>(point as never));
  if (numbers.some((value) => Math.abs(value) > MAX_COORDINATE) || isNestedDeeper(commands, MAX_COMMAND_DEPTH))
    return {};
  if (Object.values(frame).some((part) => Array.isArray(part) && part.length > MAX_ITEMS)) return {};
  try {
    return compactFrame(game, frame);
  } catch {
    return {};
  }
}

/** What is held is judged apart from the rest, so that it comes out the same from the head of a page as from an entry. */
function accept(game: Declaration, frame: PlayerFrame): PlayerFrame {
  const { held, axes, pointer, joined, left, ...oneOffs } = frame;
  return {
    ...acceptedOrEmpty(game, holdingOf(frame)),
    ...acceptedOrEmpty(game, oneOffs),
    ...(joined && { joined }),
    ...(left && { left }),
  };
}

/** Adds a stretch of the log. Ticks on which nothing changes share one frame. */
export function addPage(input: ConfirmedInput, game: Declaration, page: Omit<LogPage, 'type'>): void {
  const { frames } = input;
  const { afterTick, throughTick, entries } = page;
  let holding = page.holding === input.holding ? input.holding : page.holding.map((part) => accept(game, part));
  let steady: InputFrame = { players: holding };
  while (frames.length < afterTick) frames.push(undefined);
  let next = 0;
  for (let tick = afterTick + 1; tick <= throughTick; tick++) {
    if (entries[next]?.[0] !== tick) {
      frames[tick - 1] = steady;
      continue;
    }
    const players = [...holding];
    for (; entries[next]?.[0] === tick; next++) players[entries[next][1]] = accept(game, entries[next][3]);
    frames[tick - 1] = { players };
    holding = players.map(holdingOf);
    steady = { players: holding };
  }
  if (throughTick === frames.length) input.holding = holding;
  while (frames[input.unbroken]) input.unbroken++;
}
