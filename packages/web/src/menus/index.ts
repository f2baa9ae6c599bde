export { followArrows } from './focus.ts';
export { type Choice, menu } from './menu.ts';
export { padMenus } from './pad-menus.ts';
