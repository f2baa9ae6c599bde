import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeReplay, makeReplay } from '@skitter/engine/replay';
import { randomPlay, record } from '@skitter/engine/testing';
import { critters, swarm } from '@skitter/game';
import { describe, expect, test } from 'vitest';
import { breakout } from '../../examples/starter/src/game.ts';
import { cwd, failure, root, skitter } from './command.ts';

test('--help describes every command', () => {
  const stdout = expect.stringMatching(/--port.*new FOLDER.*verify FILE/s);
  expect(skitter('--help')).toMatchObject({ status: 0, stdout, stderr: '' });
});

test.each([
  [['play'], 'no command "play"'],
  [['--prot', '1'], "Unknown option '--prot'"],
  [['--port', '8o'], 'not "8o"'],
  [['new'], 'needs the name of a folder'],
  [['new', 'my', 'game'], 'in quotes'],
  [['new', 'a', '--game', 'b'], 'only with "verify"'],
  [['new', 'a', '--template', 'pong'], 'Choose from blank, breakout, platformer, duel'],
  [['--template', 'blank'], 'only with "new"'],
  [['relay', '4180'], 'Did not expect "4180"'],
  [['relay', '--port', '65536'], 'from 0 to 65535'],
  [['relay', '--host', ''], 'needs an address'],
  [['relay', '--prefix', 'ab'], 'one capital letter'],
  [['verify'], 'needs the name of a file'],
])('%j is wrong usage', (args, message) => expect(skitter(...args)).toMatchObject(failure(2, message)));

describe('verify', () => {
  function save(name, game, change = (replay) => replay, options = {}) {
    const replay = makeReplay(game, record(game, { seed: 7, options, ticks: 300, play: randomPlay(game) })).finish();
    writeFileSync(join(cwd, name), encodeReplay(change(replay)));
    return name;
  }
  const golden = join(root, 'packages/game/test/fixtures/golden');

  test.each(readdirSync(golden))('%s runs the same', (name) => {
    expect(skitter('verify', join(golden, name))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/the same/),
    });
  });

  test('a false result, other rules, a damaged file and a missing one all fail', () => {
    const boast = (replay) => ({
      ...replay,
      result: { ...replay.result, state: { ...replay.result.state, round: 99 } },
    });
    expect(skitter('verify', save('boast', critters, boast))).toMatchObject(failure(1, 'gives round as 99'));
    expect(skitter('verify', save('later', { ...critters, version: 99 }))).toMatchObject(failure(1, 'version 99'));
    expect(skitter('verify', save('odd', { ...critters, id: '\x1b[2J' }))).toMatchObject(failure(1, '"\uFFFD[2J"'));
    writeFileSync(join(cwd, 'cut'), readFileSync(join(cwd, 'boast')).subarray(0, 100));
    expect(skitter('verify', 'cut')).toMatchObject(failure(1, 'truncated'));
    expect(skitter('verify', 'absent')).toMatchObject(failure(1, 'no file "absent"'));
  });

  test('shows the options of the run, and the default beside one that differs', () => {
    const [[name, usual]] = Object.entries(swarm.options);
    const { status, stdout } = skitter('verify', save('few', swarm, undefined, { [name]: 12 }));
    expect(status).toBe(0);
    expect(stdout).toContain(`Option ${name}: 12 (the default is ${usual})`);
  });

  test('refuses an edited tick rate, which would make the run seem quicker', () => {
    const hurried = save('hurried', critters, (replay) => ({ ...replay, tickRate: 120 }));
    expect(skitter('verify', hurried)).toMatchObject(failure(1, 'states 120 ticks a second, and the game runs at 60'));
  });

  test('another game needs its module, in TypeScript or JavaScript', () => {
    const [typescript, javascript] = ['examples/starter/src/game.ts', 'packages/game/dist/index.js'].map((path) =>
      join(root, path),
    );
    expect(skitter('verify', save('mine', breakout))).toMatchObject(failure(1, 'with --game'));
    expect(skitter('verify', 'mine', '--game', typescript)).toMatchObject({ status: 0, stderr: '' });
    expect(skitter('verify', save('theirs', critters), '--game', javascript)).toMatchObject({ status: 0, stderr: '' });
    writeFileSync(join(cwd, 'alone.js'), '');
    expect(skitter('verify', 'mine', '--game', 'alone.js')).toMatchObject(failure(1, 'Run npm install'));
  });
});
