import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { WORKSPACE_DIR } from './paths.mts';

const PACKAGE_DIR = join(WORKSPACE_DIR, 'node_modules/pdfjs-dist');
const { version } = JSON.parse(readFileSync(join(PACKAGE_DIR, 'package.json'), 'utf8')) as { version: string };

/** The version stands in for a hash, since browsers keep assets for good. */
export const PDF_ASSETS = `assets/pdfjs-${version}`;

const WANTED = {
  cmaps: /./,
  // The Liberation fonts are left out, because they are under the GPL. The device's own sans-serif takes their place.
  standard_fonts: /foxit/i,
  wasm: /_nowasm_fallback\.js$|^LICENSE.*(JBIG2|OPENJPEG)$/,
};

/** Each file's path in the package, by its path in the build. */
function assets(): Map<string, string> {
  const inFolders = Object.entries(WANTED).flatMap(([folder, wanted]) =>
    readdirSync(join(PACKAGE_DIR, folder)).flatMap((name) => (wanted.test(name) ? `${folder}/${name}` : [])),
  );
  return new Map([
    [`${PDF_ASSETS}/worker.js`, 'legacy/build/pdf.worker.min.mjs'],
    ...inFolders.map((path) => [`${PDF_ASSETS}/${path}`, path] as const),
  ]);
}

/** Gives the app the files that PDF.js fetches by name: its worker, fonts, character maps and decoders of scans. */
export function pdfAssets(): Plugin {
  const read = (path: string): Buffer => readFileSync(join(PACKAGE_DIR, path));
  return {
    name: 'pdf-assets',
    generateBundle() {
      if (this.environment.name !== 'client') return;
      for (const [fileName, path] of assets()) this.emitFile({ type: 'asset', fileName, source: read(path) });
    },
    configureServer({ middlewares }) {
      const served = assets();
      middlewares.use(({ url = '' }, response, next) => {
        const path = served.get(url.slice(1));
        if (!path) next();
        else
          response
            .setHeader('Content-Type', url.endsWith('.js') ? 'text/javascript' : 'application/octet-stream')
            .end(read(path));
      });
    },
  };
}
