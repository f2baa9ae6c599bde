import { expect, test } from '../support/test.ts';

test('actions and axes move the way they point on the screen, however the camera is turned', async ({
  harness: page,
}) => {
  const seen = await page.evaluate(async () => {
    const actions = { up: 'up', down: 'down', left: 'left', right: 'right' };
    let isSteering = true;
    const bindings = web.screenDirections({}, { actions, axes: { x: 'x', y: 'y' }, when: () => isSteering });
    const app = await kit.start({ actions: [...Object.keys(actions), 'fire'], axes: ['x', 'y'] }, { bindings });
    const pushUp = (quarters) => {
      app.camera.radians = (quarters * Math.PI) / 2;
      for (const action of ['up', 'fire']) app.input.press(action);
      app.input.tilt('y', -1);
      const { pressed, axes } = kit.tick(app);
      const [from, to] = [{ x: 0, y: 0 }, axes].map(app.toField);
      return [...pressed, Math.round(to.x - from.x) + 0, Math.round(to.y - from.y) + 0];
    };
    const turned = [0, -1, 1, 2, -5].map(pushUp);
    isSteering = false;
    return [...turned, pushUp(1).slice(0, 1)];
  });
  expect(seen).toEqual([...['up', 'left', 'right', 'down', 'left'].map((way) => [way, 'fire', 0, -1]), ['up']]);
});
