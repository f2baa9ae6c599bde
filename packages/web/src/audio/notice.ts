// What `report` downloads. A bundler warns about a module that is imported both up front and on demand.
export { notify } from '../dom/notify.ts';
