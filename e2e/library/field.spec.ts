import { expect, test } from '../support/firefox.ts';

/** Pairs of styles, for the body and for a parent in it that has no size of its own. */
const LAYOUTS = [
  ['display:flex;justify-content:center;align-items:center;min-height:100vh', ''],
  ['display:flex;flex-direction:column;align-items:center', ''],
  ['display:grid;place-items:center;height:100vh', ''],
  ['display:grid;place-content:center;height:100vh', ''],
  ['', 'display:inline-block'],
  ['', 'float:left'],
  ['', 'position:absolute'],
  ['', 'width:fit-content'],
];

async function measureFields(layouts) {
  const sizes = [];
  for (const [bodyStyle, parentStyle] of layouts) {
    document.body.style.cssText = `margin:0;${bodyStyle}`;
    const element = document.body.appendChild(document.createElement('div'));
    element.style.cssText = parentStyle;
    const app = await kit.start({ size: { width: 600, height: 300 } }, { element });
    sizes.push([app.size.width, app.size.height]);
    app.dispose();
    element.remove();
  }
  return sizes;
}

test('a parent that takes its size from its content gets a visible game that fits the window', async ({ harness }) => {
  await harness.setViewportSize({ width: 900, height: 500 });
  expect(await harness.evaluate(measureFields, LAYOUTS)).toEqual(LAYOUTS.map(() => [600, 300]));
  await harness.setViewportSize({ width: 300, height: 500 });
  expect(await harness.evaluate(measureFields, LAYOUTS)).toEqual(LAYOUTS.map(() => [300, 150]));
});

test('in Firefox too, such a parent gets a visible game', async ({ firefox, server }) => {
  await firefox.goto(server.harness);
  expect(await firefox.evaluate(measureFields, LAYOUTS)).toEqual(LAYOUTS.map(() => [600, 300]));
});

test('a wide game turns in a tall parent, and clicks follow it', async ({ harness: page }) => {
  await page.evaluate(async () => {
    window.element = kit.box(100, 300, 'position:fixed;left:0;top:0');
    window.app = await kit.start({ size: { width: 400, height: 200 } }, { element, turn: true });
  });
  const look = () => page.evaluate(() => [app.size.width, app.size.height, app.scale(), app.camera.radians]);
  expect(await look()).toEqual([100, 200, 0.5, -Math.PI / 2]);
  // The world's top left corner is at the field's top right.
  await page.mouse.click(95, 60);
  expect(await page.evaluate(() => kit.tick(app).clicks)).toMatchObject([{ x: 20, y: 10 }]);
  const { x, y } = await page.evaluate(() => app.toField({ x: 20, y: 10 }));
  expect([x, y].map(Math.round)).toEqual([95, 10]);
  await page.evaluate(() => (element.style.width = '600px'));
  await page.evaluate(() => kit.frames());
  expect(await look()).toEqual([600, 300, 1.5, 0]);
});

test('wholePixels enlarges by whole numbers, and shrinks only when it must', async ({ harness }) => {
  const seen = await harness.evaluate(async () => {
    const seen = [];
    for (const [width, fill] of [[250], [250, true], [32]]) {
      const app = await kit.start({}, { element: kit.box(width, width * 0.75), wholePixels: true, fill });
      seen.push([app.size.width, app.scale()]);
    }
    return seen;
  });
  expect(seen).toEqual([
    [192, 3],
    [250, 3],
    [32, 0.5],
  ]);
});

test('a game that is mounted before there is a body says so', async ({ harness }) => {
  const mounting = harness.evaluate(() => {
    document.body.remove();
    web.mount(engine.defineGame({ id: 'early', size: { width: 64, height: 48 } }));
  });
  await expect(mounting).rejects.toThrow('mount needs an element. Put the script after <body>.');
});
