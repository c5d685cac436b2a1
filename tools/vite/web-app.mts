import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { inlineStyles } from './inline-styles.mts';
import { CACHE_DIR, DIST_DIR, WORKSPACE_DIR } from './paths.mts';
import { PDF_ASSETS, pdfAssets } from './pdf-assets.mts';
import { enforceBudget, type ScriptBudget } from './script-budget.mts';

/** The best setting would add seconds to each build for PDF.js's large scripts, and save a tenth. */
const QUICK_QUALITY = 6;

/** Compressed once, so that the host only ever sends files. */
async function precompress(folder: string, quality = constants.BROTLI_MAX_QUALITY): Promise<void> {
  const texts = (await readdir(folder)).filter((name) => /\.(js|css|svg)$/.test(name));
  await Promise.all(
    texts.map(async (name) => {
      const path = join(folder, name);
      const content = await readFile(path);
      await writeFile(
        `${path}.br`,
        await promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
      );
      await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}

/** Builds one deployable: `client/` for the browser, and `server/main.js`, its host, which needs no packages. */
export function webApp(root: string, budget: ScriptBudget): UserConfig {
  const name = basename(root);
  const outDir = join(DIST_DIR, name);
  return defineConfig({
    root,
    cacheDir: join(CACHE_DIR, name),
    plugins: [react(), inlineStyles(), pdfAssets()],
    resolve: { tsconfigPaths: true },
    server: { fs: { allow: [WORKSPACE_DIR] } },
    build: { emptyOutDir: true },
    environments: {
      client: {
        // The content security policy allows no inlined fonts. Split styles would be fetched again by each lazy chunk.
        build: { outDir: join(outDir, 'client'), assetsInlineLimit: 0, cssCodeSplit: false },
      },
      ssr: {
        resolve: { noExternal: true },
        // Rendering is less than half as fast with React's development build.
        define: { 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir: join(outDir, 'server'),
          target: 'node20',
          rolldownOptions: {
            // Only a browser opens a PDF, so the host never runs the code that asks for this.
            external: [/^pdfjs-dist\//],
            input: { main: join(root, 'src/server.ts') },
            output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
          },
        },
      },
    },
    builder: {
      async buildApp(builder) {
        for (const environment of Object.values(builder.environments)) {
          const built = await builder.build(environment);
          if (environment.name !== 'client') continue;
          if (!('output' in built)) throw new Error('The browser build gave no single bundle to check');
          await precompress(join(outDir, 'client/assets'));
          for (const folder of [PDF_ASSETS, `${PDF_ASSETS}/wasm`])
            await precompress(join(outDir, 'client', folder), QUICK_QUALITY);
          enforceBudget(
            built.output.filter((file) => file.type === 'chunk'),
            budget,
            join(outDir, 'client'),
          );
        }
      },
    },
  });
}
