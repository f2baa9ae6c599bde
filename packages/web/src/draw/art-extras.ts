// What a stage downloads, side by side with the images, if its art is more than whole, still pictures.
export { cutOut } from './cut-out.ts';
export { addFlipbook } from './flipbook.ts';
