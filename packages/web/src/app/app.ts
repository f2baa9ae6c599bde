import type { AnyTypes, GameEvent, InputFrame, Point, Simulation, Start, Types, World } from '@skitter/engine';
import type { Recording } from '@skitter/engine/replay';
import type { Controls } from '../input/controls.ts';

/** What a view is given to draw. */
export interface Frame<T extends Types = AnyTypes> {
  readonly world: World<T>;
  /** How far this picture lies from `world.previous` (0) to the current positions (1). */
  readonly alpha: number;
  /** Game time. It is smooth between ticks, and stands still during a pause. */
  readonly seconds: number;
  /** Game time since the last frame. */
  readonly deltaSeconds: number;
  /** The events of every tick since the last frame. */
  readonly events: readonly GameEvent<T>[];
  /** The real time that those ticks took. */
  readonly workMs: number;
  /** True on the first frame, and after a restart, restore or seek: forget what was carried over from earlier frames. */
  readonly jumped: boolean;
}

/** A view that has started. */
export interface ViewParts<T extends Types = AnyTypes> {
  /** Names the view if it throws. */
  readonly name?: string;
  draw?(frame: Frame<T>): void;
  dispose?(): void;
}

/** Shows or sounds a world, and never writes to it. It is called once per mount, and the game waits until it has loaded. */
export type View<T extends Types = AnyTypes> = (app: App<T>) => ViewParts<T> | Promise<ViewParts<T>>;

/** The point of the world at the middle of the field, and how much it is magnified. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

/** A mounted game. */
export interface App<T extends Types = AnyTypes> {
  readonly simulation: Simulation<T>;
  /** The element that shows the world. Views put their elements in it; it is a CSS size container. */
  readonly field: HTMLElement;
  /** The field's size in CSS pixels. */
  readonly size: { readonly width: number; readonly height: number };
  readonly camera: Camera;
  /** For buttons and other controls of your own. */
  readonly input: Controls<T>;
  /** What has been played since the last restart. */
  readonly recording: Recording<T>;
  /** Resolves once the first frame is drawn; rejects if a view cannot load. */
  readonly ready: Promise<void>;
  /** Aborts on `dispose`. Give it to `addEventListener`. */
  readonly signal: AbortSignal;
  /** The player's pause. */
  paused: boolean;
  /** Whether the clock is running: not paused, waiting, hidden or failed. */
  readonly running: boolean;
  /** Game seconds per real second. */
  speed: number;
  /** False while a replay is shown, and from a rewind until the next restart. Keep scores and saves only while it is true. */
  live: boolean;
  /** If set, it runs each tick in place of recording the input and stepping. A replay plays through it. */
  driver?: (input: InputFrame<T>) => readonly GameEvent<T>[];
  /** CSS pixels per world pixel. */
  scale(): number;
  /** From CSS pixels inside the field to world pixels. */
  toWorld(point: Point): Point;
  /** From world pixels to CSS pixels inside the field. */
  toField(point: Point): Point;
  /** Lets time pass, runs the ticks that are due, and draws. The clock calls it; with `manual`, you do. */
  advance(milliseconds: number): void;
  /** Runs one tick, even during a pause. */
  step(): void;
  /** Begins a new run. The seed is random, and the options are the mount's, unless they are given. */
  restart(start?: Start<T>): void;
  /** Holds the clock until the returned function is called. */
  wait(): () => void;
  /** Counts a promise in the progress display. */
  load<V>(promise: Promise<V>): Promise<V>;
  /** Starts one more view, and gives the function that removes it. */
  add(view: View<T>): Promise<() => void>;
  /** Stops the game for good, and shows the error. */
  fail(error: unknown): void;
  /** Removes everything that `mount` made. It is safe to call twice, or while loading. */
  dispose(): void;
}
