declare module 'howler/src/howler.core.js' {
  export * from 'howler';
}
