import { type Entity, Velocity } from '@skitter/engine';
import {
  BOMB_FLIGHT_SECONDS,
  Bomb,
  Drop,
  Fallen,
  FULL_HEALTH,
  Gardener,
  gardenerOf,
  lureReach,
  netPlaces,
  REVIVE,
  type Stampede,
} from '@skitter/game/stampede';
import {
  type App,
  type Brush,
  drawnPosition,
  type Frame,
  followAll,
  paint,
  prefersLessMotion,
  roomOf,
  type View,
} from '@skitter/web';
import { playerName } from '../shell/room.tsx';
import { BERRY, GARDENERS, gear, INK, PAPER, PLAYER_COLORS, SUN } from './art.ts';

const SEATS = ['first', 'second', 'third', 'fourth'] as const;
const people = Object.fromEntries(
  SEATS.map((seat, player) => [seat, { src: GARDENERS[player], width: 46, anchor: { x: 0.5, y: 0.72 } }]),
);
const art = { ...gear, ...(people as Record<(typeof SEATS)[number], (typeof people)[string]>) };
type Name = keyof typeof art;
/** Soap turns the spray pink. */
const SOAP = 0xff9de0;
/** A gardener with no more health than this has a heartbeat. */
const LOW_HEALTH = 30;
const ALARM = 0xe03030;

/** Online it follows this page's own gardener. At one screen, and for a spectator, it frames them all. */
export const camera: View<Stampede> = (app) =>
  followAll<Stampede>({
    targets(world) {
      const mine = gardenerOf(world, roomOf(app)?.seat ?? -1);
      return mine ? [mine] : world.query(Gardener);
    },
    margin: 310,
    maxZoom: 4,
  })(app);

function drawShots(brush: Brush<Name>, frame: Frame<Stampede>): void {
  const { world, seconds } = frame;
  const { hose, soap } = world.state.ranks;
  for (const drop of world.query(Drop)) {
    const { x, y } = drawnPosition(frame, drop);
    const velocity = world.get(drop, Velocity);
    const look = { radians: Math.atan2(velocity.y, velocity.x), scale: 1 + 0.18 * hose };
    brush('drop', x, y, { ...look, flash: soap ? 0.4 : 0, flashColor: SOAP });
  }
  for (const bomb of world.query(Bomb)) {
    const { x, y } = drawnPosition(frame, bomb);
    const left = ((world.get(bomb, Bomb).burstTick - world.clock) * world.tickSeconds) / BOMB_FLIGHT_SECONDS;
    brush('bomb', x, y - 260 * left * (1 - left), { radians: seconds * 9 });
  }
}

function drawStanding(brush: Brush<Name>, frame: Frame<Stampede>, gardener: Entity): void {
  const { world, seconds, alpha } = frame;
  const { ranks, ticks, mode } = world.state;
  const { x, y } = drawnPosition(frame, gardener);
  const { player, health, safeTick, aim } = world.get(gardener, Gardener);
  const velocity = world.get(gardener, Velocity);
  const isWalking = (velocity.x !== 0 || velocity.y !== 0) && (mode === 'playing' || mode === 'title');
  const stride = isWalking ? Math.sin(seconds * (15 + 2 * ranks.boots)) : 0;
  if (ranks.magnet) brush.circle(x, y, lureReach(ranks.magnet), { outline: PAPER, alpha: 0.35 });
  for (const net of netPlaces({ x, y }, ranks.net, ticks + (mode === 'playing' ? alpha - 1 : 0))) {
    brush('net', net.x, net.y, { radians: Math.atan2(net.y - y, net.x - x) + Math.PI / 4 });
  }
  if (health <= LOW_HEALTH && mode !== 'won') {
    const pulse = prefersLessMotion() ? 0.5 : (seconds * 1.6) % 1;
    brush.circle(x, y - 8, 36 + 30 * pulse, { color: ALARM, alpha: 0.75 * (1 - pulse) });
  }
  brush.circle(x, y - 8, 33, { color: PAPER, alpha: 0.85, outline: PLAYER_COLORS[player], outlineWidth: 4 });
  brush(SEATS[player], x, y - 4 * Math.abs(stride), {
    radians: 0.12 * stride,
    flash: world.due(safeTick) ? 0 : 0.3,
    flashColor: BERRY,
  });
  const facing = Math.cos(aim) < 0 ? -1 : 1;
  brush('can', x + 22 * Math.cos(aim), y + 12 * Math.sin(aim), { radians: aim, scaleY: facing });
  brush.bar(x, y + 27, 46, 7, health / FULL_HEALTH, {
    color: health > LOW_HEALTH ? 0x5ba352 : BERRY,
    background: INK,
    radius: 3,
  });
}

function drawFallen(brush: Brush<Name>, frame: Frame<Stampede>, gardener: Entity): void {
  const { world } = frame;
  const { x, y } = drawnPosition(frame, gardener);
  const { player } = world.get(gardener, Gardener);
  brush.circle(x, y, REVIVE.reach, { color: PAPER, alpha: 0.45, outline: PLAYER_COLORS[player], outlineWidth: 5 });
  brush(SEATS[player], x, y, { radians: Math.PI / 2 });
  if (world.state.mode === 'lost') return;
  brush.bar(x, y + 30, 60, 9, world.get(gardener, Fallen).helpedTicks / REVIVE.ticks, { color: SUN, background: INK });
}

/** A name over each head. That of a friend who is out of sight stays at the edge of the screen, and shows the way. */
function drawName(brush: Brush<Name>, frame: Frame<Stampede>, app: App<Stampede>, gardener: Entity): void {
  const { player } = frame.world.get(gardener, Gardener);
  const name = roomOf(app) ? playerName(app, player) : `P${player + 1}`;
  const { x, y } = drawnPosition(frame, gardener);
  // It stays legible as the camera draws back. Each size is painted anew, so there are few.
  const growth = Math.max(1, Math.round(2 / app.scale()) / 2);
  const keepInView = (value: number, centre: number, pixels: number, margin: number): number => {
    const reach = pixels / app.scale() / 2 - margin;
    return Math.min(centre + reach, Math.max(centre - reach, value));
  };
  brush.text(
    frame.world.has(gardener, Fallen) ? `Help ${name}!` : name,
    keepInView(x, app.camera.x, app.size.width, 60 * growth),
    keepInView(y - 42 - 12 * growth, app.camera.y, app.size.height, 30 * growth),
    { size: 17 * growth, weight: 800, color: PLAYER_COLORS[player], outline: INK, outlineWidth: 3 * growth },
  );
}

/** The gardeners and their gear. It lies over the whole crowd, and each has a pale disc, so a player is never lost. */
export const gardeners = paint<Name, Stampede>(art, (brush, frame, app) => {
  const { world } = frame;
  if (world.state.mode !== 'won') drawShots(brush, frame);
  for (const gardener of world.query(Fallen)) drawFallen(brush, frame, gardener);
  for (const gardener of world.query(Gardener, Fallen.not)) drawStanding(brush, frame, gardener);
  if (world.players.length > 1) for (const gardener of world.query(Gardener)) drawName(brush, frame, app, gardener);
});
