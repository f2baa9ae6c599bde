// Crowds: Two thousand bugs chase the pointer, and push each other out of the way.
const { cos, defineGame, hypot, Kind, movement, Position, Radius, separating, sin, Velocity } = Skitter;
const { bodies, label, mount, stage } = Skitter;

function chase(world) {
  const goal = world.input.pointer ?? { x: 400 + cos(world.tick / 90) * 260, y: 260 + sin(world.tick / 45) * 120 };
  const { x, y } = world.columns(Position);
  const velocity = world.columns(Velocity);
  for (const bug of world.query(Velocity)) {
    const gap = hypot(goal.x - x[bug], goal.y - y[bug]) || 1;
    // The bugs are shy, and back away when they come too near.
    const speed = gap > 70 ? 50 : -400;
    velocity.x[bug] = ((goal.x - x[bug]) / gap) * speed;
    velocity.y[bug] = ((goal.y - y[bug]) / gap) * speed;
  }
}

const game = defineGame({
  id: 'crowds',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Radius, Kind],
  setup(world) {
    for (let count = 0; count < 2000; count++) {
      const place = Position({ x: world.random.range(0, 800), y: world.random.range(70, 480) });
      world.spawn(
        place,
        Velocity(),
        Radius({ value: world.random.range(2.5, 4.5) }),
        Kind({ value: world.random.int(1, 4) }),
      );
    }
  },
  // Take `separating()` out, and the whole crowd shrinks to a thin ring.
  systems: [chase, movement, separating()],
});

mount(game, {
  views: [stage([bodies()], { background: 0x1b1f33 }), label(() => 'Lead the crowd with your pointer.', { at: 'top' })],
});
