// Hello, Skitter: Balls bounce about, and each click throws in some more.
const { defineGame, Kind, Position, Radius, Velocity } = Skitter;
const { bodies, bounce, label, mount, movement, stage } = Skitter;

// Change this number while the game runs. Try 50, or -400.
const GRAVITY = 400;

// A ball is an entity: a few components, each with its own values.
function throwBalls(world, x, y) {
  for (let ball = 0; ball < 16; ball++) {
    const velocity = Velocity({ x: world.random.range(-300, 300), y: world.random.range(-400, 100) });
    const radius = Radius({ value: world.random.range(10, 32) });
    world.spawn(Position({ x, y }), velocity, radius, Kind({ value: ball % 8 }));
  }
}

// A rule is a system: a function that changes the world, 60 times a second.
function fall(world) {
  const velocity = world.columns(Velocity);
  for (const ball of world.query(Velocity)) velocity.y[ball] += GRAVITY * world.tickSeconds;
}

function throwAtClicks(world) {
  for (const { x, y } of world.input.clicks) throwBalls(world, x, y);
}

const game = defineGame({
  id: 'hello',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Radius, Kind],
  setup: (world) => throwBalls(world, 400, 200),
  systems: [throwAtClicks, fall, movement, bounce],
});

// Views show the world, and never change it.
mount(game, {
  views: [stage([bodies()], { background: 0x1b1f33 }), label(() => 'Hello! Click anywhere.', { at: 'top' })],
});
