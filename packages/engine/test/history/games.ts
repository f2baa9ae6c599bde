import {
  bounce,
  createGrid,
  createSimulation,
  defineComponent,
  defineGame,
  movement,
  Position,
  Radius,
  Scale,
  Velocity,
} from '@skitter/engine';
import { makeReplay } from '@skitter/engine/replay';
import { randomPlay, record } from '@skitter/engine/testing';

const Fuse = defineComponent('Fuse', { dueTick: 'u32', parent: 'ref' });

/** Uses every kind of storage and input. The files in fixtures/ are of these rules, so leave them as they are. */
export const garden = defineGame({
  id: 'garden',
  size: { width: 320, height: 200 },
  capacity: 200,
  components: [Position, Velocity, Radius, Scale, Fuse],
  modes: ['day', 'night'],
  actions: ['flip', 'water'],
  axes: ['wind'],
  sounds: ['owl'],
  options: { width: 8 },
  commands: { name: { text: '' } },
  events: { picked: { x: 0 } },
  state: () => ({ score: 0, drift: 0, newest: 0, names: [] as string[] }),
  grids: ({ width }) => ({ soil: createGrid({ columns: width, rows: 5, tileSize: 40, type: 'u16' }) }),
  systems: [
    movement,
    bounce,
    (world) => {
      const { state, input, random } = world;
      if (input.pressed.includes('flip')) world.enter(state.mode === 'day' ? 'night' : 'day');
      world.music = state.mode === 'night' ? 'owl' : null;
      state.drift += input.axes.wind + input.released.length + world.secondsInMode;
      for (const { text } of input.commands) state.names.push(text);
      if (input.pointer && input.held.includes('water')) {
        world.grids.soil.set(input.pointer.x / 40, input.pointer.y / 40, world.tick);
      }
      for (const { x, button, alpha, targets } of input.clicks) {
        state.drift += button + alpha;
        if (!targets[0] || !world.despawn(targets[0])) continue;
        state.score++;
        world.emit('picked', { x });
      }
      for (const seed of world.query(Fuse)) {
        const { dueTick, parent } = world.get(seed, Fuse);
        if (world.due(dueTick)) world.despawn(seed);
        else if (world.deref(parent)) world.add(seed, Scale({ x: 2 }));
        else world.remove(seed, Scale);
      }
      if (!random.chance(0.4)) return;
      const fuse = Fuse({ dueTick: world.after(random.range(0, 2)), parent: state.newest as never });
      const velocity = Velocity({ x: random.range(-90, 90), y: random.range(-90, 90) });
      state.newest = world.ref(world.spawn(Position({ x: 160, y: 100 }), velocity, Radius({ value: 9 }), fuse));
    },
  ],
});

const command = () => ({ type: 'name' as const, text: 'Ünï 🌱' });

export const recordGarden = (ticks: number, seed = 5) =>
  record(garden, { seed, options: { width: 6 }, ticks, play: randomPlay(garden, { seed, command }) });

export const gardenReplay = (ticks = 300) => makeReplay(garden, recordGarden(ticks)).finish();

/** The simulation that a recording leads to. */
export function runTo(recording, tick = recording.frames.length, game = garden) {
  const simulation = createSimulation(game, recording);
  for (const frame of recording.frames.slice(0, tick)) simulation.step(frame);
  return simulation;
}

/** Garden, but for an error at one tick. */
export const failingAt = (tick: number) =>
  defineGame({
    ...garden,
    systems: [
      ...garden.systems,
      (world) => {
        if (world.tick === tick) throw new Error('frost');
      },
    ],
  });
