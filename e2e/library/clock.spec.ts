import { expect, test } from '../support/test.ts';

/** Gives the page `runner`: rules for one entity that runs right at 60 px a second, and a timer of 2 s. */
const prepare = () => {
  const { Position, Velocity, movement } = engine;
  window.runner = {
    components: [Position, Velocity],
    actions: ['jump'],
    state: () => ({ deadline: 0, rings: [], jumps: 0, luck: 0 }),
    setup(world) {
      world.spawn(Position({ x: 32, y: 24 }), Velocity({ x: 60 }));
      world.state.deadline = world.after(2);
    },
    systems: [
      movement,
      ({ state, input, random, tick, due, after }) => {
        state.jumps += input.pressed.length;
        state.luck += random.next();
        if (!due(state.deadline)) return;
        state.rings.push(tick);
        state.deadline = after(2);
      },
    ],
  };
};

test.beforeEach(({ harness }) => harness.evaluate(prepare));

test('the display rate changes neither the game, its animations nor how the camera settles', async ({ page }) => {
  const runs = await page.evaluate(async () => {
    const frames = ['#f00', '#0f0', '#00f'].map((color) => ({ src: kit.solid(color, 40), durationMs: 330 }));
    const runs = [];
    for (const hertz of [30, 60, 75, 144, 240]) {
      const hashes = [];
      const stage = web.stage([web.sprites({ 0: { frames } })], { renderer: 'canvas' });
      const app = await kit.start(runner, { views: [web.follow({ target: () => 1 }), stage] });
      app.runner.afterTick.add(() => app.simulation.world.tick % 100 || hashes.push(engine.hash(app.simulation)));
      const cameras = [];
      for (let frame = 1; frame <= hertz * 5; frame++) {
        app.advance(1000 / hertz);
        if (frame === hertz / 3 || frame === hertz * 5) cameras.push(app.camera.x);
      }
      const { tick, state } = app.simulation.world;
      runs.push({ tick, rings: state.rings, hashes, cameras, color: kit.colorAt(kit.shot(app), 41, 24) });
    }
    return runs;
  });
  // A camera with a lag of 0.15 s, behind a target that sets off half a tick after the first frame.
  const cameraAt = (seconds) => 32 + 60 * seconds - 0.5 - 9 * (1 - Math.exp(-(seconds - 1 / 120) / 0.15));
  for (const { cameras, ...run } of runs) {
    expect(run).toEqual({ tick: 300, rings: [120, 240], hashes: runs[0].hashes, color: [255, 0, 0] });
    expect(cameras[0]).toBeCloseTo(cameraAt(1 / 3), 1);
    expect(cameras[1]).toBeCloseTo(cameraAt(5), 1);
  }
});

for (const renderer of ['canvas', 'webgl']) {
  test(`${renderer}: a followed sprite stands still at 165 Hz, and a teleport or a reused id leaves no smear`, async ({
    page,
  }) => {
    const seen = await page.evaluate(async (renderer) => {
      const { Position } = engine;
      let act = () => {};
      let target = 1;
      // With an odd width, the middle of the field lies between two pixels.
      const rules = { ...runner, size: { width: 65, height: 48 }, systems: [...runner.systems, (world) => act(world)] };
      const stage = web.stage([web.sprites({ 0: kit.solid('#fff', 2) })], { renderer });
      const app = await kit.start(rules, { views: [web.follow({ target: () => target, lagSeconds: 0 }), stage] });
      const places = (frames) => {
        const lefts = Array.from({ length: frames }, () => {
          app.advance(1000 / 165);
          return leftEdge(kit.shot(app));
        });
        return [...new Set(lefts)];
      };
      const leftEdge = (shot) => [...Array(65).keys()].find((x) => kit.colorAt(shot, x, 24)[0]);
      app.simulation.world.columns(engine.Velocity).x[1] = 1234.567;
      const steady = places(40).length;

      target = 0;
      app.camera.x = 32.5;
      app.simulation.world.columns(engine.Velocity).x[1] = 0;
      act = (world) => world.teleport(1, 5, 24);
      app.step();
      act = (world) => world.teleport(1, 60, 24);
      const teleported = places(6);
      act = (world) => world.despawn(1);
      app.step();
      act = (world) => world.has(1) || world.spawn(Position({ x: 10, y: 24 }));
      return { steady, teleported, reused: places(6), ids: app.simulation.world.query(Position) };
    }, renderer);
    expect(seen).toEqual({ steady: 1, teleported: [59], reused: [9], ids: [1] });
  });
}

test('the camera keeps inside its bounds, and starts on its target after a restart', async ({ page }) => {
  const cameras = await page.evaluate(async () => {
    let target = 1;
    const view = web.follow({ target: () => target, bounds: () => ({ width: 200, height: 20 }) });
    const app = await kit.start(runner, { views: [view] });
    const after = (milliseconds) => {
      app.advance(milliseconds);
      return { ...app.camera };
    };
    const atEnd = after(9000);
    app.camera.zoom = 2;
    const zoomed = after(0);
    target = 0;
    app.restart();
    after(0);
    target = 1;
    return [atEnd, zoomed, after(0)];
  });
  expect(cameras).toEqual([
    { x: 168, y: 10, zoom: 1, radians: 0 },
    { x: 184, y: 10, zoom: 2, radians: 0 },
    { x: 32, y: 10, zoom: 2, radians: 0 },
  ]);
});

test('a hidden tab or a sleeping laptop brings no burst of ticks, and does not end a pause', async ({ page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(async () => (window.app = await kit.start(runner, { manual: false })));
  const ticksDuring = async (work) => {
    const before = await page.evaluate(() => app.simulation.world.tick);
    await work();
    return (await page.evaluate(() => app.simulation.world.tick)) - before;
  };
  const hideForTenMinutes = async () => {
    await page.evaluate(() => kit.setHidden(true));
    await page.clock.runFor(100);
    await page.clock.fastForward('10:00');
    await page.evaluate(() => kit.setHidden(false));
    await page.clock.runFor(16);
  };
  expect(await ticksDuring(() => page.clock.runFor(200))).toBeGreaterThan(9);
  expect(await ticksDuring(hideForTenMinutes)).toBe(0);
  expect(await ticksDuring(() => page.clock.fastForward('10:00'))).toBe(6);

  await page.evaluate(() => (app.paused = true));
  await hideForTenMinutes();
  expect(await ticksDuring(() => page.clock.runFor(200))).toBe(0);
  await page.evaluate(() => (app.paused = false));
  expect(await ticksDuring(() => page.clock.runFor(160))).toBeLessThan(11);
  expect(await page.evaluate(() => app.running)).toBe(true);
});

test('every restart with one seed plays and looks like the first start', async ({ page }) => {
  const runs = await page.evaluate(async () => {
    const sparks = web.particles(
      { dot: kit.solid('#fff', 2) },
      { sparked: () => ({ art: 'dot', x: 32, y: 24, speed: 50 }) },
    );
    const rules = {
      ...runner,
      events: { sparked: {} },
      systems: [...runner.systems, (world) => world.emit('sparked')],
    };
    const app = await kit.start(rules, { seed: 5, views: [web.stage([sparks], { renderer: 'canvas' })] });
    const runs = new Set();
    for (let run = 0; run <= 20; run++) {
      for (let frame = 0; frame < 10; frame++) app.advance(20);
      const parts = [engine.hash(app.simulation), app.recording.frames, app.field.children.length];
      runs.add(JSON.stringify([...parts, app.field.querySelector('canvas').toDataURL()]));
      app.input.press('jump');
      app.restart({ seed: 5 });
    }
    return runs.size;
  });
  expect(runs).toBe(1);
});

test('online, effects get predicted events and scores get confirmed ones; a replay shows the recorded pointer', async ({
  page,
}) => {
  const seen = await page.evaluate(async () => {
    const seen = { effects: [], scores: [], pointers: [] };
    const rules = { events: { hit: {} }, systems: [(world) => world.emit('hit')] };
    const views = [
      web.onEvents({ hit: ({ tick }) => seen.effects.push(tick) }),
      web.whileLive(web.onEvents({ hit: ({ tick }) => seen.scores.push(tick) })),
    ];
    const attach = ({ runner, simulation, recording }) => {
      const step = () => {
        const events = simulation.step();
        runner.deliver(events, simulation.world.tick, 'predicted');
        if (simulation.world.tick === 3) runner.deliver(events, 1, 'confirmed');
      };
      runner.source = { status: 'online', isRealTime: true, recording, step };
    };
    const online = await kit.start(rules, { views, online: { attach } });
    online.paused = true;
    online.advance(50);

    const app = await kit.start({}, { views: [() => ({ draw: ({ pointer }) => seen.pointers.push(pointer?.x) })] });
    app.input.pointer = { x: 10, y: 10 };
    app.advance(50);
    app.input.pointer = { x: 20, y: 10 };
    app.advance(0);
    engine.watch(app.runner);
    app.advance(20);
    return seen;
  });
  expect(seen).toEqual({ effects: [1, 2, 3], scores: [1], pointers: [undefined, 10, 20, 10] });
});

test('a frame whose time is before the last one does not stop the game', async ({ harness: page }) => {
  const { failed, tick } = await page.evaluate(async () => {
    const waiting = [];
    window.requestAnimationFrame = (frame) => waiting.push(frame);
    const app = await kit.start({}, { manual: false });
    for (const now of [5000, 5050, 1000, 1050]) for (const frame of waiting.splice(0)) frame(now);
    return { failed: app.runner.failed, tick: app.simulation.world.tick };
  });
  expect(failed).toBe(false);
  expect(tick).toBe(6);
});
