// Camera and parallax: The camera follows a ship through a large world, and distant stars scroll more slowly.
const { angleTo, defineGame, fromAngle, Kind, movement, Position, Rotation, turnTowards, Velocity } = Skitter;
const { circle, follow, label, mount, repeating, sprites, stage, svg } = Skitter;

const palette = { night: 0x1b1f33, coral: 0xff6b5e, blue: 0x5aa9ff };

function fly(world) {
  const [ship] = world.query(Velocity);
  // The pointer comes in world pixels, wherever the camera is. Without one, the ship circles the origin.
  const wanted = angleTo(world.get(ship, Position), world.input.pointer ?? { x: 0, y: 0 });
  const radians = turnTowards(world.get(ship, Rotation).radians, wanted, 0.05);
  world.set(ship, Rotation({ radians }), Velocity(fromAngle(radians, 300)));
}

const game = defineGame({
  id: 'camera',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Rotation, Kind],
  setup(world) {
    const anywhere = () => Position({ x: world.random.range(-3000, 3000), y: world.random.range(-3000, 3000) });
    for (let count = 0; count < 400; count++) world.spawn(anywhere(), Kind({ value: world.random.int(1, 2) }));
    world.spawn(Position({ x: -600, y: 200 }), Velocity(), Rotation(), Kind({ value: 0 }));
  },
  systems: [fly, movement],
});

const sky = svg(200, 170, '<path d="M30 50h3v3h-3zM150 20h2v2h-2zM110 140h2v2h-2z" fill="#f4f1e8"/>');
const stars = repeating(sky, { repeat: 'both', parallax: 0.3 });
const rocket = svg(48, 36, '<path d="M48 18L0 36l10-18L0 0z" fill="#ffc53d"/>');
const planets = [circle({ radius: 50, color: palette.blue }), circle({ radius: 24, color: palette.coral })];

mount(game, {
  views: [
    follow({ target: (world) => world.query(Velocity)[0] }),
    stage([stars, sprites([rocket, ...planets])], { background: palette.night }),
    label(() => 'Point where you want to fly.', { at: 'top' }),
  ],
});
