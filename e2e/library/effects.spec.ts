import { expect, test } from '../support/test.ts';

test('a shake moves the picture but not the aim, dies away, and respects reduced motion', async ({ harness: page }) => {
  const shake = async () => {
    const dot = web.paint({ dot: kit.solid('#fff', 8) }, (brush) => brush('dot', 32, 24));
    const views = [web.withShake(web.stage([dot], { renderer: 'canvas' }), { hit: () => ({ seconds: 0.2 }) })];
    const app = await kit.start(
      { events: { hit: {} }, systems: [(world) => world.tick === 1 && world.emit('hit')] },
      { views },
    );
    const still = kit.shot(app);
    app.input.pointer = { x: 10, y: 10 };
    return [17, 34, 100, 100].map((milliseconds) => {
      app.advance(milliseconds);
      return [
        kit.difference(kit.shot(app), still) > 0,
        app.simulation.world.input.pointer.x,
        app.toWorld({ x: 3, y: 4 }).y,
      ];
    });
  };
  expect(await page.evaluate(shake)).toEqual([true, true, true, false].map((hasMoved) => [hasMoved, 10, 4]));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await page.evaluate(shake)).toEqual(Array(4).fill([false, 10, 4]));
});

test('a camera keeps every target in view, however they jump and it is turned', async ({ harness: page }) => {
  const { outside, zooms } = await page.evaluate(async () => {
    const { Position } = engine;
    const jump = (world) => {
      for (const entity of world.query(Position))
        if (world.tick % 20 === 0)
          world.set(entity, Position({ x: world.random.range(0, 2000), y: world.random.range(0, 900) }));
    };
    const setup = (world) => [1, 2, 3].map((x) => world.spawn(Position({ x, y: 0 })));
    let outside = 0;
    const check = (app) => ({
      draw(frame) {
        for (const entity of frame.world.query(Position)) {
          const { x, y } = app.toField(web.drawnPosition(frame, entity));
          if (Math.abs(x - 160) > 160.01 || Math.abs(y - 90) > 90.01) outside++;
        }
      },
    });
    const views = [web.followAll({ targets: (world) => world.query(Position), margin: 20 }), check];
    const rules = { size: { width: 320, height: 180 }, components: [Position], setup, systems: [jump] };
    const app = await kit.start(rules, { views });
    const zooms = [app.camera.zoom];
    for (let frame = 0; frame < 300; frame++) {
      app.camera.radians = frame / 50;
      app.advance(17);
    }
    return { outside, zooms: [...zooms, app.camera.zoom] };
  });
  expect([outside, zooms[0]]).toEqual([0, 1]);
  expect(zooms[1]).toBeLessThan(0.5);
});

test('a camera turns the shorter way round, and fits an area when it is turned', async ({ harness: page }) => {
  const { angles, zoom } = await page.evaluate(async () => {
    const rules = { components: [engine.Position], setup: (world) => world.spawn(engine.Position()) };
    const views = [web.follow({ target: () => 1, radians: ({ tick }) => (tick ? -3 : 3) })];
    const app = await kit.start(rules, { views });
    const angles = Array.from({ length: 20 }, () => app.advance(100) ?? app.camera.radians);
    const fitted = await kit.start({}, { views: [web.fit(() => ({ x: 0, y: 0, width: 96, height: 10 }))] });
    fitted.camera.radians = Math.PI / 2;
    fitted.advance(0);
    return { angles, zoom: fitted.camera.zoom };
  });
  expect(Math.min(...angles)).toBeGreaterThan(3);
  expect(angles.at(-1)).toBeCloseTo(2 * Math.PI - 3);
  expect(zoom).toBeCloseTo(0.5);
});

/** Gives the page `erupt`, which mounts a field of 200 by 200 with a burst of shapes or glows on each of its first ticks. */
const addErupt = () => {
  window.erupt = (burst, options, ticks = 1) => {
    const art = { dot: web.circle({ radius: 2 }), glow: web.glow({ radius: 20, color: 0x400000 }) };
    const plane = web.particles(art, { hit: ({ tick }) => ({ art: 'dot', x: 100, y: 100, ...burst(tick) }) }, options);
    const systems = [(world) => world.tick <= ticks && world.emit('hit')];
    const rules = { size: { width: 200, height: 200 }, events: { hit: {} }, systems };
    return kit.start(rules, { views: [web.stage([plane], { renderer: 'canvas' })] });
  };
  window.litAfter = (app, frames) => {
    for (let frame = 0; frame < frames; frame++) app.advance(1000 / 60);
    return kit.difference(
      kit.shot(app),
      kit.expected(200, 200, () => {}),
    );
  };
};

test('particles trail, and glows add up', async ({ harness: page }) => {
  await page.evaluate(addErupt);
  const { bare, trailed, reds } = await page.evaluate(async () => {
    const bare = litAfter(await erupt(() => ({})), 12);
    const trailed = litAfter(await erupt(() => ({ trailSeconds: 0.2 })), 12);
    const reds = [];
    for (const count of [1, 3]) {
      const app = await erupt(() => ({ art: 'glow', speed: 0, count }), { blend: 'add' });
      litAfter(app, 2);
      reds.push(kit.colorAt(kit.shot(app), 100, 100)[0]);
    }
    return { bare, trailed, reds };
  });
  expect(trailed).toBeGreaterThan(3 * bare);
  expect(reds[1] / reds[0]).toBeCloseTo(3, 0);
});

test('marks stay for their time, the oldest make way, and a restart clears them', async ({ harness: page }) => {
  await page.evaluate(addErupt);
  const seen = await page.evaluate(async () => {
    const brief = await erupt(() => ({ markSeconds: 2, seconds: 0.1 }));
    const mark = (tick) => ({ count: 1, speed: 0, x: tick * 8, seconds: 0.01, markSeconds: Infinity });
    const lasting = await erupt(mark, { maxMarks: 5 }, 20);
    litAfter(lasting, 200);
    const shot = kit.shot(lasting);
    const marked = [...Array(21).keys()].filter((tick) => kit.colorAt(shot, tick * 8, 100)[0]);
    lasting.restart();
    return [litAfter(brief, 60) > 0, litAfter(brief, 80), marked, litAfter(lasting, 0.5) < 40];
  });
  expect(seen).toEqual([true, 0, [16, 17, 18, 19, 20], true]);
});

test('a burst with a bad number is named', async ({ harness: page }) => {
  await page.evaluate(addErupt);
  await page.evaluate(async () => litAfter(await erupt(() => ({ speed: Number.NaN })), 2));
  await expect(page.getByRole('alert')).toHaveText(/The speed of a burst of "dot" must be a finite number/);
});

test('upright particles fall down the screen while the camera is turned', async ({ harness: page }) => {
  await page.evaluate(addErupt);
  const color = await page.evaluate(async () => {
    const app = await erupt(() => ({ speed: 0, gravity: 400, seconds: 60 }), { upright: true });
    app.camera.radians = -Math.PI / 2;
    litAfter(app, 31);
    return kit.colorAt(kit.shot(app), 100, 150);
  });
  expect(color).toEqual([255, 255, 255]);
});
