import { clamp, type Point, Position } from '@skitter/engine';
import type { View } from '@skitter/web';
import type { Dodger } from './scores.ts';

/** How far a finger goes for one cell, at least, in CSS pixels. */
const MIN_CELL_PIXELS = 14;

/** The view that lets a finger or the mouse drag the player from anywhere in an element, as on a trackpad. */
export const drag =
  (element: HTMLElement): View<Dodger> =>
  (app) => {
    const { input, scale, signal } = app;
    let finger: (Point & { id: number }) | undefined;
    /** The cells still to go. */
    const owed = { x: 0, y: 0 };
    let lastTick = 0;

    const onPointer = ({ type, target, pointerId: id, clientX: x, clientY: y }: PointerEvent): void => {
      if (type === 'pointerdown') {
        if ((target as Element).closest('.skitter-touch, .card')) return;
        owed.x = owed.y = 0;
      } else if (id !== finger?.id) return;
      else if (type === 'pointermove') {
        const cellPixels = Math.max(scale(), MIN_CELL_PIXELS);
        owed.x += (x - finger.x) / cellPixels;
        owed.y += (y - finger.y) / cellPixels;
      }
      finger = /down|move/.test(type) ? { id, x, y } : undefined;
    };
    element.addEventListener('pointerdown', onPointer, { signal });
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, onPointer, { signal });

    return {
      name: 'drag',
      draw({ world }) {
        if (world.state.mode !== 'playing' || !app.running) owed.x = owed.y = 0;
        if (world.tick === lastTick) return;
        const { x, y } = world.get(world.state.player, Position);
        owed.x = clamp(owed.x, -x, world.game.size.width - 1 - x);
        owed.y = clamp(owed.y, -y, world.game.size.height - 1 - y);
        const axis = Math.abs(owed.x) > Math.abs(owed.y) ? 'x' : 'y';
        // More than half a cell, so that a resting finger does not rock the player to and fro.
        if (Math.abs(owed[axis]) < 0.6) return;
        const step = Math.sign(owed[axis]);
        owed[axis] -= step;
        lastTick = world.tick;
        input.press(axis === 'x' ? (step > 0 ? 'right' : 'left') : step > 0 ? 'down' : 'up');
      },
    };
  };
