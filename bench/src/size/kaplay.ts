import kaplay from 'kaplay';

const k = kaplay({ global: false, background: [0, 0, 0] });
k.loadSprite('ball', 'ball.svg');
k.loadSound('pop', 'pop.wav');
k.add([k.sprite('ball'), k.pos(k.center()), k.anchor('center'), k.area()]).onClick(() => k.play('pop'));
