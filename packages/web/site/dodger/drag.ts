import { clamp, type Point, Position } from '@skitter/engine';
import type { App, View } from '@skitter/web';
import type { Dodger } from './scores.ts';

/** How far a finger goes for one cell, at least, in CSS pixels. */
const MIN_CELL_PIXELS = 14;
/** More than half a cell, so that a resting finger does not rock the player to and fro. */
const STEP_CELLS = 0.6;

interface Drag {
  readonly pointerId: number;
  /** Where the finger last was, in CSS pixels. */
  last: Point;
  /** The cells still to go, in the screen's directions. */
  readonly owed: { x: number; y: number };
}

/** Takes one step of what a drag still owes, and says whether there was one to take. */
function step(app: App<Dodger>, { owed }: Drag): boolean {
  // What would lead off the map is dropped.
  const { width, height } = app.simulation.game.size;
  const corners = [
    { x: 0, y: 0 },
    { x: width - 1, y: height - 1 },
  ].map(app.toField);
  const { world } = app.simulation;
  const player = app.toField(world.get(world.state.player, Position));
  for (const axis of ['x', 'y'] as const) {
    const room = corners.map((corner) => (corner[axis] - player[axis]) / app.scale());
    owed[axis] = clamp(owed[axis], Math.min(...room), Math.max(...room));
  }
  const axis = Math.abs(owed.x) > Math.abs(owed.y) ? 'x' : 'y';
  if (Math.abs(owed[axis]) < STEP_CELLS) return false;
  const sign = Math.sign(owed[axis]);
  owed[axis] -= sign;
  app.input.press(axis === 'x' ? (sign > 0 ? 'right' : 'left') : sign > 0 ? 'down' : 'up');
  return true;
}

/** The view that lets a finger or the mouse drag the player from anywhere in an element, as on a trackpad. */
export const drag =
  (element: HTMLElement): View<Dodger> =>
  (app) => {
    const { signal } = app;
    const { world } = app.simulation;
    let current: Drag | undefined;
    let steppedTick = -1;

    const stepOncePerTurn = (): void => {
      if (!current) return;
      if (world.state.mode !== 'playing' || !app.running) Object.assign(current.owed, { x: 0, y: 0 });
      else if (world.tick !== steppedTick && step(app, current)) steppedTick = world.tick;
    };
    const placeOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

    const onDown = (event: PointerEvent): void => {
      if ((event.target as Element).closest('.skitter-touch, .card')) return;
      current = { pointerId: event.pointerId, last: placeOf(event), owed: { x: 0, y: 0 } };
    };
    const onMove = (event: PointerEvent): void => {
      if (event.pointerId !== current?.pointerId) return;
      const cellPixels = Math.max(app.scale(), MIN_CELL_PIXELS);
      current.owed.x += (event.clientX - current.last.x) / cellPixels;
      current.owed.y += (event.clientY - current.last.y) / cellPixels;
      current.last = placeOf(event);
    };
    const onEnd = ({ pointerId }: PointerEvent): void => {
      if (pointerId !== current?.pointerId) return;
      // A flick between two frames still makes its step. The rest of the way is dropped.
      stepOncePerTurn();
      current = undefined;
    };
    element.addEventListener('pointerdown', onDown, { signal });
    addEventListener('pointermove', onMove, { signal });
    for (const type of ['pointerup', 'pointercancel'] as const) addEventListener(type, onEnd, { signal });

    return { name: 'drag', draw: stepOncePerTurn };
  };
