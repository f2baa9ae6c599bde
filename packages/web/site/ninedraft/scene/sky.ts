import { type Ninedraft, TILE } from '@skitter/game/ninedraft';
import { paint, prefersLessMotion } from '@skitter/web';
import { BAND_HEIGHT, BAND_WIDTH, CLOUD, HILLS, MEADOW_COLOR, MOUNTAINS, SUNSHINE } from '../art/scenery.ts';
import { fill, svg } from '../art/svg.ts';

const band = (drawing: string) => ({ src: svg(drawing, BAND_WIDTH, BAND_HEIGHT), anchor: { x: 0, y: 0 } });
const cloud = svg(CLOUD, 128, 54);
const art = {
  mountains: band(MOUNTAINS),
  hills: band(HILLS),
  meadow: band(fill(`M0 0h${BAND_WIDTH}v${BAND_HEIGHT}H0Z`, MEADOW_COLOR)),
  sun: svg(SUNSHINE, 96),
  cloud,
  wisp: { src: cloud, width: 76 },
};

/** Sun, clouds and hills. The farther each is, the less it moves. */
export const sky = paint<keyof typeof art, Ninedraft>(art, (brush, { world, seconds }, app) => {
  const { camera, size } = app;
  const from = app.toWorld({ x: 0, y: 0 });
  const to = app.toWorld({ x: size.width, y: size.height });
  let lowestRow = 0;
  for (let column = Math.floor(from.x / TILE); column * TILE < to.x; column++)
    lowestRow = Math.max(lowestRow, world.grids.surface.get(column, 0));
  // Below this, the land covers everything.
  const bottom = Math.min(to.y, lowestRow * TILE);
  if (bottom <= from.y) return;

  const heightAt = (nearness: number, offset: number): number =>
    camera.y + (world.state.home.y - camera.y) * nearness + offset;
  const repeat = (name: keyof typeof art, nearness: number, y: number, period = BAND_WIDTH - 1, shift = 0): void => {
    const origin = camera.x * (1 - nearness) + shift;
    for (let x = origin + Math.floor((from.x - origin) / period) * period; x < to.x + 64; x += period)
      brush(name, x, y);
  };
  const drift = prefersLessMotion() ? 0 : seconds;
  repeat('mountains', 0.1, heightAt(0.25, -215));
  brush('sun', camera.x + (to.x - from.x) * 0.33, heightAt(0.1, -175));
  repeat('wisp', 0.14, heightAt(0.2, -135), 470, drift * 3);
  repeat('cloud', 0.22, heightAt(0.3, -200), 610, 200 + drift * 6);
  repeat('cloud', 0.3, heightAt(0.4, -330), 530, drift * 8);
  // The hills never sink so far as to show where the mountains end.
  const hillsY = Math.min(heightAt(0.4, -105), heightAt(0.25, -80));
  for (let y = hillsY; y < bottom; y += BAND_HEIGHT - 1) repeat(y === hillsY ? 'hills' : 'meadow', 0.3, y);
});
