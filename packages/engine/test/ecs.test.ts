import { createCheckpoint, defineComponent, hash, Kind, Position, restore, snapshot, Velocity } from '@skitter/engine';
import * as bitecs from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from './small-game.ts';

const { And, Not, Or } = bitecs;
const components = Array.from({ length: 70 }, (_, i) => defineComponent(`C${i}`));
// These lie on both sides of the edges between bitECS's masks.
const some = [0, 30, 31, 61, 62, 69].map((i) => components[i]);
const component = fc.constantFrom(...some);
const terms = fc
  .tuple(fc.shuffledSubarray(some, { minLength: 4 }), fc.nat(5))
  .map(
    ([[a, b, c, d], shape]) => [[a], [a, b], [Not(a)], [a, Not(b, c)], [Or(a, b)], [And(a), Or(b, c), Not(d)]][shape],
  );
const operation = fc.record({
  kind: fc.constantFrom('spawn', 'despawn', 'add', 'add', 'remove', 'watch', 'read'),
  pick: fc.nat(),
  component,
  terms,
});
const ascending = (entities) => [...entities].sort((a, b) => a - b);

test("bitECS's functions read world.ecs as they read a world that they made", () => {
  fc.assert(
    fc.property(fc.array(operation, { maxLength: 80, size: 'max' }), (script) => {
      const { world } = startGame({ components, capacity: 100 });
      const twin = bitecs.createWorld();
      const twinIds = new Map();
      const watched = [];
      const toOurs = (ids) => ascending([...twinIds.keys()].filter((entity) => ids.includes(twinIds.get(entity))));
      const read = () => {
        for (const { terms, observed } of watched) {
          const expected = toOurs(bitecs.query(twin, terms));
          expect(ascending(bitecs.query(world.ecs, terms))).toEqual(expected);
          expect(ascending(observed)).toEqual(expected);
        }
        expect(ascending(bitecs.getAllEntities(world.ecs))).toEqual(toOurs(bitecs.getAllEntities(twin)));
        for (let entity = 0; entity < 30; entity++) {
          expect(bitecs.entityExists(world.ecs, entity)).toBe(twinIds.has(entity));
          const had = twinIds.has(entity) ? bitecs.getEntityComponents(twin, twinIds.get(entity)) : [];
          expect(new Set(some.filter((of) => bitecs.hasComponent(world.ecs, entity, of)))).toEqual(new Set(had));
          if (twinIds.has(entity)) expect(new Set(bitecs.getEntityComponents(world.ecs, entity))).toEqual(new Set(had));
        }
      };

      for (const { kind, pick, component, terms } of script) {
        const entity = [...twinIds.keys()][pick % twinIds.size];
        if (kind === 'read') read();
        else if (kind === 'watch') {
          const observed = new Set(bitecs.query(world.ecs, terms));
          bitecs.observe(world.ecs, bitecs.onAdd(...terms), (id) =>
            expect(observed.size).toBe(observed.add(id).size - 1),
          );
          bitecs.observe(world.ecs, bitecs.onRemove(...terms), (id) => expect(observed.delete(id)).toBe(true));
          watched.push({ terms, observed });
        } else if (kind === 'spawn' || !entity)
          twinIds.set(world.spawn(component()), bitecs.addEntity(twin, component));
        else if (kind === 'despawn') {
          world.despawn(entity);
          bitecs.removeEntity(twin, twinIds.get(entity));
          twinIds.delete(entity);
        } else if (kind === 'add') {
          world.add(entity, component());
          bitecs.addComponent(twin, twinIds.get(entity), component);
        } else {
          world.remove(entity, component);
          bitecs.removeComponent(twin, twinIds.get(entity), component);
        }
      }
      read();
    }),
  );
});

test('a query that was registered with bitECS follows a restore and a restart', () => {
  const simulation = startGame({ components });
  const { world } = simulation;
  const { dense } = bitecs.registerQuery(world.ecs, [some[3]]);
  const look = () => {
    bitecs.commitRemovals(world.ecs);
    return ascending(dense);
  };
  for (let i = 0; i < 3000; i++) world.spawn(some[3]());
  for (let entity = 2; entity < 3000; entity++) world.despawn(entity);
  const bytes = snapshot(simulation);
  simulation.restart();
  expect(look()).toEqual([]);
  restore(simulation, bytes);
  expect(look()).toEqual([1, 3000]);
});

test("bitECS's observers and getComponent see the true values, through restores and checkpoints too", () => {
  const simulation = startGame({ components: [Position, Kind] });
  const { world } = simulation;
  const seen = [];
  for (const [name, hook] of Object.entries({ onAdd: bitecs.onAdd, onRemove: bitecs.onRemove })) {
    bitecs.observe(world.ecs, hook(Position), (entity) => {
      seen.push(`${name} ${world.columns(Position).x[entity]} ${world.columns(Kind).value[entity]}`);
    });
  }
  const entity = world.spawn(Position({ x: 5 }), Kind({ value: 2 }));
  expect(bitecs.getComponent(world.ecs, entity, Position)).toEqual({ x: 5, y: 0 });
  const bytes = snapshot(simulation);
  const checkpoint = createCheckpoint(simulation);
  checkpoint.take();
  world.despawn(entity);
  restore(simulation, bytes);
  world.remove(entity, Position);
  checkpoint.load();
  expect(seen).toEqual(['onAdd 5 2', 'onRemove 5 2', 'onAdd 5 2', 'onRemove 5 2', 'onAdd 5 2']);
});

test("a write through bitECS's functions names the world's own, and changes nothing", () => {
  const simulation = startGame({ components: [Position, Velocity] });
  const { ecs, spawn } = simulation.world;
  const entity = spawn(Position({ x: 5 }));
  const look = () => [hash(simulation), ...[[], [Position], [Velocity]].map((terms) => [...bitecs.query(ecs, terms)])];
  const before = look();
  for (const write of [
    () => bitecs.addEntity(ecs),
    () => bitecs.removeEntity(ecs, entity),
    () => bitecs.addComponent(ecs, entity, Velocity),
    () => bitecs.addComponent(ecs, entity, { health: [] }),
    () => bitecs.removeComponent(ecs, entity, Position),
    () => bitecs.setComponent(ecs, entity, Position, { x: 9 }),
    () => bitecs.observe(ecs, bitecs.onSet(Position), () => {}),
  ]) {
    expect(write).toThrow('world.add');
    expect(look()).toEqual(before);
  }
  expect(bitecs.getEntityComponents(ecs, entity)).toEqual([Position]);
});
