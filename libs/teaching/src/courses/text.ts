import { definePhrases, type CourseStatus } from '@mirqat/domain';

export const text = definePhrases('courses', {
  title: { ar: 'دوراتي', en: 'My courses' },
  newCourse: { ar: 'دورة جديدة', en: 'New course' },
  search: { ar: 'ابحث في دوراتك', en: 'Search your courses' },
  none: { ar: 'لا توجد دورات هنا', en: 'No courses here' },
  back: { ar: 'نظرة عامة', en: 'Overview' },
  quickCreate: { ar: 'إنشاء سريع', en: 'Quick create' },
  lessons: { ar: 'الدروس', en: 'Lessons' },
  quizzes: { ar: 'الاختبارات', en: 'Quizzes' },
  publishedLessons: { ar: 'الدروس المنشورة', en: 'Published lessons' },
  lessonsLength: { ar: 'مدة الدروس', en: 'Length of the lessons' },
  rating: { ar: 'التقييم', en: 'Rating' },
  uploadVideos: { ar: 'ارفع فيديوهات الدورة', en: 'Upload the course’s videos' },
  editNamed: { ar: 'تعديل {{name}}', en: 'Edit {{name}}' },
  deleteNamed: { ar: 'حذف {{name}}', en: 'Delete {{name}}' },
  price: { ar: 'السعر', en: 'Price' },
  students: { ar: 'الطلاب', en: 'Students' },
  status: { ar: 'الحالة', en: 'Status' },
  createIntro: {
    ar: 'تُحفظ مسودةً لا يراها غيرك، ثم تضيف دروسها.',
    en: 'It is saved as a draft that only you see; then you add its lessons.',
  },
  editTitle: { ar: 'تعديل الدورة', en: 'Edit the course' },
  basics: { ar: 'التعريف بالدورة', en: 'About the course' },
  details: { ar: 'ما يقرؤه الطالب قبل الشراء', en: 'What students read before buying' },
  pricing: { ar: 'السعر والتجربة', en: 'Price and trial' },
  onePerLine: { ar: 'اكتب كل نقطة في سطر.', en: 'One point to a line.' },
  durationHint: { ar: 'إن تُركت فارغة حُسبت من الدروس.', en: 'If empty, it is worked out from the lessons.' },
  weeks: { ar: 'المدة بالأسابيع', en: 'Duration in weeks' },
  originalPriceHint: { ar: 'يظهر مشطوباً إن كان أعلى من السعر.', en: 'Shown struck through if it is above the price.' },
  shareHint: {
    ar: 'نصيبك {{share}} من كل عملية بيع. اكتب 0 لدورة مجانية.',
    en: 'You earn {{share}} of each sale. Enter 0 for a free course.',
  },
  trialHint: {
    ar: 'يشاهد الطالب أول ثلاثة دروس في ثلاثة أيام.',
    en: 'Students watch the first three lessons over three days.',
  },
  cover: { ar: 'صورة الغلاف', en: 'Cover image' },
  chooseCover: { ar: 'اختر صورة', en: 'Choose an image' },
  coverHint: { ar: 'بنسبة 16:9، وأقل من {{megabytes}} ميجابايت.', en: '16:9, under {{megabytes}} MB.' },
  coverLink: { ar: 'أو رابط الصورة', en: 'Or a link to an image' },
  publish: { ar: 'نشر الدورة', en: 'Publish the course' },
  publishHint: {
    ar: 'تُرسل إلى الإدارة، وتُنشر حين تعتمدها.',
    en: 'It goes to an admin, and is published once approved.',
  },
  publishAgainHint: { ar: 'إن أوقفته بقيت متاحة لمن اشتراها فقط.', en: 'When off, only its buyers have it.' },
  createdAsDraft: { ar: 'أضف دروسها ثم أرسلها للمراجعة.', en: 'Add its lessons, then send it for review.' },
  createdInReview: { ar: 'وهي الآن قيد المراجعة.', en: 'It is now in review.' },
  create: { ar: 'أنشئ الدورة', en: 'Create the course' },
  created: { ar: 'تم إنشاء الدورة', en: 'The course was created' },
  createFailed: { ar: 'فشل في إنشاء الدورة', en: 'The course could not be created' },
  updated: { ar: 'تم تحديث الدورة', en: 'The course was updated' },
  deleteCourse: { ar: 'حذف الدورة', en: 'Delete the course' },
  deleteDraft: {
    ar: 'ستُحذف الدورة وكل دروسها نهائياً، ولا يمكن التراجع.',
    en: 'The course and all its lessons will be deleted for good.',
  },
  deleteSold: {
    ar: 'ستختفي الدورة من الموقع ومن بوابتك، ولن تستطيع تعديلها أو استعادتها. تبقى متاحة لمن اشتراها، وتبقى أرباحك منها.',
    en: 'The course will leave the site and your portal, and you cannot edit or restore it. Its buyers keep it, and you keep what it earned.',
  },
  deleted: { ar: 'تم حذف الدورة', en: 'The course was deleted' },
  facts: { ar: 'بيانات الدورة', en: 'Course details' },
});

export const publishingText = definePhrases('publishing', {
  title: { ar: 'النشر', en: 'Publishing' },
  submit: { ar: 'أرسل للمراجعة', en: 'Send for review' },
  submitted: { ar: 'أُرسلت الدورة للمراجعة', en: 'The course was sent for review' },
  withdraw: { ar: 'اسحب من المراجعة', en: 'Withdraw from review' },
  unlist: { ar: 'أخفِ الدورة', en: 'Unlist the course' },
  list: { ar: 'أعد نشر الدورة', en: 'List the course again' },
  view: { ar: 'اعرضها كما يراها الطالب', en: 'See it as a student does' },
  publicPage: { ar: 'صفحتها في الموقع', en: 'Its public page' },
  remarks: { ar: 'ملاحظات المراجع', en: 'The reviewer’s remarks' },
  needsLesson: { ar: 'أضف درساً واحداً على الأقل قبل الإرسال.', en: 'Add at least one lesson before sending it.' },
  comingSoon: {
    ar: 'يراها الزوار بعلامة «قريباً»، ولا تُباع حتى تنشر فيها درساً أو تحدد جلسة مباشرة.',
    en: 'Visitors see it as “coming soon”. It is not sold until you publish a lesson or schedule a live class.',
  },
  trialIsEverything: {
    ar: 'التجربة المجانية تفتح ثلاثة دروس، أي الدورة كلها الآن. أضف دروساً أو أوقف التجربة.',
    en: 'The free trial opens three lessons, which is now the whole course. Add lessons or switch the trial off.',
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
  lessons: { ar: 'درس منشور واحد على الأقل', en: 'At least one published lesson' },
  content: { ar: 'لكل درس فيديو أو نص', en: 'Every lesson has a video or text' },
  videos: { ar: 'كل الفيديوهات جاهزة للتشغيل', en: 'Every video is ready to play' },
  startWith: { ar: 'ابدأ بدرس «{{name}}».', en: 'Start with “{{name}}”.' },
});
