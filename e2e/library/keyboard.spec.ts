import { fakePads } from '../support/pads.ts';
import { expect, test } from '../support/test.ts';

const start = async () => {
  const bindings = {
    up: ['KeyW', 'ArrowUp', 'PadUp', 'LeftStickUp'],
    fire: ['Space', 'KeyR', 'PadA'],
    down: ['ArrowDown'],
  };
  window.begin = () =>
    kit.start({ actions: ['up', 'down', 'fire'], axes: ['lean'] }, { bindings: { ...bindings, lean: ['LeftStickX'] } });
  window.app = await begin();
};
const next = (page) => page.evaluate(() => kit.tick(app));
const NOTHING = { pressed: [], held: [] };

test('a key whose key-up is lost is released, and its auto-repeat is no new press', async ({ harness: page }) => {
  await page.evaluate(start);
  const ways = {
    'the focus leaves the window': () =>
      page.evaluate(() => document.body.appendChild(document.createElement('iframe')).contentWindow.focus()),
    'the tab is hidden': () => page.evaluate(() => [true, false].map(kit.setHidden)),
    'Command is let go': () => page.keyboard.press('Meta'),
    'a context menu opens': () => page.mouse.click(300, 20, { button: 'right' }),
    'fullscreen begins': () =>
      page.evaluate(() => app.field.requestFullscreen().then(() => document.exitFullscreen().then(() => kit.frames()))),
    'a drag begins': async () => {
      await page.evaluate(() => (kit.box(50, 50, 'position:fixed;left:200px;top:0').draggable = true));
      await page.mouse.move(220, 20);
      await page.mouse.down();
      await page.mouse.move(260, 30, { steps: 2 });
      await page.mouse.up();
    },
  };
  for (const [way, loseKeyUp] of Object.entries(ways)) {
    await page.evaluate(() => app.field.focus());
    await page.keyboard.down('w');
    expect.soft(await next(page), way).toMatchObject({ pressed: ['up'], held: ['up'] });
    await loseKeyUp();
    expect.soft(await next(page), way).toMatchObject({ held: [], released: ['up'] });
    await page.evaluate(() => app.field.focus());
    await page.keyboard.down('w');
    expect.soft(await next(page), `repeat after ${way}`).toMatchObject(NOTHING);
    await page.keyboard.up('w');
    await next(page);
  }
});

test('keys are bound by place, and two keys or a repeating one make one press', async ({ harness: page }) => {
  await page.evaluate(start);
  const devtools = await page.context().newCDPSession(page);
  const send = (type, code, key) => devtools.send('Input.dispatchKeyEvent', { type, code, key });
  // AZERTY, Cyrillic, Caps Lock and a dead key. Shift changes the letter while the key is down.
  for (const key of ['z', 'ц', 'W', 'Dead']) {
    await send('keyDown', 'KeyW', key);
    expect(await next(page)).toMatchObject({ pressed: ['up'], held: ['up'] });
    await send('keyUp', 'KeyW', key.toUpperCase());
    expect(await next(page)).toMatchObject({ held: [], released: ['up'] });
  }
  await send('keyDown', 'KeyZ', 'w');
  expect(await next(page)).toMatchObject(NOTHING);

  for (const key of ['w', 'w', 'ArrowUp', 'ArrowUp']) await page.keyboard.down(key);
  expect(await next(page)).toMatchObject({ pressed: ['up'], held: ['up'] });
  await page.keyboard.up('w');
  expect(await next(page)).toMatchObject({ pressed: [], held: ['up'], released: [] });
  await page.keyboard.up('ArrowUp');
  expect(await next(page)).toMatchObject({ held: [], released: ['up'] });
});

test('text fields, buttons and browser shortcuts keep their keys', async ({ harness: page }) => {
  await page.evaluate(start);
  await page.evaluate(() => {
    app.field.innerHTML = '<input id="a"><textarea id="b"></textarea><p id="c" contenteditable></p><button>Go</button>';
    app.field.querySelector('button').onclick = ({ target }) => (target.textContent = 'Gone');
    kit.box(100, 30).attachShadow({ mode: 'open' }).innerHTML = '<input id="d">';
    window.prevented = [];
    addEventListener('keydown', ({ defaultPrevented, code }) => defaultPrevented && prevented.push(code));
  });
  for (const id of ['#a', '#b', '#c', '#d']) {
    await page.locator(id).pressSequentially('w r');
    expect(await page.locator(id).evaluate((element) => element.value ?? element.textContent)).toBe('w r');
  }
  await page.getByRole('button').press('Space');
  await expect(page.getByRole('button')).toHaveText('Gone');
  await page.evaluate(() => app.field.focus());
  for (const keys of ['Control+r', 'Meta+r', 'Alt+ArrowUp', 'Tab']) await page.keyboard.press(keys);
  await expect(page.locator('#a')).toBeFocused();
  expect(await page.evaluate(() => prevented)).toEqual([]);
  expect(await next(page)).toMatchObject(NOTHING);

  await page.evaluate(() => app.field.focus());
  await page.keyboard.down('w');
  await page.locator('#a').focus();
  await page.keyboard.up('w');
  await next(page);
  expect(await next(page)).toMatchObject(NOTHING);
});

test('of two games on a page, the one that was clicked has the keys', async ({ harness: page }) => {
  await page.evaluate(start);
  await page.evaluate(async () => (window.apps = [app, await begin()]));
  for (const at of [1, 0]) {
    await page.locator('.skitter-field').nth(at).click();
    await page.keyboard.press('Space');
    const presses = await page.evaluate(() => apps.map((app) => kit.tick(app).pressed.length));
    expect(presses).toEqual([1 - at, at]);
  }
});

test('a game far down a page leaves it its keys until it is clicked', async ({ harness: page }) => {
  await page.evaluate(() => kit.box(10, 3000));
  await page.evaluate(start);
  await page.keyboard.press('ArrowDown');
  expect(await next(page)).toMatchObject(NOTHING);
  await page.waitForFunction(() => scrollY >= 40);
  await page.locator('.skitter-field').click();
  await page.keyboard.press('ArrowDown');
  expect((await next(page)).pressed).toEqual(['down']);
});

test('in a sandboxed iframe, a game takes no focus until it is clicked, and then keeps the page from scrolling', async ({
  harness: page,
  server,
}) => {
  // A sandboxed frame has no origin, so its modules need CORS.
  await page.route('**/assets/*', async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' },
    }),
  );
  await page.evaluate((src) => {
    const allow = "gamepad 'none'; fullscreen 'none'; autoplay 'none'";
    document.body.innerHTML = `<input><iframe sandbox="allow-scripts" allow="${allow}" src="${src}"></iframe>`;
    kit.box(10, 3000);
    return new Promise((resolve) => (document.querySelector('iframe').onload = resolve));
  }, server.harness);
  const frame = page.frames()[1];
  await page.locator('input').focus();
  await frame.evaluate(start);
  await expect.soft(page.locator('input')).toBeFocused({ timeout: 1000 });

  await frame.evaluate(async () => {
    await app.add(web.sound({ beep: kit.tone(0.1) }, web.createVolume()));
    await app.add(web.stage([web.backdrop(kit.solid('#0f0'))]));
  });
  await expect(frame.getByRole('alert')).toHaveText(/cannot save your sound settings/);
  await frame.locator('.skitter-field').click({ position: { x: 5, y: 5 } });
  for (const key of ['Space', 'ArrowDown', 'ArrowDown']) await page.keyboard.down(key);
  const seen = await frame.evaluate(() => {
    app.advance(17);
    return [app.simulation.world.input.pressed, kit.colors(kit.shot(app))];
  });
  expect(seen).toEqual([['fire', 'down'], ['0,255,0']]);
  expect(await page.evaluate(() => kit.frames(10).then(() => scrollY))).toBe(0);
});

test('an unplugged gamepad lets go, and a worn stick does not drift', async ({ harness: page }) => {
  await page.evaluate(start);
  const inputs = await page.evaluate(() => {
    const pad = (axes, ...down) => ({
      connected: true,
      axes,
      buttons: Object.assign([], ...down.map((at) => ({ [at]: { pressed: true } }))),
    });
    const states = [
      [null, pad([0.1, -0.1])],
      [null, pad([0.6, 0], 0)],
      [pad([0, -1]), pad([0, 0], 0, 12)],
      [null, null],
    ];
    return states.map((pads) => {
      navigator.getGamepads = () => pads;
      app.advance(0);
      return kit.tick(app);
    });
  });
  expect(inputs).toMatchObject([
    { ...NOTHING, axes: { lean: 0 } },
    { pressed: ['fire'], held: ['fire'], axes: { lean: 0.5 } },
    { pressed: ['up'], held: ['up', 'fire'], axes: { lean: 0 } },
    { held: [], released: ['fire', 'up'] },
  ]);
});

test('a modifier can be bound, other keys work while it is down, and unbound shortcuts reach the browser', async ({
  harness: page,
}) => {
  await page.evaluate(async () => {
    const bindings = { fire: ['ControlLeft', 'AltLeft'], up: ['ArrowUp'] };
    window.app = await kit.start({ actions: ['up', 'fire'] }, { bindings });
    window.passed = [];
    addEventListener('keydown', ({ defaultPrevented, code }) => defaultPrevented || passed.push(code));
  });
  for (const modifier of ['ControlLeft', 'AltLeft']) {
    for (const key of [modifier, 'ArrowUp']) await page.keyboard.down(key);
    expect(await next(page)).toMatchObject({ pressed: ['fire', 'up'], held: ['up', 'fire'] });
    await page.keyboard.press('KeyK');
    for (const key of [modifier, 'ArrowUp']) await page.keyboard.up(key);
    expect(await next(page)).toMatchObject({ held: [] });
  }
  await page.keyboard.press('Meta+ArrowUp');
  expect(await next(page)).toMatchObject(NOTHING);
  expect(await page.evaluate(() => passed)).toEqual(['KeyK', 'KeyK', 'MetaLeft', 'ArrowUp']);
});

for (const mode of ['open', 'closed']) {
  test(`keys reach the game that was clicked, in web components that are ${mode}`, async ({ harness: page }) => {
    await page.evaluate(async (mode) => {
      window.apps = [];
      for (let i = 0; i < 2; i++) {
        const root = kit.box(200, 100).attachShadow({ mode });
        root.innerHTML = '<div style="width:64px;height:48px"></div><input>';
        window.input = root.lastChild;
        apps.push(await kit.start({ actions: ['up'] }, { element: root.firstChild, bindings: { up: ['KeyW'] } }));
      }
    }, mode);
    const presses = () => page.evaluate(() => apps.map((app) => kit.tick(app).pressed.length));
    for (const pageHeight of [0, 3000]) {
      await page.evaluate((height) => kit.box(1, height), pageHeight);
      for (const at of [1, 0]) {
        await page.mouse.click(20, 20 + 100 * at);
        await page.keyboard.press('w');
        expect(await presses()).toEqual([1 - at, at]);
      }
      await page.evaluate(() => input.focus());
      await page.keyboard.press('w');
      expect(await presses()).toEqual([0, 0]);
    }
    expect(await page.evaluate(() => input.value)).toBe('ww');
  });
}

test('a pad of an unknown layout does nothing while idle, wherever its axes rest', async ({ harness: page }) => {
  await page.evaluate(fakePads);
  const readings = await page.evaluate(() => {
    plug(0, { mapping: '' });
    push(0, 'L3');
    return [
      [0, -1, -1, 0],
      [0, -1, 0, -1],
      [1, -1, -1, -1],
    ].map((axes) => Object.assign(pads[0], { axes }) && [...web.readPads().keys()]);
  });
  expect(readings).toEqual([[], [], ['LeftStickX', 'LeftStickRight']]);
});

test('a letter or a name in place of a code is refused', async ({ harness: page }) => {
  for (const code of ['w', 'W', ' ', 'space', 'Left', 'Shift']) {
    const mounted = page.evaluate((code) => kit.start({ actions: ['up'] }, { bindings: { up: [code] } }), code);
    await expect(mounted).rejects.toThrow(`"${code}" is not a key's code`);
  }
});

test('a web component in the field leaves the keys to its own game, on a page that scrolls too', async ({
  harness: page,
}) => {
  await page.evaluate(start);
  await page.evaluate(async () => {
    window.apps = [app, await begin()];
    const host = apps[1].field.appendChild(document.createElement('div'));
    host.attachShadow({ mode: 'open' }).innerHTML = '<button>Shop</button>';
  });
  for (const pageHeight of [0, 3000]) {
    await page.evaluate((height) => kit.box(1, height), pageHeight);
    await page.getByRole('button').press('w');
    expect(await page.evaluate(() => apps.map((app) => kit.tick(app).pressed))).toEqual([[], ['up']]);
  }
});
