import { readFile } from 'node:fs/promises';
import type { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import { Injectable } from '@nestjs/common';
import { toString as drawQr } from 'qrcode';

const FONT_FILES = ['400Regular', '700Bold'].map(
  (weight) => `@expo-google-fonts/ibm-plex-sans-arabic/${weight}/IBMPlexSansArabic_${weight}.ttf`,
);

/** Stands before every template. `own` sets someone's text in its own direction. */
const PRELUDE = String.raw`
#let data = json(bytes(sys.inputs.data))
#let own(words) = text(dir: if words.contains(regex("\p{Arabic}")) { rtl } else { ltr }, words)
#let drawing(svg, ..size) = image(bytes(svg), format: "svg", ..size)
#set text(font: "IBM Plex Sans Arabic", lang: "ar", top-edge: 0.9em, bottom-edge: -0.35em)
`;

/** How many renders a cached layout may go unused. */
const CACHE_AGE = 10;

/** A QR code as SVG, for a template's `drawing`. */
export const qrSvg = (text: string): Promise<string> => drawQr(text, { type: 'svg', margin: 0 });

async function loadCompiler(): Promise<NodeCompiler> {
  const { NodeCompiler: Compiler } = await import('@myriaddreamin/typst-ts-node-compiler');
  const fontBlobs = await Promise.all(FONT_FILES.map((file) => readFile(require.resolve(file))));
  return Compiler.create({ fontArgs: [{ fontBlobs }] });
}

/** Sets PDFs with Typst, which joins Arabic and orders mixed text correctly. It is loaded on first use. */
@Injectable()
export class PdfRenderer {
  private compiler: Promise<NodeCompiler> | undefined;

  /** `template` is our own Typst source. Whatever a user wrote goes in `data`, where it can never be markup. */
  async render(template: string, data: object): Promise<Buffer> {
    const compiler = await (this.compiler ??= loadCompiler());
    const compiled = compiler.compile({ mainFileContent: PRELUDE + template, inputs: { data: JSON.stringify(data) } });
    const document = compiled.result;
    if (!document) throw new Error(`Typst failed: ${JSON.stringify(compiled.takeError()?.shortDiagnostics)}`);
    const pdf = compiler.pdf(document);
    compiler.evictCache(CACHE_AGE);
    return pdf;
  }
}
