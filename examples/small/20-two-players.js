// Two players: Each player has an input of their own, here from their half of the keyboard.
const { bounce, bounceApart, defineGame, Kind, movement, Position, Radius, steering, Velocity } = Skitter;
const { bodies, label, localPlayers, mount, stage } = Skitter;

function drive(world) {
  const velocity = world.columns(Velocity);
  for (const car of world.query(Kind)) {
    // A player is a number from 0, which here is also the Kind that colours the car.
    const player = world.get(car, Kind).value;
    velocity.x[car] = velocity.x[car] * 0.98 + 14 * steering(world, 'left', 'right', { player });
    velocity.y[car] = velocity.y[car] * 0.98 + 14 * steering(world, 'up', 'down', { player });
  }
}

const game = defineGame({
  id: 'two-players',
  size: { width: 800, height: 480 },
  players: { min: 2, max: 2 },
  components: [Position, Velocity, Radius, Kind],
  actions: ['left', 'right', 'up', 'down'],
  onJoin(world, player) {
    const place = Position({ x: 250 + player * 300, y: 260 });
    world.spawn(place, Velocity(), Radius({ value: 40 }), Kind({ value: player }));
  },
  systems: [drive, movement, bounceApart, bounce],
});

const cars = bodies({ colors: [0xff6b5e, 0x5aa9ff] });

mount(game, {
  bindings: localPlayers({
    keys: [
      { left: ['KeyA'], right: ['KeyD'], up: ['KeyW'], down: ['KeyS'] },
      { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
    ],
  }),
  views: [stage([cars], { background: 0x1b1f33 }), label(() => 'Drive with W A S D, and the arrows.', { at: 'top' })],
});
