import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineGame, during, movement, Position, Velocity } from '@skitter/engine';
import { checkRestore } from '@skitter/engine/testing';
import { expect, onTestFinished, test } from 'vitest';

const size = { width: 100, height: 100 };
const check = (systems, more = {}) =>
  checkRestore(defineGame({ id: 'odd', size, capacity: 10, components: [Position, Velocity], systems, ...more }), {
    ticks: 20,
  });

test('checkRestore names every call that browsers disagree on, with its replacement, and puts them back', () => {
  const { sin } = Math;
  const { sort } = Array.prototype;
  const rules = (world) => {
    if (world.tick < 3) return;
    for (const name of ['sin', 'tan', 'asin', 'log10', 'pow', 'cbrt']) Math[name](0.5, 2);
    [1, 2, 3].sort(() => world.random.next() - 0.5);
  };
  for (const name of ['sin', 'tan', 'asin', 'log10', 'pow']) {
    expect(() => check([rules])).toThrow(`Math.${name} at tick 3: use ${name} from @skitter/engine`);
  }
  expect(() => check([rules])).toThrow(/cbrt.*use pow\(x, 1 \/ 3\).*sort.*use world.random.shuffle/);
  expect([Math.sin, Array.prototype.sort]).toEqual([sin, sort]);
  check([(world) => world.random.shuffle([3, Math.sqrt(4), 1]).sort((a, b) => a - b)]);
});

test('checkRestore names a NaN and the system that wrote it, not the one that spread it', () => {
  function aim(world) {
    if (world.tick === 7) world.columns(Velocity).y[1] = 0 / world.columns(Position).x[1];
  }
  const more = { modes: ['on'], setup: (world) => world.spawn(Position(), Velocity()) };
  expect(() => check([movement, during('on', [aim, movement])], more)).toThrow(
    'Velocity.y of entity 1 is NaN at tick 7, after system aim',
  );
});

test("the starter's lint names each mistake in the rules, and leaves the rest and the view alone", () => {
  const lines = {
    'Math.random();': 'world.random',
    'setTimeout(fire, 100);': 'world.after',
    'Math.log10(score);': 'log10',
    'Math.cbrt(8);': 'pow',
    'speed ** 2;': 'pow',
    'speed **= 2;': 'pow',
    'const { sin, floor } = Math;': '@skitter/engine',
    'deck.sort(() => world.random.next() - 0.5);': 'world.random.shuffle',
    'world.get(hero, Position).x = 9;': 'world.set',
    'world.get(world.query(Hero)[0], Health).points--;': 'world.set',
    'function a() { const place = world.get(hero, Position); place.x += 9; }': 'world.set',
    'function b() { const place = world.get(hero, Position); place.x += 9; world.set(hero, Position(place)); }':
      undefined,
    'function d() { const place = world.get(hero, Position); place.y -= 9; shoot(world, place); }': undefined,
    'function e() { const place = world.get(hero, Position); place.y -= 9; return place; }': undefined,
    'function c() { const place = world.get(hero, Position); state.x = place.x; }': undefined,
    'names.sort((a, b) => a.localeCompare(b));': 'language',
    'Tint({ rgba: 0xff5544 });': 'Tint({ color',
    'Animation({ startTick: world.tick });': 'world.clock',
    'Flash({ untilTick: world.tick + 6 });': 'world.clock',
    'Animation({ startTick: world.clock });': undefined,
    'Tint({ rgba: 0xff5544ff });': undefined,
    'const { abs, sqrt } = Math;': undefined,
    'deck.sort((a, b) => a - b);': undefined,
    'rooms.get(name).visits = 9;': undefined,
  };
  const folder = mkdtempSync(join(tmpdir(), 'skitter-lint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of ['lint.json', 'determinism.grit']) cpSync(join('examples/starter', file), join(folder, file));
  mkdirSync(join(folder, 'src'));
  writeFileSync(join(folder, 'src/game.ts'), Object.keys(lines).join('\n'));
  writeFileSync(join(folder, 'src/main.ts'), 'Math.random();');
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const { stdout, status } = spawnSync(
    process.execPath,
    [biome, 'lint', '--config-path=lint.json', '--reporter=github'],
    {
      cwd: folder,
      encoding: 'utf8',
    },
  );
  const messages = Object.keys(lines).map((_, at) =>
    stdout.split('\n').find((line) => line.includes(`,line=${at + 1},`)),
  );
  expect(messages).toEqual(Object.values(lines).map((remedy) => remedy && expect.stringContaining(remedy)));
  expect([status, stdout.includes('main.ts')]).toEqual([1, false]);
});

test.each([
  ['crypto.getRandomValues', 'world.random', () => crypto.getRandomValues(new Uint8Array(1))],
  ['crypto.randomUUID', 'world.random', () => crypto.randomUUID()],
  ['Date', 'world.tick', () => Date()],
  ['localeCompare', 'language', () => 'a'.localeCompare('B')],
  ['toLocaleString', 'language', () => (1234).toLocaleString()],
])('checkRestore names a call of %s', (name, remedy, call) => {
  const game = defineGame({ id: 'outside', size: { width: 9, height: 9 }, systems: [() => void call()] });
  expect(() => checkRestore(game, { ticks: 3 })).toThrow(new RegExp(`called ${name} at tick 1: .*${remedy}`));
});
