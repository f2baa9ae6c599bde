import { createRunner, defineComponent, defineGame, Position } from '@skitter/engine';

/** A game in which `add` scores and emits, and `again` restarts. `changes` stands for an edit of its source. */
export function tally({ points = 1, ...changes } = {}) {
  const Health = changes.Health ?? defineComponent('Health', { value: 'u16', owner: 'ref' });
  return defineGame({
    id: 'tally',
    size: { width: 100, height: 100 },
    components: [Position, Health],
    modes: ['title', 'playing', 'menu', 'over'],
    actions: ['add', 'again'],
    commands: { enter: { mode: '' } },
    events: { added: {} },
    state: () => ({ score: 0, luck: 0 }),
    setup(world) {
      world.despawn(world.spawn());
      const owner = world.ref(world.spawn(Position({ x: 5, y: 6 })));
      world.spawn(Health({ value: 300, ...('owner' in Health.schema && { owner }) }));
    },
    systems: [
      function play(world) {
        const { state, input } = world;
        state.luck += world.random.next();
        for (const { mode } of input.commands) world.enter(mode);
        if (input.pressed.includes('again')) world.restart({ mode: 'playing' });
        if (!input.pressed.includes('add')) return;
        state.score += points;
        world.emit('added');
      },
      ...(changes.after ?? []),
    ],
    ...changes,
  });
}

/** A runner whose next ticks take the frames given to `play`. */
export function start(game = tally(), settings = {}) {
  const queue = [];
  const runner = createRunner(game, { seed: 7, input: { take: () => queue.shift() ?? {} }, ...settings });
  const play = (...frames) => {
    for (const frame of frames) {
      queue.push(frame);
      runner.step();
    }
  };
  runner.takeFrame();
  return { runner, play, queue, world: runner.simulation.world, simulation: runner.simulation };
}

export const ADD = { pressed: ['add'] };
export const enter = (mode) => ({ commands: [{ type: 'enter', mode }] });
export const idle = (ticks) => Array(ticks).fill({});
/** Frames that score on every tenth tick. */
export const scoring = (ticks) => Array.from({ length: ticks }, (_, at) => (at % 10 === 9 ? ADD : {}));
