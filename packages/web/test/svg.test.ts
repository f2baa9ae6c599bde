import { svg } from '@skitter/web';
import { expect, test } from 'vitest';

test('an image written in the code keeps its size, and the characters that would end a URL', async () => {
  const elements = '<text fill="#fff" x="50%">Où? 🐝</text>';
  const response = await fetch(svg(48, 36, elements));
  expect(response.headers.get('content-type')).toBe('image/svg+xml');
  expect(await response.text()).toBe(
    `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="36" viewBox="0 0 48 36">${elements}</svg>`,
  );
});

test.each([[['<svg/>']], [[8, 8]], [[0, 8, '']], [[8, Number.NaN, '']]])('svg explains the arguments %j', (given) => {
  expect(() => svg(...given)).toThrow('svg needs a width, a height and its elements');
});
