import { Arrow, causeOfDeath, countOf, Drop, Mob, stackOf } from '@skitter/game/ninedraft';
import { expect, test } from 'vitest';
import { arena } from './arena.ts';

test.each([
  [null, 2],
  ['wood_shovel', 4],
  ['wood_sword', 6],
  ['diamond_sword', 10],
  ['bow', 4],
] as const)('17: %s takes %i from a bird, and spares the block behind', (item, damage) => {
  const { world, state, mob, hold, step, place, run, put } = arena('bird');
  const start = place(mob);
  put('wool', 5);
  hold(item);
  step({ clicks: [{ x: start.x + 16, y: start.y }] });
  run(120);
  expect(world.get(mob, Mob).health).toBe(20 - damage);
  expect([state.food, state.health]).toEqual([20, 20]);
  expect(place(mob)).not.toEqual(start);
});

test('18: a sheep wanders, takes no damage, and sheds wool once a second at most', () => {
  const { world, state, mob, step, place, drops, run } = arena('sheep');
  for (let tick = 0; tick < 100; tick++) step({ clicks: [place(mob)] });
  expect(countOf([...drops(), ...state.slots], 'wool')).toBe(2);
  const start = place(mob).x;
  run(600);
  expect(place(mob).x).not.toBe(start);
  expect([world.get(mob, Mob).health, state.health]).toEqual([20, 20]);
});

test('19: a hive releases five bees, which outfly the player, sting, and die to one hit of a tool', () => {
  const { state, mine, mobs, run, step, hold, place, velocity } = arena();
  mine('hive');
  expect(mobs('bee')).toHaveLength(5);
  hold('wood_shovel');
  for (let i = 0; i < 4; i++) step({ clicks: [place(mobs('bee')[0])] });
  expect(mobs('bee')).toHaveLength(1);
  run(90, { held: ['left'] });
  expect(Math.hypot(...Object.values(velocity(mobs('bee')[0])))).toBeGreaterThan(-velocity().x);
  const stings = run(600).filter(({ type }) => type === 'playerHurt').length;
  expect(stings).toBeGreaterThan(2);
  expect(stings).toBeLessThanOrEqual(10);
  expect(state.health).toBe(20 - stings / 2);
});

test('19: honey draws the bees instead', () => {
  const { state, mine, mobs, run, put, place, at } = arena();
  put('honey', 9);
  mine('hive');
  run(400);
  expect(state.health).toBe(20);
  for (const bee of mobs('bee')) expect(Math.abs(place(bee).x - at(9).x)).toBeLessThan(100);
});

test('20: the bow always fires, stronger with distance up to 4 blocks, and arrows fall', () => {
  const { world, hold, click, velocity, run } = arena();
  hold('bow');
  for (const across of [1, 3, 4, 25]) click(across);
  const arrows = world.query(Arrow);
  const speeds = arrows.map((arrow) => Math.round(velocity(arrow).x));
  expect(speeds).toEqual([387, 762, 950, 950]);
  expect(velocity(arrows[0]).y).toBeGreaterThan(0);
  run(60);
  expect(world.query(Arrow)).toEqual([]);
});

test.each([
  ['wood', 'air', []],
  ['hive', 'air', [stackOf('honey')]],
  ['dirt', 'dirt', []],
] as const)('20: an arrow turns %s into %s', (target, left, dropped) => {
  const { hold, click, put, run, block, drops, mobs } = arena();
  hold('bow');
  put(target, 4);
  click(4);
  run(20);
  expect([block(4), drops(), mobs('bee')]).toEqual([left, dropped, []]);
});

test('more drops than the world has room for are heaped, not lost', () => {
  const { world, state, open, send, setSlot, drops } = arena();
  open('pack');
  for (let i = 0; i < 1100; i++) {
    setSlot(5, stackOf('stone', 64));
    send({ type: 'toss', slot: 5 });
  }
  expect(world.query(Drop)).toHaveLength(1024);
  expect(countOf([...drops(), ...state.slots], 'stone')).toBe(1100 * 64);
});

test('the cause of a death is what did the last harm, even to a player who is starving among bees', () => {
  const stung = arena();
  stung.mine('hive');
  Object.assign(stung.state, { food: 0, health: 1 });
  stung.run(600);
  expect([stung.state.mode, causeOfDeath(stung.world)]).toEqual(['dead', 'stings']);

  const starved = arena();
  Object.assign(starved.state, { food: 0, health: 0.5 });
  starved.mine('hive');
  expect([starved.state.mode, causeOfDeath(starved.world)]).toEqual(['dead', 'hunger']);
});
