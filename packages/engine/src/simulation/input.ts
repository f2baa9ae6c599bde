import { clamp } from '../math/range.ts';
import { expectLike, expectName, mustBe } from '../names.ts';
import type { Entity } from '../world/component.ts';
import type { Declaration } from './game.ts';
import type { AnyTypes, Command, Point, Types } from './types.ts';

/** A press of a mouse button, or a finger's touch, in world pixels. */
export interface Click extends Point {
  /** 0 for the main button or a finger, 1 for the middle, 2 for the secondary. */
  readonly button: number;
  /** How far the picture had got from the previous positions (0) to the current ones (1) at the time of the click. */
  readonly alpha: number;
}

/** A click as the rules see it. */
export interface AimedClick extends Click {
  /** The living entities whose `Radius` or `Box` was drawn under the click, topmost first. */
  readonly targets: readonly Entity[];
}

/** What one player did on one tick. A frame stands alone: what it omits is not happening. */
export interface Input<T extends Types = AnyTypes, C = AimedClick> {
  /** Actions that went down since the last tick, in order. */
  readonly pressed: readonly T['action'][];
  readonly held: readonly T['action'][];
  readonly released: readonly T['action'][];
  readonly axes: Readonly<Record<T['axis'], number>>;
  /** In world pixels; null while it is off the field. */
  readonly pointer: Point | null;
  readonly clicks: readonly C[];
  readonly commands: readonly Command<T>[];
}

/** An {@link Input} as it is given to `step`, with every part optional. */
type PartialInput<T extends Types> = Partial<Omit<Input<T, Point & Partial<Click>>, 'axes'>> & {
  readonly axes?: Partial<Input<T>['axes']>;
};

/** One player's part of an {@link InputFrame}. */
export type PlayerFrame<T extends Types = AnyTypes> = PartialInput<T> & {
  /** The player takes this seat. It does nothing if they have it already. */
  readonly joined?: boolean;
  /** The player gives up this seat. It does nothing if it is empty. */
  readonly left?: boolean;
};

/**
 * Everything that enters a simulation on one tick: the first player's input, or a list with each player's.
 *
 * @example
 * simulation.step({ pressed: ['start'] });
 * simulation.step({ players: [{ held: ['fire'] }, {}, { joined: true }] });
 */
export type InputFrame<T extends Types = AnyTypes> = PartialInput<T> & {
  readonly players?: readonly PlayerFrame<T>[];
};

/** Axes and `alpha` move in steps of one over this, so that a replay holds exactly what the rules saw. */
export const ANALOGUE_STEPS = 64;

function round(value: number, steps = 1): number {
  if (!Number.isFinite(value)) throw mustBe('Input', 'a finite number', value);
  return Math.round(value * steps) / steps + 0;
}

const roundPoint = ({ x, y }: Point): Point => ({ x: round(x), y: round(y) });

/** Throws unless `given` has only fields of `example`, with the same types. */
export function expectShape(given: object, example: object, what: string): void {
  for (const [name, value] of Object.entries(given)) {
    expectName(name, Object.keys(example), what);
    expectLike(value, example[name as never], `The ${what} "${name}"`);
  }
}

function copyActions(game: Declaration, names: readonly string[] | undefined): string[] {
  if (!names) return [];
  for (const name of names) expectName(name, game.actions, 'action');
  return [...names];
}

const completeClick = (click: Point & Partial<Click>): Click => ({
  ...roundPoint(click),
  button: round(click.button ?? 0),
  alpha: clamp(round(click.alpha ?? 1, ANALOGUE_STEPS), 0, 1),
});

function copyCommand(game: Declaration, command: Command): Command {
  const { type, ...data } = JSON.parse(JSON.stringify(command));
  expectName(type, Object.keys(game.commands), 'command');
  const example = game.commands[type];
  expectShape(data, example, `field of ${type}`);
  // No field may be left out.
  for (const name in example) expectLike(data[name], example[name], `The field of ${type} "${name}"`);
  return { type, ...data };
}

/** Checks a frame against the game, rounds it and fills in what it omits. The result shares nothing with `frame`. */
export function completeInput(game: Declaration, frame: PlayerFrame): Input<AnyTypes, Click> {
  const axes: Record<string, number> = {};
  for (const name in frame.axes) expectName(name, game.axes, 'axis');
  for (const name of game.axes) axes[name] = clamp(round(frame.axes?.[name] ?? 0, ANALOGUE_STEPS), -1, 1);
  const input = {
    pressed: copyActions(game, frame.pressed),
    held: copyActions(game, frame.held),
    released: copyActions(game, frame.released),
    axes,
    pointer: frame.pointer ? roundPoint(frame.pointer) : null,
    clicks: frame.clicks?.map(completeClick) ?? [],
    commands: frame.commands?.map((command) => copyCommand(game, command)) ?? [],
  };
  for (const part in frame) {
    if (!(part in input))
      expectName(part, [...Object.keys(input), 'joined', 'left', 'players'], 'part of an input frame');
  }
  return input;
}
