// Sprite sheets: One image is cut into frames, and the rules choose which animation plays.
const { Animation, approach, defineGame, Kind, Position, playAnimation, Scale } = Skitter;
const { label, mount, spriteSheet, sprites, stage, svg } = Skitter;

// This makes an image of four frames side by side. In your game, give the address of a PNG instead.
const drawFrame = (stride, index) => `<g transform="translate(${index * 32})" stroke-linecap="round">
  <path d="M14 21l${stride} 9h2M17 21l${-stride} 9h2" fill="none" stroke="#ff6b5e" stroke-width="2"/>
  <path d="M24 9l6 3-6 3" fill="#ff6b5e"/><circle cx="15" cy="${12 + Math.abs(stride) / 4}" r="11" fill="#ffc53d"/>
  <circle cx="20" cy="10" r="1.8" fill="#1b1f33"/></g>`;
const image = svg(128, 32, [0, 6, 2, -6].map(drawFrame).join(''));
const sheet = spriteSheet(image, { frameWidth: 32, width: 160 }, { walk: { frames: [1, 2, 3, 2], frameMs: 90 } });
const Pose = { stand: 0, walk: 1 };

function walkToPointer(world) {
  const [chick] = world.query(Kind);
  const { x } = world.get(chick, Position);
  const goalX = world.input.pointer?.x ?? 400;
  world.set(chick, Position({ x: approach(x, goalX, 3) }));
  playAnimation(world, chick, x === goalX ? Pose.stand : Pose.walk);
  // A negative scale flips the picture.
  if (x !== goalX) world.add(chick, Scale({ x: Math.sign(goalX - x) }));
}

const game = defineGame({
  id: 'sprite-sheets',
  size: { width: 800, height: 480 },
  components: [Position, Kind, Animation, Scale],
  setup: (world) => world.spawn(Position({ x: 80, y: 280 }), Kind(), Animation()),
  systems: [walkToPointer],
});

mount(game, {
  views: [
    stage([sprites({ [Pose.stand]: sheet.frame(0), [Pose.walk]: sheet.animations.walk })], { background: 0x1b1f33 }),
    label(() => 'The chick walks to your pointer.', { at: 'top' }),
  ],
});
