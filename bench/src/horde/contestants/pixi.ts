import KDBush from 'kdbush';
import { Container, Sprite } from 'pixi.js';
import { start } from '../../page/contestants/pixi.ts';
import { BULLET, ENEMY, isInView, MAX_BULLETS, type Place } from '../../reference/horde.ts';
import { HEIGHT, TICK_SECONDS, WIDTH } from '../../reference/scene.ts';
import { ENEMY_PICTURE, HERO_PICTURE, type HordeContestant } from '../entrant.ts';
import { Referee } from '../referee.ts';

const NODE_SIZE = 32;

/** Typed arrays and kdbush for the rules. Only the sprites in view are in the render group, which sorts them by `zIndex`. */
export const play: HordeContestant = async (horde, sheet) => {
  const [app, textures] = await start({}, sheet);
  const count = horde.enemies.length;
  const referee = new Referee(horde);
  const field = app.stage.addChild(new Container({ isRenderGroup: true, sortableChildren: true }));
  const createSprite = (picture: number): Sprite => new Sprite({ texture: textures[picture], anchor: 0.5 });
  const heroSprite = field.addChild(createSprite(HERO_PICTURE));
  const sprites = horde.enemies.map(() => createSprite(ENEMY_PICTURE));
  const bullets = Array.from({ length: MAX_BULLETS }, () => ({
    sprite: createSprite(HERO_PICTURE),
    velocity: { x: 0, y: 0 },
  }));
  const x = new Float32Array(count);
  const y = new Float32Array(count);
  const isShown = new Uint8Array(count);
  const found = new Uint32Array(count);

  const place = (enemy: number, to: Place): void => {
    x[enemy] = to.x;
    y[enemy] = to.y;
  };
  const retire = (bullet: number): void => void field.removeChild(bullets[bullet].sprite);
  const launch = (bullet: number, velocity: Place): void => {
    bullets[bullet].velocity = velocity;
    field.addChild(bullets[bullet].sprite).position.copyFrom(referee.hero);
  };

  const chase = (hero: Place): KDBush => {
    const index = new KDBush(count, NODE_SIZE, Float32Array);
    const { nearest } = referee;
    for (let enemy = 0; enemy < count; enemy++) {
      const pace = nearest.see(hero, x[enemy], y[enemy]) * TICK_SECONDS;
      x[enemy] += (hero.x - x[enemy]) * pace;
      y[enemy] += (hero.y - y[enemy]) * pace;
      index.add(x[enemy], y[enemy]);
    }
    return index.finish();
  };

  /** Searching in the index's own order helps the cache. */
  const separate = (index: KDBush): void => {
    for (let at = 0; at < count; at++) {
      const a = index.ids[at];
      const length = index.withinInto(x[a], y[a], 2 * ENEMY.radius, found);
      for (let i = 0; i < length; i++) {
        const b = found[i];
        if (b <= a) continue;
        const dx = x[b] - x[a];
        const dy = y[b] - y[a];
        const push = ENEMY.radius / (Math.sqrt(dx * dx + dy * dy) || 1) - 0.5;
        if (push <= 0) continue;
        x[a] -= dx * push;
        y[a] -= dy * push;
        x[b] += dx * push;
        y[b] += dy * push;
      }
    }
  };

  const fly = (index: KDBush): void => {
    const reach = ENEMY.radius + BULLET.radius;
    for (let bullet = 0; bullet < MAX_BULLETS; bullet++) {
      if (!referee.endTicks[bullet]) continue;
      const { sprite, velocity } = bullets[bullet];
      sprite.position.set(sprite.x + velocity.x * TICK_SECONDS, sprite.y + velocity.y * TICK_SECONDS);
      sprite.zIndex = sprite.y;
      const length = index.withinInto(sprite.x, sprite.y, reach, found);
      for (let i = 0; i < length; i++) {
        // The index still holds those that have just died.
        if (isInView(sprite, x[found[i]], y[found[i]])) referee.hit(bullet, found[i], place, retire);
      }
    }
  };

  const show = (hero: Place): void => {
    for (let enemy = 0; enemy < count; enemy++) {
      const isSeen = isInView(hero, x[enemy], y[enemy]);
      if (Number(isSeen) !== isShown[enemy]) {
        isShown[enemy] = Number(isSeen);
        if (isSeen) field.addChild(sprites[enemy]);
        else field.removeChild(sprites[enemy]);
      }
      if (!isSeen) continue;
      sprites[enemy].position.set(x[enemy], y[enemy]);
      sprites[enemy].zIndex = y[enemy];
    }
    heroSprite.position.copyFrom(hero);
    heroSprite.zIndex = hero.y;
    field.position.set(WIDTH / 2 - hero.x, HEIGHT / 2 - hero.y);
  };

  return {
    canvas: app.canvas,
    reset: () => referee.reset(place, retire),
    outcome: () => referee.outcome(Array.from(x, (_, enemy) => ({ x: x[enemy], y: y[enemy] }))),
    frame() {
      const hero = referee.begin();
      const index = chase(hero);
      referee.fire(launch, retire);
      separate(index);
      fly(index);
      show(hero);
      app.render();
    },
  };
};
