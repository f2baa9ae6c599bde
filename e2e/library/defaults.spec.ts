import { expect, test } from '../support/test.ts';

test('a label shows on a stage in a page with no colour, and keeps any colour that the page sets', async ({
  harness: page,
}) => {
  const colors = await page.evaluate(async () => {
    const colorOf = async (style, hasStage = true) => {
      const views = [web.label(() => 'Score'), ...(hasStage ? [web.stage([])] : [])];
      const app = await kit.start({}, { views, element: kit.box(64, 48, style) });
      return getComputedStyle(app.field.querySelector('[dir=auto]')).color;
    };
    return [await colorOf(''), await colorOf('color:#000'), await colorOf('color:#f00'), await colorOf('', false)];
  });
  expect(colors).toEqual(['rgb(255, 255, 255)', 'rgb(0, 0, 0)', 'rgb(255, 0, 0)', 'rgb(0, 0, 0)']);
});

test("a button has the menus' look, which any rule of the page's overrides", async ({ harness: page }) => {
  await page.evaluate(() => kit.start({ size: { width: 320, height: 240 } }, { views: [web.button('Go', () => {})] }));
  const button = page.getByRole('button');
  await expect(button).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.addStyleTag({ content: 'button { background: #00f; }' });
  await expect(button).toHaveCSS('background-color', 'rgb(0, 0, 255)');
});

for (const radians of [0, -Math.PI / 2]) {
  test(`floating text shows whole at every edge, with the camera turned by ${radians}`, async ({ harness: page }) => {
    const [middle, ...corners] = await page.evaluate(async (radians) => {
      const sizes = [];
      for (const [x, y] of [
        [100, 100],
        [1, 1],
        [199, 199],
        [1, 199],
        [199, 1],
      ]) {
        const app = await kit.staged([], { renderer: 'canvas' }, { size: { width: 200, height: 200 } });
        app.camera.radians = radians;
        web.floatText(app, 'Got it!', { x, y });
        app.advance(0);
        app.advance(400);
        const { left, top, right, bottom } = kit.inkOf(kit.shot(app), 0);
        sizes.push([right - left, bottom - top]);
      }
      return sizes;
    }, radians);
    expect(middle[0]).toBeGreaterThan(30);
    expect(corners).toEqual([middle, middle, middle, middle]);
  });
}

test('bodies draws a box whose radius is 0, as it collides', async ({ harness: page }) => {
  const ink = await page.evaluate(async () => {
    const { Position, Box, Radius } = engine;
    const setup = (world) =>
      world.spawn(Position({ x: 20, y: 20 }), Box({ width: 10, height: 6 }), Radius({ value: 0 }));
    const app = await kit.staged([web.bodies()], {}, { components: [Position, Box, Radius], setup });
    return kit.inkOf(kit.shot(app), 0);
  });
  expect(ink).toEqual({ left: 15, top: 17, right: 25, bottom: 23 });
});

test('mistakes of plain JavaScript that would draw nothing are named', async ({ harness: page }) => {
  const mistakes = [
    [() => web.sprites({ ball: 'ball.svg' }), 'not by "ball"'],
    [() => web.sprites(web.circle({ radius: 4 })), 'as in sprites([ball])'],
    [() => web.sprites([], engine.Radius), '{ only: Enemy }'],
    [() => web.bodies([engine.Radius]), '{ only: Enemy }'],
    [() => web.bars(engine.Radius.not), '{ only: Enemy }'],
    [
      () => kit.start({ components: [engine.Position] }, { views: [web.stage([web.sprites([], { sort: 'x' })])] }),
      'Unknown sort "x"',
    ],
    [() => web.tiles({ '#': 'wall.svg' }, {}), 'not by "#"'],
    [() => web.stage([], { background: '#123' }), 'not #123'],
    [() => web.stage([], { background: 0x112233ff }), 'background must be'],
    [() => kit.start({}, { view: [] }), 'mount takes "views"'],
    [() => web.withFade(web.stage([]), { color: 'red' }), "A fade's color must be"],
    [() => kit.start({}, { views: [web.withFade(web.label(() => ''))] }), 'withFade takes a stage'],
  ];
  for (const [mistake, message] of mistakes) await expect(page.evaluate(mistake)).rejects.toThrow(message);
});
