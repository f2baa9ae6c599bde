import type * as Phaser from 'phaser';
import { start } from '../../page/contestants/phaser.ts';
import { SIDE } from '../../page/sheet.ts';
import { BULLET, ENEMY, isInView, MAX_BULLETS, type Place } from '../../reference/horde.ts';
import { ENEMY_PICTURE, HERO_PICTURE, type HordeContestant } from '../entrant.ts';
import { Referee } from '../referee.ts';

type Image = Phaser.Types.Physics.Arcade.ImageWithDynamicBody;

/** Arcade Physics circles in one group that collides with itself, pooled bullets, and `setDepth` on those in view. */
export const play: HordeContestant = async (horde, sheet) => {
  const referee = new Referee(horde);
  let enemies: Image[] = [];
  let bullets: Image[] = [];
  const place = (enemy: number, to: Place): void => enemies[enemy].body.reset(to.x, to.y);
  const retire = (bullet: number): void => void bullets[bullet].disableBody(true, true);
  const launch = (bullet: number, velocity: Place): void => {
    bullets[bullet].enableBody(true, referee.hero.x, referee.hero.y, true, true).setVelocity(velocity.x, velocity.y);
  };

  const build = (stage: Phaser.Scene): (() => void) => {
    const createImages = (length: number, picture: number, radius: number): [Phaser.Physics.Arcade.Group, Image[]] => {
      const images = Array.from({ length }, (_, index) =>
        stage.physics.add.image(0, 0, 'sheet', picture).setState(index),
      );
      const group = stage.physics.add.group(images);
      for (const image of images) image.setCircle(radius, SIDE / 2 - radius, SIDE / 2 - radius);
      return [group, images];
    };
    const heroImage = stage.add.image(0, 0, 'sheet', HERO_PICTURE);
    const [crowd, enemyImages] = createImages(horde.enemies.length, ENEMY_PICTURE, ENEMY.radius);
    const [pool, bulletImages] = createImages(MAX_BULLETS, HERO_PICTURE, BULLET.radius);
    [enemies, bullets] = [enemyImages, bulletImages];
    for (const bullet of bullets.keys()) retire(bullet);
    stage.physics.add.collider(crowd, crowd);
    stage.physics.add.overlap(pool, crowd, (bullet, enemy) => {
      referee.hit((bullet as Image).state as number, (enemy as Image).state as number, place, retire);
    });
    stage.events.on('postupdate', () => {
      const { hero } = referee;
      for (const enemy of enemies) {
        enemy.visible = isInView(hero, enemy.x, enemy.y);
        if (enemy.visible) enemy.setDepth(enemy.y);
      }
      for (const bullet of bullets) if (bullet.active) bullet.setDepth(bullet.y);
      heroImage.setPosition(hero.x, hero.y).setDepth(hero.y);
      stage.cameras.main.centerOn(hero.x, hero.y);
    });
    return () => {
      const hero = referee.begin();
      for (const { x, y, body } of enemies) {
        const pace = referee.nearest.see(hero, x, y);
        body.velocity.set((hero.x - x) * pace, (hero.y - y) * pace);
      }
      referee.fire(launch, retire);
    };
  };

  const physics = { default: 'arcade', arcade: { maxEntries: 8, fixedStep: false } };
  const { canvas, frame } = await start({}, sheet, build, { physics });
  return { canvas, frame, reset: () => referee.reset(place, retire), outcome: () => referee.outcome(enemies) };
};
