// Needs nginx on the PATH and the built command. It runs the manual's configuration, with free ports in place of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRunner, defineGame } from '@skitter/engine';
import { joinRoom, webSocketTransport } from '@skitter/engine/online';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';

const game = defineGame({ id: 'idle', size: { width: 10, height: 10 }, players: { min: 2, max: 2 } });
const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 20 });

function start(command, ...parameters) {
  const child = spawn(command, parameters, { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  return child;
}

async function startRelay(prefix) {
  const child = start(
    process.execPath,
    'cli/dist/skitter.js',
    'relay',
    '--port',
    '0',
    '--prefix',
    prefix,
    '--behind-proxy',
  );
  return { child, port: `${await once(child.stdout, 'data')}`.match(/127\.0\.0\.1:(\d+)/)[1] };
}

async function startNginx(relays) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  const folder = mkdtempSync(join(tmpdir(), 'skitter-nginx-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const ports = { 4181: relays[0].port, 4182: relays[1].port, 8080: port };
  const site = readFileSync(new URL('relays.conf', import.meta.url), 'utf8').replace(/\b\d{4}\b/g, (old) => ports[old]);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid pid; events {} http { access_log off; ${temporary.join(' ')} ${site} }`,
  );
  start('nginx', '-p', folder, '-c', 'nginx.conf', '-e', 'errors.log');
  await until(() => fetch(`http://127.0.0.1:${port}/`).catch(() => false));
  return `ws://127.0.0.1:${port}/relay`;
}

function play(url, code) {
  const runner = createRunner(game);
  const client = joinRoom(runner, { transport: webSocketTransport(url, WebSocket), code });
  const timer = setInterval(() => runner.advance(16), 16);
  onTestFinished(() => {
    clearInterval(timer);
    client.leave();
  });
  return client;
}

async function openRoom(url) {
  const host = play(url, undefined);
  await until(() => host.code);
  const guest = play(url, host.code.toLowerCase());
  await until(() => guest.confirmedTick > 10);
  return [host, guest];
}

test('two relays serve rooms at once, and stopping one ends only its own', async () => {
  const relays = [await startRelay('A'), await startRelay('B')];
  const url = await startNginx(relays);
  const [first, second] = [await openRoom(url), await openRoom(url)];
  expect([first[0].code[0], second[0].code[0]]).toEqual(['A', 'B']);

  relays[0].child.kill('SIGTERM');
  expect(await once(relays[0].child, 'exit')).toEqual([0, null]);
  await until(() => first.every(({ ending }) => ending));
  expect(first.map(({ ending }) => ending.message)).toEqual(['The room has ended.', 'The room has ended.']);
  const { confirmedTick } = second[1];
  await until(() => second.every((client) => client.confirmedTick > confirmedTick + 60));
  expect((await openRoom(url))[0].code[0]).toBe('B');
});
