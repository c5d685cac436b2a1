import { readFile } from 'node:fs/promises';
import { pinSigns } from '@mirqat/domain';
import type { CompileDocArgs, NodeCompiler, NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import { Injectable } from '@nestjs/common';
import { toString as drawQr } from 'qrcode';
import { printable } from './printable';

const FONT_FILES = ['400Regular', '700Bold'].map(
  (weight) => `@expo-google-fonts/ibm-plex-sans-arabic/${weight}/IBMPlexSansArabic_${weight}.ttf`,
);

/** Stands before every template. `own` sets a string of `data` in its own direction, with the signs of C++ in place. */
const PRELUDE = String.raw`
#let data = json(bytes(sys.inputs.data))
#let pinned = json(bytes(sys.inputs.pinned))
#let own(words) = text(dir: if words.contains(regex("\p{Arabic}")) { rtl } else { ltr }, pinned.at(words, default: words))
#let drawing(svg, ..size) = image(bytes(svg), format: "svg", ..size)
#set text(font: "IBM Plex Sans Arabic", lang: "ar", top-edge: 0.9em, bottom-edge: -0.35em)
`;

/** Follows the prelude in a PDF/A. The machine's own fonts are left out, since they differ and may not be embeddable. */
const ARCHIVE_PRELUDE = String.raw`
#let source = json(bytes(sys.inputs.source))
#set document(date: datetime(..source.date))
#set text(fallback: false)
#pdf.attach(source.filename, bytes(source.xml), relationship: "alternative", mime-type: "text/xml", description: source.description)
`;

/** The same document as XML, for a program to read. */
export interface EmbeddedXml {
  filename: string;
  description: string;
  xml: string;
  createdAt: Date;
}

/** How many renders a cached layout may go unused. */
const CACHE_AGE = 10;

/** A QR code as SVG, for a template's `drawing`. */
export const qrSvg = (text: string): Promise<string> => drawQr(text, { type: 'svg', margin: 0 });

/** A PNG as SVG, for a template's `drawing`: its data is JSON, which cannot hold bytes. */
export function pngSvg(png: Buffer): string {
  const size = `width="${png.readUInt32BE(16)}" height="${png.readUInt32BE(20)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="data:image/png;base64,${png.toString('base64')}"/></svg>`;
}

/** The marked strings go beside the data, not in it, where they would spoil a drawing or the document's title. */
function inputsOf(data: object, prepare: (text: string) => string): Record<'data' | 'pinned', string> {
  const pinned = new Map<string, string>();
  const json = JSON.stringify(data, (_key, value: unknown) => {
    if (typeof value === 'string' && prepare(value) !== value) pinned.set(value, prepare(value));
    return value;
  });
  return { data: json, pinned: JSON.stringify(Object.fromEntries(pinned)) };
}

function archiveInputsOf(data: object, { createdAt, ...file }: EmbeddedXml): Record<string, string> {
  const date = { year: createdAt.getUTCFullYear(), month: createdAt.getUTCMonth() + 1, day: createdAt.getUTCDate() };
  return { ...inputsOf(data, (text) => pinSigns(printable(text))), source: JSON.stringify({ ...file, date }) };
}

async function loadCompiler(): Promise<NodeCompiler> {
  const { NodeCompiler: Compiler } = await import('@myriaddreamin/typst-ts-node-compiler');
  const fontBlobs = await Promise.all(FONT_FILES.map((file) => readFile(require.resolve(file))));
  return Compiler.create({ fontArgs: [{ fontBlobs }] });
}

/** Sets PDFs with Typst, which joins Arabic and orders mixed text correctly. It is loaded on first use. */
@Injectable()
export class PdfService {
  private compiler: Promise<NodeCompiler> | undefined;

  /**
   * `template` is our own Typst source. Whatever a user wrote goes in `data`, where it can never be markup. With
   * `embedded`, the file is a PDF/A-3b that holds it, and the template must set all such text with `own`.
   */
  render(template: string, data: object, embedded?: EmbeddedXml): Promise<Buffer> {
    const source = embedded
      ? { mainFileContent: PRELUDE + ARCHIVE_PRELUDE + template, inputs: archiveInputsOf(data, embedded) }
      : { mainFileContent: PRELUDE + template, inputs: inputsOf(data, pinSigns) };
    return this.typeset(source, (compiler, document) => compiler.pdf(document, embedded && { pdfStandard: 'a-3b' }));
  }

  /** What `render` would print, as a picture for a page to show. */
  draw(template: string, data: object): Promise<string> {
    const source = { mainFileContent: PRELUDE + template, inputs: inputsOf(data, pinSigns) };
    return this.typeset(source, (compiler, document) => compiler.plainSvg(document));
  }

  private async typeset<Result>(
    source: CompileDocArgs,
    write: (compiler: NodeCompiler, document: NodeTypstDocument) => Result,
  ): Promise<Result> {
    const compiler = await (this.compiler ??= loadCompiler());
    const compiled = compiler.compile(source);
    const document = compiled.result;
    if (!document) throw new Error(`Typst failed: ${JSON.stringify(compiled.takeError()?.shortDiagnostics)}`);
    const written = write(compiler, document);
    compiler.evictCache(CACHE_AGE);
    return written;
  }
}
