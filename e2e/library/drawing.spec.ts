import { expect, test } from '../support/firefox.ts';

const RENDERERS = ['canvas', 'webgl'];

for (const renderer of RENDERERS) {
  test(`${renderer}: entities are drawn where and how their columns say, through every kind of change`, async ({
    harness,
  }) => {
    const wrong = await harness.evaluate(async (renderer) => {
      const { Position, Velocity, Kind, Layer, Rotation, Scale, Tint, Animation, movement } = engine;
      const random = engine.createRandom(3);
      const pick = (list) => list[Math.floor(random.next() * list.length)];
      const whole = (limit) => Math.floor(random.next() * limit);
      // Each picture is 4 by 2, of four blocks, so any wrong turn or flip shows.
      const BLOCKS = [
        ['#f00', '#0f0', '#00f', '#fff'],
        ['#ff0', '#0ff', '#f0f', '#fff'],
        ['#fff', '#f00', '#ff0', '#0f0'],
      ];
      const paintBlocks = (context, blocks, mask = 0xfff) => {
        for (const [at, color] of blocks.entries()) {
          const tinted = (Number.parseInt(color.slice(1), 16) & mask).toString(16).padStart(3, '0');
          kit.fill(context, `#${tinted}`, (at % 2) * 2, at >> 1, 2, 1);
        }
      };
      const [still, ...frames] = BLOCKS.map((blocks) =>
        kit.picture(4, 2, (context) => paintBlocks(context, blocks)).toDataURL(),
      );
      const MASKS = { 4294967295: 0xfff, 4294902015: 0xff0, 16777088: 0x0ff };

      const spawn = (world) =>
        world.spawn(
          Position({ x: whole(160), y: whole(120) }),
          Velocity({ x: pick([-120, 0, 120]), y: pick([-240, 0, 120]) }),
          // Kinds 2 and 3 have no art.
          Kind({ value: whole(4) }),
          ...[
            Layer({ value: pick([-128, -1, 1, 127]) }),
            Rotation({ radians: (whole(4) * Math.PI) / 2 }),
            Scale({ x: pick([1, -1]), y: pick([1, -1]) }),
            Tint({ rgba: +pick(Object.keys(MASKS)) }),
            Animation({ startTick: world.tick }),
          ].filter(() => random.next() < 0.5),
        );
      let change = null;
      const components = [Position, Velocity, Kind, Layer, Rotation, Scale, Tint, Animation];
      const setup = (world) => Array.from({ length: 2047 }, () => spawn(world));
      const rules = {
        size: { width: 160, height: 120 },
        components,
        setup,
        systems: [movement, (world) => change?.(world)],
      };
      const views = [
        web.stage([web.sprites({ 0: still, 1: { frames: frames.map((src) => ({ src, durationMs: 50 })) } })], {
          renderer,
        }),
      ];
      const app = await kit.start(rules, { views });
      const { world } = app.simulation;

      // The clock stays half a tick behind.
      const reference = (context) => {
        const read = (entity, component, absent) =>
          world.has(entity, component) ? world.get(entity, component) : absent;
        const layerOf = (entity) => read(entity, Layer, { value: 0 }).value;
        for (const entity of world.query(Position).toSorted((a, b) => layerOf(a) - layerOf(b))) {
          const kind = world.get(entity, Kind).value;
          if (kind > 1) continue;
          const ticks = Math.max(0, world.tick - 0.5 - read(entity, Animation, { startTick: 0 }).startTick);
          const { x, y } = world.get(entity, Position);
          const { rgba } = read(entity, Tint, { rgba: 0xffffffff });
          context.resetTransform();
          context.translate(
            Math.round((x + world.previous.x[entity]) / 2),
            Math.round((y + world.previous.y[entity]) / 2),
          );
          context.rotate(read(entity, Rotation, { radians: 0 }).radians);
          context.scale(...Object.values(read(entity, Scale, { x: 1, y: 1 })));
          context.translate(-2, -1);
          context.globalAlpha = (rgba & 255) / 255;
          paintBlocks(context, BLOCKS[kind && 1 + (Math.floor(ticks / 3) % 2)], MASKS[rgba]);
        }
      };

      const some = (act) => (world) => {
        for (const entity of world.query(Position)) if (random.next() < 0.1) act(entity);
      };
      const changes = {
        movement: undefined,
        spawns: some(() => spawn(world)),
        despawns: some(world.despawn),
        teleports: some((entity) => world.teleport(entity, whole(160), whole(120))),
        layers: some((entity) => world.add(entity, Layer({ value: whole(5) }))),
        kinds: some((entity) => (world.columns(Kind).value[entity] = whole(3))),
        'lost looks': some((entity) => world.remove(entity, pick([Layer, Tint, Scale, Rotation]))),
      };
      const wrong = [];
      const check = (name, ticks) => {
        app.advance((ticks * 1000) / 60);
        const count = kit.difference(kit.shot(app), kit.expected(160, 120, reference), 3);
        if (count) wrong.push(`${name}, ${ticks} ticks: ${count} pixels`);
      };
      const saved = engine.snapshot(app.simulation);
      for (const name in changes) {
        change = changes[name];
        for (const ticks of [1, 0, 3]) check(name, ticks);
        change = undefined;
        check(`after ${name}`, 1);
      }
      engine.restore(app.simulation, saved);
      for (const ticks of [0, 1, 1]) check('a restore', ticks);
      change = (world) => world.query().map(world.despawn);
      check('an empty world', 1);
      change = (world) => spawn(world);
      check('a new entity', 1);
      return wrong;
    }, renderer);
    expect(wrong).toEqual([]);
  });

  test(`${renderer}: transparency blends truly, and tiles show no seams or neighbours`, async ({ harness }) => {
    const seen = await harness.evaluate(async (renderer) => {
      const show = async (plane, background) => {
        const app = await kit.start({}, { views: [web.stage([plane], { renderer, background })] });
        app.advance(0);
        return app;
      };
      const disc = kit.picture(32, 32, (context) => {
        context.filter = 'blur(3px)';
        context.fillStyle = '#fff';
        context.arc(16, 16, 9, 0, 7);
        context.fill();
      });
      const art = {
        white: kit.solid('#fff'),
        glass: kit.solid('#ffffff80'),
        shadow: kit.solid('#00000080'),
        disc: disc.toDataURL(),
      };
      const dark = await show(
        web.paint(art, (brush) => {
          brush('glass', 4, 4);
          brush('white', 12, 4, { opacity: 0.5 });
          brush('glass', 20, 4, { color: 0xff8000 });
          brush('shadow', 28, 4, { color: 0xff8000 });
        }),
      );
      const blends = [4, 12, 20, 28].flatMap((x) => kit.colorAt(kit.shot(dark), x, 4));
      const light = await show(
        web.paint(art, (brush) => brush('disc', 30, 24, { scale: 1.7, radians: 1 })),
        0xffffff,
      );
      const darkest = Math.min(...kit.shot(light).data);

      const atlas = kit.picture(24, 24, (context) => {
        kit.fill(context, '#f0f', 0, 0, 24, 24);
        kit.fill(context, '#0f0', 8, 8, 8, 8);
      });
      const green = { src: atlas.toDataURL(), area: { x: 8, y: 8, width: 8, height: 8 } };
      const colors = new Set();
      for (const tileSize of [8, 5, 11]) {
        const grid = engine.createGrid({ columns: 40, rows: 40, tileSize });
        grid.cells.fill(2);
        const art = { 1: { ...green, area: { x: 0, y: 0, width: 8, height: 8 } }, 2: green, 3: kit.solid('#f0f') };
        const app = await show(web.tiles(art, { grid: () => grid }));
        for (const zoom of [1, 1.5, 2.37]) {
          for (let pan = 0; pan < 1; pan += 0.1) {
            Object.assign(app.camera, { x: 80 + pan, y: 80 - pan, zoom });
            app.advance(0);
            for (const color of kit.colors(kit.shot(app))) colors.add(color);
          }
        }
      }
      return { blends, darkest, colors: [...colors] };
    }, renderer);
    const blends = [128, 128, 128, 128, 128, 128, 128, 64, 0, 0, 0, 0].map((value) => expect.closeTo(value, -0.6));
    expect(seen).toEqual({ blends, darkest: expect.closeTo(255, -0.6), colors: ['0,255,0'] });
  });

  test(`${renderer}: a sprite lies between its last two places, after any run of ticks`, async ({ harness }) => {
    const wrong = await harness.evaluate(async (renderer) => {
      const { Position, Velocity, movement } = engine;
      // The one in sight has the last id, in the last row of a texture that is otherwise whole.
      const setup = (world) => {
        for (let i = 1; i < 4200; i++) world.spawn(Position({ x: -50 }));
        world.spawn(Position({ x: 4, y: 4 }), Velocity({ x: 8 * 60, y: 4 * 60 }));
      };
      const rules = { size: { width: 160, height: 120 }, capacity: 4200, components: [Position, Velocity] };
      const views = [web.stage([web.sprites([kit.solid('#fff', 2)])], { renderer })];
      const app = await kit.start({ ...rules, setup, systems: [movement] }, { views });
      let ticks = -0.5;
      return [1.25, 1, 0.5, 0.25, 1.25, 1, 2, 0.5, 1, 0.5, 1].filter((more) => {
        app.advance((more * 1000) / 60 - 1e-6);
        ticks += more;
        const wanted = kit.expected(160, 120, (context) =>
          kit.fill(context, '#fff', 3 + ticks * 8, 3 + ticks * 4, 2, 2),
        );
        return kit.difference(kit.shot(app), wanted);
      });
    }, renderer);
    expect(wrong).toEqual([]);
  });

  test(`${renderer}: tiles follow each change of a cell, and every scroll`, async ({ harness }) => {
    const wrong = await harness.evaluate(async (renderer) => {
      const colors = ['#000', '#f00', '#0f0', '#00f'];
      const art = Object.fromEntries([1, 2, 3].map((tile) => [tile, kit.solid(colors[tile])]));
      const grid = engine.createGrid({ columns: 60, rows: 40, tileSize: 8 });
      const random = engine.createRandom(1);
      grid.cells.set(grid.cells.map(() => random.int(0, 3)));
      const wrong = [];
      let turn = 0;
      for (const pick of [undefined, (tile) => (tile + turn) % 4]) {
        const plane = web.tiles(art, { grid: () => grid, pick });
        const app = await kit.start({}, { views: [web.stage([plane], { renderer })] });
        let [left, top] = [0, 0];
        for (let frame = 0; frame < 120; frame++) {
          // It glides along each side of a diamond, and now and then jumps, even off the grid.
          left = frame % 29 === 28 ? random.int(-100, 560) : left + (frame % 60 < 30 ? 7 : -7);
          top = frame % 29 === 28 ? random.int(-60, 340) : top + ((frame + 15) % 60 < 30 ? -5 : 5);
          Object.assign(app.camera, { x: 32 + left, y: 24 + top });
          if (frame % 13 === 1) grid.set((left >> 3) + 2, (top >> 3) + 3, random.int(0, 3));
          if (pick && frame % 17 === 0) turn++;
          app.advance(0);
          const wanted = kit.expected(64, 48, (context) => {
            for (const [at, tile] of grid.cells.entries())
              kit.fill(context, colors[(tile + turn) % 4], (at % 60) * 8 - left, Math.floor(at / 60) * 8 - top, 8, 8);
          });
          if (kit.difference(kit.shot(app), wanted)) wrong.push(`frame ${frame}, pick ${!!pick}`);
        }
      }
      return wrong;
    }, renderer);
    expect(wrong).toEqual([]);
  });

  test(`${renderer}: atlas animations keep exact time, and packed frames match unpacked ones`, async ({ harness }) => {
    const seen = await harness.evaluate(async (renderer) => {
      const load = (image, frames, frameTags = []) =>
        loadAtlas('a.json', async () => JSON.stringify({ frames, meta: { image: image.toDataURL(), frameTags } }));
      const strip = kit.picture(3, 1, (context) =>
        ['#f00', '#0f0', '#00f'].map((color, x) => kit.fill(context, color, x, 0, 1, 1)),
      );
      const cels = [50, 200, 100].map((duration, x) => ({
        filename: `${x}`,
        frame: { x, y: 0, w: 1, h: 1 },
        duration,
      }));
      const tags = [
        { name: 'forward', from: 0, to: 2, direction: 'forward' },
        { name: 'reverse', from: 0, to: 2, direction: 'reverse' },
        { name: 'pingpong', from: 0, to: 2, direction: 'pingpong' },
        { name: 'still', from: 1, to: 1, direction: 'pingpong' },
        { name: 'once', from: 0, to: 2, direction: 'forward', repeat: '1' },
      ];
      const { animations } = await load(strip, cels, tags);
      const row = web.paint(animations, (brush) => tags.map(({ name }, x) => brush(name, x + 1, 1)));
      const timed = await kit.start({ tickRate: 20 }, { views: [web.stage([row], { renderer })] });
      const timings = Object.fromEntries(tags.map(({ name }) => [name, '']));
      timed.restart();
      timed.paused = true;
      for (let tick = 0; tick < 13; tick++, timed.step()) {
        timed.advance(0);
        const shot = kit.shot(timed);
        for (const [x, { name }] of tags.entries()) timings[name] += 'RGB'[kit.colorAt(shot, x, 0).indexOf(255)];
      }

      // A figure of 4 by 6 at 2, 3 in a frame of 10 by 12, stored a quarter turn clockwise.
      const figure = (context) => {
        kit.fill(context, '#f00', 0, 0, 4, 6);
        kit.fill(context, '#0f0', 0, 0, 1, 2);
      };
      const packed = kit.picture(8, 8, (context) => {
        kit.fill(context, '#f0f', 0, 0, 8, 8);
        context.setTransform(0, 1, -1, 0, 7, 1);
        figure(context);
      });
      const trimmed = {
        spriteSourceSize: { x: 2, y: 3, w: 4, h: 6 },
        sourceSize: { w: 10, h: 12 },
        pivot: { x: 0.3, y: 1 },
      };
      const { frames } = await load(packed, { walk: { frame: { x: 1, y: 1, w: 4, h: 6 }, rotated: true, ...trimmed } });
      const walkers = web.paint(frames, (brush) =>
        [1, -1].map((scaleX) => brush('walk', 30 + 10 * scaleX, 30, { scaleX })),
      );
      const app = await kit.start({}, { views: [web.stage([walkers], { renderer })] });
      const unpacked = kit.expected(64, 48, (context) => {
        for (const scaleX of [1, -1]) {
          context.setTransform(scaleX, 0, 0, 1, 30 + 10 * scaleX, 30);
          context.translate(2 - 3, 3 - 12);
          figure(context);
        }
      });
      app.advance(0);
      return { timings, wrong: kit.difference(kit.shot(app), unpacked) };
    }, renderer);
    // One letter for each 50 ms.
    const timings = {
      forward: 'RGGGGBBRGGGGB',
      reverse: 'BBGGGGRBBGGGG',
      pingpong: 'RGGGGBBGGGGRG',
      still: 'GGGGGGGGGGGGG',
      once: 'RGGGGBBBBBBBB',
    };
    expect(seen).toEqual({ timings, wrong: 0 });
  });
}

test('both renderers agree on painted sprites and particles at any angle, size and place', async ({ harness }) => {
  const seen = await harness.evaluate(async (renderers) => {
    const circle =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6" fill="#fff"/></svg>';
    const art = { dot: `data:image/svg+xml,${encodeURIComponent(circle)}`, block: kit.solid('#fff', 4) };
    const discs = web.paint(art, (brush, { seconds }) => {
      // More than a plane has room for at first, and the first of them plain.
      for (let i = 0; i < 300; i++) brush('block', 2, 2);
      for (let i = 1; i < 9; i++)
        brush('dot', i * 17.3 + seconds * 9, 15.6, {
          radians: i,
          scaleX: 0.6 + i / 9,
          scaleY: -1,
          color: 0x1f2f0f * i,
          opacity: i / 8,
        });
    });
    const sparks = web.particles(art, {
      popped: () => ({ art: 'dot', x: 80, y: 70, speed: 90, gravity: 50, color: 0x00ff00, seconds: 1 }),
    });
    const rules = {
      size: { width: 160, height: 120 },
      events: { popped: {} },
      systems: [(world) => world.tick === 1 && world.emit('popped')],
    };
    const apps = [];
    for (const renderer of renderers)
      apps.push(await kit.start(rules, { views: [web.stage([discs, sparks], { renderer })] }));
    return [17, 0, 50, 300, 800].map((milliseconds) => {
      const shots = apps.map((app) => app.advance(milliseconds) ?? kit.shot(app));
      const green = shots[0].data.filter((value, at) => at > 160 * 4 * 30 && at % 4 === 1 && value > 64).length;
      return {
        differing: kit.difference(...shots, 24),
        middle: kit.colorAt(shots[0], 80, 70)[1] > 128,
        hasParticles: green > 0,
      };
    });
  }, RENDERERS);
  expect(seen).toEqual([
    ...Array(3).fill({ differing: 0, middle: true, hasParticles: true }),
    { differing: 0, middle: false, hasParticles: true },
    { differing: 0, middle: false, hasParticles: false },
  ]);
});

test('play waits while the WebGL context is lost, and the same picture returns', async ({ harness }) => {
  const seen = await harness.evaluate(async () => {
    const { Position } = engine;
    const rules = { components: [Position], setup: (world) => world.spawn(Position({ x: 9, y: 9 })) };
    const sheets = [];
    const { texImage2D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texImage2D = function (...given) {
      if (given[5] instanceof HTMLCanvasElement) sheets.push(given[5]);
      texImage2D.apply(this, given);
    };
    const app = await kit.start(rules, {
      views: [web.stage([web.sprites([kit.solid('#f80')])], { renderer: 'webgl' })],
    });
    const canvas = app.field.querySelector('canvas');
    const gl = canvas.getContext('webgl2');
    const losing = gl.getExtension('WEBGL_lose_context');
    const after = (type, act) =>
      new Promise((resolve) => {
        canvas.addEventListener(`webglcontext${type}`, () => setTimeout(resolve), { once: true });
        act();
      });
    const picture = kit.expected(64, 48, (context) => kit.fill(context, '#f80', 5, 5, 8, 8));
    const seen = [];
    for (const round of [1, 2]) {
      await after('lost', () => losing.loseContext());
      app.advance(1000);
      await after('restored', () => losing.restoreContext());
      if (round === 2) {
        // The context goes again in the middle of a frame.
        gl.linkProgram = () => losing.loseContext() ?? delete gl.linkProgram;
        await after('lost', () => app.advance(0));
        await after('restored', () => losing.restoreContext());
      }
      app.advance(1000 / 60);
      seen.push([app.simulation.world.tick, kit.difference(kit.shot(app), picture)]);
    }

    // When the GPU itself resets, 2D canvases are wiped too, and they may come back last.
    const sheet = sheets.at(-1);
    await after('lost', () => losing.loseContext());
    sheet.getContext('2d').reset();
    await after('restored', () => losing.restoreContext());
    app.advance(0);
    sheet.dispatchEvent(new Event('contextrestored'));
    app.advance(1000 / 60);
    return [...seen, [app.simulation.world.tick, kit.difference(kit.shot(app), picture)]];
  });
  expect(seen).toEqual([
    [1, 0],
    [2, 0],
    [3, 0],
  ]);
});

/** Draws SVGs of 2:1, a green half beside a red one, eight times as large as their own size. Gives the wrong pixels of each. */
const drawVectors = async () => {
  const wrong = [];
  for (const size of ['', 'width="100%" height="100%"', 'width="100%"', 'height="2"', 'width="4px" height="2px"']) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2" ${size}><path d="M0 0h4v2H0z" fill="#f00"/><path d="M0 0h2v2H0z" fill="#0f0"/></svg>`;
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const plane = web.paint({ own: src, wide: { src, width: 2 } }, (brush) => [
      brush('own', 4, 2),
      brush('wide', 4, 4.5),
    ]);
    const settings = { element: kit.box(64, 48), views: [web.stage([plane])] };
    const app = await kit.start({ size: { width: 8, height: 6 } }, settings);
    const scale = 8 * devicePixelRatio;
    const picture = kit.expected(8 * scale, 6 * scale, (context) => {
      context.scale(scale, scale);
      for (const [left, top, side] of [
        [2, 1, 2],
        [3, 4, 1],
      ]) {
        kit.fill(context, '#0f0', left, top, side, side);
        kit.fill(context, '#f00', left + side, top, side, side);
      }
    });
    app.advance(0);
    window.app = app;
    wrong.push(kit.difference(kit.shot(app), picture));
  }
  return wrong;
};

test('SVG art without a size is sharp and in proportion, and stays sharp when the browser zooms', async ({
  harness: page,
}) => {
  expect(await page.evaluate(drawVectors)).toEqual([0, 0, 0, 0, 0]);
  const look = () => {
    app.advance(0);
    const shot = kit.shot(app);
    return { width: shot.width, colors: kit.colors(shot), hash: engine.hash(app.simulation) };
  };
  const before = await page.evaluate(look);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    width: 850,
    height: 520,
    deviceScaleFactor: 1.5,
    mobile: false,
  });
  await expect.poll(() => page.evaluate(look)).toEqual({ ...before, width: 96 });
});

test('Firefox: SVG art without a size is sharp and in proportion', async ({ firefox, server }) => {
  await firefox.goto(server.harness);
  expect(await firefox.evaluate(drawVectors)).toEqual([0, 0, 0, 0, 0]);
});
