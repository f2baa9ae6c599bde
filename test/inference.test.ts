import { expect, test } from 'vitest';
import { compile } from './compile.ts';

const gameDuring = (mode) => `
  import { defineGame, during, movement } from '@skitter/engine';
  defineGame({ id: 'a', size: { width: 1, height: 1 }, modes: ['title'], systems: [during('${mode}', movement)] });`;

test('a game with modes and no hooks compiles in one call, and its modes are still checked', () => {
  const errors = compile({ 'right.ts': gameDuring('title'), 'wrong.ts': gameDuring('tilte') });
  expect(errors).toEqual([expect.stringMatching(/^wrong\.ts.*tilte/s)]);
});
