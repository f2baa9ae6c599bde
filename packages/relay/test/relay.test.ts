import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRunner, defineGame } from '@skitter/engine';
import { joinRoom, webSocketTransport } from '@skitter/engine/online';
import { relayPlugin, serveRelay } from '@skitter/relay';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';

const count = defineGame({
  id: 'count',
  size: { width: 10, height: 10 },
  players: { min: 1, max: 2 },
  actions: ['add'],
  commands: { say: { text: '' } },
  state: () => ({ totals: [0, 0] }),
  systems: [
    ({ players, inputs, state }) => {
      for (const player of players) state.totals[player] += inputs[player].pressed.length;
    },
  ],
});

const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 20 });

function play(url, settings = {}) {
  const [presses, commands] = [[], []];
  const runner = createRunner(count, {
    input: { take: () => ({ pressed: presses.splice(0), commands: commands.splice(0, 1) }) },
  });
  const client = joinRoom(runner, { transport: webSocketTransport(url, WebSocket), ...settings });
  const timer = setInterval(() => runner.advance(16), 16);
  onTestFinished(() => {
    clearInterval(timer);
    client.leave();
  });
  return { client, presses, commands, world: runner.simulation.world };
}

async function start(options = {}) {
  const relay = await serveRelay({ port: 0, ...options });
  onTestFinished(relay.close);
  return relay;
}

test('two clients in Node play through a real relay, which reports its health and ends their room as it closes', async () => {
  const relay = await start({ prefix: 'K' });
  expect(relay.url).toMatch(/^ws:\/\/127\.0\.0\.1:/);
  const ann = play(relay.url);
  await until(() => ann.client.confirmedTick > 200);
  const bob = play(relay.url, { code: ann.client.code });
  await until(() => bob.client.match);
  bob.presses.push('add');
  await until(() => ann.world.state.totals[1] === 1);
  await until(() => bob.client.confirmed && bob.client.confirmed.tick === ann.client.confirmed.tick);
  expect(bob.client.confirmed).toEqual(ann.client.confirmed);
  expect(ann.client.code).toMatch(/^K\w{6}$/);
  const health = await fetch(`${relay.url.replace('ws', 'http')}/health`);
  expect(await health.json()).toMatchObject({ rooms: 1, members: 2 });
  await relay.close();
  await until(() => ann.client.ending && bob.client.ending);
  expect(ann.client.ending.message).toBe('The room has ended.');
});

test.each([
  ['in a temporary file with no name', ''],
  ['in memory if there is no temporary folder', 'missing'],
])('the log is kept %s, and a late joiner gets all of it', async (_, subfolder) => {
  const folder = mkdtempSync(join(tmpdir(), 'relay-'));
  vi.stubEnv('TMPDIR', join(folder, subfolder));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const relay = await start();
  const ann = play(relay.url);
  await until(() => ann.client.confirmedTick > 0);
  const texts = Array.from({ length: 45 }, (_, index) => `${index}${'é🐞\ud800'.repeat(100)}`);
  const saidTo = ({ client }) =>
    client.recording.frames.flatMap(({ players }) => players[0].commands ?? []).map(({ text }) => text);
  ann.commands.push(...texts.map((text) => ({ type: 'say', text })));
  await until(() => saidTo(ann).length === texts.length);
  const bob = play(relay.url, { code: ann.client.code });
  await until(() => saidTo(bob).length === texts.length);
  expect([saidTo(bob), readdirSync(folder)]).toEqual([texts, []]);
});

test('an oversized message, or an upgrade to another path, closes only that socket', async () => {
  const relay = await start();
  const ann = play(relay.url);
  const socket = new WebSocket(relay.url);
  await once(socket, 'open');
  socket.send('x'.repeat(100_000));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  await once(new WebSocket(relay.url.replace('relay', 'other')), 'error');
  await until(() => ann.client.confirmedTick > 10);
});

test('a client says what is needed when no relay answers', async () => {
  const relay = await start();
  const { client } = play(relay.url.replace('relay', 'none'));
  await until(() => client.ending);
  expect(client.ending.message).toContain('needs a relay');
});

test("Vite's dev server takes rooms beside its own socket", async () => {
  const server = await createServer({
    configFile: false,
    root: import.meta.dirname,
    logLevel: 'silent',
    optimizeDeps: { noDiscovery: true },
    plugins: [relayPlugin()],
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const origin = `ws://127.0.0.1:${server.httpServer.address().port}`;
  const { client } = play(`${origin}/relay`);
  await until(() => client.confirmedTick > 10);
  const hotReload = new WebSocket(origin, 'vite-hmr');
  expect(`${await once(hotReload, 'message')}`).toContain('connected');
  hotReload.close();
});
