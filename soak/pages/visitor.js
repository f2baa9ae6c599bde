import { takeTurns } from './turns.js';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const KEYS = {
  dodger: [...ARROWS, 'KeyA', 'KeyD', 'Digit3'],
  stampede: [...ARROWS, 'KeyA', 'KeyD', 'Digit1', 'Digit2'],
  moles: ['Numpad1', 'Numpad5', 'Numpad9', 'KeyQ', 'KeyD'],
  ninedraft: ['KeyA', 'KeyD', 'KeyA', 'KeyD', 'KeyW', 'KeyS', 'KeyE', 'Digit1', 'Digit2', 'Digit3'],
};
/** Buttons that a detour presses, or that would leave the page or take the whole processor. */
const NOT_AT_RANDOM =
  /^(Watch|Fullscreen|Find my limit|Exit|Import|Pause|Help|Mute|Close inspector|Play online|Room|\w+ · )/;
const INPUTS_PER_DETOUR = 12;
/** How long a visitor waits for something to open. A press can miss, or fall on a new card that ignores it. */
const PATIENCE_MS = 20_000;

/** Runs in the page: the label and middle of each button that a mouse could press now. */
const listButtons = () =>
  window.soak.find('button:enabled').flatMap((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (!width || !button.contains(button.getRootNode().elementFromPoint(x, y))) return [];
    return { x, y, label: button.ariaLabel ?? button.textContent, isMain: button.matches('.primary') };
  });

/** Runs in the page: where a critter or other entity is, or else any point of the field. */
function pointAt([share, x, y]) {
  const { app, engine, simulation } = window.skitter;
  const { world, game } = simulation;
  const box = app.field.getBoundingClientRect();
  const entities = game.components.includes(engine.Position) ? world.query(engine.Position) : [];
  const entity = entities[Math.floor(share * 2 * entities.length)];
  const at = entity ? app.toField(world.get(entity, engine.Position)) : { x: x * box.width, y: y * box.height };
  const point = { x: box.left + at.x, y: box.top + at.y };
  const element = document.elementFromPoint(point.x, point.y);
  return element && !element.closest('a,button,input,label') ? point : undefined;
}

/** Someone who plays a page at random with a real mouse and keyboard, and takes each detour in turn. */
export function createVisitor(page, id, random, { historyUrl, isOnline, moreDetours }) {
  const { mouse, keyboard } = page;
  let hasWatched = false;
  const linger = (mostMs) => page.waitForTimeout(random.range(0, mostMs));
  const isShown = (selector) => page.evaluate((selector) => window.soak.find(selector).length > 0, selector);
  async function opens(selector) {
    for (const endMs = Date.now() + PATIENCE_MS; Date.now() < endMs; await page.waitForTimeout(200)) {
      if (await isShown(selector)) return true;
    }
    return false;
  }
  const click = async (isWanted) => {
    const buttons = (await page.evaluate(listButtons)).filter(isWanted);
    const button = buttons.length > 0 && random.pick(buttons);
    if (button) await mouse.click(button.x, button.y);
    return !!button;
  };
  const clickAny = () => click(({ label }) => !NOT_AT_RANDOM.test(label));
  const [INSPECTOR, PLAYER] = ['[aria-label="Close inspector"]', '[aria-label="Close replay"]'];
  const LOBBY = 'section[aria-label="Play online"]';

  /** Closes whatever is open, and lets the game run. */
  async function settle() {
    for (let tries = 0; tries < 20; tries++) {
      const key = await page.evaluate(
        ([inspector, player, lobby]) => {
          const has = (selector) => window.soak.find(selector).length > 0;
          if (has('.failed')) throw new Error(`The game stopped: ${window.skitter.app.field.textContent}`);
          if (has(`dialog,[role=menu],${player},${lobby}`)) return 'Escape';
          if (has(inspector)) return 'F2';
          if (document.activeElement.matches('input')) document.activeElement.blur();
          return window.skitter.app.paused && 'KeyP';
        },
        [INSPECTOR, PLAYER, LOBBY],
      );
      if (!key) return;
      await keyboard.press(key);
      await page.waitForTimeout(100);
    }
    throw new Error('A dialog, the replay player, the lobby or the inspector does not close.');
  }

  const anywhere = {
    async helps() {
      return (await click(({ label }) => label === 'Help')) && isShown('dialog');
    },
    async inspections() {
      await keyboard.press('F2');
      if (!(await opens(INSPECTOR))) throw new Error('F2 did not open the inspector.');
      await click(({ label }) => label === 'Details');
      await click(({ label }) => /^(Entities|State|Systems|Step|Step back)$/.test(label));
      return isShown(INSPECTOR);
    },
  };
  const online = {
    async lobbies() {
      await page.locator('.skitter-room').press('Enter');
      return opens(LOBBY);
    },
  };
  const offline = {
    async pauses() {
      await keyboard.press('KeyP');
      return page.evaluate(() => window.skitter.app.paused);
    },
    // Only end screens have a Watch button, and not every game ends.
    async 'replays in mid-game'() {
      await page.evaluate(
        async (url) => void (await window.soak.history(url)).watchReplay(window.skitter.app),
        historyUrl,
      );
      if (!(await watch())) throw new Error('The replay player did not open.');
      return true;
    },
  };

  async function watch() {
    if (!(await opens(PLAYER))) return false;
    for (const key of ['ArrowRight', 'End', 'ArrowLeft']) if (random.chance(0.6)) await keyboard.press(key);
    await linger(1500);
    await settle();
    return true;
  }

  async function play(count) {
    const labels = (await page.evaluate(listButtons)).map(({ label, isMain }) => (isMain ? 'main' : label));
    if (labels.includes('main')) {
      const isWatching = labels.includes('Watch') && (!hasWatched || random.chance(0.3));
      if (isWatching && (await click(({ label }) => label === 'Watch')) && (await watch())) {
        hasWatched = true;
        count('replays');
      }
      if (await click(({ isMain }) => isMain)) count('screens passed');
    } else if (random.chance(id === 'pet' ? 0.5 : 0.15)) {
      if (await clickAny()) count('buttons');
    } else {
      const key = KEYS[id] && random.pick(KEYS[id]);
      const point = await page.evaluate(pointAt, [random.next(), random.next(), random.next()]);
      const button = id === 'ninedraft' && random.chance(0.3) ? 'right' : 'left';
      if (key) await keyboard.down(key);
      if (point)
        await mouse.click(point.x, point.y, { button, delay: random.range(0, id === 'ninedraft' ? 700 : 100) });
      await linger(200);
      if (key) await keyboard.up(key);
      count('inputs');
    }
  }

  async function between(count) {
    await linger(500);
    await settle();
    for (let at = 0; at < INPUTS_PER_DETOUR; at++) await play(count);
  }

  const detours = { ...anywhere, ...(isOnline ? online : offline), ...moreDetours };
  return { settle, ...takeTurns(detours, { before: settle, between }) };
}
