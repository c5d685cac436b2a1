import { foldText } from '../text/fold';

const ARTICLE = /^(?:[وبكف]?ال|و?لل)(?=..)/;
/** ألوان and ألعاب only seem to have the article, when their hamza is left out. */
const ARTICLE_OF_THE_ROOT = /^ال.ا.$/;

/** A word without its punctuation, diacritics and tatweel. Hamzas stay, since they tell ألعاب from an article. */
export const lettersOf = (word: string): string => word.normalize('NFKC').replace(/[^\p{L}\p{N}+#]|\u0640/gu, '');

/** What a word may be without its article, folded. «للغات» is «لغات», whose own ل is not written again. */
export function basesOf(letters: string): string[] {
  const bare = letters.replace(ARTICLE, '');
  const bases = [bare];
  if (ARTICLE_OF_THE_ROOT.test(letters)) bases.push(letters);
  if (bare !== letters && /^و?لل/.test(letters)) bases.push(`ل${bare}`);
  return bases.map(foldText);
}

/** Singular and plural patterns, in folded spelling. A digit is a letter of the root. */
const SURE_PATTERNS = `
  123:12و3  12:12و2  123:ا12ا3  12:ا12ا2  1ا3:ا1وا3  12ا:ا12اء  12ه:122
  12ا3:ا123ه  12ي2:ا12ه  12اء:ا12يه
  1234:12ا34  1234ه:12ا34  123ا:12ا3ي  12و34:12ا34  123ا4:12ا34ه
  123و4:12ا3ي4  123ي4:12ا3ي4  123ا4:12ا3ي4  1ا2و3:1وا2ي3  1ا2ي3:1وا2ي3  ا12و3:ا1ا2ي3  ا12ي3:ا1ا2ي3
  1ا2و3ه:1وا2ي3  1ا23:1وا23  1ا23ه:1وا23  1ا2ه:1وا2
  12ي3ه:12اي3  12ا3ه:12اي3  12يه:12ايا  1ا2يه:12ايا
  12ي3:123اء  12ي3:ا123اء  12ي2:ا12اء  12اه:12وات`;

/** These join two words that only share a root, such as نقاش and نقش, as often as a singular and its plural. */
const DOUBTFUL_PATTERNS = `
  12ا3:123  12ي3:123  12ي3ه:123  123:ا123  123ه:ا12ا3  123و4ه:12ا3ي4  ا12و3ه:ا1ا2ي3  ا123ه:ا1ا23  1ا23:123اء  12ي3:12اي3`;

/** Common pairs whose pattern is doubtful, or their own. */
const PAIRS = `
  كتاب:كتب نظام:نظم رجل:رجال مدينة:مدن طريقة:طرق طريق:طرق سهم:أسهم حرف:أحرف شهر:أشهر لعبة:ألعاب فكرة:أفكار
  عالم:علماء برنامج:برامج اسم:أسماء ابن:أبناء يوم:أيام سنة:سنوات امرأة:نساء شيء:أشياء رأي:آراء أداة:أدوات أثر:آثار
  أدب:آداب وجه:وجوه سؤال:أسئلة مسألة:مسائل أستاذ:أساتذة أساس:أسس طالب:طلاب طالب:طلبة عامل:عمال تاجر:تجار زائر:زوار
  رائد:رواد قارئ:قراء قائد:قادة صغير:صغار كبير:كبار ماء:مياه قرية:قرى أم:أمهات
  فيلم:أفلام حديث:أحاديث نبي:أنبياء زهرة:زهور زمن:أزمنة زي:أزياء ثوب:ثياب بلد:بلدان خطر:مخاطر أرض:أراضي`;

/** Common words that a pattern would join to a word of another meaning: دخول is not the plural of دخل. */
const OUTSIDE_THE_PATTERNS = `
  دخول خروج وصول ظهور قبول شعور حضور نزول صعود هجوم وجود سلوك مرور جلوس رجوع شروع حصول وقوع وضوح قدوم
  شعار جمال سلام قرار حساب خطاب كمال صلاح فراغ قطاع مجال مقال عقار نجاح جهاد شمال عمال طلاب تجار
  أفضل أحمد أحدث أكثر أكبر عملة خبرة طبيعة برمجة مفتوح مدرس معلم تعلم تعمل`;

const wordsOf = (list: string): string[] => list.trim().split(/\s+/);
const bothWays = (list: string): [string, string][] =>
  wordsOf(list).flatMap((pair): [string, string][] => {
    const [singular = '', plural = ''] = pair.split(':');
    return [
      [singular, plural],
      [plural, singular],
    ];
  });

/** A root's letter is never a bare alef, nor a closing ه, which is mostly ة. A repeated digit is the same letter again. */
function reader(pattern: string): RegExp {
  const letter = (digit: string, place: number): string =>
    pattern.indexOf(digit) < place ? `\\k<r${digit}>` : `(?!ه$)(?<r${digit}>[ءب-ي])`;
  return new RegExp(`^${pattern.replace(/\d/g, letter)}$`);
}

const changesOf = (patterns: string): { from: RegExp; to: string }[] =>
  bothWays(patterns).map(([from, to]) => ({ from: reader(from), to: to.replace(/\d/g, '$<r$&>') }));

const CHANGES = { sure: changesOf(SURE_PATTERNS), doubtful: changesOf(DOUBTFUL_PATTERNS) };
const LISTED = bothWays(foldText(PAIRS));
const UNPATTERNED = new Set(wordsOf(foldText(OUTSIDE_THE_PATTERNS)));

/** The stemmer joins most of these, but takes the و of «واجهات» for a conjunction. */
function regularForms(base: string): string[] {
  if (base.length < 3) return [];
  if (base.endsWith('ات')) return [`${base.slice(0, -2)}ه`, ...(base.length > 5 ? [base.slice(0, -2)] : [])];
  if (base.endsWith('ه')) return [`${base.slice(0, -1)}ات`];
  return base.length > 3 ? [`${base}ات`] : [];
}

/** What a base's plural or singular would be by each pattern that fits it. Most are not words: a catalogue says which are. */
export function otherNumbers(base: string): { sure: string[]; doubtful: string[] } {
  if (!/^[ء-ي]+$/.test(base)) return { sure: [], doubtful: [] };
  const formsBy = (certainty: keyof typeof CHANGES): string[] =>
    CHANGES[certainty]
      .filter(({ from }) => from.test(base))
      .map(({ from, to }) => base.replace(from, to))
      .filter((form) => !UNPATTERNED.has(base) && !UNPATTERNED.has(form));
  const listed = LISTED.filter(([from]) => from === base).map(([, to]) => to);
  return { sure: [...listed, ...formsBy('sure'), ...regularForms(base)], doubtful: formsBy('doubtful') };
}

/** إعلام and إقناع fold to the shape of أعلام, a plural. Their hamza says that they are not. */
export const isVerbalNoun = (letters: string): boolean => /^إ..ا.$/.test(letters.replace(ARTICLE, ''));
