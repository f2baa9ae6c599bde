import { deflateSync } from 'node:zlib';
import { expect } from './test.ts';

/** A game that counts, which tests can read and that shows its count. */
export const COUNTER = `// Counter: it counts.
const { defineGame, effect, label, mount, sound } = Skitter;
const STEP = 1;
function count(world) {
  world.state.count += STEP;
  if (world.input.pressed.includes('beep')) world.emit('beeped');
}
const game = defineGame({ id: 'counter', size: { width: 320, height: 240 }, actions: ['beep'], events: { beeped: {} },
  state: () => ({ count: 0 }), systems: [count] });
const beep = sound({ beep: effect({ seconds: 3, sustain: 1 }) }, undefined, { cues: { beeped: () => ({ sound: 'beep' }) } });
window.app = mount(game, { bindings: { beep: ['Space'] }, views: [label(({ state }) => 'Count ' + state.count), beep] });`;

/** The playground with no game running, which opens soonest. */
export const BLANK = `playground/#code=1.${deflateSync('// Blank').toString('base64url')}`;

export const editorOf = (page) => page.getByRole('textbox', { name: 'Code' });
export const gameOf = (page) => page.frameLocator('iframe');
export const problemOf = (page) => page.locator('.problem');

/** Evaluates a function in the game's frame. */
export const inGame = (page, work, argument?) => page.frames().at(-1).evaluate(work, argument);

/** Pastes text over all that the editor holds. */
export async function write(page, code) {
  await editorOf(page).click();
  await editorOf(page).evaluate((editor, code) => {
    // Selecting and pasting in one task leaves no moment in which the click's own selection could land between them.
    const modifier = /Mac/.test(navigator.platform) ? 'metaKey' : 'ctrlKey';
    editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', [modifier]: true, bubbles: true, cancelable: true }));
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', code);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, code);
}

export const expectCounting = (page) => expect(gameOf(page).getByText(/Count [1-9]/)).toBeVisible();

/** Opens the playground, and writes the counter in it. */
export async function openCounter(page, site = '') {
  await page.goto(site + BLANK);
  await write(page, COUNTER);
  await expectCounting(page);
}

export const savedCodes = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('skitter.playground')).data.map(({ code }) => code));
