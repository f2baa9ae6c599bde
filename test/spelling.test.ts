import { beforeAll, expect, test } from 'vitest';
import { compile } from './compile.ts';

const PRELUDE = `
import { audio, createSimulation, defineComponent, defineGame, during, type TypesOf, type World } from '@skitter/engine';
import { label, mount, onEvents, paint, particles, sound, sprites, stage, touchControls } from '@skitter/web';
const Fuse = defineComponent('Fuse', { ticksLeft: 'u16' });
const Piece = { ship: 0 };
const declaration = defineGame({
  id: 'spelling',
  size: { width: 100, height: 100 },
  components: [Fuse],
  modes: ['title'],
  actions: ['fire'],
  axes: ['turn'],
  sounds: ['bang'],
  options: { level: 1 },
  commands: { buy: { slot: 0 } },
  events: { hit: { x: 0, y: 0, points: 0 } },
  state: () => ({ score: 0 }),
});
const game = defineGame({ ...declaration, systems: [] });
declare const world: World<TypesOf<typeof declaration>>;
const simulation = createSimulation(game);
const app = mount(game);
`;

const system = (code) => `defineGame({ ...declaration, systems: [${code}] })`;
const view = (code) => `mount(game, { views: [${code}] })`;

/** Each is right as written, and is then tried with the name between « and » misspelt. */
const USES = {
  action: [
    "world.input.pressed.includes('«fire»')",
    "simulation.step({ held: ['«fire»'] })",
    "mount(game, { bindings: { «fire»: ['Space'] } })",
    "app.input.press('«fire»')",
    view("touchControls({ buttons: { «fire»: 'Fire' } })"),
    system("(world) => world.input.held.includes('«fire»')"),
  ],
  'input code': ['KeyW', 'Space', 'Mouse0', 'PadA', 'LeftStickUp'].map(
    (code) => `mount(game, { bindings: { fire: ['«${code}»'] } })`,
  ),
  axis: ['world.input.axes.«turn»', 'simulation.step({ axes: { «turn»: 1 } })'],
  command: [
    "simulation.step({ commands: [{ type: '«buy»', slot: 1 }] })",
    "app.input.send({ type: '«buy»', slot: 1 })",
    "world.input.commands.some(({ type }) => type === '«buy»')",
  ],
  event: [
    "world.emit('«hit»', { x: 1, y: 1, points: 1 })",
    "simulation.step().some(({ type }) => type === '«hit»')",
    system("audio({ cues: { «hit»: 'bang' } })"),
    view('onEvents({ «hit»() {} })'),
    view("stage([particles({ star: 'star.svg' }, { «hit»: () => undefined })])"),
  ],
  field: [
    'Fuse({ «ticksLeft»: 1 })',
    'world.columns(Fuse).«ticksLeft»',
    'world.get(1, Fuse).«ticksLeft»',
    "defineComponent('Heat', { value: '«f32»' })",
    'world.state.«score»',
    'createSimulation(game, { options: { «level»: 2 } })',
    "world.emit('hit', { x: 1, y: 1, «points»: 1 })",
    "app.input.send({ type: 'buy', «slot»: 1 })",
    view('onEvents({ hit: (event) => void event.«points» })'),
    view('label(({ state }) => String(state.«score»))'),
  ],
  mode: ["world.enter('«title»')", "world.state.mode === '«title»'", system("during('«title»', () => {})")],
  sprite: [
    view("stage([sprites({ [Piece.«ship»]: 'ship.svg' })])"),
    view("stage([paint({ star: 'star.svg' }, (brush) => brush('«star»', 0, 0))])"),
    view("stage([particles({ star: 'star.svg' }, { hit: ({ x, y }) => ({ art: '«star»', x, y }) })])"),
  ],
  sound: [
    "world.play('«bang»')",
    "world.music = '«bang»'",
    system("audio({ cues: { hit: '«bang»' } })"),
    system("audio({ music: { title: '«bang»' } })"),
    view("sound({ «bang»: 'bang.wav' })"),
  ],
};

const cases = Object.entries(USES).flatMap(([kind, uses]) => uses.map((use) => ({ kind, use })));
const program = (spelling) => PRELUDE + cases.map(({ use }) => `${use.replace(/«(.*)»/, spelling)};`).join('\n');
const FIRST_LINE = PRELUDE.split('\n').length;

let errors: string[];
beforeAll(() => {
  errors = compile({ 'right.ts': program('$1'), 'wrong.ts': program('$1z') });
}, 60_000);

test('every right spelling compiles', () =>
  expect(errors.filter((error) => !error.startsWith('wrong.ts'))).toEqual([]));

test.each(cases)('a misspelt $kind does not compile: $use', (each) => {
  const lines = errors.map((error) => Number(error.match(/^wrong\.ts\((\d+),/)?.[1]));
  expect(lines).toContain(FIRST_LINE + cases.indexOf(each));
});
