export { animationEnded, type Clip, playAnimation } from './animation.ts';
export { Flash } from './flash.ts';
