import { foldText } from '@mirqat/domain';
import { wordsOf, type Piece } from '../pieces';

// The set phrases of a paper, by which its lines are told apart. Each pattern is for folded text.

const CUES = {
  keys: /^((مفتاح|مفاتيح|نموذج|جدول) (ال)?(اجابه|اجابات|حل|حلول|تصحيح)( الصحيحه)?|الاجابات( الصحيحه| النموذجيه)?|الحلول|answers|answer key) ?:?$/,
  keysOfPaper: /^((مفتاح|مفاتيح|نموذج|جدول) )?(ال)?(اجابه|اجابات|حل|حلول|تصحيح)( \S+){0,6}$|^answer key/,
  sectionRules: /^(في بدايه كل|في كل (جمله|سوال)|تلي كل|فيما ي(لي|اتي))|المطلوب/,
  comprehension: /استيعاب|المقروء|comprehension/,
  passageLabel: /^((ال)?(نص|قطعه)( المشترك| رقم)?( ?\(?\d+\)?| ال\p{L}+)?|passage( \d+)?) ?(:|$)/u,
  passage:
    /^((اقرا|اقريي|تامل|ادرس|استخدم|استعن|انظر|بالاستعانه|اعتمادا|بالاعتماد|من خلال|read|use|study) .*(نص|قطعه|فقره|ابيات|شكل|رسم|جدول|بيانات|passage|text|figure|table|chart)|(ال)?(اسيله|سوالان|questions) .*(نص|قطعه|شكل|رسم|جدول|passage|figure|table))/,
  severalQuestions: /اسيله|سوال(ان|ين)|questions/,
  passageEnd: /^\(?(نهايه|انتهي|انتهت|انتهت اسيله) (النص|القطعه)|^end of (the )?passage/,
  instruction:
    /^((اولا|ثانيا|ثالثا|رابعا|خامسا) ?[:/-]? ?)?(اختر|اختاري|ظلل|ظللي|ضع|ضعي|اجب|اجيبي|اكمل|اكملي|فيما يلي|في الاسيله|(اسيله )?(ال)?اختيار من متعدد|(اسيله )?(ال)?(صح|صواب) ?(و|او|ام) ?(ال)?خطا|choose|answer the|true or false)(?!\p{L})/u,
  trueOrFalse: /(صح|صواب|true).*(خطا|خاطي|false)/,
  paperwork:
    /^(بسم الله|المملكه|وزاره|(ال)?اداره|مكتب|مدرسه|مدارس|ثانويه|متوسطه|(ال)?اسم|الصف|الفصل(?! ال(?!دراسي))|الشعبه|الماده|الزمن|التاريخ|اليوم|رقم الجلوس|الدرجه|اعداد|(ال)?معلمه?|name|class|date)(?!\p{L})/u,
  farewell: /^\P{L}*(انتهت الاسيله|(مع )?(اطيب )?(تمنياتي|التمنيات|دعواتي)|بالتوفيق|يتبع\P{L}*$|good luck)/u,
  rules: /^(ال)?(تعليمات|ارشادات|instructions)/,
  title: /^((ال)?(اختبار|امتحان)|نموذج|بنك|اسيله|تجميع(ات)?|ورقه عمل|مراجعه|quiz|exam|test)(?!\p{L})/u,
  figure: /شكل|رسم|صوره|مخطط|figure|diagram|graph|picture/,
};

const foldedStart = (pieces: Piece[]): string => foldText(wordsOf(pieces).slice(0, 300));

export const says = (cue: keyof typeof CUES, pieces: Piece[]): boolean => CUES[cue].test(foldedStart(pieces));

export const announcesPassage = (pieces: Piece[]): boolean =>
  says('passageLabel', pieces) || (says('passage', pieces) && says('severalQuestions', pieces));

const NAMED_KEY =
  /(?:^|[\s.،,])[وف]?(?:(?:الاجابه|الجواب)(?: الصحيحه?)?|(?:الخيار|الاختيار|الحل) الصحيح|(?:the|correct) answer is)(?: هي| هو)? ?:? ?(?:الخيار )?(?:\( ?(\p{L}) ?\)|(?<=[ :])(\p{L}))\.?$/u;

/** The letter that a line of a solution ends with, as in «إذن الإجابة الصحيحة (ج)». */
export function letterNamedIn(pieces: Piece[]): string | undefined {
  const [, bracketed, bare] = NAMED_KEY.exec(foldText(wordsOf(pieces).slice(-80))) ?? [];
  return bracketed ?? bare;
}

const STOCK_WORDS = new Set(
  `اولا ثانيا ثالثا رابعا خامسا اول اولي ثاني ثانيه ثالث ثالثه رابع رابعه رقم اختر اختاري ظلل ظللي ضع ضعي اجب اجيبي اكمل اكملي اقرا
  اقريي تامل ادرس استخدم استعن انظر اجابه اجابات صحيح صحيحه صح صواب خطا خاطيه علامه دايره حول رمز حرف امام عباره عبارات سوال سوالين
  سوالان اسيله فقره فقرات نص قطعه شكل رسم جدول مشترك تالي تاليه اتي اتيه يلي ياتي يليه تليه تليها مما فيما ما في من الي حتي عن علي
  ثم او ام كل بين اختيار متعدد خيارات فراغ فراغات بما يناسب جيدا التي تتعلق تتبع
  read the following passage text and answer answers question questions to choose correct true or false of each`.split(
    /\s+/,
  ),
);

/** It says nothing that a question needs, as «اختر الإجابة الصحيحة فيما يلي» does not. */
export const isStock = (pieces: Piece[]): boolean =>
  (foldText(wordsOf(pieces)).match(/\p{L}{2,}/gu) ?? []).every((word) =>
    [word, word.replace(/^و?(ال|لل|بال)?/, ''), word.slice(1)].some((form) => STOCK_WORDS.has(form)),
  );

/** The last number of «الأسئلة من 3 إلى 5» or «السؤالين (3، 4)». */
export function lastNumberIn(pieces: Piece[]): number | null {
  const last = /(?:اسيله|سوال(?:ان|ين)|questions)\D{0,20}\d+(?: ?\)? ?(?:الي|حتي|to|and|[-–،,و]) ?\(? ?(\d+))+/.exec(
    foldedStart(pieces),
  )?.[1];
  return last === undefined ? null : Number(last);
}
