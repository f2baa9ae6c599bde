import type { AnyTypes, Click, Command, Game, InputFrame, Point, Types } from '@skitter/engine';
import type { App } from '../app/app.ts';

/** The way into the next input frame. */
export interface Controls<T extends Types = AnyTypes> {
  /** The mouse or the latest finger, in CSS pixels inside the field; null while it is off the field. */
  pointer: Point | null;
  /** The browser's index of the gamepad that each player is using, if any. */
  readonly pads: (number | undefined)[];
  /** Online, the player whom every device here serves. The online client sets it. */
  onlinePlayer?: number;
  /** Taps an action. */
  press(action: T['action']): void;
  /** Holds or lets go of an action. It stays held while any source holds it. */
  hold(action: T['action'], isDown: boolean, source?: unknown): void;
  /** Sets one source's share of an axis. */
  tilt(axis: T['axis'], value: number, source?: unknown): void;
  send(command: Command<T>): void;
  /** Clicks at a point of the world. */
  click(click: Point & Partial<Click>): void;
  /** The same calls for one of the `localPlayers`, counted from 0. Without it, they are the first player's. */
  player(index: number): Controls<T>;
}

/** The side of the controls that devices and the clock use. */
export interface Collector extends Controls {
  /** Whether an action or axis is bound to a key, button or stick. */
  binds(code: string): boolean;
  /** Reports the value of a key, button or stick, and says whether anything is bound to it. */
  signal(code: string, value: number, source?: unknown): boolean;
  /** The player whose part of a split keyboard has a key. */
  ownerOf?(code: string): number | undefined;
  releaseAll(): void;
  /** Forgets the presses and clicks that no tick has taken. */
  drop(): void;
  /** The frame for one tick. Each press, click and command is in exactly one. `isMerged` makes every device one player's. */
  take(toWorld: (point: Point) => Point, isMerged?: boolean): InputFrame;
  /** Starts the devices that load on demand. */
  start?(app: App): Promise<unknown>;
}

/** Stands in place of bindings, and makes the controls itself, as `localPlayers` does. */
export type ControlsFactory<T extends Types = AnyTypes> = (game: Game<T>) => Collector;

/** What one player has done, and is doing. */
interface InputState {
  /** For each action or axis, the value from each source that is not at rest. */
  readonly sources: Record<string, Map<unknown, number>>;
  /** The presses, releases, clicks and commands since the last tick. */
  queued: Record<string, unknown[]>;
  /** The ticks since anything but the pointer changed. */
  quietTicks: number;
}

function enqueue(state: InputState, list: keyof InputFrame, item: unknown): void {
  state.quietTicks = 0;
  state.queued[list] = [...(state.queued[list] ?? []), item];
}

/** Sets one source's value for an action or axis. An action is pressed by its first source, and released by its last. */
function setSource(state: InputState, game: Game, name: string, value: number, source: unknown): void {
  state.quietTicks = 0;
  state.sources[name] ??= new Map();
  const values = state.sources[name];
  const wasDown = values.size > 0;
  if (value) values.set(source, value);
  else values.delete(source);
  if (!game.axes.includes(name) && wasDown !== values.size > 0) enqueue(state, value ? 'pressed' : 'released', name);
}

/** Empties the queues into a frame. */
function nextFrame(state: InputState, { actions, axes }: Game, pointer: Point | null): InputFrame {
  const { sources } = state;
  const frame: { -readonly [Part in keyof InputFrame]: InputFrame[Part] } = state.queued;
  state.queued = {};
  // A tap between two ticks counts as held for one.
  const held = actions.filter((action) => sources[action]?.size || frame.pressed?.includes(action));
  if (held.length) frame.held = held;
  for (const axis of axes) {
    for (const value of sources[axis]?.values() ?? [])
      frame.axes = { ...frame.axes, [axis]: value + (frame.axes?.[axis] ?? 0) };
  }
  if (pointer) frame.pointer = pointer;
  return frame;
}

/** Makes the controls that turn calls into one input frame for each tick. `applyBindings` adds the devices. */
export function createControls(game: Game): Collector {
  const state: InputState = { sources: {}, queued: {}, quietTicks: 0 };
  const set = (name: string, value: number | boolean, source?: unknown): void =>
    setSource(state, game, name, +value, source);
  let frame: InputFrame = {};

  const collector: Collector = {
    pointer: null,
    pads: [],
    hold: set,
    tilt: set,
    press(action) {
      set(action, 1, collector);
      set(action, 0, collector);
    },
    send: (command) => enqueue(state, 'commands', command),
    click: (click) => enqueue(state, 'clicks', click),
    player(index) {
      if (index && index !== collector.onlinePlayer)
        throw new RangeError(`Player ${index} needs bindings from localPlayers.`);
      return collector;
    },
    binds: () => false,
    signal: () => false,
    releaseAll() {
      for (const name in state.sources) for (const source of state.sources[name].keys()) set(name, 0, source);
    },
    drop() {
      delete state.queued.pressed;
      delete state.queued.clicks;
    },
    take(toWorld) {
      const place = collector.pointer && toWorld(collector.pointer);
      const pointer = place && { x: Math.round(place.x), y: Math.round(place.y) };
      // After a change, one frame has the presses and the next drops them. That one serves until the next change,
      // so idle input allocates nothing. Since it is frozen, the recording need not look into it again.
      const isRepeat = state.quietTicks++ > 1 && pointer?.x === frame.pointer?.x && pointer?.y === frame.pointer?.y;
      if (!isRepeat) frame = Object.freeze(nextFrame(state, game, pointer));
      return frame;
    },
  };
  return collector;
}
