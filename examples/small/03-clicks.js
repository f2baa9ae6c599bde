// Clicks and state: Each click knows what was drawn under it, and the score is plain data.
const { bounce, bounceApart, defineGame, movement, Position, Radius, Velocity } = Skitter;
const { bodies, label, mount, stage } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, blue: 0x5aa9ff };

function blowBubbles(world) {
  const { random } = world;
  while (world.count(Radius) < 12) {
    const place = Position({ x: random.range(50, 750), y: random.range(50, 430) });
    const velocity = Velocity({ x: random.range(-90, 90), y: random.range(-90, 90) });
    world.spawn(place, velocity, Radius({ value: random.range(20, 44) }));
  }
}

function popBubbles(world) {
  for (const click of world.input.clicks) {
    // The targets come topmost first, and there may be none.
    const [bubble] = click.targets;
    if (bubble && world.despawn(bubble)) world.state.popped++;
  }
}

const game = defineGame({
  id: 'clicks',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Radius],
  state: () => ({ popped: 0 }),
  systems: [popBubbles, blowBubbles, movement, bounceApart, bounce],
});

mount(game, {
  views: [
    stage([bodies({ color: palette.slate, outline: palette.blue, outlineWidth: 4 })], { background: palette.night }),
    label(({ state }) => `Click the bubbles. Popped: ${state.popped}`, { at: 'top' }),
  ],
});
