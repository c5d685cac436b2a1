import { definePhrases } from '@mirqat/domain';
import { defineErrors } from '../../../../platform';

export const wordErrors = defineErrors({
  WORD_DAMAGED: {
    status: 400,
    field: 'file',
    ar: 'ملف Word تالف أو لم يكتمل تنزيله. افتحه في Word واحفظ منه نسخة بصيغة docx.',
    en: 'The Word file is damaged or cut short. Open it in Word and save a copy as docx.',
  },
  WORD_TOO_LARGE: {
    status: 400,
    field: 'file',
    ar: 'ملف Word أكبر مما يمكن قراءته دفعة واحدة. قسّمه إلى ملفين أو أكثر، واستورد كلاً منها.',
    en: 'The Word file is too large to read at once. Split it into two or more, and import each.',
  },
});

/** Each of these costs its question, which would be wrong or unanswerable without what was lost. */
export const wordProblems = definePhrases('wordProblems', {
  noPandoc: {
    ar: 'فيه معادلة، وقراءة معادلات Word تحتاج إلى برنامج pandoc، وهو غير مثبّت على خادم الموقع. اطلب من مدير الموقع تثبيته.',
    en: 'It has an equation. Reading Word’s equations needs the program pandoc, which the site’s server lacks. Ask the site’s admin to install it.',
  },
  badEquation: {
    ar: 'فيه معادلة تعذّرت قراءتها. أعد كتابتها في Word من «إدراج» ثم «معادلة».',
    en: 'An equation in it could not be read. Type it again in Word, under Insert, then Equation.',
  },
  oldEquation: {
    ar: 'فيه معادلة من MathType أو محرر المعادلات القديم. انقرها نقرتين في Word وحوّلها إلى Office Math، أو أعد كتابتها من «إدراج» ثم «معادلة».',
    en: 'It has an equation from MathType or the old Equation Editor. Double-click it in Word and convert it to Office Math, or type it again under Insert, then Equation.',
  },
  shape: {
    ar: 'فيه شكل مرسوم أو مخطط أو كائن مضمّن. قصّه في Word، ثم «لصق خاص» واختر «صورة PNG».',
    en: 'It has a drawn shape, a chart or an embedded object. Cut it in Word, then use Paste Special and choose PNG.',
  },
  textBox: {
    ar: 'فيه مربع نص «{{words}}». انقل نصه إلى الصفحة، وإن كان جزءاً من رسم فقصّ الرسم ثم «لصق خاص» واختر «صورة PNG».',
    en: 'It has a text box, “{{words}}”. Move its text to the page. If it is part of a drawing, cut that, then use Paste Special and choose PNG.',
  },
  pictureFormat: {
    ar: 'فيه صورة بصيغة {{format}} لا تعرضها المتصفحات. قصّها في Word، ثم «لصق خاص» واختر «صورة PNG».',
    en: 'It has a picture in {{format}}, which browsers do not show. Cut it in Word, then use Paste Special and choose PNG.',
  },
  missingPicture: {
    ar: 'فيه صورة مرتبطة بملف خارجي أو تعذّرت قراءتها. أدرجها من جديد من «إدراج» ثم «صور».',
    en: 'A picture in it is only a link to another file, or cannot be read. Add it again under Insert, then Pictures.',
  },
  symbol: {
    ar: 'فيه رموز لا تُقرأ إلا بالخط «{{font}}». اكتبها بخط عادي، أو ضعها صورة.',
    en: 'It has signs that only the font “{{font}}” can show. Type them in an ordinary font, or use a picture.',
  },
  noKey: {
    ar: 'لم نجد إجابته. اكتب تحته سطراً مثل «الإجابة: ب»، أو ميّز الخيار الصحيح وحده بلون أو خط غامق.',
    en: 'Its answer was not found. Add a line such as “Answer: B”, or make only the right option bold or coloured.',
  },
  severalMarked: {
    ar: 'فيه أكثر من خيار مميَّز، فلا يُعرف الصحيح. اكتب تحته سطراً مثل «الإجابة: ب»، أو «الإجابة: أ، ج» إن تعددت.',
    en: 'More than one option is marked, so the right one is unknown. Add a line such as “Answer: B”, or “Answer: A, C” for several.',
  },
  keysDisagree: {
    ar: 'له إجابتان مختلفتان، بين سطر الإجابة والشرح ومفتاح الإجابات والخيار المميَّز. أبقِ الصحيحة وحدها.',
    en: 'Its answer line, its explanation, the key table and the marked option do not agree. Keep only the right one.',
  },
  numberRepeats: {
    ar: 'رقمه يتكرر في الأسئلة أو في مفتاح الإجابات، فلا تُعرف إجابته. رقّم الأسئلة ترقيماً متصلاً.',
    en: 'Its number repeats among the questions or in the key table, so its answer is unknown. Number the questions straight through.',
  },
  letters: {
    ar: 'حروف خياراته ({{letters}}) ناقصة أو مكررة. اجعلها متتابعة: أ، ب، ج، د.',
    en: 'Its options’ letters ({{letters}}) skip or repeat. Make them run A, B, C, D.',
  },
  emptyOption: {
    ar: 'الخيار ({{letter}}) فارغ. اكتبه أو احذف حرفه.',
    en: 'Option {{letter}} is empty. Fill it, or delete its letter.',
  },
  noOptions: {
    ar: 'إجابته الحرف «{{answer}}» ولم نجد خياراته. ابدأ كل خيار بحرفه وقوس، مثل: أ)',
    en: 'Its answer is the letter “{{answer}}”, but no options were found. Start each with its letter and a bracket, such as A)',
  },
  untypableAnswer: {
    ar: 'إجابته صورة أو معادلة لا يستطيع الطالب كتابتها. اجعل له خيارات، أو اكتب تحته «النوع: مقالي».',
    en: 'Its answer is a picture or an equation that a student cannot type. Give it options, or add the line “Type: essay”.',
  },
});

export const wordWarnings = definePhrases('wordWarnings', {
  unreadText: {
    ar: 'لم يُقرأ «{{words}}»، فليس سؤالاً ولا جزءاً من سؤال. إن كان نصاً مشتركاً فاكتب قبله «النص:».',
    en: '“{{words}}” was not read, as it is no question or part of one. If it is a shared passage, put “Passage:” before it.',
  },
  unreadPicture: {
    ar: 'لم تُقرأ صورة أو جدول خارج الأسئلة. ما كان لسؤال فضعه بعد نصه.',
    en: 'A picture or a table outside the questions was not read. If it belongs to one, put it after its text.',
  },
  unreadColumn: { ar: 'لم يُقرأ العمود «{{column}}» من الجدول', en: 'The table’s column “{{column}}” was not read' },
  placedPicture: {
    ar: 'أُلحقت به صورة عائمة أو صورة بين سؤالين. تأكد أنها في موضعها.',
    en: 'A floating picture, or one between two questions, was added to it. Check that it is in the right place.',
  },
  passage: {
    ar: 'قُرئ «{{words}}» نصاً مشتركاً لهذا السؤال وما بعده، وعددها {{total}}. إن كان ينتهي قبل ذلك فاكتب «نهاية النص» بعد آخر أسئلته.',
    en: '“{{words}}” was read as the passage of {{total}} questions from here. If it ends sooner, put “End of passage” after its last one.',
  },
  strayKey: {
    ar: 'في مفتاح الإجابات الرقم {{number}}، ولم نجد سؤالاً بهذا الرقم',
    en: 'The key table has the number {{number}}, which no question has',
  },
  skippedNumber: {
    ar: 'يأتي بعد السؤال {{previous}} مباشرة. إن كان بينهما سؤال فلم يُقرأ وحده؛ راجع ترقيمه.',
    en: 'It comes straight after question {{previous}}. If one stands between them, it was not read by itself: check its number.',
  },
  severalTicks: {
    ar: 'فيه أكثر من خيار عليه علامة، فقُرئ سؤالاً متعدد الإجابات',
    en: 'Several options are ticked, so it was read as having several right answers',
  },
  rootAsTick: {
    ar: 'قُرئ الرمز √ بعد العدد علامةً على الإجابة الصحيحة. إن كان جذراً فاكتبه من «إدراج» ثم «معادلة».',
    en: 'The √ after a number was read as a tick for the right answer. If it is a root, type it under Insert, then Equation.',
  },
  trackedChanges: {
    ar: 'في الملف تعديلات متعقَّبة، وقد قُرئ كأنها قُبلت كلها',
    en: 'The file has tracked changes, and was read as if all of them were accepted',
  },
  note: { ar: 'لم يُقرأ تعليق أو حاشية أو نص مخفي هنا', en: 'A comment, a footnote or hidden text here was not read' },
  arabicEquations: {
    ar: 'تُعرض المعادلات العربية هنا من اليمين بترتيب كتابتها. إن كنت كتبتها معكوسة لتظهر صحيحة في Word فراجعها في المعاينة.',
    en: 'Arabic equations are shown here from the right, in the order they were typed. If you typed them backwards to look right in Word, check them in the preview.',
  },
});

export const wordPlaces = definePhrases('wordPlaces', {
  question: { ar: 'السؤال {{number}} «{{words}}»', en: 'Question {{number}}, “{{words}}”' },
  wordless: { ar: 'السؤال {{number}}', en: 'Question {{number}}' },
  after: { ar: 'في ما بعده: {{remark}}', en: 'In what follows it: {{remark}}' },
  top: { ar: 'أول الملف', en: 'The top of the file' },
});
