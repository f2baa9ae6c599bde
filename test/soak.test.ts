import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('a brief soak of the rules plays every game, so the command keeps up with their exports', () => {
  const output = execFileSync(process.execPath, ['soak/main.js', 'rules', '--ticks', '600'], { encoding: 'utf8' });
  expect(output.match(/^ok rules\/\w+\n {2}600 ticks/gm)).toHaveLength(8);
});
