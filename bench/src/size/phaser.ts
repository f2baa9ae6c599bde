import { Game, type Scene } from 'phaser';

new Game({
  width: innerWidth,
  height: innerHeight,
  scene: {
    preload(this: Scene) {
      this.load.image('ball', 'ball.svg').audio('pop', 'pop.wav');
    },
    create(this: Scene) {
      const ball = this.add.image(innerWidth / 2, innerHeight / 2, 'ball');
      ball.setInteractive().on('pointerdown', () => this.sound.play('pop'));
    },
  },
});
