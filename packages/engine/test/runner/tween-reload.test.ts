import {
  continueRun,
  createRunner,
  defineComponent,
  defineGame,
  Tween,
  Tweening,
  tween,
  tweens,
} from '@skitter/engine';
import { expect, test } from 'vitest';

const Other = defineComponent('Other', { a: 'f32', b: 'f32' });

/** A game whose one entity has every component given, and whose `Door.open` is on its way to 100. */
function begin(...components) {
  const Door = components.find(({ name }) => name === 'Door');
  const setup = (world) => {
    const entity = world.spawn(...components.map((component) => component()));
    if (Door?.schema.open) tween(world, entity, Door({ open: 100 }), { seconds: 1 });
  };
  const size = { width: 10, height: 10 };
  return createRunner(
    defineGame({ id: 'door', size, components: [...components, Tween, Tweening], setup, systems: [tweens] }),
  );
}

function reloadHalfway(...components) {
  const old = begin(defineComponent('Door', { open: 'f32' }), Other);
  old.advance(500);
  const next = begin(...components);
  continueRun(next, old);
  next.advance(1000);
  return next.simulation.world;
}

test('a running tween keeps its field when an edit moves that field or its component', () => {
  const Door = defineComponent('Door', { locked: 'f32', open: 'f32' });
  const world = reloadHalfway(Other, Door);
  expect([world.get(1, Door), world.get(1, Other)]).toEqual([
    { locked: 0, open: 100 },
    { a: 0, b: 0 },
  ]);
});

test('a running tween ends when an edit removes its field or its component', () => {
  const Door = defineComponent('Door', { locked: 'f32' });
  expect(reloadHalfway(Door, Other).get(1, Door)).toEqual({ locked: 0 });
  const world = reloadHalfway(Other);
  expect([world.get(1, Other), world.count(Tween)]).toEqual([{ a: 0, b: 0 }, 0]);
});
