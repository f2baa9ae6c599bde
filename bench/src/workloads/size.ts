import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { type Session, withBrowser } from '../harness/browser.ts';
import { fromRoot } from '../harness/paths.ts';
import { atMost, SKITTER } from '../harness/targets.ts';
import { blame, type Workload } from '../harness/workload.ts';
import { HEIGHT, WIDTH } from '../reference/scene.ts';

declare global {
  var watched: { firstDrawMs?: number; hasSounded?: boolean };
}

const FOLDER = fromRoot('bench/dist/size');
const FIRST_FRAME = 'Skitter before the first frame';
const GAMES = {
  [SKITTER]: 'skitter',
  LittleJS: 'littlejs',
  KAPLAY: 'kaplay',
  PixiJS: 'pixi',
  Excalibur: 'excalibur',
  Phaser: 'phaser',
};

/** Every game has the page and the assets of examples/minimal. A peer's script takes the place of Skitter's. */
const buildGame = (file: string): Promise<unknown> =>
  build({
    root: fromRoot('examples/minimal'),
    base: './',
    logLevel: 'error',
    resolve: { alias: file === 'skitter' ? {} : { './main.ts': fromRoot(`bench/src/size/${file}.ts`) } },
    build: { outDir: `${FOLDER}/${file}`, emptyOutDir: true, reportCompressedSize: false },
  });

/** Runs in the page: notes the first draw call and the first real sound, and makes WebGL pass for a GPU's. */
function watch(): void {
  globalThis.watched = {};
  const wrap = (owner: object, name: string, change: (result: unknown, self: never) => unknown): void => {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: never, ...given: unknown[]) {
      return change(original.apply(this, given), this);
    });
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    wrap(prototype, 'getParameter', (value) => (/swiftshader/i.test(String(value)) ? 'A GPU' : value));
    wrap(prototype, 'drawElements', () => {
      watched.firstDrawMs ??= performance.now();
    });
  }
  // Libraries play a silent sample to unlock the sound.
  wrap(AudioBufferSourceNode.prototype, 'start', (_, { buffer }: AudioBufferSourceNode) => {
    watched.hasSounded ||= !!buffer && buffer.length > 100;
  });
  addEventListener('playing', () => (watched.hasSounded = true), { capture: true });
}

/** Plays a game until it has shown its sprite and sounded. Gives the kB of scripts before its first frame, and in all. */
async function weigh({ open }: Session, file: string): Promise<[number, number]> {
  const page = await open(`/${file}/`, { script: watch });
  for (let clicks = 0; !(await page.evaluate(() => watched.hasSounded)); clicks++) {
    if (clicks === 100) throw new Error('A click on the sprite made no sound.');
    await page.mouse.click(WIDTH / 2, HEIGHT / 2, { delay: 40 });
    await page.waitForTimeout(60);
  }
  const look = (x: number): Promise<Buffer> => page.screenshot({ clip: { x, y: HEIGHT / 2, width: 8, height: 8 } });
  if ((await look(WIDTH / 2)).equals(await look(WIDTH / 4))) throw new Error('The sprite is not drawn.');
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ name, startTime }) => ({ name, isLate: startTime > (watched.firstDrawMs ?? Infinity) })),
  );
  await page.close();
  const kilobytes = (some: typeof scripts): number =>
    [...new Set(some.map(({ name }) => FOLDER + new URL(name).pathname))]
      .map((path) => gzipSync(readFileSync(path), { level: 9 }).length / 1000)
      .reduce((sum, size) => sum + size, 0);
  return [kilobytes(scripts.filter(({ isLate }) => !isLate)), kilobytes(scripts)];
}

export const size: Workload = {
  id: 'size',
  title: 'Minimal game with sound, gzipped JavaScript',
  unit: 'kB',
  targets: [atMost(17, FIRST_FRAME), atMost(26)],
  measure: (run) =>
    withBrowser(FOLDER, 'cpu', async (session) => {
      const figures: Record<string, number> = {};
      for (const [name, file] of Object.entries(GAMES)) {
        if (!run.wants(name)) continue;
        run.say(`building ${name}`);
        await buildGame(file);
        const [first, all] = await blame(name, weigh(session, file));
        Object.assign(figures, name === SKITTER && { [FIRST_FRAME]: first }, { [name]: all });
      }
      return figures;
    }),
};
