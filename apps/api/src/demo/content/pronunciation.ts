/** A DemoCourse's slug. */
export const PRONUNCIATION_COURSE = 'everyday-english';

export const TONES = 'intonation/demo-tones.m4a';
export const WORKSHEET = 'intonation/demo-worksheet.pdf';

export const PRONUNCIATION_SECTION = { titleAr: 'النطق والنغمة', title: 'Pronunciation and intonation' };

export const SOUND_LESSON = {
  titleAr: 'نغمة السؤال ونغمة الخبر',
  title: 'The Tune of Questions and Statements',
  description: 'تميّز بأذنك النغمة الصاعدة من الهابطة.',
  content:
    'تهبط النغمة في آخر الخبر، وتصعد في آخر السؤال الذي جوابه نعم أو لا. استمع إلى أربع نغمات: هابطة، فصاعدة، ' +
    'فهابطة، فصاعدة.\n\nهذا تسجيل تجريبي من نغمات مولَّدة، وليس فيه صوت إنسان.',
};

export const PDF_LESSON = {
  titleAr: 'ورقة تدريب على النغمة',
  title: 'Intonation Worksheet',
  description: 'أربع جمل تتدرب عليها قبل أن تسجّل.',
};

export const VOICE_ASSIGNMENT = {
  title: 'سجّل الجمل الأربع بصوتك',
  instructions: 'اقرأ جمل ورقة التدريب في تسجيل واحد، وقف قليلاً بعد كل جملة. تصلك الملاحظات مثبّتة على مواضعها.',
  points: 10,
};

export const VOICE_WORK = 'تسليم تجريبي: النغمات المولَّدة هنا في مكان صوت الطالب.';

export const VOICE_CORRECTION = {
  feedback: 'بداية جيدة. استمعي إلى الموضعين، ثم سجّلي الجمل مرة أخرى.',
  comments: [
    { second: 5, text: 'النغمة صاعدة كما ينبغي، لكنها بدأت مبكراً. أخّريها إلى الكلمة الأخيرة.' },
    { second: 8, text: 'الهبوط هنا صحيح. أطيلي الكلمة الأخيرة قليلاً.' },
  ],
};
