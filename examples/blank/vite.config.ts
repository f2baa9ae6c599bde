export { default } from '../starter/vite.config.ts';
