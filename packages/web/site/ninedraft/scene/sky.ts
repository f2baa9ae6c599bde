import { lerp } from '@skitter/engine';
import { type Ninedraft, type NinedraftWorld, TILE } from '@skitter/game/ninedraft';
import { type App, type Drawing, type Plane, paint, prefersLessMotion, repeating } from '@skitter/web';
import { BAND_HEIGHT, CLOUD, HILLS, MEADOW_COLOR, MOUNTAINS, SUNSHINE } from '../art/scenery.ts';
import { resized } from '../art/sketch.ts';

/** How much the mountains and hills rise and sink with the camera. They do so together, so no gap opens between them. */
const BAND_PARALLAX = 0.25;
const HILLS_TOP = -105;

/** The plane of a band of scenery whose top is `top` pixels below the player's home. */
const band =
  (drawing: Drawing, parallax: number, top: number): Plane<Ninedraft> =>
  (app) => {
    const origin = {
      x: 0,
      // Each world has its own home, and a plane with parallax moves about the middle of the game's size.
      get y() {
        const { game, state } = app.simulation.world;
        return lerp(game.size.height / 2, state.home.y, BAND_PARALLAX) + top;
      },
    };
    return repeating(drawing, { repeat: 'x', origin, parallax: { x: parallax, y: BAND_PARALLAX } })(app as App);
  };

/** Where something shows that is `offset` pixels below home, and follows the camera by `parallax`. */
const heightAt = ({ state }: NinedraftWorld, { camera }: App<Ninedraft>, parallax: number, offset: number): number =>
  camera.y + (state.home.y - camera.y) * parallax + offset;

const art = { sun: SUNSHINE, cloud: CLOUD, wisp: resized(CLOUD, 76) };
/** Each row of clouds: how it follows the camera, its height, the distance between clouds, and its pixels per second. */
const CLOUD_ROWS = [
  { name: 'wisp', parallax: 0.14, top: -135, period: 470, drift: 3 },
  { name: 'cloud', parallax: 0.22, top: -200, period: 610, drift: 6 },
  { name: 'cloud', parallax: 0.3, top: -330, period: 530, drift: 8 },
] as const;

/** The sun and clouds, and the meadow that runs from under the hills down to the land. */
const weather = paint<keyof typeof art, Ninedraft>(art, (brush, { world, seconds }, app) => {
  const { camera, size } = app;
  const from = app.toWorld({ x: 0, y: 0 });
  const to = app.toWorld({ x: size.width, y: size.height });
  let lowestRow = 0;
  for (let column = Math.floor(from.x / TILE); column * TILE < to.x; column++)
    lowestRow = Math.max(lowestRow, world.grids.surface.get(column, 0));
  // Below this, the land covers everything.
  const bottom = Math.min(to.y, lowestRow * TILE);
  if (bottom <= from.y) return;

  brush('sun', camera.x + (to.x - from.x) * 0.33, heightAt(world, app, 0.1, -175));
  for (const { name, parallax, top, period, drift } of CLOUD_ROWS) {
    const origin = camera.x * (1 - parallax) + (prefersLessMotion() ? 0 : seconds * drift);
    const y = heightAt(world, app, parallax + 0.08, top);
    for (let x = origin + Math.floor((from.x - origin) / period) * period; x < to.x + 64; x += period)
      brush(name, x, y);
  }
  const top = heightAt(world, app, BAND_PARALLAX, HILLS_TOP + BAND_HEIGHT - 2);
  if (bottom > top)
    brush.rect(camera.x, (top + bottom) / 2, to.x - from.x + 2, bottom - top + 2, { color: MEADOW_COLOR });
});

/** All that lies behind the land. The farther each part is, the less it moves. */
export const sky = [band(MOUNTAINS, 0.1, -215), weather, band(HILLS, 0.3, HILLS_TOP)];
