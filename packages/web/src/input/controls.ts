import type { AnyTypes, Click, Command, Game, InputFrame, Point, Types } from '@skitter/engine';
import type { InputCode } from './codes.ts';

/** The keys, buttons and sticks behind each action and axis. */
export type Bindings<T extends Types = AnyTypes> = {
  readonly [Name in T['action'] | T['axis']]?: readonly InputCode[];
};

/** The way into the next input frame. */
export interface Controls<T extends Types = AnyTypes> {
  /** The mouse or the latest finger, in CSS pixels inside the field; null while it is off the field. */
  pointer: Point | null;
  /** Taps an action. */
  press(action: T['action']): void;
  /** Holds or lets go of an action. It stays held while any source holds it. */
  hold(action: T['action'], isDown: boolean, source?: unknown): void;
  /** Sets one source's share of an axis. */
  tilt(axis: T['axis'], value: number, source?: unknown): void;
  send(command: Command<T>): void;
  /** Clicks at a point of the world. */
  click(click: Point & Partial<Click>): void;
}

/** What devices and the clock also use. */
export interface Collector extends Controls {
  /** Reports a device's key, button or stick by name, and says whether anything is bound to it. */
  signal(code: string, value: number, source?: unknown): boolean;
  releaseAll(): void;
  /** Forgets the presses and clicks that no tick has taken. */
  drop(): void;
  /** The frame for one tick. Each press, click and command is in exactly one. */
  take(toWorld: (point: Point) => Point): InputFrame;
}

export function createControls({ actions, axes }: Game, bindings: Bindings): Collector {
  for (const name in bindings) {
    if (![...actions, ...axes].includes(name)) throw new Error(`"${name}" has a binding but is not an action or axis.`);
  }
  /** For each action or axis, the value from each source that is not at rest. */
  const sources: Record<string, Map<unknown, number>> = {};
  let queued: Record<string, unknown[]> = {};
  /** The last frame. It serves again from the third tick after a change: the first has the presses, and the second drops them. */
  let frame: { -readonly [K in keyof InputFrame]: InputFrame[K] } = {};
  let quietTicks = 0;

  const queue = (list: keyof InputFrame, item: unknown): void => {
    quietTicks = 0;
    queued[list] = [...(queued[list] ?? []), item];
  };
  const set = (name: string, value: number | boolean, source?: unknown): void => {
    quietTicks = 0;
    sources[name] ??= new Map();
    const values = sources[name];
    const before = values.size;
    if (value) values.set(source, +value);
    else values.delete(source);
    if (!axes.includes(name) && !before !== !values.size) queue(value ? 'pressed' : 'released', name);
  };

  const collector: Collector = {
    pointer: null,
    hold: set,
    tilt: set,
    press(action) {
      set(action, 1, collector);
      set(action, 0, collector);
    },
    send: (command) => queue('commands', command),
    click: (click) => queue('clicks', click),
    signal(code, value, source = '') {
      const names = Object.keys(bindings).filter((name) => bindings[name]?.includes(code as InputCode));
      for (const name of names) set(name, value, code + source);
      return names.length > 0;
    },
    releaseAll() {
      for (const name in sources) for (const source of sources[name].keys()) set(name, 0, source);
    },
    drop() {
      delete queued.pressed;
      delete queued.clicks;
    },
    take(toWorld) {
      const place = collector.pointer && toWorld(collector.pointer);
      const pointer = place && { x: Math.round(place.x), y: Math.round(place.y) };
      if (quietTicks++ > 1 && pointer?.x === frame.pointer?.x && pointer?.y === frame.pointer?.y) return frame;
      frame = queued;
      queued = {};
      // A tap between two ticks counts as held for one.
      const held = actions.filter((action) => sources[action]?.size || frame.pressed?.includes(action));
      if (held.length) frame.held = held;
      for (const axis of axes) {
        for (const value of sources[axis]?.values() ?? [])
          frame.axes = { ...frame.axes, [axis]: value + (frame.axes?.[axis] ?? 0) };
      }
      if (pointer) frame.pointer = pointer;
      return frame;
    },
  };
  return collector;
}
