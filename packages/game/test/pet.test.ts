import { readFileSync } from 'node:fs';
import { createSimulation } from '@skitter/engine';
import { checkRestore, randomPlay, runUntil } from '@skitter/engine/testing';
import { MOODS, parsePetData, pet } from '@skitter/game';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const DATA = {
  phrases: MOODS.flatMap((mood) => [1, 1, 2, 3].map((number) => ({ mood, sentence: `${mood} ${number}` }))),
  compliments: ['{name}, oh {name}!'],
  foods: [{ name: 'café au lait', points: 7, poisonChance: 0 }],
};
const withFood = (food) => ({ ...DATA, foods: [{ ...DATA.foods[0], ...food }] });

function started(data = DATA) {
  const simulation = createSimulation(pet, { seed: 7, options: { data } });
  simulation.step({ pressed: ['start'] });
  const { state } = simulation.world;
  const send = (type, rest = {}) => simulation.step({ commands: [{ type, ...rest }] });
  const wait = (ticks) => Array.from({ length: ticks }, () => simulation.step()).flat();
  return { simulation, state, send, wait };
}

test('1. each start gives 60 points and 1000 ms, and each interval costs a point', () => {
  const { simulation, state, send, wait } = started();
  for (let life = 0; life < 2; life++) {
    expect(state).toMatchObject({ mode: 'alive', points: 60, intervalMs: 1000 });
    wait(59);
    expect(state.points).toBe(60);
    wait(1);
    expect(state.points).toBe(59);
    send('speedUp');
    wait(20);
    simulation.step({ pressed: ['start'] });
  }
});

test('2. the interval changes by 1.25, six steps each way', () => {
  const { state, send } = started();
  for (let step = 1; step <= 8; step++) {
    send('speedUp');
    expect(state.intervalMs).toBeCloseTo(1000 / 1.25 ** Math.min(step, 6), 9);
  }
  for (let step = 1; step <= 14; step++) {
    send('slowDown');
    expect(state.intervalMs).toBeCloseTo(1000 * 1.25 ** Math.min(step - 6, 6), 9);
  }
});

test('2. progress toward the next loss carries over', () => {
  const { state, send, wait } = started();
  wait(29);
  send('speedUp');
  // Half of the interval is left, and half of 800 ms is 24 ticks.
  wait(23);
  expect(state.points).toBe(60);
  wait(1);
  expect(state.points).toBe(59);
});

test.each([
  [0, 67, 'Mmm, café au lait! I gained 7 points.', 'happy', 'munch'],
  [1, 53, 'Poisoned! By café au lait! I lost 7 points.', 'sad', 'yuck'],
])('3. a food with a poisoning chance of %d', (poisonChance, points, message, face, sound) => {
  const { state, send } = started(withFood({ poisonChance }));
  expect(send('feed')).toContainEqual({ type: 'cue', sound });
  expect(state).toMatchObject({ points, message, face, talking: true });
});

test('3. foods are picked at random, and poison as often as their chance says', () => {
  const foods = [{ name: 'safe', points: 9, poisonChance: 0 }, withFood({ poisonChance: 0.25 }).foods[0]];
  const { send } = started({ ...DATA, foods });
  const meals = Array.from({ length: 4000 }, () => send('feed')[0]);
  expect(meals.filter(({ food }) => food === 'safe').length / 4000).toBeCloseTo(0.5, 1);
  expect(meals.filter(({ poisoned }) => poisoned).length / 2000).toBeCloseTo(0.25, 1);
});

test('4. a compliment has the name at every marker, exactly as typed', () => {
  const { state, send } = started();
  const names = fc.string({ unit: 'grapheme' }).filter((name) => !!name.trim());
  const check = (name) => {
    send('compliment', { name });
    expect(state).toMatchObject({ message: `${name}, oh ${name}!`, face: 'happy' });
  };
  fc.assert(fc.property(names, check), { examples: [['<b>$&'], ['{name}'], [' Zoë  $1 ']] });
});

test.each(['', '  '])('4. with the name "%s" the pet asks for one', (name) => {
  const { state, send } = started();
  send('compliment', { name });
  expect(state.message).toContain('type your name');
});

test.each(MOODS)('5. a %s phrase is never the same twice running', (mood) => {
  const { state, send } = started();
  const said = Array.from({ length: 100 }, () => send('mood', { mood }) && state.message);
  expect(new Set(said)).toEqual(new Set([1, 2, 3].map((number) => `${mood} ${number}`)));
  expect(said.filter((sentence, at) => sentence === said[at - 1])).toEqual([]);
});

test.each(Object.entries({ happy: 'happy', jokey: 'happy', sad: 'sad', angry: 'angry' }))(
  '6. a %s phrase replaces older speech, shows %s while the mouth talks, and then neutral',
  (mood, face) => {
    const { state, send, wait } = started();
    send('feed');
    wait(80);
    send('mood', { mood });
    wait(80);
    expect(state).toMatchObject({ face, talking: true, message: expect.stringContaining(mood) });
    wait(10);
    expect(state).toMatchObject({ face: 'neutral', talking: false });
  },
);

test('7. at 0 points the pet dies, and only start does anything', () => {
  const { simulation, state, send, wait } = started();
  expect(runUntil(simulation, () => state.mode === 'dead')).toContainEqual({ type: 'died', seconds: 60 });
  const dead = structuredClone(state);
  const events = [send('feed'), send('speedUp'), send('compliment', { name: 'A' }), send('mood', { mood: 'sad' })];
  expect([...events.flat(), ...wait(200)]).toEqual([]);
  expect(state).toEqual({ ...dead, points: 0, talking: false });
  expect(simulation.world.music).toBe(null);
  simulation.step({ pressed: ['start'] });
  expect(state).toMatchObject({ mode: 'alive', points: 60 });
});

test('7. poison stops at 0, and no later meal of the same tick is eaten', () => {
  const { simulation, state } = started(withFood({ points: 100, poisonChance: 1 }));
  const events = simulation.step({ commands: [{ type: 'feed' }, { type: 'feed' }] });
  expect(events.filter(({ type }) => type === 'ate')).toHaveLength(1);
  expect(state).toMatchObject({ mode: 'dead', points: 0 });
});

test('has the same future after a restore, with commands', () => {
  const command = (_, random) => random.pick([{ type: 'feed' }, { type: 'speedUp' }, { type: 'mood', mood: 'sad' }]);
  checkRestore(pet, { seed: 1, play: randomPlay(pet, { command }) });
});

describe('the data file', () => {
  const text = JSON.stringify(DATA, null, 2);

  test('is the default of the rules, and is well stocked', () => {
    const data = parsePetData(readFileSync(new URL('../src/pet.json', import.meta.url), 'utf8'));
    expect(data).toEqual(pet.options.data);
    expect(data.phrases.length).toBeGreaterThanOrEqual(25);
    expect(data.compliments.length).toBeGreaterThanOrEqual(10);
    expect(data.foods.length).toBeGreaterThanOrEqual(12);
  });

  test('reads the same however it is saved', () => {
    for (const saved of [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), text.replaceAll('"sad"', '" Sad "')]) {
      expect(parsePetData(saved)).toEqual(DATA);
    }
  });

  test.each([
    [
      withFood({ poisonChance: 25 }),
      'foods, entry 1 ("café au lait"), poisonChance must be a number from 0 to 1, not 25.',
    ],
    [withFood({ points: '7' }), 'points must be a number from 1 to 1000, not "7".'],
    [withFood({ points: 1.5 }), 'points must be a whole number, not 1.5.'],
    [withFood({ points: undefined }), 'points is missing.'],
    [withFood({ name: ' ' }), 'foods, entry 1, name is empty.'],
    [withFood({ poison: 1 }), 'poison is not one of name, points, poisonChance.'],
    [{ ...DATA, foods: [] }, 'foods needs at least one entry.'],
    [{ ...DATA, compliments: ['Hi, {Name}'] }, 'compliments, entry 1 ("Hi, {Name}") needs {name} where the name goes.'],
    [{ ...DATA, phrases: [{ mood: 'cross', sentence: 'Grr' }] }, 'entry 1 ("Grr"), mood must be one of happy,'],
    [{ ...DATA, phrases: DATA.phrases.slice(0, -2) }, 'two different jokey sentences'],
    [null, 'The data must be an object with phrases, compliments, foods, not null.'],
  ])('names a bad entry (%#)', (data, message) => {
    expect(() => parsePetData(JSON.stringify(data))).toThrow(message);
  });

  test.each([
    ['empty', ''],
    [/not valid JSON: line \d+, column \d+: remove the comma/, text.replace('}\n  ]', '},\n  ]')],
    [/line 2, column 3: use straight double quotes/, text.replace('"phrases"', '“phrases”')],
    ['must be', `${'['.repeat(100_000)}${']'.repeat(100_000)}`.replace(/.*/, '{"phrases":[{"mood":$&}]}')],
    ['not UTF-8', Buffer.from(text, 'latin1').toString()],
    ['not UTF-8', Buffer.from(text, 'utf16le').toString()],
    ['longer than the limit', text.padEnd(1_000_001)],
  ])('says when the file is %s', (message, saved) => expect(() => parsePetData(saved)).toThrow(message));

  test('is checked when it comes as an option too', () => {
    expect(() => started(withFood({ points: -1 }))).toThrow('points must be a number from 1 to 1000');
  });
});
