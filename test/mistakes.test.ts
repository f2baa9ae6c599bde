import { beforeAll, expect, test } from 'vitest';
import { compile } from './compile.ts';

const PRELUDE = `
import { audio, bouncing, defineGame, during, movement, Position, Radius, tileMovement, wrapping, type DeliveredEvent, type Types, type World } from '@skitter/engine';
import { backdrop, label, mount, type Plane, sprites, stage, type View } from '@skitter/web';
import { Ball, type Breakout, breakout } from './game.ts';
declare const world: World<Breakout>;
`;
/** With the game's types spelt out, such an error has 1,300 characters or more. */
const MAX_CHARACTERS = 800;

const system = (code) => `defineGame({ ...breakout, systems: [${code}] })`;
const view = (code) => `mount(breakout, { views: [${code}] })`;

/** The mistakes that each remedy answers. */
const MISTAKES = {
  'goes inside stage([...])': [view("sprites(['ball.svg'])"), view("backdrop('sky.svg')")],
  'goes beside the stage, in views': [view("stage([label(() => 'Hello')])"), view('stage([stage([])])')],
  'as in stage([sprites(art)])': [view("stage(sprites(['ball.svg']))")],
  'label(() => `Hello`)': [view("label('Hello')")],
  'Call each component, and use no array': [
    'world.spawn([Ball(), Position()])',
    'world.spawn(Position)',
    'world.add(1, Ball)',
    'world.set(1, { x: 1 })',
  ],
  'Name each component without calling it': ['world.query(Ball())', 'world.query([Ball])', "world.count('Ball')"],
  'Position, not Position()': [
    'world.get(1, Position())',
    'world.columns(Position())',
    'world.has(1, Ball())',
    'world.remove(1, Ball())',
  ],
  'as in Position({ x: 1, y: 2 })': ['Position(1, 2)', 'Radius(8)', 'Position({ x: 1 }, { y: 2 })'],
  'as in bouncing()': [
    system('bouncing'),
    system('wrapping'),
    system('audio'),
    system('tileMovement'),
    system("during('playing', bouncing)"),
    system("during('playing', [movement, bouncing])"),
  ],
  'but not a system': [system('movement(world)')],
};

/** These must go on compiling, with the game's types inferred: `exact` refuses `any`. */
const RIGHT = [
  'declare function exact<V>(value: V, ...isAny: 0 extends 1 & V ? [never] : []): void',
  system('(world) => exact(world.state.score)'),
  system("during('playing', (world) => exact(world.state.score))"),
  system("during(['serving', 'over'], [movement, (world) => exact(world.state.score)])"),
  system("during('over', [during('over', [(world) => exact(world.state.score)])])"),
  system('audio({ cues: { brickBroken: (event) => void exact(event.points) } })'),
  system("during('playing', [audio({ cues: { brickBroken: (event) => void exact(event.points) } })])"),
  system('bouncing({ onBounce: (world) => exact(world.state.score) })'),
  system('(world) => world.state.lives > 0 && world.restart(), (world) => world.spawn(), (world) => world.query()'),
  view('label(({ state }) => String(exact(state.score)))'),
  view("stage([sprites(['ball.svg'], { scale: ({ state }) => (exact(state.score), 1) })])"),
  view('(app) => ({ draw: ({ world }) => exact(world.state.score + app.simulation.world.state.lives) })'),
  'const each = <T extends Types>(use: (event: DeliveredEvent<T>) => void): View<T> => () => ({ draw: ({ events }) => events.forEach(use) })',
  'const anyView: View = label(() => ``), anyPlane: Plane = sprites([])',
  view('anyView, stage([anyPlane])'),
  'world.spawn(...[{ x: 1, y: 2 }].map(Position))',
];

const cases = Object.entries(MISTAKES).flatMap(([remedy, uses]) => uses.map((use) => ({ remedy, use })));
const FIRST_LINE = PRELUDE.split('\n').length;

let errors: string[];
beforeAll(() => {
  errors = compile({
    'right.ts': PRELUDE + RIGHT.join(';\n'),
    'wrong.ts': PRELUDE + cases.map(({ use }) => use).join(';\n'),
  });
}, 60_000);

test('the right forms compile, and infer the types of their game', () =>
  expect(errors.filter((error) => !error.startsWith('wrong.ts'))).toEqual([]));

test.each(cases)('the error for $use is short, and says $remedy', (each) => {
  const text = errors.filter((error) => error.startsWith(`wrong.ts(${FIRST_LINE + cases.indexOf(each)},`)).join('\n');
  expect(text).toContain(each.remedy);
  expect(text.length, text).toBeLessThan(MAX_CHARACTERS);
});
