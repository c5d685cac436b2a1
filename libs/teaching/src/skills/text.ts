import { definePhrases, type Finding } from '@mirqat/domain';

export const findingNames = definePhrases<Finding>('findings', {
  miskeyed: { ar: 'مفتاحه خاطئ غالباً', en: 'Probably miskeyed' },
  too_hard: { ar: 'صعب جداً', en: 'Too hard' },
  too_easy: { ar: 'سهل جداً', en: 'Too easy' },
});

export const text = definePhrases('classSkills', {
  title: { ar: 'المهارات', en: 'Skills' },
  intro: {
    ar: 'مستوى طلابك في كل مهارة، من الاختبارات والتدريب معاً.',
    en: 'How your students stand in each skill, from exams and practice together.',
  },
  noCourses: { ar: 'أنشئ دورة أولاً', en: 'Create a course first' },
  newCourse: { ar: 'دورة جديدة', en: 'New course' },
  bySkill: { ar: 'الطلاب حسب المهارة', en: 'The class by skill' },
  questions: { ar: 'أسئلة تستحق المراجعة', en: 'Questions to look at' },
  none: { ar: 'لا مهارات في هذه الدورة بعد', en: 'This course has no skills yet' },
  noneHint: {
    ar: 'حدّد مهارة كل سؤال في بنك الأسئلة، وستُحسب هنا الإجابات السابقة أيضاً.',
    en: 'Give each question a skill in the bank. Earlier answers will count here too.',
  },
  toBank: { ar: 'بنك الأسئلة', en: 'Question bank' },
  skill: { ar: 'المهارة', en: 'Skill' },
  allSkills: { ar: 'كل المهارات', en: 'All skills' },
  stock: { ar: '{{questions}}، للتدريب منها: {{practice}}', en: '{{questions}}, {{practice}} open to practice' },
  level: { ar: 'متوسط المستوى', en: 'Mean level' },
  levelMethod: {
    ar: 'يشمل المتوسط كل من أجاب، ولا يُعدّ الطالب محتاجاً إلى دعم حتى يجيب عن {{needed}} أسئلة في المهارة.',
    en: 'The mean takes in everyone who has answered. A student is judged only after {{needed}} answers in the skill.',
  },
  tooFew: { ar: 'الإجابات غير كافية', en: 'Too few answers' },
  weak: { ar: 'يحتاجون إلى دعم', en: 'Need help' },
  weakOf: { ar: 'يحتاجون إلى دعم في {{skill}}', en: 'Need help with {{skill}}' },
  weakHint: {
    ar: 'من كان مستواه دون {{below}} في أحدث إجاباته.',
    en: 'Those whose level in their latest answers is below {{below}}.',
  },
  noWeak: { ar: 'لا أحد يحتاج إلى دعم في هذه المهارة', en: 'Nobody needs help with this skill' },
  student: { ar: 'الطالب', en: 'Student' },
  studentLevel: { ar: 'المستوى', en: 'Level' },
  restsOn: { ar: 'محسوب من', en: 'Rests on' },
  lesson: { ar: 'درس المهارة', en: 'Its lesson' },
  lessonOf: { ar: 'درس مهارة {{skill}}', en: 'The lesson for {{skill}}' },
  noLesson: { ar: 'بلا درس', en: 'No lesson' },
  hiddenLesson: { ar: '{{lesson}} (مخفي عن الطلاب)', en: '{{lesson}} (hidden from students)' },
  lessonSaved: { ar: 'تم حفظ درس المهارة', en: 'The skill’s lesson was saved' },
  finding: { ar: 'الملاحظة', en: 'Finding' },
  method: {
    ar: 'تُحسب أول إجابة لكل طالب فقط، ولا يُحكم على سؤال أجاب عنه أقل من {{needed}} طالباً.',
    en: 'Only each student’s first answer counts, and no question is judged on fewer than {{needed}} students.',
  },
  noFindings: { ar: 'لا ملاحظات على الأسئلة حتى الآن', en: 'No question stands out so far' },
  evidence: { ar: 'نسبة الصواب {{score}} ({{answers}})', en: '{{score}} right ({{answers}})' },
  miskeyedHint: {
    ar: 'اتفق معظم الطلاب الأعلى أداءً على إجابة تخالف المفتاح. عدد من أجاب منهم: {{strong}}.',
    en: 'Most of the stronger students agree on an answer that is not the key. Stronger students who answered: {{strong}}.',
  },
  spread: { ar: 'توزيع الإجابات', en: 'Spread of answers' },
  key: { ar: 'المفتاح', en: 'Key' },
  chosenBy: { ar: '{{all}}، ومن الأعلى أداءً: {{strong}}', en: '{{all}}, {{strong}} of them stronger' },
  edit: { ar: 'عدّل السؤال', en: 'Edit the question' },
});
