import { definePhrases, type CourseStatus } from '@mirqat/domain';

export const publishingText = definePhrases('publishing', {
  title: { ar: 'النشر', en: 'Publishing' },
  submit: { ar: 'أرسل للمراجعة', en: 'Send for review' },
  submitted: { ar: 'أُرسلت الدورة للمراجعة', en: 'The course was sent for review' },
  withdraw: { ar: 'اسحب من المراجعة', en: 'Withdraw from review' },
  unlist: { ar: 'أخفِ الدورة', en: 'Unlist the course' },
  publish: { ar: 'انشر الدورة', en: 'Publish the course' },
  list: { ar: 'أعد نشر الدورة', en: 'List the course again' },
  publicPage: { ar: 'صفحتها في الموقع', en: 'Its public page' },
  saveFirst: {
    ar: 'احفظ تعديلاتك أولاً، فما لم يُحفظ لا يُرسل.',
    en: 'Save your changes first: what is unsaved is not sent.',
  },
  ownerOnly: { ar: 'النشر والإخفاء لصاحب الدورة.', en: 'Only the course’s owner publishes or unlists it.' },
  emptyTitle: { ar: 'ليس في الدورة ما يُباع بعد', en: 'The course has nothing to sell yet' },
  emptyWarning: {
    ar: 'إن نُشرت هكذا رآها الزوار بعلامة «قريباً»، ولم يستطع أحد شراءها أو تجربتها.',
    en: 'If it is published like this, visitors see it as “coming soon”, and nobody can buy or try it.',
  },
  manage: { ar: 'إدارة الدورة', en: 'Manage the course' },
  comingSoon: {
    ar: 'يراها الزوار بعلامة «قريباً»، ولا تُباع حتى تنشر فيها درساً أو تحدد جلسة مباشرة.',
    en: 'Visitors see it as “coming soon”. It is not sold until you publish a lesson or schedule a live class.',
  },
});

export const statusNotes = definePhrases<CourseStatus>('statusNotes', {
  draft: {
    ar: 'لا يراها الطلاب. تُنشر بعد أن تعتمدها الإدارة.',
    en: 'Students cannot see it. It is published once an admin approves it.',
  },
  in_review: {
    ar: 'تراجعها الإدارة الآن، وتُنشر فور اعتمادها.',
    en: 'An admin is reviewing it. It is published as soon as it is approved.',
  },
  changes_requested: { ar: 'عدّل الدورة ثم أرسلها من جديد.', en: 'Make the changes, then send it again.' },
  published: {
    ar: 'معروضة للبيع، وكل درس تضيفه يُنشر فوراً.',
    en: 'It is on sale, and each lesson that you add is published at once.',
  },
  unlisted: { ar: 'غير معروضة للبيع، وتبقى متاحة لمن اشتراها.', en: 'It is not on sale. Its buyers still have it.' },
  archived: { ar: 'متاحة لمن اشتراها فقط.', en: 'Only its buyers have it.' },
});

export const checklistText = definePhrases('checklist', {
  title: { ar: 'قبل المراجعة', en: 'Before review' },
  description: { ar: 'وصف يعرّف بالدورة', en: 'A description of the course' },
  category: { ar: 'فئة يجدها الطلاب فيها', en: 'A category to be found in' },
  cover: { ar: 'صورة غلاف', en: 'A cover image' },
  objectives: { ar: 'ما سيتعلمه الطالب', en: 'What students will learn' },
  afterReview: { ar: 'جاهزية الدورة', en: 'Is the course ready?' },
  needed: { ar: 'لا تُباع الدورة بدونه', en: 'The course is not sold without this' },
  advised: { ar: 'ننصح به، ولا يمنع النشر', en: 'Advised, but not needed to publish' },
  lessons: { ar: 'درس منشور أو جلسة مباشرة قادمة', en: 'A published lesson, or a live class ahead' },
  noDeadEnd: { ar: 'لا شرط يقطع الطريق على الطالب', en: 'No rule leaves a student stuck' },
  trial: { ar: 'يبقى بعد التجربة ما يُشترى', en: 'The trial leaves something to buy' },
  content: { ar: 'لكل درس فيديو أو نص', en: 'Every lesson has a video or text' },
  videos: { ar: 'كل الفيديوهات جاهزة للتشغيل', en: 'Every video is ready to play' },
  trialIsEverything: {
    ar: 'التجربة المجانية تفتح ثلاثة دروس، أي الدورة كلها الآن. أضف دروساً أو أوقف التجربة.',
    en: 'The free trial opens three lessons, which is now the whole course. Add lessons or switch the trial off.',
  },
  startWith: { ar: 'ابدأ بدرس «{{name}}».', en: 'Start with “{{name}}”.' },
});

export const completionText = definePhrases('completion', {
  required: { ar: 'المطلوب لنيل الشهادة', en: 'What earns the certificate' },
  effect: {
    ar: 'الشهادات الصادرة لا تتأثر بما تغيّره هنا. وإن خففت الشروط صدرت شهادة كل من استوفاها.',
    en: 'Certificates already issued are not affected by changes here. If you ask for less, everyone who has done enough gets theirs.',
  },
  lessons: { ar: 'الدروس المطلوبة: {{required}} من {{total}}', en: 'Required lessons: {{required}} of {{total}}' },
  inCurriculum: { ar: 'حدّدها في المنهج', en: 'Choose them in the curriculum' },
  rules: { ar: 'شروط', en: 'Rules' },
  passMark: { ar: 'درجة النجاح {{percent}}', en: 'Pass mark {{percent}}' },
  conditions: { ar: 'الحضور والمشاهدة', en: 'Attendance and watching' },
  change: { ar: 'عدّل الشروط', en: 'Change the conditions' },
  attendance: { ar: 'حضور الجلسات المباشرة', en: 'Attending live classes' },
  noAttendance: { ar: 'غير مشترط', en: 'Not needed' },
  atLeast: { ar: '{{percent}} على الأقل', en: 'At least {{percent}}' },
  attendanceHint: {
    ar: 'من الجلسات التي تُعقد للطالب بعد بدئه. اكتب 0 إن لم تشترط الحضور.',
    en: 'Of the classes held for the student after their start. Enter 0 to need none.',
  },
  watching: { ar: 'إتمام الدرس', en: 'Finishing a lesson' },
  byWatching: { ar: 'بمشاهدته فقط', en: 'Only by watching it' },
  byEither: { ar: 'بمشاهدته أو بضغطة زر', en: 'By watching it, or with a button' },
  watchHint: {
    ar: 'لا يكفي الضغط على زر الإتمام ولا القفز إلى النهاية. يسري على الفيديو والصوت المرفوعين هنا، دون الروابط الخارجية والنصوص.',
    en: 'Pressing the button or skipping to the end is not enough. It applies to video and sound uploaded here, not to outside links or text.',
  },
});
