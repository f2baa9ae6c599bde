import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRunner } from '@skitter/engine';
import { joinRoom, webSocketTransport } from '@skitter/engine/online';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { tanks } from '../../examples/tanks/src/game.ts';
import { bin, failure, skitter } from './command.ts';

const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 20 });

/** Starts a server, and gives the first web address that it prints. */
async function start(...args) {
  const child = spawn(process.execPath, [bin, ...args]);
  onTestFinished(() => void child.kill());
  const exit = once(child, 'exit');
  const printed = new Promise((resolve) =>
    child.stdout.on('data', (text) => {
      const [found] = `${text}`.match(/http:\S+/) ?? [];
      if (found) resolve(new URL(found));
    }),
  );
  const address = await Promise.race([printed, exit.then(() => Promise.reject(new Error('The server ended.')))]);
  return { address, child, exit };
}

function join(address, code?) {
  const runner = createRunner(tanks, { input: { take: () => ({}) } });
  const client = joinRoom(runner, { transport: webSocketTransport(`ws://${address.host}/relay`, WebSocket), code });
  const timer = setInterval(() => runner.advance(16), 16);
  onTestFinished(() => {
    clearInterval(timer);
    client.leave();
  });
  return client;
}

async function beginMatch(address) {
  const host = join(address);
  const guest = join(address, await until(() => host.code));
  await until(() => host.match && guest.match);
  return [host, guest];
}

const healthOf = async (address) => (await fetch(new URL('/relay/health', address))).json();

test('a second arcade finds a free port, unless its port was asked for', async () => {
  const { address: first } = await start();
  const { address: second } = await start();
  expect(second.port).not.toBe(first.port);
  expect(skitter('--port', first.port)).toMatchObject(failure(1, 'is taken'));

  const page = await fetch(`${second}critters?seed=7`);
  expect(page.url).toBe(`${second}critters/?seed=7`);
  expect(await page.text()).toContain('Critters');
  expect((await fetch(`${second}absent.js`)).status).toBe(404);
});

test('the arcade has a relay on its own port', async () => {
  const { address } = await start('--port', '0');
  await beginMatch(address);
  expect(await healthOf(address)).toMatchObject({ rooms: 1, members: 2 });
  expect(await (await fetch(address)).text()).toContain('Skitter');
});

test('a relay takes the port that it is given, reports its health, and serves no pages', async () => {
  const first = await start('relay', '--port', '0');
  const { port } = first.address;
  expect(skitter('relay', '--port', port)).toMatchObject(failure(1, `Port ${port} is taken`));
  first.child.kill();
  await first.exit;

  const { address } = await start('relay', '--port', port, '--prefix', 'K');
  expect(address.href).toBe(`http://127.0.0.1:${port}/relay/health`);
  expect(await healthOf(address)).toMatchObject({ rooms: 0, members: 0 });
  const [host] = await beginMatch(address);
  expect(host.code).toMatch(/^K\w{6}$/);
  expect(await healthOf(address)).toMatchObject({ rooms: 1, members: 2 });
  expect((await fetch(address.origin)).status).toBe(404);
});

// Only Linux answers on every address that begins with 127.
test.runIf(process.platform === 'linux')('a relay listens only on the address that it is given', async () => {
  const { address: usual } = await start('relay', '--port', '0');
  const { address: other } = await start('relay', '--port', usual.port, '--host', '127.0.0.2');
  expect(other.host).toBe(`127.0.0.2:${usual.port}`);
  await beginMatch(other);
  expect([await healthOf(usual), await healthOf(other)]).toMatchObject([{ rooms: 0 }, { rooms: 1 }]);
});

// Windows has no signals, and ends the process at once.
test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
  'on %s a relay tells its players, and exits with success',
  async (signal) => {
    const { address, child, exit } = await start('relay', '--port', '0');
    const clients = await beginMatch(address);
    child.kill(signal);
    expect(await exit).toEqual([0, null]);
    for (const client of clients) expect((await until(() => client.ending)).message).toBe('The room has ended.');
  },
);
