import { readFileSync } from 'node:fs';
import * as engine from '@skitter/engine';
import { decodeReplay, verifyReplay } from '@skitter/engine/replay';
import { serveRelay } from '@skitter/relay';
import { expectFitsPhones } from '../support/layout.ts';
import { button, expectAccessible } from '../support/test.ts';
import { defineCounting, expect, mountCounting, read, test, until } from './room.ts';

async function open(page, address, relayUrl) {
  await page.goto(address);
  await mountCounting(page, relayUrl);
  return page;
}

test('Chromium and Firefox play a match with 150 ms of delay, one reloads, and its replay verifies', async ({
  page,
  firefox,
  server,
  relay,
}) => {
  await open(page, `${server.harness}?host&debug`, relay.url);
  await until(page, 'room?.code');
  const code = await page.evaluate(() => skitter.online.code);
  await open(firefox, `${server.harness}?room=${code}`, relay.url);
  const delayAndPress = async (each) => {
    await until(each, 'room?.confirmedTick > 10');
    await each.evaluate('app.runner.source.addedDelayMs = 150');
    for (let press = 0; press < 3; press++) await each.keyboard.press('a', { delay: 60 });
  };
  await Promise.all([page, firefox].map(delayAndPress));
  await until(firefox, 'state.first === 3 && room.confirmedTick > 200');

  await page.reload();
  await mountCounting(page, relay.url);
  await delayAndPress(page);
  expect(await read(page, 'seat')).toBe(0);
  await until(firefox, 'state.first === 6');
  await until(page, `room.confirmed.tick > ${await read(firefox, 'confirmedTick')}`);
  await expect
    .poll(async () => {
      const [ours, theirs] = await Promise.all([page, firefox].map((each) => read(each, 'confirmed')));
      return ours.hash === theirs.hash;
    })
    .toBe(true);

  await button(page, new RegExp(code)).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save replay').click()]);
  const replay = decodeReplay(readFileSync(await download.path()));
  expect(replay.result.state).toMatchObject({ first: 6, second: 3 });
  expect(verifyReplay(defineCounting(engine), replay).finish().status).toBe('same');
});

test('the lobby opens a room, takes a typed code, keeps names as text, and has a rematch', async ({
  page,
  context,
  server,
  relay,
}) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  page.on('websocket', (socket) => loaded.push(socket.url()));
  await open(page, server.harness, relay.url);
  expect(loaded.filter((url) => /session|relay/.test(url))).toEqual([]);
  await button(page, 'Play online').click();
  await page.getByLabel('Your name').fill('<img src=x> Ann');
  await expectFitsPhones(page, 'lobby-door');
  await button(page, 'Open a room').click();
  await expect(page.getByText('Waiting for 1 more player.')).toBeVisible();
  const code = await read(page, 'code');
  await expect(page.getByLabel('Link:')).toHaveValue(`${server.harness}?room=${code}`);
  await expectAccessible(page);

  const guest = await open(await context.newPage(), server.harness, relay.url);
  await button(guest, 'Play online').click();
  await guest.getByLabel('Room code').fill('nosuch');
  await guest.keyboard.press('Enter');
  await expect(guest.getByRole('alert')).toContainText('no room with that code');
  await guest.getByLabel('Room code').fill(` ${code.toLowerCase()}`);
  await guest.keyboard.press('Enter');
  await expect(guest.getByRole('region')).toBeHidden();
  await guest.keyboard.press('a');
  await until(page, 'state.second === 1');

  for (const each of [page, guest]) {
    await button(each, new RegExp(code)).click();
    await expect(each.getByRole('listitem').first()).toContainText('<img src=x> Ann');
    if (each === guest) await expectFitsPhones(guest, 'lobby-room');
    await button(each, 'Rematch').click();
  }
  await until(page, 'room.match === 2 && state.second === 0');

  await relay.close();
  await expect(page.getByRole('alert')).toHaveText('The room has ended.');
  await expect(button(page, 'Save replay')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('a');
  await until(page, "app.status === 'live' && state.first === 1");
});

test('a code in full-width letters gets a kept seat back, and a closed tab soon gives its seat up', async ({
  page,
  context,
  server,
}) => {
  const relay = await serveRelay({ port: 0, limits: { seatKeptForReloadSeconds: 5 } });
  try {
    await open(page, `${server.harness}?host`, relay.url);
    await until(page, 'room?.code');
    const code = await read(page, 'code');
    const guest = await open(await context.newPage(), `${server.harness}?room=${code}`, relay.url);
    await until(guest, 'room?.confirmedTick > 0');
    const token = await read(guest, 'token');
    const wide = code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    await open(guest, `${server.harness}?room=${wide}`, relay.url);
    await until(guest, 'room?.confirmedTick > 0');
    expect(await read(guest, 'token')).toBe(token);

    await guest.close({ runBeforeUnload: true });
    await expect.poll(() => relay.health().members, { timeout: 15_000 }).toBe(1);
  } finally {
    await relay.close();
  }
});

test('a typed code works in a sandboxed frame that has no address of its own to keep', async ({
  page,
  context,
  server,
  relay,
}) => {
  await open(page, `${server.harness}?host`, relay.url);
  await until(page, 'room?.code');
  const outer = await context.newPage();
  await outer.goto(server.harness);
  await outer.setContent(
    `<iframe sandbox="allow-scripts allow-same-origin" src="${server.harness}" width="700" height="500"></iframe>`,
  );
  const frame = outer.frames()[1];
  await mountCounting(frame, relay.url);
  await button(frame, 'Play online').click();
  await frame.getByLabel('Room code').fill(await read(page, 'code'));
  await button(frame, 'Join').click();
  await until(frame, 'room?.seat === 1 && room.confirmedTick > 0');
});

test('a site with no relay says what online play needs, and plays on', async ({ page, server }) => {
  await open(page, `${server.harness}?host`, undefined);
  await expect(page.getByRole('alert')).toContainText('Online play needs a relay');
  await button(page, 'Close').click();
  await page.keyboard.press('a');
  await until(page, 'state.first === 1');
});

test('a name that was stored in format 1 is offered again', async ({ page, server }) => {
  const stored = readFileSync(new URL('fixtures/name-v1.json', import.meta.url), 'utf8');
  await page.addInitScript((stored) => localStorage.setItem('skitter-name', stored), stored);
  await open(page, server.harness, undefined);
  await button(page, 'Play online').click();
  await expect(page.getByLabel('Your name')).toHaveValue('Ann');
});
