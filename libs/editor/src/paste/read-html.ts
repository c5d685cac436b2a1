import { definePhrases, markdownProblem, type Phrase } from '@mirqat/domain';
import { htmlToMarkdown, type HtmlLoss } from '@mirqat/domain/html';
import { Fragment, type Node } from '@milkdown/kit/prose/model';
import { readMarkdown } from '../document/read-markdown';
import { schema, textAttribute } from '../document/schema';
import type { Services } from '../view/services';
import { cleanOfficeHtml } from './office-html';

const text = definePhrases<HtmlLoss | 'outside' | 'tooComplex' | 'fileName'>('editorPaste', {
  picture: {
    ar: 'صور لم تصل مع النص الملصق، وعددها {{number}}. انسخ كل صورة وحدها والصقها، أو أدرجها بزر الصورة.',
    en: 'Pictures that did not come with the pasted text: {{number}}. Copy and paste each by itself, or use the picture button.',
  },
  formula: {
    ar: 'معادلات تعذّرت قراءتها من النص الملصق، وعددها {{number}}. اكتبها بزر المعادلة.',
    en: 'Formulas that could not be read from the pasted text: {{number}}. Write them with the formula button.',
  },
  media: {
    ar: 'في النص الملصق مقاطع أو رسوم لا يمكن إدراجها، فتُركت.',
    en: 'The pasted text had recordings or drawings that cannot be inserted, so they were left out.',
  },
  link: {
    ar: 'في النص الملصق روابط لا تعمل هنا، فبقي نصها وحده.',
    en: 'The pasted text had links that cannot work here, so only their words were kept.',
  },
  rest: {
    ar: 'النص أطول من أن يُلصق دفعة واحدة، فلُصق أوله فقط.',
    en: 'The text is too long to paste at once, so only its start was pasted.',
  },
  tooComplex: {
    ar: 'النص أطول أو أعقد من أن يُلصق دفعة واحدة. الصقه على أجزاء.',
    en: 'The text is too long or complex to paste at once. Paste it in parts.',
  },
  outside: {
    ar: 'صور النص الملصق تُعرض من موقعها الأصلي، وتختفي إن حُذفت منه. لتحفظ صورة هنا انسخها وحدها والصقها.',
    en: 'The pasted pictures are shown from their own site, and vanish if it removes them. To keep one here, copy and paste it by itself.',
  },
  fileName: { ar: 'صورة ملصقة', en: 'Pasted picture' },
});

/** Stands for a waiting picture's address while the text is Markdown. */
const WAITING = 'waiting:';

/** Decoded here, because the content security policy lets no `data:` address be fetched. */
function fileOf(address: string, name: string): File | null {
  const [, type, base64] = /^data:(image\/[\w.+-]+);base64,([^]+)$/i.exec(address) ?? [];
  if (!base64) return null;
  try {
    return new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type });
  } catch {
    return null;
  }
}

function withUploads(node: Node): Node {
  const src = textAttribute(node, 'src');
  if (!src.startsWith(WAITING)) return node.isLeaf ? node : node.copy(Fragment.from(node.children.map(withUploads)));
  return schema.nodes.picture.create({ ...node.attrs, src: '', upload: src.slice(WAITING.length) }, null, node.marks);
}

/** Foreign HTML as a document. Its pictures start uploading, and the writer is told of whatever was left out. */
export function readHtml(html: string, { upload, notify, t }: Omit<Services, 'openDialog'>): Node {
  const notices = new Map<Phrase, number>();
  const note = (notice: Phrase): unknown => notices.set(notice, (notices.get(notice) ?? 0) + 1);

  function picture(address: string): string | null {
    const path = address.replace(`${location.origin}/`, '/');
    if (path.startsWith('/api/files/')) return path;
    // The content security policy shows outside pictures over HTTPS only, and lets none be downloaded.
    if (/^https:\/\//i.test(address)) {
      note(text.outside);
      return address;
    }
    const file = fileOf(address, t(text.fileName));
    const name = file && upload(file);
    return name && WAITING + name;
  }

  const markdown = htmlToMarkdown(cleanOfficeHtml(html), { picture, onLoss: (loss) => void note(text[loss]) });
  const isTooComplex = markdownProblem(markdown) !== null;
  if (isTooComplex) note(text.tooComplex);
  for (const [notice, number] of notices) notify(t(notice, { number }));
  return withUploads(readMarkdown(isTooComplex ? '' : markdown));
}
