import { expect, test } from '../support/test.ts';
import { defineScenes } from './drawing-scenes.ts';

for (const ratio of [1, 2]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 400, height: 300 } });

    test('both renderers draw every feature alike, and WebGL does again after a lost context', async ({ harness }) => {
      await harness.evaluate(defineScenes);
      const wrong = await harness.evaluate(async () => {
        const wrong = [];
        for (const name in scenes) {
          const canvas = await showScene(name, 'canvas');
          const webgl = await showScene(name, 'webgl');
          const [wanted, first] = [kit.shot(canvas), kit.shot(webgl)];
          await kit.loseAndRestoreContext(webgl);
          webgl.advance(0);
          const edges = kit.difference(wanted, first, 32);
          const found = {
            // Each renderer smooths edges in its own way, so some pixels along them differ, but none by much.
            'rough edges': edges > wanted.width * wanted.height * 0.006 && edges,
            'wrong pixels': kit.difference(wanted, first, 110),
            'changed by the lost context': kit.difference(first, kit.shot(webgl), 0),
            'nothing drawn': kit.colors(wanted).length < 8,
          };
          for (const fault in found) if (found[fault]) wrong.push(`${name}: ${fault}: ${found[fault]}`);
          for (const app of [canvas, webgl]) app.dispose();
        }
        return wrong;
      });
      expect(wrong).toEqual([]);
    });
  });
}

test.use({ viewport: { width: 400, height: 300 } });

for (const renderer of ['canvas', 'webgl']) {
  test(`${renderer}: shapes, blends and flashes have the right pixels`, async ({ harness }) => {
    const seen = await harness.evaluate(async (renderer) => {
      const { Position, Scale, Flash } = engine;
      const show = (planes, rules = {}, background = 0) => kit.staged(planes, { renderer, background }, rules);
      const boxes = await show([
        web.paint({}, (brush) => {
          brush.rect(10.3, 9.8, 9, 6, { color: 0xff0000 });
          brush.rect(20, 20, 12, 10, { color: 0x00ff00, outline: 0x0000ff, anchor: { x: 0, y: 0 } });
          brush.rect(50, 10, 0, 9);
        }),
      ]);
      const crisp = kit.difference(
        kit.shot(boxes),
        kit.expected(64, 48, (context) => {
          kit.fill(context, '#f00', 6, 7, 9, 6);
          kit.fill(context, '#00f', 20, 20, 12, 10);
          kit.fill(context, '#0f0', 22, 22, 8, 6);
        }),
      );

      // A circle of radius 1, magnified 20 times, has an edge one pixel wide.
      const big = await show([web.sprites([web.circle({ radius: 1 })])], {
        components: [Position, Scale],
        setup: (world) => world.spawn(Position({ x: 32, y: 24 }), Scale({ x: 20, y: 20 })),
      });
      const edge = [50, 53].map((x) => kit.colorAt(kit.shot(big), x, 24)[0]);

      const blends = {};
      for (const blend of ['add', 'multiply', 'screen']) {
        const plane = web.paint({}, (brush) => brush.rect(9, 9, 9, 9, { color: 0x80ff00 }), { blend });
        blends[blend] = kit
          .colorAt(kit.shot(await show([plane], {}, 0x808080)), 9, 9)
          .map((value) => Math.round(value / 16));
      }

      const hit = await show([web.sprites([kit.solid('#f00')])], {
        components: [Position, Flash],
        setup(world) {
          world.spawn(Position({ x: 8, y: 8 }), Flash({ untilTick: 3 }));
          world.spawn(Position({ x: 24, y: 8 }));
        },
      });
      web.flash(hit, 2, { color: 0x0000ff, seconds: 0.06 });
      const flashes = [0, 50, 50].map(
        (ms) => hit.advance(ms) ?? [8, 24].map((x) => `${kit.colorAt(kit.shot(hit), x, 8)}`),
      );
      return { crisp, edge, blends, flashes };
    }, renderer);
    expect(seen).toEqual({
      crisp: 0,
      edge: [255, 0],
      blends: { add: [16, 16, 8], multiply: [4, 8, 0], screen: [12, 16, 8] },
      flashes: [
        ['255,255,255', '0,0,255'],
        ['255,0,0', '0,0,255'],
        ['255,0,0', '255,0,0'],
      ],
    });
  });

  test(`${renderer}: sprites are sorted exactly by y within a layer, and poses interpolate`, async ({ harness }) => {
    const seen = await harness.evaluate(async (renderer) => {
      const { Position, Velocity, Kind, Layer, Rotation, Scale, movement } = engine;
      const random = engine.createRandom(5);
      const colors = ['#f00', '#0f0', '#00f', '#ff0', '#0ff', '#f0f'];
      const setup = (world) => {
        for (let at = 0; at < 700; at++) {
          // Many tie, or differ by a hair, and most are off screen.
          const place = { x: random.int(-60, 120), y: random.int(-10, 20) * 4 + random.int(0, 2) / 512 };
          const look = [Kind({ value: at % 6 }), Layer({ value: +(at % 9 === 0) })];
          world.spawn(Position(place), Velocity({ y: random.int(-1, 1) * 120 }), ...look);
        }
      };
      const rules = { components: [Position, Velocity, Kind, Layer], setup, systems: [movement] };
      const art = colors.map((color) => kit.solid(color, 12));
      const app = await kit.staged([web.sprites(art, { sort: 'y' })], { renderer }, rules);
      const { world } = app.simulation;
      const missorted = [1, 1, 2].map((ticks) => {
        app.advance((ticks * 1000) / 60);
        const things = world.query(Position).map((entity) => ({
          x: world.get(entity, Position).x,
          y: (world.get(entity, Position).y + world.previous.y[entity]) / 2,
          layer: world.get(entity, Layer).value,
          color: colors[world.get(entity, Kind).value],
        }));
        things.sort((a, b) => a.layer - b.layer || a.y - b.y);
        const draw = (context) =>
          things.map(({ x, y, color }) => kit.fill(context, color, x - 6, Math.round(y) - 6, 12, 12));
        return kit.difference(kit.shot(app), kit.expected(64, 48, draw));
      });

      // Half way through a tick: one has turned the short way through a half turn, one has grown, and one has flipped.
      const arm = { src: kit.solid('#fff', 8, 2), anchor: { x: 0, y: 0.5 } };
      const posed = await kit.staged(
        [web.sprites([arm])],
        { renderer },
        {
          components: [Position, Rotation, Scale],
          setup: (world) =>
            [8, 24, 40].map((y, at) => world.spawn(Position({ x: 32, y }), Rotation({ radians: at ? 0 : 2 }))),
          systems: [
            (world) => {
              world.columns(Rotation).radians[1] = -2;
              world.columns(Scale).x.set([3, -1], 2);
            },
          ],
        },
      );
      posed.advance(1000 / 60);
      const arms = (context) =>
        [
          [24, 7, 8],
          [32, 23, 16],
          [24, 39, 8],
        ].map((box) => kit.fill(context, '#fff', ...box, 2));
      return { missorted, misposed: kit.difference(kit.shot(posed), kit.expected(64, 48, arms), 8) };
    }, renderer);
    expect(seen).toEqual({ missorted: [0, 0, 0], misposed: 0 });
  });

  test(`${renderer}: text is shaped as the browser shapes it, and its memory is bounded`, async ({ harness }) => {
    const seen = await harness.evaluate(async (renderer) => {
      const sheets = kit.watchCanvases();
      const style = { size: 20, font: 'sans-serif', align: 'left' };
      let texts = [];
      const plane = web.paint({}, (brush) => texts.map((text, row) => brush.text(text, 4, 24 + row * 99, style)));
      const app = await kit.staged([plane], { renderer }, { size: { width: 160, height: 48 } });
      const show = (...given) => {
        texts = given;
        app.advance(0);
        return kit.shot(app);
      };
      const misshapen = (text, direction = 'ltr') => {
        const wanted = kit.expected(160, 48, (context) => {
          Object.assign(context, { font: '100px sans-serif', fillStyle: '#fff', direction, textAlign: 'left' });
          context.setTransform(
            0.2,
            0,
            0,
            0.2,
            4,
            24 + Math.round(context.measureText('H').actualBoundingBoxAscent / 10),
          );
          context.fillText(text, 0, 0);
        });
        return kit.difference(show(text), wanted, 60);
      };
      const samples = () => [
        misshapen('office'),
        misshapen('السلام 12 عليكم!', 'rtl'),
        misshapen('क्षत्रिय漢字'),
        misshapen('1\u20e3👩‍🚀'),
      ];
      const before = samples();

      show('0123456789');
      const { fillText } = CanvasRenderingContext2D.prototype;
      let paintings = 0;
      CanvasRenderingContext2D.prototype.fillText = function (...given) {
        paintings++;
        fillText.apply(this, given);
      };
      for (let number = 990; number < 1020; number++) show(number);
      const paintedForNumbers = paintings;

      const wordOf = (number) => `${number}`.replace(/./g, (digit) => 'abcdefghij'[digit]).padEnd(30, 'W');
      for (let frame = 0; frame < 30; frame++) show(...Array.from({ length: 20 }, (_, at) => wordOf(frame * 20 + at)));
      const keptPixels = sheets.reduce((sum, { width, height }) => sum + (width >= 1024 ? width * height : 0), 0);
      return { before, paintedForNumbers, after: samples(), isBounded: keptPixels > 0 && keptPixels < 4096 * 1200 };
    }, renderer);
    expect(seen).toEqual({ before: [0, 0, 0, 0], paintedForNumbers: 0, after: [0, 0, 0, 0], isBounded: true });
  });

  test(`${renderer}: a zoom packs few sheets and ends sharp, and what rests stays put on the tiles`, async ({
    harness,
  }) => {
    const seen = await harness.evaluate(async (renderer) => {
      const { Position } = engine;
      const sheets = kit.watchCanvases();
      const svg =
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#f00"/><path d="M0 0h5v5H0z" fill="#0f0"/></svg>';
      const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      // The second is a part of an SVG, as a tileset's tile is.
      const art = { whole: src, part: { src, area: { x: 3, y: 3, width: 4, height: 4 } } };
      const zooming = await kit.staged([web.paint(art, (brush) => [brush('whole', 28, 24), brush('part', 36, 24)])], {
        renderer,
      });
      sheets.length = 0;
      // It creeps at first, and then triples.
      for (let frame = -59; frame <= 60; frame++) {
        zooming.camera.zoom = 1 + frame / (frame > 0 ? 30 : 10_000);
        zooming.advance(0);
      }
      for (let frame = 0; frame < 7; frame++) zooming.advance(0);
      const zoom = { areFew: sheets.length <= 4, kept: sheets.filter(({ width }) => width).length };
      const sharp = kit.colors(kit.shot(zooming));

      const grid = engine.createGrid({ columns: 9, rows: 9, tileSize: 8 });
      grid.set(3, 3, 1);
      const planes = [
        web.tiles({ 1: kit.solid('#00f') }, { grid: () => grid }),
        web.sprites([kit.solid('#f00', 2)]),
        web.paint({ dot: kit.solid('#0f0', 2) }, (brush) => brush('dot', 34.1, 22)),
      ];
      const rules = { components: [Position], setup: (world) => world.spawn(Position({ x: 29.7, y: 20 })) };
      const panning = await kit.staged(planes, { renderer }, rules);
      const gaps = new Set();
      for (let x = 30; x < 31; x += 0.07) {
        Object.assign(panning.camera, { x, zoom: 3.125 });
        for (let frame = 0; frame < 7; frame++) panning.advance(0);
        const shot = kit.shot(panning);
        const [red, green, blue] = [0, 1, 2].map((channel) => kit.inkOf(shot, channel).left);
        gaps.add(`${red - blue} ${green - blue}`);
      }
      return { zoom, sharp, gaps: gaps.size };
    }, renderer);
    expect(seen).toEqual({ zoom: { areFew: true, kept: 1 }, sharp: ['0,0,0', '0,255,0', '255,0,0'], gaps: 1 });
  });

  test(`${renderer}: pixel art keeps its colours, and an atlas frame takes a size`, async ({ harness }) => {
    const seen = await harness.evaluate(async (renderer) => {
      const image = kit.picture(8, 8, (context) => {
        kit.fill(context, '#f0f', 0, 0, 8, 8);
        kit.fill(context, '#f00', 1, 1, 4, 4);
        kit.fill(context, '#0f0', 1, 1, 2, 2);
      });
      const src = image.toDataURL();
      // A figure of 4 by 4 at 2, 4 in a frame of 8 by 8.
      const trimmed = {
        frame: { x: 1, y: 1, w: 4, h: 4 },
        spriteSourceSize: { x: 2, y: 4, w: 4, h: 4 },
        sourceSize: { w: 8, h: 8 },
      };
      const atlas = await loadAtlas('a.json', async () =>
        JSON.stringify({ frames: { trimmed }, meta: { image: src } }),
      );
      const frame = atlas.frame('trimmed');
      const art = {
        frame,
        keyed: { src, colorKey: 0xff00ff },
        large: { ...frame, width: 16 },
        small: { ...frame, width: 4 },
      };

      const sized = await kit.staged([web.paint(art, (brush) => [brush('large', 8, 8), brush('small', 30, 2)])], {
        renderer,
        pixelated: true,
      });
      const figures = kit.expected(64, 48, (context) => {
        for (const [x, y, side] of [
          [4, 8, 8],
          [29, 2, 2],
        ]) {
          kit.fill(context, '#f00', x, y, side, side);
          kit.fill(context, '#0f0', x, y, side / 2, side / 2);
        }
      });
      const missized = kit.difference(kit.shot(sized), figures);

      const plane = web.paint(art, (brush) => {
        brush('frame', 8, 8);
        brush('keyed', 24, 24, { scale: 2.3 });
        brush('frame', 48, 24, { scale: 1.7, radians: 0.6 });
      });
      document.body.replaceChildren();
      const app = await kit.start(
        {},
        { element: kit.box(273.3, 205), views: [web.stage([plane], { renderer, pixelated: true })] },
      );
      app.advance(0);
      return { missized };
    }, renderer);
    expect(seen).toEqual({ missized: 0 });

    // What the player sees includes the browser's own scaling of the canvas.
    const screen = await harness.screenshot({ clip: { x: 0, y: 2, width: 270, height: 200 } });
    const colors = await harness.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      return kit.colors(kit.pixels(await createImageBitmap(new Blob([bytes]))));
    }, screen.toString('base64'));
    expect(colors).toEqual(['0,0,0', '0,255,0', '255,0,0']);
  });

  test(`${renderer}: a floating text keeps its place in the world, and takes its class's style`, async ({
    harness,
  }) => {
    await harness.addStyleTag({ content: '.skitter-float { font: 20px sans-serif } .good { color: lime }' });
    const seen = await harness.evaluate(async (renderer) => {
      const app = await kit.staged([], { renderer });
      const elements = app.field.children.length;
      const inkAfter = (milliseconds) => app.advance(milliseconds) ?? kit.inkOf(kit.shot(app), 1);
      web.floatText(app, '+1', { x: 32, y: 44 }, 'good');
      const born = inkAfter(0);
      const red = kit.inkOf(kit.shot(app), 0);
      app.camera.x += 9;
      const panned = inkAfter(0);
      const risen = inkAfter(200);
      const added = app.field.children.length - elements;
      const gone = inkAfter(900);

      const bare = await kit.start({});
      web.floatText(bare, 7, { x: 32, y: 44 }, { color: 0xff0000 });
      while (!bare.field.querySelector('canvas') || !(bare.advance(0) ?? kit.inkOf(kit.shot(bare), 0)))
        await kit.frames(1);
      const cornerOpacity = kit.shot(bare).data[3];
      return { red, pan: panned.left - born.left, hasRisen: risen.top < born.top - 9, added, gone, cornerOpacity };
    }, renderer);
    expect(seen).toEqual({ red: null, pan: -9, hasRisen: true, added: 0, gone: null, cornerOpacity: 0 });
  });
}

test('a shader changes the planes before it, survives a lost context, and is skipped by Canvas2D', async ({
  harness,
}) => {
  const seen = await harness.evaluate(async () => {
    const dot = (x, y) => web.paint({}, (brush) => brush.rect(x, y, 8, 8, { color: 0xff0000 }));
    const mirror =
      'uniform vec3 glow; vec4 effect(vec2 uv) { return colorAt(vec2(1. - uv.x, uv.y)) + vec4(glow * step(uv.y, .5), 0); }';
    const planes = [dot(8, 8), web.shader(mirror, () => ({ glow: [0, 0, 1] })), dot(8, 40)];
    const look = (app) =>
      [
        [8, 8],
        [56, 8],
        [8, 40],
      ].map((place) => `${kit.colorAt(kit.shot(app), ...place)}`);
    const canvas = look(await kit.staged(planes, { renderer: 'canvas' }));
    const app = await kit.staged(planes, { renderer: 'webgl' });
    const webgl = look(app);
    await kit.loseAndRestoreContext(app);
    app.advance(0);
    return { canvas, webgl, restored: look(app) };
  });
  const webgl = ['0,0,255', '255,0,255', '255,0,0'];
  expect(seen).toEqual({ canvas: ['255,0,0', '0,0,0', '255,0,0'], webgl, restored: webgl });
});

test('planes scroll by their parallax, repeat without end, fit small textures and lie under text', async ({
  harness,
}) => {
  const seen = await harness.evaluate(async () => {
    const stripe = kit.picture(10, 4, (context) => kit.fill(context, '#0f0', 2, 0, 1, 4)).toDataURL();
    const planes = [
      web.repeating(stripe, { repeat: 'x', origin: { x: 0, y: 20 }, parallax: 0.5 }),
      web.paint({}, (brush) => brush.rect(9, 9, 4, 4, { color: 0xff0000 }), { parallax: 0 }),
    ];
    const app = await kit.staged(planes, { renderer: 'canvas' });
    app.camera.x -= 100_006;
    app.advance(0);
    const inks = [0, 1].map((channel) => kit.inkOf(kit.shot(app), channel));

    await app.add(web.label(() => 'Hello'));
    await app.add(web.stage([]));
    const order = [...app.field.children].map(({ tagName }) => tagName === 'CANVAS').slice(0, 3);

    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
    const sheets = kit.watchCanvases();
    const wide = web.paint({ wide: { src: kit.solid('#00f'), width: 3000, height: 9 } }, (brush) =>
      brush('wide', 9, 9),
    );
    const color = kit.colorAt(kit.shot(await kit.staged([wide], { renderer: 'webgl' })), 40, 9);
    return { inks, order, color, fits: sheets.every(({ width }) => width <= 2048) };
  });
  expect(seen).toEqual({
    inks: [
      { left: 7, top: 7, right: 11, bottom: 11 },
      { left: 5, top: 20, right: 56, bottom: 24 },
    ],
    order: [true, true, false],
    color: [0, 0, 255],
    fits: true,
  });
});

test('bad input gets a message that names it', async ({ harness }) => {
  const messages = await harness.evaluate(async () => {
    const src = kit.solid('#fff', 20, 8);
    const brushed = (draw) => () => web.paint({ src }, draw);
    const loaded = (art) => () => web.paint({ art: art() }, () => {});
    const mistakes = [
      brushed((brush) => brush.text('Hi', 9, 9, { font: 'No Such Font' })),
      brushed((brush) => brush.text('Hi', 9, 9, { size: Number.NaN })),
      brushed((brush) => brush.text('Hi', 9, 9, { align: 'centre' })),
      brushed((brush) => brush.circle(9, 9, Number.NaN)),
      brushed((brush) => brush.rect(9, 9, 4, 4, { color: 'red' })),
      brushed((brush) => brush('src', 9, 9, { color: 0xff0000ff })),
      brushed((brush) =>
        brush.polygon([
          [0, 0],
          [9, 9],
          [0, 9],
        ]),
      ),
      loaded(() => web.rect({ width: 4 })),
      loaded(() => ({ src, width: Number.NaN })),
      loaded(() => web.spriteSheet(src, { frameWidth: 8 }).frame(0)),
      loaded(() => web.spriteSheet(src, { frameWidth: 4 }).frame(10)),
      loaded(() => web.nineSlice({ src, border: 4 })),
      () => web.paint({}, () => {}, { blend: 'lighter' }),
      () => web.shader('vec4 effect(vec2 uv) {\n  return colourAt(uv);\n}'),
      () => web.shader('vec4 effect(vec2 uv) { return colorAt(uv); }', () => ({ amount: 1 })),
    ];
    const messages = [];
    for (const [at, makePlane] of mistakes.entries()) {
      let message = 'no message';
      console.error = (error) => (message = error.message ?? error);
      try {
        (await kit.staged([makePlane()], { renderer: at < 13 ? 'canvas' : 'webgl' })).dispose();
      } catch (error) {
        message = error.message;
      }
      messages.push(message);
    }
    return messages;
  });
  expect(messages).toEqual(
    [
      /font No Such Font is missing/,
      /text's size .* not NaN/,
      /align must be left, center or right, not centre/,
      /circle's radius .* not NaN/,
      /color must be a number such as 0xff8800, not red/,
      /not 0xff0000ff. Opacity goes in alpha/,
      /polygon has a point at x: undefined/,
      /rect's height .* not undefined/,
      /Cannot draw data:image.* width of NaN/,
      /is 20 by 8, which does not divide into frames of 8 by 8/,
      /has no frame 10. Its frames are 0 to 9/,
      /Borders of 4, .* is 20 by 8/,
      /Unknown blend "lighter"/,
      /does not compile.*0:2: 'colourAt'/,
      /no uniform named "amount"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
