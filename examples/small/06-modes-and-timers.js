// Modes and timers: A test of your reactions goes from mode to mode, and waits for a deadline.
const { defineGame, during, label, mount, paint, stage } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, coral: 0xff6b5e, green: 0x5fd068, gold: 0xffc53d };
const LIGHTS = { waiting: palette.coral, go: palette.green, early: palette.slate, done: palette.gold };
const TEXTS = { waiting: 'Click when the light turns green.', go: 'Now!', early: 'Too soon! Click to try again.' };

function stopTheClock(world) {
  if (!world.input.pressed.includes('tap')) return;
  world.state.milliseconds = Math.round(world.secondsInMode * 1000);
  world.enter(world.state.mode === 'go' ? 'done' : 'early');
}

const game = defineGame({
  id: 'reactions',
  size: { width: 800, height: 480 },
  modes: ['waiting', 'go', 'early', 'done'],
  actions: ['tap'],
  state: () => ({ goTick: 0, milliseconds: 0 }),
  setup(world) {
    // A timer is only a number: the tick at which it is due.
    world.state.goTick = world.after(world.random.range(1.5, 4));
  },
  systems: [
    during(['early', 'done'], (world) => world.input.pressed.includes('tap') && world.restart()),
    during(['waiting', 'go'], stopTheClock),
    during('waiting', (world) => world.due(world.state.goTick) && world.enter('go')),
  ],
});

const light = paint({}, (brush, { world }) => brush.circle(400, 260, 130, { color: LIGHTS[world.state.mode] }));

mount(game, {
  bindings: { tap: ['Space', 'Mouse0', 'PadA'] },
  views: [
    stage([light], { background: palette.night }),
    label(({ state }) => TEXTS[state.mode] ?? `${state.milliseconds} ms. Click to try again.`, { at: 'top' }),
  ],
});
