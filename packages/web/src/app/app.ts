import type { AnyTypes, Point, Runner, RunnerFrame, Start, TimeControls, Types } from '@skitter/engine';
import type { Controls } from '../input/controls.ts';

/** What a view is given to draw. */
export interface Frame<T extends Types = AnyTypes> extends RunnerFrame<T> {
  /** The real time that the ticks since the last frame took. */
  readonly workMs: number;
  /** Where to draw the pointer, in world pixels: the player's own, or the recorded one in a replay. Null while it is off the field. */
  readonly pointer: Point | null;
}

/** A view that has started. */
export interface ViewParts<T extends Types = AnyTypes> {
  /** Names the view if it throws. */
  readonly name?: string;
  draw?(frame: Frame<T>): void;
  dispose?(): void;
}

/** Lets the compiler tell a view from a plane at once, and say so briefly. */
export interface ListedIn<List extends 'views' | 'stage'> {
  /** Never present. */
  readonly listedIn?: List;
}

/** Shows or sounds a world, and never writes to it. It is called once per mount, and the game waits until it has loaded. */
export interface View<T extends Types = AnyTypes> extends ListedIn<'views'> {
  (app: NoInfer<App<T>>): NoInfer<ViewParts<T>> | Promise<NoInfer<ViewParts<T>>>;
  /** Never present. `T` is inferred from this alone, so a misplaced plane's error does not list the game's types. */
  readonly viewOf?: (app: App<T>) => void;
}

/** The point of the world at the middle of the field, and how much it is magnified. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
  /** How far the camera is turned clockwise. The world appears turned the other way. */
  radians: number;
}

/** A mounted game. */
export interface App<T extends Types = AnyTypes> extends TimeControls<T> {
  /** What owns the game's time. Rewinding, watching and online play work through it. */
  readonly runner: Runner<T>;
  /** The element that shows the world. Views put their elements in it; it is a CSS size container. */
  readonly field: HTMLElement;
  /** The field's size in CSS pixels. */
  readonly size: { readonly width: number; readonly height: number };
  readonly camera: Camera;
  /** For buttons and other controls of your own. */
  readonly input: Controls<T>;
  /** Resolves once the first frame is drawn; rejects if a view cannot load. */
  readonly ready: Promise<void>;
  /** Aborts on `dispose`. Give it to `addEventListener`. */
  readonly signal: AbortSignal;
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
  /** Counts a promise in the progress display. */
  load<V>(promise: Promise<V>): Promise<V>;
  /** Starts one more view, and gives the function that removes it. */
  add(view: View<T>): Promise<() => void>;
  /** Stops the game for good, and shows the error. */
  fail(error: unknown): void;
  /** Removes everything that `mount` made. It is safe to call twice, or while loading. */
  dispose(): void;
}
