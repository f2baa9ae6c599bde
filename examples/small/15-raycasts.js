// Raycasts: Each ray of the lamp stops at the first body in its way.
const { bounce, defineGame, fromAngle, movement, Position, Radius, spatialIndex, Velocity } = Skitter;
const { bodies, label, mount, paint, stage } = Skitter;

const palette = { night: 0x1b1f33, blue: 0x5aa9ff, gold: 0xffc53d };

function shine(world) {
  const lamp = world.input.pointer ?? { x: 400, y: 240 };
  // An index sorts the bodies once, and then answers any number of questions during this tick.
  const rocks = spatialIndex(world, Radius);
  world.state.rays = Array.from({ length: 120 }, (_, ray) => {
    const radians = (ray * Math.PI) / 60;
    const end = fromAngle(radians, 1000, lamp);
    const { x, y } = rocks.raycast(lamp, end) ?? end;
    return [{ ...lamp }, { x, y }];
  });
}

const game = defineGame({
  id: 'raycasts',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Radius],
  state: () => ({ rays: [] }),
  setup(world) {
    for (let x = 60; x < 800; x += 136) {
      const place = Position({ x, y: world.random.range(60, 420) });
      world.spawn(place, Velocity({ y: world.random.range(30, 90) }), Radius({ value: world.random.range(20, 45) }));
    }
  },
  systems: [movement, bounce, shine],
});

const light = paint({}, (brush, { world }) => {
  for (const ray of world.state.rays) brush.line(ray, { color: palette.gold, alpha: 0.4 });
});
const scene = stage([light, bodies({ color: palette.blue })], { background: palette.night });

mount(game, { views: [scene, label(() => 'Carry the lamp with your pointer.', { at: 'top' })] });
