import { createRelay } from '@skitter/engine/online';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const GAME = { id: 'log', version: 1, build: null, tickRate: 60, minPlayers: 1, maxPlayers: 2 };

/** A relay whose log files are strings. `takes` says whether a file takes its next text. */
function startRelay(takes = () => true) {
  let [nowMs, drawn, serial] = [0, 0, 0];
  const files = [];
  const createLogFile = () => {
    const file = {
      text: '',
      closings: 0,
      append(text) {
        if (!takes()) return undefined;
        file.text += text;
        return file.text.length;
      },
      read: (start, end) => (file.text ? file.text.slice(start, end) : undefined),
      close: () => void file.closings++,
    };
    files.push(file);
    return file;
  };
  const relay = createRelay({ now: () => nowMs, randomInt: (limit) => drawn++ % limit, createLogFile });
  const wait = (milliseconds) => {
    nowMs += milliseconds;
    relay.update();
  };
  function connect(place) {
    const heard = [];
    const send = (data) => heard.push(JSON.parse(data));
    const { receive } = relay.accept({ address: '', bufferedBytes: () => 0, send, close() {} });
    const say = (message) => receive(JSON.stringify(message));
    say({ type: 'hello', protocol: 1, game: GAME, name: '', isSpectator: !place.start, ...place });
    return { heard, say };
  }
  const host = connect({ start: { seed: 1, options: {} } });
  const play = (inputs, letters) => {
    for (let left = inputs; left > 0; left--) {
      const frame = { commands: [{ type: 'say', text: 'a'.repeat(letters) }] };
      host.say({ type: 'input', match: 1, tick: 0, serial: ++serial, frame });
      wait(34);
    }
  };
  return { relay, files, host, play, wait, watch: () => connect({ code: host.heard[0].code }) };
}

test('a joiner gets the whole log, whichever parts of it the file has refused', () => {
  const sizes = [fc.nat(300), fc.nat(1500)];
  fc.assert(
    fc.property(fc.infiniteStream(fc.boolean()), ...sizes, (answers, inputs, letters) => {
      const { host, play, wait, watch } = startRelay(() => answers.next().value);
      play(inputs, letters);
      const { heard } = watch();
      for (let turn = 0; turn < 10; turn++) wait(100);
      const pages = heard.filter(({ type }) => type === 'page').reverse();
      const confirmed = host.heard.filter(Array.isArray).flatMap(([, ...entries]) => entries);
      expect(confirmed).toHaveLength(inputs);
      expect(pages.flatMap(({ entries }) => entries)).toEqual(confirmed);
    }),
    { numRuns: 25 },
  );
});

test('the log goes to its file as it grows, and the file is closed with its match', () => {
  const { relay, files, host, play, wait } = startRelay();
  play(500, 10);
  expect(files[0].text.length).toBeGreaterThan(relay.health().logBytes - 1000);
  host.say({ type: 'rematch' });
  wait(100);
  expect(files.map(({ closings }) => closings)).toEqual([1, 0]);
  host.say({ type: 'leave' });
  wait(100);
  expect(files.map(({ closings }) => closings)).toEqual([1, 1]);
});

test('a log that cannot be read turns a joiner away, and the match goes on', () => {
  const { files, host, play, watch } = startRelay();
  play(50, 1000);
  files[0].text = '';
  expect(watch().heard.filter(({ type }) => type === 'end')).toEqual([{ type: 'end', reason: 'logLost' }]);
  play(1, 10);
  expect(host.heard.findLast(Array.isArray)[1][2]).toBe(51);
});
