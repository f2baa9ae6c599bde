import { parseJson } from '@skitter/engine/json';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  ['{\n  "a": 1,\n}', 'line 2, column 9: remove the comma after the last item'],
  ['[1,\r\n2,]', 'line 2, column 2: remove the comma'],
  ['{\n  “a”: 1\n}', 'line 2, column 3: use straight double quotes ("), not “'],
  ["{'a': 1}", 'use straight double quotes'],
  ['{"a": 1\n "b": 2}', 'line 2, column 2: a comma is missing'],
  ['{a: 1}', 'unexpected a. Names and text need double quotes'],
  ['[NaN]', 'JSON has no NaN'],
  ['// note\n{}', 'line 1, column 1: JSON cannot hold comments'],
  ['{"a":\u00a01}', 'no-break space'],
  ['{"a": "C:\\dir"}', 'a backslash in text must be written twice'],
  ['{"a": [1', 'the file ends too soon'],
  ['['.repeat(100_000), 'not valid JSON'],
])('a syntax error gives its place and cause: %#', (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});

test('valid JSON gives what JSON.parse does, after a byte-order mark too', () => {
  fc.assert(fc.property(fc.json(), (text) => void expect(parseJson(`\uFEFF${text}`)).toEqual(JSON.parse(text))));
});
