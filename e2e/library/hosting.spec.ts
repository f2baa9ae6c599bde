import { readFileSync } from 'node:fs';
import { defineGame } from '@skitter/engine';
import { decodeReplay, makeReplay } from '@skitter/engine/replay';
import { expect, test } from '../support/test.ts';

test('mounting and disposing again and again, even while loading, leaves nothing behind', async ({ harness: page }) => {
  await page.evaluate(() => {
    window.contexts = [];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      const context = getContext.call(this, type, options);
      if (type === 'webgl2') contexts.push(context);
      return context;
    };
    window.ticks = 0;
    const play = (world) => (world.music = ++ticks && 'tune');
    const game = engine.defineGame({
      id: 'a',
      size: { width: 64, height: 48 },
      actions: ['go'],
      sounds: ['tune'],
      systems: [play],
    });
    const element = kit.box(64, 48);
    const src = kit.solid('#0f0');
    window.cycle = async (round) => {
      const stage = web.stage([web.backdrop(src)], { renderer: round < 6 ? 'webgl' : 'canvas' });
      const views = [
        stage,
        web.sound({ tune: kit.tone(0.1) }, web.createVolume()),
        web.label(() => 'Hello'),
        web.touchControls({ buttons: { go: 'Go' } }),
        web.cursor({ image: () => src, width: 8, hotspot: { x: 0, y: 0 } }),
      ];
      const app = web.mount(game, { element, views, bindings: { go: ['Space', 'PadA'] } });
      if (round % 3) await app.ready;
      if (round % 3 === 2) await kit.frames(3);
      app.dispose();
      app.dispose();
      await app.ready;
      await app.add(stage);
    };
  });
  const devtools = await page.context().newCDPSession(page);
  const listeners = async () => {
    const types = [];
    for (const expression of ['window', 'document']) {
      const { result } = await devtools.send('Runtime.evaluate', { expression });
      const { listeners } = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
      types.push(...listeners.map(({ type }) => type));
    }
    return types;
  };
  // howler keeps one audio context for the page, and listens until a gesture unlocks it.
  await page.evaluate(async () => {
    while (!window.Howler?.ctx) await cycle(8);
  });
  const before = await listeners();
  const left = await page.evaluate(async () => {
    for (let round = 0; round < 50; round++) await cycle(round);
    const { requestAnimationFrame } = window;
    const wait = () => new Promise(requestAnimationFrame);
    let loops = 0;
    window.requestAnimationFrame = () => loops++;
    await wait().then(wait).then(wait);
    const elements = document.body.querySelectorAll('*').length - 1;
    return {
      played: ticks > 0,
      loops,
      elements,
      sounds: Howler._howls.length,
      contexts: contexts.filter((gl) => !gl.isContextLost()).length,
    };
  });
  expect(left).toEqual({ played: true, loops: 0, elements: 0, sounds: 0, contexts: 0 });
  expect(await listeners()).toEqual(before);
});

test('Canvas2D is downloaded only to stand in where WebGL is forbidden', async ({ page, server }) => {
  const asked = [];
  page.on('request', (request) =>
    asked.push(...(/\/(canvas|player|extra-devices|sprite-looks|art-extras)-/.exec(request.url())?.slice(1) ?? [])),
  );
  const show = (renderer) =>
    kit
      .start({}, { views: [web.stage([web.backdrop(kit.solid('#0f0'))], { renderer })] })
      .then(
        (app) => app.advance(0) ?? [app.field.querySelector('canvas').dataset.renderer, ...kit.colors(kit.shot(app))],
      )
      .catch(({ message }) => message);
  await page.goto(server.harness);
  expect(await page.evaluate(show, 'webgl')).toEqual(['webgl', '0,255,0']);
  expect(asked.splice(0)).toEqual([]);

  await page.reload();
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === '2d' ? getContext.call(this, type, options) : null;
    };
  });
  expect(await page.evaluate(show, undefined)).toEqual(['canvas', '0,255,0']);
  expect(await page.evaluate(show, 'webgl')).toMatch(/no WebGL2/);
  expect(asked).toEqual(['canvas']);
});

test('a game that is mounted out of sight is drawn once it is shown, and labels keep their side', async ({
  harness,
}) => {
  const seen = await harness.evaluate(async () => {
    const seen = [];
    for (const renderer of ['canvas', 'webgl']) {
      const element = kit.box(64, 48, 'display:none;direction:rtl');
      const views = [
        web.stage([web.backdrop(kit.solid('#0f0'))], { renderer }),
        web.label(() => 'a', { at: 'top left' }),
      ];
      const app = await kit.start({}, { element, views });
      app.advance(50);
      element.style.display = '';
      await kit.frames();
      app.advance(0);
      const range = new Range();
      range.selectNodeContents(app.field.lastChild);
      seen.push([kit.shot(app).width, ...kit.colors(kit.shot(app)), range.getBoundingClientRect().left < 32]);
    }
    return seen;
  });
  expect(seen).toEqual(Array(2).fill([64, '0,255,0', true]));
});

test('loading shows its progress, and a missing or false asset is named', async ({ harness: page }) => {
  const body = Buffer.from((await page.evaluate(() => kit.solid('#0f0'))).split(',')[1], 'base64');
  let arrive = () => {};
  const arrival = new Promise((resolve) => (arrive = resolve));
  await page.route('**/harness/art/quick.png', (route) => route.fulfill({ body }));
  await page.route('**/harness/art/slow.png', (route) => arrival.then(() => route.fulfill({ body })));
  await page.route('**/harness/art/page.*', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>Hello</h1>' }),
  );
  await page.evaluate(() => {
    window.show = (...art) => kit.start({}, { manual: false, views: [web.stage([web.paint({ ...art }, () => {})])] });
    window.loading = show('art/quick.png', 'art/slow.png', 'art/quick.png');
  });
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toHaveJSProperty('position', 0.5);
  arrive();
  expect(await page.evaluate(async () => (await loading).simulation.world.tick)).toBe(0);

  for (const name of ['art/missing.png', 'art/page.png'])
    await page.evaluate((name) => show('art/quick.png', name).catch(() => {}), name);
  await expect(page.getByRole('alert')).toHaveText([/art\/missing\.png: HTTP 404/, /art\/page\.png: not an image/]);
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await page.evaluate(async () => {
    window.app = await kit.start({}, { views: [web.sound({ lost: 'art/missing.wav', page: 'art/page.wav' })] });
  });
  for (const name of ['art/missing.wav', 'art/page.wav'])
    await expect(page.getByRole('alert').getByText(name)).toBeVisible();
  expect(await page.evaluate(() => app.running)).toBe(true);
});

/** Rules that fill the world on the second press. */
const crowd = () => ({
  id: 'crowd',
  size: { width: 500, height: 200 },
  capacity: 1,
  actions: ['more'],
  systems: [
    function breed(world) {
      if (world.input.pressed.length) world.spawn();
    },
  ],
});

test('a full world stops the game with the name of the system, and the replay on offer repeats it', async ({
  harness: page,
}) => {
  await page.evaluate(`window.rules = (${crowd})()`);
  await page.evaluate(async () => {
    window.ticks = web.createStore({ key: 'ticks', title: 'ticks', initial: 0, parse: Number });
    const save = web.whileLive(() => ({ draw: ({ world }) => ticks.update(() => world.tick) }));
    window.app = await kit.start(rules, { bindings: { more: ['Space'] }, views: [save] });
  });
  for (let press = 0; press < 3; press++) {
    await page.keyboard.press('Space');
    await page.evaluate(() => app.advance(50));
  }
  const message = /System breed of crowd failed at tick 4: The world is full: its capacity is 1/;
  await expect(page.getByRole('alert')).toHaveText(message);
  expect(await page.evaluate(() => [app.running, app.simulation.world.tick, ticks.read()])).toEqual([false, 4, 3]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save replay' }).click(),
  ]);
  const replay = decodeReplay(readFileSync(await download.path()));
  expect(makeReplay(defineGame(crowd()), replay).finish().result.error).toMatch(message);
});

test('a view that throws is named, as text, and the game can still be disposed', async ({ harness: page }) => {
  await page.evaluate(async () => {
    window.disposed = [];
    const draw = ({ world }) => {
      if (world.tick) throw new Error('<b>Oops</b>');
    };
    const views = [
      web.label(() => 'Fine'),
      () => ({ name: 'radar', draw }),
      () => ({ dispose: () => disposed.push('last') }),
    ];
    window.app = await kit.start({ size: { width: 500, height: 200 } }, { views });
    for (let frame = 0; frame < 3; frame++) app.advance(17);
  });
  await expect(page.getByRole('alert')).toHaveText('The game stopped. View radar failed at tick 1: <b>Oops</b>');
  await expect(page.getByRole('button', { name: 'Save replay' })).toBeVisible();
  expect(await page.evaluate(() => app.dispose() ?? disposed)).toEqual(['last']);
});

test('a plane with no stage, or a view that was not called, is refused with the remedy', async ({ harness }) => {
  const messages = await harness.evaluate(() => {
    const mistakes = [web.sprites({ 0: kit.solid('#fff') }), web.backdrop(kit.solid('#fff')), web.onEvents];
    const rules = { components: [engine.Position] };
    return Promise.all(mistakes.map((view) => kit.start(rules, { views: [view] }).catch(({ message }) => message)));
  });
  const inStage = expect.stringContaining('views: [stage([sprites(…)])]');
  expect(messages).toEqual([inStage, inStage, expect.stringContaining('views: [onEvents(…)]')]);
});
