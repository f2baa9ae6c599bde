// Tweens: A tween takes any component to new values, along the curve of an easing.
const { defineGame, Kind, Position, Radius, Tween, Tweening, tween, tweens } = Skitter;
const { bodies, label, mount, paint, stage } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b };
const EASINGS = /** @type {const} */ (['linear', 'inOutSine', 'outExpo', 'outBack', 'outElastic', 'outBounce']);
const laneY = (lane) => 110 + lane * 64;

const game = defineGame({
  id: 'tweens',
  size: { width: 800, height: 480 },
  components: [Position, Radius, Kind, Tween, Tweening],
  setup(world) {
    for (const [lane, easing] of EASINGS.entries()) {
      const ball = world.spawn(Position({ x: 240, y: laneY(lane) }), Radius({ value: 14 }), Kind({ value: lane }));
      // With `yoyo` a tween comes back again, and this one repeats for ever.
      tween(world, ball, Position({ x: 620 }), { seconds: 1.5, easing, yoyo: true, repeat: Infinity });
      tween(world, ball, Radius({ value: 26 }), { seconds: 1.5, easing, yoyo: true, repeat: Infinity });
    }
  },
  systems: [tweens],
});

const lanes = paint({}, (brush) => {
  for (const [lane, easing] of EASINGS.entries()) {
    brush.text(easing, 40, laneY(lane), { align: 'left' });
    brush.line(240, laneY(lane), 620, laneY(lane), { color: palette.slate, width: 6 });
  }
});

mount(game, {
  views: [stage([lanes, bodies()], { background: palette.night }), label(() => 'One trip, six easings', { at: 'top' })],
});
