/**
 * Puts `scenes` and `showScene` on the window. Each scene is 160 by 120 and shows one feature. It is sent to the page as text,
 * so it uses nothing from outside itself.
 */
export function defineScenes() {
  const { Position, Velocity, Kind, Rotation, Scale, Tint, Radius, Box, Flash, movement } = engine;
  const svg = (width, height, body) =>
    `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`)}`;
  const pawn = svg(
    24,
    32,
    '<path d="M2 30L12 8l10 22z" fill="#fc3" stroke="#000"/><circle cx="12" cy="8" r="6" fill="#f55"/>',
  );
  const frame = svg(
    24,
    24,
    '<rect x="1" y="1" width="22" height="22" rx="7" fill="#fed" stroke="#a52" stroke-width="2"/>',
  );
  const checks = svg(16, 16, '<path d="M0 0h16v16H0z" fill="#375"/><path d="M0 0h8v16h8V8H0z" fill="#5a7"/>');
  const strip = kit.picture(16, 8, (context) => {
    kit.fill(context, '#f00', 0, 0, 8, 8);
    kit.fill(context, '#0f0', 8, 0, 8, 8);
    kit.fill(context, '#00f', 10, 2, 3, 3);
  });
  const star = (x, y, radius) =>
    Array.from({ length: 10 }, (_, at) => ({
      x: x + Math.sin(at * 0.6283) * radius * (at % 2 ? 0.45 : 1),
      y: y - Math.cos(at * 0.6283) * radius * (at % 2 ? 0.45 : 1),
    }));
  const crowd = {
    components: [Position, Velocity, Kind, Rotation, Scale, Tint, Radius, Box, Flash],
    systems: [movement],
    setup(world) {
      for (let at = 0; at < 12; at++) {
        const entity = world.spawn(
          Position({ x: 22 + (at % 4) * 38.3, y: 98 - (at >> 2) * 30 - at }),
          Velocity({ x: at % 2 ? 50 : 0 }),
          Kind({ value: at % 4 }),
          Rotation({ radians: at >> 2 === 1 ? at / 3 : 0 }),
          Scale(at > 7 ? { x: -1.7, y: 1.2 } : {}),
          at % 2 ? Radius({ value: 6 + at }) : Box({ width: 20, height: 8 + at }),
        );
        if (at === 1) world.add(entity, Flash({ untilTick: 100, color: 0x00ffff }));
        if (at === 2) world.add(entity, Tint({ rgba: 0xff80ff80 }));
      }
    },
  };
  const blended = (blend) => ({
    planes: [
      web.repeating(checks),
      web.paint(
        { pawn },
        (brush) => {
          brush.circle(60, 50, 36, { color: 0xff6020 });
          brush.circle(95, 65, 36, { color: 0x3070ff, alpha: 0.6 });
          brush('pawn', 20, 96);
          brush.text(blend, 110, 108, { color: 0xff9090, size: 18 });
        },
        { blend },
      ),
    ],
  });
  const mixed = (upright) => [
    web.repeating(checks),
    web.sprites({ 0: pawn, 1: pawn, 2: web.rect({ width: 20, height: 9 }) }, { upright, sort: 'y' }),
    web.bars({ only: [Radius], share: (entity) => entity / 12, width: 24 }),
    web.paint({}, (brush) => [brush.line(20, 20, 140, 20), brush.text('Up 12', 80, 40, { outline: 0 })], { upright }),
  ];

  window.scenes = {
    'brush shapes': {
      planes: [
        web.paint({ pawn }, (brush) => {
          brush.rect(20, 15, 25, 13, { color: 0xff5544 });
          brush.rect(55.3, 15.6, 30, 18, { color: 0x3366ff, outline: 0xffffff, radius: 6 });
          brush.rect(95, 18, 30, 12, { outline: 0xffff00, radians: 0.4 });
          brush.rect(125, 5, 30, 24, {
            color: 0x00ff88,
            outline: 0xff00ff,
            outlineWidth: 5,
            alpha: 0.5,
            anchor: { x: 0, y: 0 },
          });
          brush.circle(22, 52, 16.4, { color: 0xffcc33, outline: 0x884400, outlineWidth: 3 });
          brush('pawn', 34, 56);
          brush.circle(44, 62, 9, { color: 0x00ffff, alpha: 0.6 });
          brush.polygon(star(84, 56, 22), { color: 0xffee88, outline: 0xff4400 });
          brush.polygon(
            [0, 4, 8, 2, 6].map((at) => star(134, 56, 22)[at]),
            { color: 0xaa88ff },
          );
          brush.line(6, 84, 70, 84, { width: 1 });
          brush.line(8, 112, 60, 92, { width: 7, color: 0xff88aa });
          brush.line(star(90, 100, 16).slice(0, 7), { width: 4, alpha: 0.5 });
          brush.bar(134, 100, 44, 12, 0.6);
        }),
      ],
    },
    'shapes as art': {
      rules: crowd,
      planes: [
        web.sprites([
          web.circle({ radius: 10, color: 0xff5544, outline: 0xffffff }),
          web.rect({ width: 22, height: 12, radius: 3, color: 0x55aaff }),
          web.polygon({ points: star(0, 0, 13), color: 0xffee88 }),
          { frames: [web.line({ length: 16, width: 5, color: 0x66ff66 }), web.circle({ radius: 2 })] },
        ]),
      ],
    },
    bodies: { rules: crowd, planes: [web.bodies(), web.bars({ only: [Box], share: () => 0.4 })] },
    text: {
      planes: [
        web.paint({}, (brush) => {
          brush.text('Score 1,250', 4, 2, { size: 16, align: 'left', verticalAlign: 'top' });
          brush.text(-48, 156, 14, { color: 0xffff66, outline: 0xaa0000, weight: 'bold', align: 'right' });
          brush.text('Words wrap at a width, well-nigh anywhere.', 44, 56, { size: 11, wrapWidth: 80, font: 'serif' });
          brush.text('مرحبا 12 بك', 122, 44, { size: 14, color: 0x88ffcc });
          brush.text('e\u0301 ☺\nשלום', 122, 74, { size: 13, color: 0xffaa55, italic: true });
          brush.text('Fade 7', 44, 102, { outline: 0x4488ff, alpha: 0.6, weight: 'bold', size: 20 });
          brush.text('Tilt 90', 122, 104, { radians: -0.3, scale: 1.2, size: 14, outline: 0x000000 });
        }),
      ],
    },
    add: blended('add'),
    multiply: blended('multiply'),
    screen: blended('screen'),
    'sorted and flashing': {
      rules: crowd,
      planes: [
        web.sprites([pawn, pawn, pawn, pawn], { sort: 'y' }),
        web.paint({ pawn }, (brush) => brush('pawn', 80, 16, { flash: 0.5, alpha: 0.8, color: 0x80ff80 })),
      ],
    },
    'turned camera': { rules: crowd, camera: { radians: 0.5, zoom: 1.1 }, planes: mixed(false) },
    'upright pictures': { rules: crowd, camera: { radians: -Math.PI / 2 }, planes: mixed(true) },
    'sheets and slices': {
      camera: { x: 91 },
      planes: [
        web.repeating(checks, { repeat: 'x', origin: { x: 0, y: 104 }, parallax: 0.5, velocity: { x: 30, y: 0 } }),
        web.paint(
          {
            ...web.spriteSheet(strip.toDataURL(), { frameWidth: 8, width: 24 }, { blink: { frames: [1, 0] } })
              .animations,
            panel: web.nineSlice({ src: frame, border: 9, width: 70, height: 30 }),
            tick: { width: 16, height: 16, paint: (context) => kit.fill(context, '#f0f', 4, -9, 8, 99) },
          },
          (brush) => {
            brush('panel', 56, 22);
            brush.nineSlice('panel', 90, 70, 131, 47);
            brush('blink', 120, 22);
            brush('tick', 150, 22);
          },
        ),
      ],
    },
  };

  /** Mounts a scene, and plays a moment of it. */
  window.showScene = async (name, renderer) => {
    const { rules, planes, camera } = scenes[name];
    const views = [web.stage(planes, { renderer, background: 0x283048 })];
    const app = await kit.start({ size: { width: 160, height: 120 }, ...rules }, { views });
    Object.assign(app.camera, camera);
    for (let frame = 0; frame < 8; frame++) app.advance(5);
    return app;
  };
}
