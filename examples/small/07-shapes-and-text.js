// Shapes and text: The brush draws whatever you ask for, afresh on every frame.
const { defineGame, fromAngle, mount, paint, sin, stage } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, coral: 0xff6b5e, green: 0x5fd068, blue: 0x5aa9ff, gold: 0xffc53d };
const STORY = 'Text can wrap, turn and grow. It stays sharp at any size, and so do the shapes.';

function starPoints(x, y, radians) {
  return Array.from({ length: 10 }, (_, corner) => {
    const reach = corner % 2 ? 26 : 60;
    const angle = radians + (corner * Math.PI) / 5;
    return fromAngle(angle, reach, { x, y });
  });
}

const picture = paint({}, (brush, { seconds }) => {
  const swing = sin(seconds * 2);
  brush.text('Shapes and text', 400, 70, { size: 60, weight: 800, color: palette.gold, radians: swing / 20 });

  brush.circle(130, 210, 48 + swing * 8, { color: palette.coral });
  brush.rect(310, 210, 90, 90, { outline: palette.blue, outlineWidth: 8, radius: 16, radians: seconds });
  brush.polygon(starPoints(490, 210, -seconds), { color: palette.gold });
  const wave = Array.from({ length: 30 }, (_, step) => ({
    x: 610 + step * 4,
    y: 210 + sin(step / 3 + seconds * 5) * 36,
  }));
  brush.line(wave, { color: palette.green, width: 8 });

  // Each thing is drawn above those before it.
  brush.rect(400, 375, 640, 140, { color: palette.slate, radius: 20 });
  brush.text(STORY, 400, 355, { size: 26, wrapWidth: 560 });
  brush.bar(400, 415, 560, 14, (seconds / 4) % 1, { color: palette.green, background: palette.night, radius: 7 });
});

const game = defineGame({ id: 'shapes', size: { width: 800, height: 480 } });

mount(game, { views: [stage([picture], { background: palette.night })] });
