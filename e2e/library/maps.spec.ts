import { readFileSync } from 'node:fs';
import { expect, test } from '../support/test.ts';

/** Gives the page a sheet of two 4 px tiles, and `load`, which reads a JSON map of 16 by 12 cells with these layers. */
const prepare = () => {
  // The first tile has another colour in each quarter, and the second is white.
  window.sheet = kit.picture(8, 4, (context) => {
    for (const [at, color] of ['#f00', '#0f0', '#00f', '#ff0'].entries())
      kit.fill(context, color, (at % 2) * 2, (at >> 1) * 2, 2, 2);
    kit.fill(context, '#fff', 4, 0, 4, 4);
  });
  const set = { name: 'set', image: sheet.toDataURL(), tilewidth: 4, tileheight: 4, columns: 2, tilecount: 2 };
  window.load = (layers, map = {}, tileset = {}) => {
    const tilesets = [{ firstgid: 1, ...set, ...tileset }];
    const size = { width: 16, height: 12, tilewidth: 4, tileheight: 4 };
    const text = JSON.stringify({ type: 'map', orientation: 'orthogonal', ...size, tilesets, layers, ...map });
    return loadTiledMap('map.tmj', async () => text);
  };
  window.layer = (cells, rest) => {
    const data = Object.assign(Array(16 * 12).fill(0), cells);
    return { type: 'tilelayer', name: 'ground', width: 16, height: 12, data, ...rest };
  };
  window.show = async (renderer, ...parts) => {
    const app = await kit.start({}, { views: [web.stage(mapPlanes(await load(...parts)), { renderer })] });
    app.advance(0);
    return app;
  };
};

for (const renderer of ['canvas', 'webgl']) {
  test(`${renderer}: a Tiled map is drawn as Tiled describes it`, async ({ harness }) => {
    await harness.evaluate(prepare);
    const seen = await harness.evaluate(async (renderer) => {
      const wrong = {};
      const check = (name, app, draw) => {
        app.advance(0);
        wrong[name] = kit.difference(kit.shot(app), kit.expected(64, 48, draw));
      };
      const white = (x, y) => (context) => kit.fill(context, '#fff', x, y, 4, 4);

      const gids = [0, 1, 2, 3, 4, 5, 6, 7].map((flips) => flips * 2 ** 29 + 1);
      const flipped = await show(renderer, [layer(gids)]);
      const shot = kit.shot(flipped);
      const names = { '255,0,0': 'R', '0,255,0': 'G', '0,0,255': 'B', '255,255,0': 'Y' };
      const flips = gids.map((_, at) =>
        [0, 1, 2, 3].map((part) => names[kit.colorAt(shot, at * 4 + (part % 2) * 3, (part >> 1) * 3)]).join(''),
      );

      const chunks = [{ x: -2, y: -1, width: 2, height: 1, data: [0, 2] }];
      const endless = await show(renderer, [{ type: 'tilelayer', name: 'a', chunks, offsetx: 1 }], { infinite: true });
      Object.assign(endless.camera, { x: 0, y: 0 });
      check('negative chunks and a layer offset', endless, white(32 - 4 + 1, 24 - 4));

      const offset = { tileoffset: { x: 1, y: 30 } };
      const tall = await show(renderer, [layer({ 17: 2 })], { tilewidth: 6, tileheight: 2 }, offset);
      tall.camera.y += 20;
      check('a tall tile that reaches the screen from an oblong cell off it', tall, white(6 + 1, 4 - 4 + 30 - 20));

      // Tiled turned the sign of the parallax origin round in version 1.11.
      for (const [tiledversion, sign] of [
        ['1.8.2', 1],
        ['1.10.2', 1],
        ['1.11.2', -1],
        ['1.12.1', -1],
        [undefined, -1],
      ]) {
        const origin = { tiledversion, parallaxoriginx: sign * 32, parallaxoriginy: sign * 24 };
        const far = await show(renderer, [layer({ 85: 2 }, { parallaxx: 0.5, parallaxy: 0.5 })], origin);
        far.camera.x += 10;
        check(`parallax in Tiled ${tiledversion}`, far, white(20 - 5, 20));
        far.dispose();
      }

      const image = { type: 'imagelayer', name: 'sky', image: sheet.toDataURL(), offsetx: 3, offsety: 5 };
      const pictures = [{ ...image, repeatx: true }, { ...image, offsety: 20 }, layer([2], { visible: false })];
      check('image layers', await show(renderer, pictures), (context) => {
        for (let x = -5; x < 64; x += 8) context.drawImage(sheet, x, 5);
        context.drawImage(sheet, 3, 20);
      });

      const glass = await show(renderer, [layer(Array(192).fill(2), { opacity: 0.5, tintcolor: '#ff8000' })]);
      glass.camera.zoom = 1.37;
      check('opacity and tint, without seams', glass, (context) => kit.fill(context, '#804000', 0, 0, 64, 48));

      for (const [mode, color] of Object.entries({ add: '#ffff80', screen: '#ffc080', multiply: '#804000' })) {
        const all = Array(192).fill(2);
        const blended = await show(renderer, [
          layer(all, { tintcolor: '#808080' }),
          layer(all, { tintcolor: '#ff8000', mode }),
        ]);
        blended.camera.zoom = 1.37;
        check(mode, blended, (context) => kit.fill(context, color, 0, 0, 64, 48));
      }

      const things = { type: 'objectgroup', parallaxx: 0.5, objects: [{ gid: 2, x: 20, y: 24, width: 4, height: 12 }] };
      const fitted = await show(renderer, [things], { parallaxoriginx: -32 }, { fillmode: 'preserve-aspect-fit' });
      fitted.camera.x += 10;
      check('a tile object that keeps its proportions, with parallax', fitted, white(20 - 5, 16));

      const once = [100, 0, 100].map((duration, at) => ({ tileid: at % 2, duration }));
      const stopped = await show(renderer, [layer([1])], {}, { tiles: [{ id: 0, animation: once }] });
      for (let frame = 0; frame < 5; frame++) stopped.advance(90);
      check('an animation stays on a frame of no duration', stopped, white(0, 0));

      const animation = [
        { tileid: 1, duration: 100 },
        { tileid: 0, duration: 50 },
      ];
      const moving = await show(renderer, [layer([2 ** 31 + 1])], {}, { tiles: [{ id: 0, animation }] });
      const frames = [50, 80, 50].map((milliseconds) => {
        moving.advance(milliseconds);
        return kit.colorAt(kit.shot(moving), 0, 0).join();
      });
      return { flips, frames, wrong: Object.entries(wrong).filter(([, count]) => count) };
    }, renderer);

    expect(seen).toEqual({
      // None, diagonal, vertical, both; then the same with horizontal.
      flips: ['RGBY', 'RBGY', 'BYRG', 'GYRB', 'GRYB', 'BRYG', 'YBGR', 'YGBR'],
      frames: ['255,255,255', '0,255,0', '255,255,255'],
      wrong: [],
    });
  });
}

const fixture = (path, encoding) => readFileSync(new URL(`fixtures/maps/${path}`, import.meta.url), encoding);

// Each expected.png was made by Tiled's tmxrasterizer.
const NAMES = ['colour-key', 'image-layer', 'no-size', 'taller', 'wider', 'tile-objects', 'render-order'];

test("maps come out as Tiled's own pictures of them, on both renderers", async ({ harness }) => {
  const png = (path) => `data:image/png;base64,${fixture(path, 'base64')}`;
  const cases = NAMES.map((name) => ({
    name,
    text: fixture(`${name}/map.tmx`, 'utf8').replace(/\w+\.png/, (file) => png(`${name}/${file}`)),
    picture: png(`${name}/expected.png`),
  }));
  const wrong = await harness.evaluate(async (cases) => {
    const wrong = [];
    for (const { name, text, picture } of cases) {
      const image = await createImageBitmap(await (await fetch(picture)).blob());
      const { width, height } = image;
      const expected = kit.expected(width, height, (context) => context.drawImage(image, 0, 0));
      for (const renderer of ['canvas', 'webgl']) {
        const planes = mapPlanes(await loadTiledMap('map.tmx', async () => text));
        const app = await kit.start(
          { size: { width, height } },
          { views: [web.stage(planes, { renderer, pixelated: true })] },
        );
        app.advance(0);
        const count = kit.difference(kit.shot(app), expected);
        if (count) wrong.push(`${name} on ${renderer}: ${count} pixels`);
        app.dispose();
      }
    }
    return wrong;
  }, cases);
  expect(wrong).toEqual([]);
});

test('the planes follow the map that the rules choose, and leave out the objects that the rules spawn', async ({
  harness,
}) => {
  await harness.evaluate(prepare);
  const seen = await harness.evaluate(async () => {
    const objects = ['coin', 'bush'].map((type, at) => ({ gid: 2, type, x: 4 + at * 4, y: 4 }));
    const maps = { day: await load([layer([1])]), night: await load([layer([2]), { type: 'objectgroup', objects }]) };
    const planes = mapPlanes(maps, {
      pick: ({ tick }) => (tick % 2 ? 'night' : 'day'),
      objects: ({ kind }) => kind !== 'coin',
    });
    const seen = [];
    for (const renderer of ['canvas', 'webgl']) {
      const app = await kit.start({}, { views: [web.stage(planes, { renderer })] });
      seen.push(
        [1, 2, 3].map(() => {
          app.step();
          app.advance(0);
          return [0, 4, 8].map((x) => kit.colorAt(kit.shot(app), x, 0).join()).join(' ');
        }),
      );
    }
    return seen;
  });
  const [day, night] = ['255,0,0 0,0,0 0,0,0', '255,255,255 0,0,0 255,255,255'];
  expect(seen).toEqual(Array(2).fill([night, day, night]));
});

test('what cannot be drawn is refused by name', async ({ harness }) => {
  await harness.evaluate(prepare);
  const messages = await harness.evaluate(() => {
    const attempt = async (names, ...parts) => mapPlanes(await load(...parts), names).length;
    const things = { type: 'objectgroup', name: 'things', objects: [{ point: true }] };
    const attempts = [
      attempt(undefined, [layer([1]), things]),
      attempt(['things'], [things]),
      attempt(['gruond'], [layer([1])]),
      attempt(undefined, [layer([1], { mode: 'overlay' })]),
      load([layer([3])]).then((map) => mapPlanes(map)[0]()),
      (async () => mapPlanes(load([])))(),
    ];
    return Promise.all(attempts.map((promise) => promise.catch(({ message }) => message)));
  });
  const causes = [/"things".*objects/, /"gruond".*ground/, /"ground".*overlay/, /"ground".*no tile 2.*8x4/, /await/];
  expect(messages).toEqual([1, ...causes.map((pattern) => expect.stringMatching(pattern))]);
});
