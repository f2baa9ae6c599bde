// Your own components: A component holds an entity's data, and a system visits every entity that has it.
const { cos, defineComponent, defineGame, Kind, Position, Radius, sin } = Skitter;
const { bodies, label, mount, stage } = Skitter;

const Orbit = defineComponent('Orbit', { distance: 'f32', radians: 'f32' });

function setup(world) {
  world.spawn(Position({ x: 400, y: 270 }), Radius({ value: 40 }), Kind({ value: 4 }));
  for (let count = 0; count < 300; count++) {
    const orbit = Orbit({ distance: world.random.range(90, 370), radians: world.random.range(0, 2 * Math.PI) });
    world.spawn(orbit, Position({ x: 400, y: 270 }), Radius({ value: count < 6 ? 14 : 3 }), Kind({ value: count % 4 }));
  }
}

// Each field is one array, in which the entity is the index. The sun has no Orbit, so the query leaves it out.
function circleTheSun(world) {
  const { distance, radians } = world.columns(Orbit);
  const { x, y } = world.columns(Position);
  for (const planet of world.query(Orbit, Position)) {
    radians[planet] += (100 / distance[planet]) * world.tickSeconds;
    x[planet] = 400 + cos(radians[planet]) * distance[planet];
    y[planet] = 270 + (sin(radians[planet]) * distance[planet]) / 2;
  }
}

const game = defineGame({
  id: 'orbits',
  size: { width: 800, height: 480 },
  components: [Position, Radius, Kind, Orbit],
  setup,
  systems: [circleTheSun],
});

mount(game, {
  views: [stage([bodies()], { background: 0x1b1f33 }), label(() => 'One system, 300 planets', { at: 'top' })],
});
