import { equal, ok } from 'node:assert/strict';
import { Attached, attachments, Position, Rotation, Tween, Tweening, tween, tweens } from '@skitter/engine';
import type { Job } from '../job.ts';
import { gameJob, type Size } from './game.ts';

/** Each entity goes from 0 to 60 and back, for ever, in 120 ticks. */
export const tweening = (size: Size): Job =>
  gameJob(size, {
    components: [Position, Tween, Tweening],
    spawn: (world) =>
      tween(world, world.spawn(Position()), Position({ x: 60 }), { seconds: 1, yoyo: true, repeat: Infinity }),
    systems: [tweens],
    check(world) {
      const expected = 60 - Math.abs((world.tick % 120) - 60);
      equal(world.count(Tweening), size.count);
      for (const entity of world.query(Tweening)) ok(Math.abs(world.get(entity, Position).x - expected) < 1e-3);
    },
  });

/** Each child is 5 px in front of a parent that is turned by an angle of its own. */
export const attaching = (size: Size): Job =>
  gameJob(size, {
    components: [Position, Rotation, Attached],
    spawn(world, index) {
      const parent = world.spawn(Position(), Rotation({ radians: index }));
      world.spawn(Attached({ parent: world.ref(parent), x: 5 }));
    },
    systems: [attachments],
    check(world) {
      equal(world.count(Attached), size.count);
      for (const [index, child] of world.query(Attached).entries()) {
        const { x, y } = world.get(child, Position);
        ok(Math.hypot(x - 5 * Math.cos(index), y - 5 * Math.sin(index)) < 1e-3);
      }
    },
  });
