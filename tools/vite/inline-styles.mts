import type { Plugin } from 'vite';

/** The only stylesheet is a kilobyte of font declarations. As a file, it would hold up the first paint by a round trip. */
export function inlineStyles(): Plugin {
  return {
    name: 'mirqat:inline-styles',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle }) =>
        html.replace(/<link rel="stylesheet"[^>]* href="\/([^"]+)">/g, (link, name: string) => {
          const file = bundle?.[name];
          return file?.type === 'asset' ? `<style>${Buffer.from(file.source).toString().trim()}</style>` : link;
        }),
    },
  };
}
