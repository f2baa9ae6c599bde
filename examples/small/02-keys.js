// Keys, pads and thumbs: The rules read named actions, and the page says which devices give them.
const { bounce, defineGame, movement, Position, Radius, steering, Velocity } = Skitter;
const { bodies, label, mount, stage, touchControls } = Skitter;

function steer(world) {
  const [hero] = world.query(Velocity);
  // An action is `held` for as long as its key is down, and `pressed` only on the first tick.
  const speed = world.input.held.includes('run') ? 600 : 240;
  const x = speed * steering(world, 'left', 'right');
  const y = speed * steering(world, 'up', 'down');
  world.set(hero, Velocity({ x, y }));
}

const game = defineGame({
  id: 'keys',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Radius],
  actions: ['left', 'right', 'up', 'down', 'run'],
  setup: (world) => world.spawn(Position({ x: 400, y: 240 }), Velocity(), Radius({ value: 28 })),
  systems: [steer, movement, bounce],
});

mount(game, {
  bindings: {
    left: ['ArrowLeft', 'KeyA', 'LeftStickLeft'],
    right: ['ArrowRight', 'KeyD', 'LeftStickRight'],
    up: ['ArrowUp', 'KeyW', 'LeftStickUp'],
    down: ['ArrowDown', 'KeyS', 'LeftStickDown'],
    run: ['Space', 'PadA'],
  },
  views: [
    stage([bodies({ color: 0xffc53d })], { background: 0x1b1f33 }),
    label(() => 'Move with the arrows. Hold Space to run.', { at: 'top' }),
    touchControls({
      stick: { actions: { left: 'left', right: 'right', up: 'up', down: 'down' } },
      buttons: { run: 'Run' },
    }),
  ],
});
