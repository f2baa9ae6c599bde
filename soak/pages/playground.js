import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { letGoOfNodes, readProcess } from './measure.js';
import { takeTurns } from './turns.js';

const FIRST_GAME = new URL('../../packages/web/site/playground/first-game.js', import.meta.url);
/** The editor's undo history takes a hundred edits to fill, and it keeps a few nodes and listeners at some times only. */
const ALLOWED = { heapBytes: 150_000, nodes: 8, listeners: 4 };
const DIALOGS = ['Examples', 'My games', 'Share'];
/** Every error that a visitor writes has this text. */
export const ON_PURPOSE = 'on purpose';

/** The playground's first game, with a first line for the visitor to edit, and a handle on its app. */
function linkToGame() {
  const game = readFileSync(FIRST_GAME, 'utf8').replace(/^mount\(/m, 'window.app = mount(');
  const code = `const EDIT = 0;\n${game}\napp.edit = EDIT;`;
  return `#code=1.${deflateSync(code).toString('base64url')}`;
}

/** Runs in the page. Typing would leave two nodes for each edit in the browser's own undo stack. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}

/**
 * An author who edits a game, breaks it, plays it and rewinds it. With the id `edits`, one frame lasts for the whole run, so
 * that what old code leaves in it shows. With `restarts`, frames come and go.
 */
export async function visitPlayground({ id, random, newPage, site }) {
  const page = await newPage({ width: 800, height: 480 });
  const { keyboard } = page;
  const frame = () => page.frames().at(-1);
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  let edits = 0;

  const untilRunning = async () => {
    await page.locator('iframe').waitFor();
    await frame().waitForFunction((edit) => window.app?.edit === edit && window.app.running, edits, { polling: 200 });
  };
  async function writeFirstLine(rest) {
    await page.getByRole('textbox', { name: 'Code' }).focus();
    await keyboard.press('ControlOrMeta+Home');
    await keyboard.press('Shift+End');
    await page.evaluate(paste, `const EDIT = ${++edits};${rest}`);
  }
  async function edit() {
    await writeFirstLine('');
    await untilRunning();
    return true;
  }
  const breakWith = (text) => async () => {
    await writeFirstLine(text);
    await page.locator('.problem button').waitFor();
    return edit();
  };
  async function restart() {
    const old = frame();
    await click('Restart');
    while (frame() === old || page.frames().length < 2) await page.waitForTimeout(100);
    await untilRunning();
    return true;
  }
  async function play() {
    await page.locator('iframe').click();
    for (let hops = 0; hops < 3; hops++) await keyboard.press('Space', { delay: random.range(0, 200) });
  }
  async function openAndClose(name) {
    const dialog = page.getByRole('dialog');
    await click(name);
    await dialog.getByRole('button', { name: 'Close', exact: true }).click();
    await dialog.waitFor({ state: 'hidden' });
    return true;
  }
  const detours = {
    edits: edit,
    'syntax errors': breakWith(' ]'),
    'thrown errors': breakWith(` throw Error('${ON_PURPOSE}');`),
    async rewinds() {
      await page.getByRole('slider').click({ position: { x: random.range(8, 30), y: 8 } });
      await play();
      return edit();
    },
    dialogs: () => openAndClose(random.pick(DIALOGS)),
    ...(id === 'restarts' && { restarts: restart, 'second restarts': restart }),
  };

  await page.goto(`${site}playground/${linkToGame()}`);
  await untilRunning();
  // Each dialog loads its pictures once.
  for (const name of DIALOGS) await openAndClose(name);
  return {
    visitors: [takeTurns(detours, { between: play })],
    async measure() {
      await (id === 'restarts' ? restart() : edit());
      // A new run has no recording or history of its own.
      await frame().evaluate(() => {
        window.app.restart({ seed: 1 });
        window.app.paused = true;
      });
      await page.waitForTimeout(1500);
      await letGoOfNodes(page);
      // Chromium may give a sandboxed frame a process of its own.
      const sessionOf = (target) => page.context().newCDPSession(target);
      const sessions = { page: await sessionOf(page), frame: await sessionOf(frame()).catch(() => undefined) };
      const samples = {};
      // The frame cannot answer while its heap is read, and the playground would close it as stuck.
      await page.evaluate('soak.isHeld = true');
      for (const [part, session] of Object.entries(sessions)) {
        if (session) samples[part] = { ...(await readProcess(session)), allowed: ALLOWED };
      }
      await page.evaluate('soak.isHeld = false');
      await click('Play');
      return samples;
    },
    describe: () => `${edits} edits`,
  };
}
