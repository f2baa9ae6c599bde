import { bounce, defineGame, movement, Position, Radius, Velocity } from '@skitter/engine';
import { createBodies } from './rollback.ts';
import { HEIGHT, WIDTH } from './scene.ts';

/** Bouncing bodies for up to four players. It counts the ticks on which the second holds a key. */
export const defineBouncers = (count: number) =>
  defineGame({
    id: 'bouncers',
    size: { width: WIDTH, height: HEIGHT },
    capacity: count,
    players: { min: 1, max: 4 },
    components: [Position, Radius, Velocity],
    actions: ['left', 'right', 'up', 'down'],
    state: () => ({ heldTicks: 0 }),
    setup(world) {
      for (const { x, y, vx, vy } of createBodies(count))
        world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), Radius({ value: 1 }));
    },
    systems: [
      movement,
      bounce,
      function countHolds({ state, inputs }) {
        state.heldTicks += inputs[1].held.length;
      },
    ],
  });
