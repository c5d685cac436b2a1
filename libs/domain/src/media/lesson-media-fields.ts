import { definePhrases } from '../i18n/phrase';
import { CAPTION_LANGUAGES, FILE_URL_PREFIX, type CaptionLanguage } from './media';
import { stripInvisible } from '../text/fold';
import { Problem, type Field, type Rule } from '../fields/field';
import { problems } from '../fields/problems';
import { choiceRule, integerRule, linkRule, textRule } from '../fields/rules';

const text = definePhrases('lessonMedia', {
  quota: { ar: 'المساحة بالجيجابايت', en: 'Storage in gigabytes' },
  repeatedLanguage: { ar: 'لكل لغة ملف ترجمة واحد', en: 'Each language takes one caption file' },
  captionNotUploaded: { ar: 'ارفع ملف الترجمة بصيغة VTT أو SRT', en: 'Upload the captions as a VTT or SRT file' },
  pdfNotUploaded: { ar: 'ارفع ملف PDF، فلا يُقبل رابط هنا', en: 'Upload the PDF; a link cannot go here' },
});

export const storageQuotaField: Field<number> = { label: text.quota, rule: integerRule(1, 10_000) };

/** A comma parts two materials only before an address, since links and notes have commas of their own. */
const SEPARATOR =
  /\n|[,،]\s*$|[,،](?=\s*(?:https?:|javascript:|\/api\/))|(?<=(?:https?:\/|\/api)\/\S{1,2000})[,،]\s/gim;
const LOOKS_LIKE_ADDRESS = /^(?:[a-z][a-z\d+.-]*:\/\/|(?:javascript|vbscript|data):|\/api\/)/i;

/** A lesson's materials are one text: uploads' addresses, links and notes, parted by commas or lines. */
export function splitMaterials(materials: string | null): string[] {
  return (materials ?? '')
    .split(SEPARATOR)
    .map((entry) => stripInvisible(entry).trim())
    .filter(Boolean);
}

export const isAddress = (entry: string): boolean => !(linkRule.parse(entry) instanceof Problem);

const materialsText = textRule({ max: 5000 });

export const materialsRule: Rule<string> = {
  schema: materialsText.schema,
  parse(input) {
    const typed = materialsText.parse(input);
    if (typed instanceof Problem) return typed;
    const isUnsafe = splitMaterials(typed).some((entry) => LOOKS_LIKE_ADDRESS.test(entry) && !isAddress(entry));
    return isUnsafe ? new Problem(problems.notALink) : typed;
  },
};

/** The address of an upload. */
export const pdfRule: Rule<string> = {
  schema: linkRule.schema,
  parse(input) {
    const url = linkRule.parse(input);
    return url instanceof Problem || url.startsWith(FILE_URL_PREFIX) ? url : new Problem(text.pdfNotUploaded);
  },
};

export interface CaptionChoice {
  language: CaptionLanguage;
  /** The address of an upload. */
  url: string;
}

const languageRule = choiceRule(CAPTION_LANGUAGES);

function readCaption(input: unknown): CaptionChoice | Problem {
  const given = (input ?? {}) as Record<string, unknown>;
  const [language, url] = [languageRule.parse(given.language), linkRule.parse(given.url)];
  if (language instanceof Problem) return language;
  if (url instanceof Problem || !url.startsWith(FILE_URL_PREFIX)) return new Problem(text.captionNotUploaded);
  return { language, url };
}

export const captionsRule: Rule<CaptionChoice[]> = {
  schema: {
    type: 'array',
    items: { type: 'object', properties: { language: languageRule.schema, url: linkRule.schema } },
  },
  parse(input) {
    if (!Array.isArray(input)) return new Problem(problems.invalid);
    if (input.length > CAPTION_LANGUAGES.length) return new Problem(text.repeatedLanguage);
    const captions: CaptionChoice[] = [];
    for (const caption of input.map(readCaption)) {
      if (caption instanceof Problem) return caption;
      if (captions.some(({ language }) => language === caption.language)) return new Problem(text.repeatedLanguage);
      captions.push(caption);
    }
    return captions;
  },
};
