export { followArrows, moveFocus } from './focus.ts';
export { padMenus } from './pad-menus.ts';
