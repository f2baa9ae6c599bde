import { button, expect, expectMode, openGame, stateOf, toWindow } from './test.ts';

export const countOf = async (page, item) =>
  (await stateOf(page)).slots.reduce((sum, stack) => sum + (stack?.item === item ? stack.count : 0), 0);
export const storedText = (page) => page.evaluate(() => localStorage.getItem('skitter.ninedraft.world'));

/** Tile numbers. */
const TILES = { air: 0, dirt: 1, wood: 3, crafting_table: 8, furnace: 9, hive: 10 };
/** Every new world of the default size starts on level ground here. Places are given in blocks from it. */
const HOME = { column: 128, row: 20 };

export const spot = (page, across, down = 0) =>
  toWindow(page, { x: (HOME.column + across + 0.5) * 32, y: (HOME.row + down + 0.5) * 32 });
const tileAt = (page, across, down = 0) =>
  page.evaluate(
    ([column, row]) => window.skitter.simulation.world.grids.blocks.get(column, row),
    [HOME.column + across, HOME.row + down],
  );
export const expectTile = (page, across, down, block) =>
  expect.poll(() => tileAt(page, across, down), { intervals: [50] }).toBe(TILES[block]);
export const putTile = (page, across, down, block) =>
  page.evaluate(
    ([column, row, tile]) => window.skitter.simulation.world.grids.blocks.set(column, row, tile),
    [HOME.column + across, HOME.row + down, TILES[block]],
  );
export const playerPlace = (page) =>
  page.evaluate(() => {
    const { engine, simulation } = window.skitter;
    const { world } = simulation;
    return world.get(world.query(world.game.components.find(({ name }) => name === 'Player'))[0], engine.Position);
  });

/** Opens the page and leaves the title screen. */
export async function begin(page, query = '?seed=7') {
  await openGame(page, `ninedraft/${query}`);
  await page.keyboard.press('Enter');
  await expectMode(page, 'playing');
}

/** Takes away the animals, which would wander in front of what a test aims at. */
export const clearMobs = (page) =>
  page.evaluate(() => {
    const { world } = window.skitter.simulation;
    for (const mob of world.query(world.game.components.find(({ name }) => name === 'Mob'))) world.despawn(mob);
  });

export async function chooseFromFile(page, name) {
  await button(page, 'File').click();
  await page.getByRole('menuitem', { name }).click();
}

export const answer = (page, name) => page.getByRole('dialog').getByRole('button', { name }).click();

/** Long enough for the world to save itself. */
export const playOn = (page) =>
  page.evaluate(() => {
    const { app } = window.skitter;
    for (let tick = 0; tick < 300; tick++) app.step();
    app.advance(0);
  });

/** Puts stacks into slots, by the slots' numbers. */
export const give = (page, stacks) =>
  page.evaluate((stacks) => {
    const { state } = window.skitter.simulation.world;
    state.slots = Object.assign([...state.slots], stacks);
  }, stacks);

/** Puts a table or a furnace near the player, and uses it. */
export async function openPanel(page, block) {
  await expectMode(page, 'playing');
  await putTile(page, -2, -1, block);
  const click = { x: (HOME.column - 1.5) * 32, y: (HOME.row - 0.5) * 32, button: 2 };
  await page.evaluate((click) => window.skitter.app.input.click(click), click);
  await expectMode(page, 'panel');
}
