// Attachments: Each link of these arms follows its parent's position and turn.
const { Attached, attachments, defineGame, Kind, lerp, Position, Radius, Rotation, sin } = Skitter;
const { bodies, label, mount, stage } = Skitter;

function setup(world) {
  const body = world.spawn(Position({ x: 400, y: 260 }), Rotation(), Radius({ value: 36 }), Kind({ value: 4 }));
  for (let arm = 0; arm < 6; arm++) {
    // A child's place and turn are measured from its parent, which it remembers by a reference.
    let parent = world.spawn(Attached({ parent: world.ref(body), radians: (arm * Math.PI) / 3 }));
    for (let radius = 18; radius > 4; radius -= 2) {
      const joint = Attached({ parent: world.ref(parent), x: radius === 18 ? 54 : radius * 2 + 2 });
      parent = world.spawn(joint, Radius({ value: radius }), Kind({ value: 1 + (arm % 3) }));
    }
  }
}

function swim(world) {
  const [body] = world.query(Radius, Attached.not);
  const { x, y } = world.get(body, Position);
  const goal = world.input.pointer ?? { x, y };
  world.set(body, Position({ x: lerp(x, goal.x, 0.05), y: lerp(y, goal.y, 0.05) }));
  world.set(body, Rotation({ radians: world.tick / 90 }));
  for (const link of world.query(Attached, Radius)) world.set(link, Attached({ radians: sin(world.tick / 30) * 0.35 }));
}

const game = defineGame({
  id: 'attachments',
  size: { width: 800, height: 480 },
  components: [Position, Rotation, Radius, Kind, Attached],
  setup,
  systems: [swim, attachments],
});

mount(game, {
  views: [
    stage([bodies()], { background: 0x1b1f33 }),
    label(() => 'Lead the starfish with your pointer.', { at: 'top' }),
  ],
});
