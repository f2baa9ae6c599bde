import { type AtlasFrame, loadAtlas } from '@skitter/engine/atlas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serve } from './files.ts';

const load = (atlas: unknown, url = 'art/hero.json') => loadAtlas(url, serve({ [url]: atlas }));
const frame = (x = 0) => ({ frame: { x, y: 0, w: 8, h: 8 } });
const tagged = (...frameTags: object[]) => ({ frames: [frame(), frame(8)], meta: { frameTags } });
const tag = { name: 'run', from: 0, to: 1 };

test.each([
  ['forward', [50, 200, 100], true],
  ['reverse', [100, 200, 50], true],
  ['pingpong', [50, 200, 100, 200], true],
  ['pongping', [100, 200, 50, 200], true],
  ['pair', [200, 100], true],
  ['still', [200], true],
  ['twice', [50, 200, 50, 200], false],
  ['there', [50, 200, 100], false],
  ['there and back', [50, 200, 100, 200, 50], false],
])('the tag "%s" plays for %j ms', async (name, durations, loop) => {
  const animation = (await loadAtlas('atlases/bat.json', serve())).animation(name);
  expect(animation.frames.map((shown) => shown.durationMs)).toEqual(durations);
  expect(animation.loop).toBe(loop);
});

test('a ping-pong moves one frame at every step, round the loop too', async () => {
  const direction = fc.constantFrom('pingpong', 'pingpong_reverse');
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 6 }),
    fc.nat(5),
    direction,
    async (to, repeat, direction) => {
      const frames = Array.from({ length: to + 1 }, (_, x) => frame(x));
      const atlas = await load({ frames, meta: { frameTags: [{ ...tag, to, direction, repeat: `${repeat}` }] } });
      const played = atlas.animation('run').frames.map(({ area }) => area.x);
      if (repeat === 0) played.push(played[0]);
      expect(played.slice(1).map((x, i) => Math.abs(x - played[i]))).toEqual(Array((repeat || 2) * to).fill(1));
    },
  );
  await fc.assert(property);
});

test('tags count frames in the order of the file, whatever their names', async () => {
  const name = fc.oneof(
    fc.nat(20).map(String),
    fc.constantFrom('__proto__', 'toString', 'frames', '"{\\'),
    fc.string(),
  );
  const property = fc.asyncProperty(fc.uniqueArray(name.filter(Boolean), { minLength: 1 }), async (names) => {
    const meta = { frameTags: [{ name: names[0], from: 0, to: names.length - 1 }] };
    const entries = names.map((key, x) => `${JSON.stringify(key)} : ${JSON.stringify(frame(x))}`);
    const hash = await load(`{"meta": ${JSON.stringify(meta)}, "frames": {${entries}}}`);
    const array = await load({ frames: names.map((filename, x) => ({ filename, ...frame(x) })), meta });
    for (const atlas of [hash, array]) {
      expect(names.map((key) => atlas.frame(key).area.x)).toEqual([...names.keys()]);
      expect(atlas.animation(names[0]).frames).toEqual(names.map(atlas.frame));
    }
  });
  await fc.assert(property);
});

test('a trimmed, rotated walk cycle unpacks to its pictures, with a still anchor', async () => {
  const image = ['ab.geh', 'cd..f.', '......'];
  const sourceSize = { w: 4, h: 3 };
  const pivot = { x: 0.25, y: 1 };
  const packed = (x: number, w: number, h: number, rotated: boolean, left: number, top: number) => ({
    frame: { x, y: 0, w, h },
    rotated,
    trimmed: true,
    spriteSourceSize: { x: left, y: top, w, h },
    sourceSize,
    pivot,
  });
  const atlas = await load({
    frames: { upright: packed(0, 2, 2, false, 2, 1), turned: packed(3, 2, 3, true, 1, 0) },
    animations: { walk: ['turned', 'upright'] },
    meta: { image: '../sheets/hero.png', size: { w: 6, h: 3 } },
  });
  const unpack = ({ area, rotated, offset, width, height }: AtlasFrame) => {
    const picture = Array.from({ length: height }, () => Array(width).fill('.'));
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) {
        const [across, down] = rotated ? [y, area.width - 1 - x] : [x, y];
        picture[offset.y + down][offset.x + across] = image[area.y + y][area.x + x];
      }
    }
    return picture.map((row) => row.join(''));
  };
  const { frames, loop } = atlas.animation('walk');
  expect(frames.map(unpack)).toEqual([
    ['.h..', '.ef.', '.g..'],
    ['....', '..ab', '..cd'],
  ]);
  expect(frames).toMatchObject(Array(2).fill({ src: 'sheets/hero.png', anchor: pivot, durationMs: 100 }));
  expect(loop).toBe(true);
});

test("a slice's pivot is the anchor from its key on", async () => {
  const keys = [{ frame: 1, bounds: { x: 1, y: 2, w: 4, h: 6 }, pivot: { x: 1, y: 6 } }];
  const { frames } = await load({ frames: [frame(), frame(), frame()], meta: { slices: [{ name: 'feet', keys }] } });
  expect(Object.values(frames).map(({ anchor }) => anchor)).toEqual([undefined, { x: 0.25, y: 1 }, { x: 0.25, y: 1 }]);
});

test('inner padding does not shift the picture', async () => {
  const padded = { ...frame(), spriteSourceSize: { x: 3, y: 0, w: 6, h: 6 }, sourceSize: { w: 9, h: 9 } };
  expect((await load({ frames: { padded } })).frame('padded').offset).toEqual({ x: 2, y: -1 });
});

test.each([
  ['art/hero.v2.json?v=1.5', 'art/hero.v2.png'],
  ['https://game.test/my%20hero.json', 'https://game.test/my%20hero.png'],
])('without meta.image, %s shows %s', async (url, src) => {
  expect((await load({ frames: [frame()] }, url)).frame('0').src).toBe(src);
});

test('an unknown name lists the known ones', async () => {
  const atlas = await load(tagged(tag));
  expect(() => atlas.frame('toString')).toThrow('art/hero.json: no frame is named "toString". Known frames: "0", "1".');
  expect(() => atlas.animation('rnu')).toThrow('no animation is named "rnu". Known animations: "run".');
});

test('a formatter that sorts the keys of a hash does not shift its tags', async () => {
  const sorted = (nameOf) => {
    const entries = Array.from({ length: 12 }, (_, x) => [
      nameOf(x),
      { duration: 50, ...frame(x), rotated: false, trimmed: false },
    ]);
    return { frames: Object.fromEntries(entries.sort()), meta: { frameTags: [{ ...tag, from: 1, to: 3 }] } };
  };
  const { frames } = (await load(sorted((x) => `bat ${x}.aseprite`))).animation('run');
  expect(frames.map(({ area }) => area.x)).toEqual([1, 2, 3]);
  await expect(load(sorted((x) => `run_${x}`))).rejects.toThrow('the frames have been sorted by name');
});

test('a repeated name is an error only when it is asked for', async () => {
  const tags = JSON.stringify([tag, tag, { name: 'rest', from: 1, to: 2 }]);
  const frames = ['a', 'a', 'b'].map((name, x) => `"${name}": ${JSON.stringify(frame(x))}`);
  const atlas = await load(`{"frames": {${frames}}, "meta": {"frameTags": ${tags}}}`);
  expect(atlas.animation('rest').frames.map(({ area }) => area.x)).toEqual([1, 2]);
  expect(() => atlas.animation('run')).toThrow('two animations are named "run"');
  expect(() => atlas.frame('a')).toThrow('two frames are named "a"');
});

test("Phaser's JSON gives each frame its own image", async () => {
  const textures = ['a', 'b'].map((name) => ({ image: `${name}.png`, frames: [{ filename: name, ...frame() }] }));
  expect((await load({ textures })).frames).toMatchObject({ a: { src: 'art/a.png' }, b: { src: 'art/b.png' } });
});

test('the files of a multipack make one atlas', async () => {
  const pack = (name, other) => ({
    frames: { [name]: frame() },
    animations: { walk: ['a', 'b'] },
    meta: { related_multi_packs: [`${other}.json`] },
  });
  const atlas = await loadAtlas('a.json', serve({ 'a.json': pack('a', 'b'), 'b.json': pack('b', 'a') }));
  expect(atlas.animation('walk').frames.map(({ src }) => src)).toEqual(['a.png', 'b.png']);
});

test("Starling's XML gives trimmed and rotated frames, and its image can be replaced", async () => {
  const xml = `<TextureAtlas imagePath="sheet.png">
    <SubTexture name="007" x="1" y="2" width="3" height="4"/>
    <SubTexture name="turned" x="8" y="0" width="6" height="2" rotated="true"
      frameX="-1" frameY="-3" frameWidth="4" frameHeight="10" pivotX="1" pivotY="10"/>
  </TextureAtlas>`;
  expect((await load(xml, 'art/hero.xml')).frames).toMatchObject({
    '007': { src: 'art/sheet.png', area: { x: 1, y: 2, width: 3, height: 4 }, width: 3, offset: { x: 0, y: 0 } },
    turned: {
      area: { width: 6, height: 2 },
      rotated: true,
      height: 10,
      offset: { x: 1, y: 3 },
      anchor: { x: 0.25, y: 1 },
    },
  });
  const renamed = await loadAtlas('art/hero.xml', async () => xml, { image: 'hero.png' });
  expect(renamed.frame('007').src).toBe('art/hero.png');
});

test.each<[string, unknown]>([
  ['not valid JSON', '{"frames":'],
  ['frames is missing', {}],
  ['the atlas has no frames', { frames: [] }],
  ['expected a <TextureAtlas> but found <map>', '<map/>'],
  ['frame "a": width is missing', '<TextureAtlas><SubTexture name="a" x="0" y="0" height="1"/></TextureAtlas>'],
  ['frame "a": vertices: polygon packing is not supported', { frames: { a: { ...frame(), vertices: [] } } }],
  ['frame "a": frame.w is missing', { frames: { a: { frame: { x: 0, y: 0, h: 1 } } } }],
  ['frame "a": duration', { frames: { a: { ...frame(), duration: 0 } } }],
  ['frame "a" reaches outside the 8x8 image', { frames: { a: frame(1) }, meta: { size: { w: 8, h: 8 } } }],
  ['tag "run" runs from frame 0 to 2', tagged({ ...tag, to: 2 })],
  ['"sideways"', tagged({ ...tag, direction: 'sideways' })],
  ['limit of 1000000 frames', tagged({ ...tag, repeat: '999999999' })],
  ['animation "run": no frame is named "b"', { frames: { a: frame() }, animations: { run: ['b'] } }],
])('names the file and says %s', async (cause, atlas) => {
  await expect(load(atlas)).rejects.toThrow(/^art\/hero\.json: /);
  await expect(load(atlas)).rejects.toThrow(cause);
});
