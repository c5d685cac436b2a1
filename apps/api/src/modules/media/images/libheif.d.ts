// The package has types for the module that its bundle makes, but does not say so.
declare module 'libheif-js/wasm-bundle' {
  import type { MainModule } from 'libheif-js/libheif-wasm/libheif';
  const heif: MainModule;
  export = heif;
}
