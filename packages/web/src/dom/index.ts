export { button } from './button.ts';
export { clockText } from './clock-text.ts';
export { cursor } from './cursor.ts';
export { download } from './download.ts';
export { label } from './label.ts';
export { animateElement, prefersLessMotion, shake } from './motion.ts';
export { notify } from './notify.ts';
export { panel } from './panel.ts';
