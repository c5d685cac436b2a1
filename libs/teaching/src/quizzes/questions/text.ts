import { definePhrases, type QuestionType, type QuestionUse } from '@mirqat/domain';

export const text = definePhrases('questionEditor', {
  addTitle: { ar: 'سؤال جديد', en: 'New question' },
  editTitle: { ar: 'تعديل السؤال', en: 'Edit the question' },
  keep: { ar: 'اعتمد السؤال', en: 'Keep the question' },
  keepAndAdd: { ar: 'اعتمده وأضف آخر', en: 'Keep and add another' },
  options: { ar: 'الخيارات؛ حدّد الصحيح منها', en: 'Options; select the correct one' },
  severalOptions: { ar: 'الخيارات؛ حدّد كل خيار صحيح', en: 'Options; tick every correct one' },
  option: { ar: 'الخيار {{number}}', en: 'Option {{number}}' },
  isCorrect: { ar: 'الخيار {{number}} هو الصحيح', en: 'Option {{number}} is correct' },
  isAmongCorrect: { ar: 'الخيار {{number}} صحيح', en: 'Option {{number}} is one of the correct ones' },
  addOption: { ar: 'أضف خياراً', en: 'Add an option' },
  items: { ar: 'العناصر بترتيبها الصحيح', en: 'The items in their correct order' },
  item: { ar: 'العنصر {{number}}', en: 'Item {{number}}' },
  addItem: { ar: 'أضف عنصراً', en: 'Add an item' },
  moveUp: { ar: 'قدّم العنصر {{number}}', en: 'Move item {{number}} up' },
  moveDown: { ar: 'أخّر العنصر {{number}}', en: 'Move item {{number}} down' },
  pairs: { ar: 'العبارات وما يقابلها', en: 'The prompts and their matches' },
  prompt: { ar: 'العبارة {{number}}', en: 'Prompt {{number}}' },
  match: { ar: 'مقابل العبارة {{number}}', en: 'Match for prompt {{number}}' },
  addPair: { ar: 'أضف زوجاً', en: 'Add a pair' },
  decoys: { ar: 'خيارات زائدة لا تقابل أي عبارة', en: 'Extra options that match no prompt' },
  decoy: { ar: 'الخيار الزائد {{number}}', en: 'Extra option {{number}}' },
  addDecoy: { ar: 'أضف خياراً زائداً خاطئاً', en: 'Add an extra wrong option' },
  remove: { ar: 'احذف {{row}}', en: 'Delete {{row}}' },
  stillUploading: { ar: 'انتظر حتى يكتمل رفع الصورة', en: 'Wait until the picture has been uploaded' },
  spellingsHint: {
    ar: 'صيغة في كل سطر. لا حاجة لتكرار فروق الهمزات والتشكيل وكتابة العدد (0.5 و0.50) والنقطة الأخيرة.',
    en: 'One on each line. Case, diacritics, how a number is written (0.5 or 0.50) and a final full stop are ignored already.',
  },
  numberHint: { ar: 'عدد صحيح أو عشري أو كسر، مثل ٣/٤.', en: 'A whole number, a decimal or a fraction, such as 3/4.' },
  toleranceHint: { ar: 'إن تركته فارغاً لم يُقبل إلا العدد نفسه.', en: 'Empty means exactly the answer.' },
  otherValues: { ar: 'قيم أخرى صحيحة', en: 'Other correct values' },
  otherValuesHint: { ar: 'قيمة في كل سطر، كالجذر الثاني لمعادلة.', en: 'One on each line, such as a second root.' },
  readAs: { ar: 'تُقرأ الإجابة {{value}}، وتُقبل بأي صيغة تساويها.', en: 'It is read as {{value}}, in any equal form.' },
  readAsRange: {
    ar: 'تُقرأ الإجابة {{value}}، ويُقبل كل عدد من {{from}} إلى {{to}}.',
    en: 'It is read as {{value}}, and any number from {{from}} to {{to}} is correct.',
  },
  explanationHint: { ar: 'يراه الطالب مع الإجابة الصحيحة.', en: 'Students see it with the correct answer.' },
  addPassage: { ar: 'أضف نصاً أو شكلاً مشتركاً', en: 'Add a shared passage or figure' },
  passageHint: {
    ar: 'يظهر قبل السؤال، وتشترك فيه الأسئلة التي لها النص نفسه. تعديله هنا يخص هذا السؤال وحده، وتعديله للجميع من «النصوص المشتركة» في بنك الأسئلة.',
    en: 'It stands before the question, and questions with the same text share it. An edit here changes this question alone; to change all of them, use “Shared passages” in the question bank.',
  },
  pickPassage: { ar: 'اختر نصاً من الدورة', en: 'Pick one of the course’s passages' },
  searchPassages: { ar: 'ابحث في النصوص', en: 'Search the passages' },
  noPassages: { ar: 'لا نصوص مشتركة', en: 'No shared passages' },
  morePassages: { ar: 'هذه أحدث النصوص. ابحث لتجد غيرها.', en: 'These are the latest. Search to find others.' },
  choose: { ar: 'اختره', en: 'Use it' },
  figure: { ar: 'شكل', en: 'A figure' },
  classify: { ar: 'حدّد المهارة والصعوبة', en: 'Set the skill and difficulty' },
  skillHint: { ar: 'اختر مهارة أو اكتب جديدة، مثل «الكسور».', en: 'Pick one or type a new one, such as “Fractions”.' },
  preview: { ar: 'عاينه كما يراه الطالب', en: 'Preview it as a student' },
  previewTitle: { ar: 'السؤال كما يراه الطالب', en: 'The question as a student sees it' },
  tryIt: { ar: 'أجب لترى الدرجة التي تنالها إجابتك.', en: 'Answer it to see what your answer earns.' },
  earns: { ar: 'تنال هذه الإجابة {{earned}} من {{total}}.', en: 'This answer earns {{earned}} of {{total}}.' },
});

export const markingHints = definePhrases<Extract<QuestionType, 'multiple_select' | 'matching' | 'ordering' | 'essay'>>(
  'markingHints',
  {
    multiple_select: {
      ar: 'كل خيار صحيح يزيد الدرجة، وكل خاطئ ينقصها، فمن يختار الكل لا ينال شيئاً.',
      en: 'Each right tick adds to the mark and each wrong one takes from it, so ticking all earns nothing.',
    },
    matching: {
      ar: 'تُخلط الخيارات للطالب، ولكل زوج صحيح حصته من الدرجة.',
      en: 'The options are shuffled, and each right pair earns its share.',
    },
    ordering: {
      ar: 'تُخلط العناصر للطالب، ولكل عنصر في مكانه حصته من الدرجة.',
      en: 'The items are shuffled, and each one in its place earns its share.',
    },
    essay: { ar: 'تصحّح أنت هذه الإجابة بعد التسليم.', en: 'You mark the answer after it is submitted.' },
  },
);

export const purposeNames = definePhrases<QuestionUse>('questionUses', {
  exam: { ar: 'للاختبارات فقط', en: 'Quizzes only' },
  practice: { ar: 'للتدريب فقط', en: 'Practice only' },
  both: { ar: 'للاختبارات والتدريب', en: 'Quizzes and practice' },
});

export const purposeHints = definePhrases<QuestionUse>('questionUseHints', {
  exam: {
    ar: 'لا يظهر في التدريب، فلا تنكشف إجابته هناك.',
    en: 'Practice never asks it, so it cannot show its answer.',
  },
  practice: {
    ar: 'يتدرّب عليه الطلاب ويرون إجابته فوراً، ولا تسحبه الاختبارات.',
    en: 'Students practise it and see its answer at once. Quizzes do not draw it.',
  },
  both: {
    ar: 'تسحبه الاختبارات، ويتدرّب عليه الطلاب، فقد يعرفون إجابته قبل الاختبار.',
    en: 'Quizzes draw it and students practise it, so they may know its answer before a quiz.',
  },
});
