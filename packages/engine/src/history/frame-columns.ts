import { ANALOGUE_STEPS, type InputFrame, type PlayerFrame } from '../simulation/input.ts';
import { check } from './check.ts';

/** A frame without its numbers. A run has few different ones. */
interface Pattern {
  /** What the frame holds as it stands: actions and commands, and any numbers that a column cannot take. */
  readonly fixed: PlayerFrame;
  readonly axes: readonly string[];
  readonly pointer: boolean;
  readonly clicks: number;
  /** The pattern of each player's part, in a frame for several. */
  readonly players?: readonly Pattern[];
}

/** Frames as a table of patterns and columns of whole numbers. The column `pattern` has one for each tick. */
export interface FrameColumns<Column> {
  readonly patterns: readonly Pattern[];
  readonly columns: ReadonlyMap<string, Column>;
}

const CLICK_COLUMNS = ['click x', 'click y', 'click button', 'click alpha'];

/** The column of each of a frame's numbers, in order. */
const columnsOf = ({ axes, pointer, clicks, players = [] }: Pattern): string[] => [
  ...axes.map((name) => `axis ${name}`),
  ...(pointer ? ['pointer x', 'pointer y'] : []),
  ...Array.from({ length: clicks }, () => CLICK_COLUMNS).flat(),
  ...players.flatMap((player, seat) => columnsOf(player).map((name) => `player ${seat} ${name}`)),
];

const keepsNumbers = ({ fixed, players }: Pattern): boolean => !!(fixed.clicks || players?.some(keepsNumbers));

function split({ players, ...first }: InputFrame): [Pattern, number[]] {
  const [pattern, numbers] = splitPlayer(first);
  if (!players) return [pattern, numbers];
  const parts = Array.from(players, (player) => splitPlayer(player ?? {}));
  return [{ ...pattern, players: parts.map(([part]) => part) }, numbers.concat(...parts.map(([, more]) => more))];
}

/** Rounds as a step does, so the rules cannot tell the stored frame from the given one. */
function splitPlayer({ axes = {}, pointer, clicks = [], joined, left, ...lists }: PlayerFrame): [Pattern, number[]] {
  const used = (['pressed', 'held', 'released', 'commands'] as const).filter((name) => lists[name]?.length);
  const fixed = JSON.parse(JSON.stringify(Object.fromEntries(used.map((name) => [name, lists[name]]))));
  if (joined) fixed.joined = true;
  if (left) fixed.left = true;
  // A click is nearly always where the pointer is, so it is stored from there.
  const [fromX, fromY] = pointer ? [pointer.x, pointer.y].map(Math.round) : [0, 0];
  const numbers = [
    ...Object.values(axes).map((value) => (value ?? 0) * ANALOGUE_STEPS),
    ...(pointer ? [fromX, fromY] : []),
    ...clicks.flatMap(({ x, y, button, alpha }) => [
      Math.round(x) - fromX,
      Math.round(y) - fromY,
      button ?? 0,
      (alpha ?? 1) * ANALOGUE_STEPS,
    ]),
  ].map(Math.round);
  if (numbers.every((value) => value === (value | 0))) {
    return [{ fixed, axes: Object.keys(axes), pointer: Boolean(pointer), clicks: clicks.length }, numbers];
  }
  const whole = {
    ...fixed,
    axes: { ...axes },
    pointer: pointer ? { x: pointer.x, y: pointer.y } : null,
    clicks: clicks.map(({ x, y, button, alpha }) => ({ x, y, button, alpha })),
  };
  return [{ fixed: whole, axes: [], pointer: false, clicks: 0 }, []];
}

/** Makes a frame again. `next` gives its numbers one by one. */
function join({ fixed, axes, pointer, clicks, players }: Pattern, next: () => number): InputFrame {
  const analogue = (): number => next() / ANALOGUE_STEPS;
  const frame: { -readonly [K in keyof InputFrame]: InputFrame[K] } = Object.assign({}, fixed);
  if (axes.length > 0) frame.axes = Object.fromEntries(axes.map((name) => [name, analogue()]));
  if (pointer) frame.pointer = { x: next(), y: next() };
  if (clicks > 0) {
    const { x, y } = frame.pointer ?? { x: 0, y: 0 };
    frame.clicks = Array.from({ length: clicks }, () => ({
      x: x + next(),
      y: y + next(),
      button: next(),
      alpha: analogue(),
    }));
  }
  if (players) frame.players = players.map((player) => join(player, next));
  return frame;
}

export function framesToColumns(frames: readonly InputFrame[]): FrameColumns<number[]> {
  const patterns: Pattern[] = [];
  const columns = new Map<string, number[]>();
  const column = (name: string): number[] => columns.get(name) ?? (columns.set(name, []).get(name) as number[]);
  const known = new Map<string, { readonly index: number; readonly targets: number[][] }>();
  const indices = column('pattern');
  let index = 0;
  let targets: number[][] = [];
  let numbers: number[] = [];
  for (const [at, frame] of frames.entries()) {
    if (frame !== frames[at - 1]) {
      let pattern: Pattern;
      [pattern, numbers] = split(frame);
      // JSON loses NaN and the infinities, so a pattern that keeps its numbers is never shared.
      const key = keepsNumbers(pattern) ? String(at) : JSON.stringify(pattern);
      const entry = known.get(key) ?? { index: patterns.push(pattern) - 1, targets: columnsOf(pattern).map(column) };
      known.set(key, entry);
      ({ index, targets } = entry);
    }
    indices.push(index);
    for (let i = 0; i < numbers.length; i++) targets[i].push(numbers[i]);
  }
  return { patterns, columns };
}

export function columnsToFrames({ patterns, columns }: FrameColumns<Int32Array>): InputFrame[] {
  const readers = new Map([...columns].map(([name, values]) => [name, { values, taken: 0 }]));
  const take = (name: string): number => {
    const reader = readers.get(name);
    check(reader && reader.taken < reader.values.length, 'its inputs run out early');
    return reader.values[reader.taken++];
  };
  const ticks = columns.get('pattern')?.length ?? 0;
  const frames: InputFrame[] = [];
  let pattern: Pattern | undefined;
  let names: string[] = [];
  let numbers: number[] = [];
  for (let at = 0; at < ticks; at++) {
    const [lastPattern, lastNumbers] = [pattern, numbers];
    pattern = patterns[take('pattern')];
    check(pattern, 'a tick has no input');
    if (pattern !== lastPattern) names = columnsOf(pattern);
    numbers = names.map(take);
    const isRepeat = pattern === lastPattern && numbers.every((value, i) => value === lastNumbers[i]);
    let taken = 0;
    frames.push(isRepeat ? frames[at - 1] : join(pattern, () => numbers[taken++]));
  }
  for (const { values, taken } of readers.values()) check(taken === values.length, 'it has inputs to spare');
  return frames;
}
