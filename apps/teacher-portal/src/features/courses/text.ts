import { definePhrases, type CourseStatus } from '@mirqat/domain';

export const text = definePhrases('courses', {
  title: { ar: 'دوراتي', en: 'My courses' },
  newCourse: { ar: 'دورة جديدة', en: 'New course' },
  search: { ar: 'ابحث في دوراتك', en: 'Search your courses' },
  none: { ar: 'لا توجد دورات هنا', en: 'No courses here' },
  course: { ar: 'الدورة', en: 'Course' },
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
  durationHint: {
    ar: 'مثل «8 ساعات» أو «4 أسابيع». إن تُركت فارغة حُسبت من الدروس.',
    en: 'Such as “8 hours” or “4 weeks”. If empty, it is worked out from the lessons.',
  },
  // What the duration field is filled with, so each must be something that `parseDuration` reads back.
  inMinutes: { ar: '{{number}} دقيقة', en: '{{number}} min' },
  inHours: { ar: '{{number}} ساعة', en: '{{number}} h' },
  inWeeks: { ar: '{{number}} أسبوع', en: '{{number}} weeks' },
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

export const uploadText = definePhrases('uploads', {
  uploading: { ar: 'جاري رفع {{name}}', en: 'Uploading {{name}}' },
  checking: { ar: 'جاري فحص الملف...', en: 'Checking the file…' },
  stop: { ar: 'إيقاف الرفع', en: 'Stop uploading' },
  remove: { ar: 'إزالة', en: 'Remove' },
  failed: { ar: 'خطأ في الرفع', en: 'The upload failed' },
  videoFailed: { ar: 'خطأ في رفع الفيديو', en: 'The video could not be uploaded' },
  tooLarge: { ar: 'ملف كبير جداً', en: 'The file is too large' },
  wait: { ar: 'انتظر حتى يكتمل الرفع.', en: 'Wait for the upload to finish.' },
});

export const publishingText = definePhrases('publishing', {
  title: { ar: 'النشر', en: 'Publishing' },
  submit: { ar: 'أرسل للمراجعة', en: 'Send for review' },
  submitted: { ar: 'أُرسلت الدورة للمراجعة', en: 'The course was sent for review' },
  withdraw: { ar: 'اسحب من المراجعة', en: 'Withdraw from review' },
  unlist: { ar: 'أخفِ الدورة', en: 'Unlist the course' },
  list: { ar: 'أعد نشر الدورة', en: 'List the course again' },
  view: { ar: 'اعرضها كما يراها الطالب', en: 'See it as a student does' },
  remarks: { ar: 'ملاحظات المراجع', en: 'The reviewer’s remarks' },
  needsLesson: { ar: 'أضف درساً واحداً على الأقل قبل الإرسال.', en: 'Add at least one lesson before sending it.' },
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

export const lessonText = definePhrases('lessons', {
  title: { ar: 'الدروس', en: 'Lessons' },
  lesson: { ar: 'الدرس', en: 'Lesson' },
  length: { ar: 'المدة', en: 'Length' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  add: { ar: 'أضف درساً', en: 'Add a lesson' },
  none: { ar: 'لا دروس بعد', en: 'No lessons yet' },
  noneHint: { ar: 'ارفع فيديو الدرس الأول لتبدأ.', en: 'Upload the first lesson’s video to begin.' },
  noVideo: { ar: 'دون فيديو', en: 'No video' },
  hidden: { ar: 'غير منشور', en: 'Not published' },
  newTitle: { ar: 'درس جديد', en: 'New lesson' },
  editTitle: { ar: 'تعديل الدرس', en: 'Edit the lesson' },
  editNamed: { ar: 'تعديل {{name}}', en: 'Edit {{name}}' },
  deleteNamed: { ar: 'حذف {{name}}', en: 'Delete {{name}}' },
  video: { ar: 'فيديو الدرس', en: 'Lesson video' },
  chooseVideo: { ar: 'اختر فيديو', en: 'Choose a video' },
  videoHint: {
    ar: 'ملف MP4 أقل من {{megabytes}} ميجابايت. تُحسب مدة الدرس منه.',
    en: 'An MP4 under {{megabytes}} MB. The lesson’s length is measured from it.',
  },
  durationHint: { ar: 'بالدقائق.', en: 'In minutes.' },
  orderHint: { ar: 'تفسح الدروس الأخرى له مكانه.', en: 'The other lessons move to make room.' },
  previewHint: { ar: 'يشاهده أي زائر دون شراء.', en: 'Any visitor can watch it without buying.' },
  save: { ar: 'احفظ الدرس', en: 'Save the lesson' },
  created: { ar: 'تم إنشاء الدرس', en: 'The lesson was created' },
  createFailed: { ar: 'خطأ في إنشاء الدرس', en: 'The lesson could not be created' },
  updated: { ar: 'تم تحديث الدرس', en: 'The lesson was updated' },
  deleteTitle: { ar: 'حذف الدرس', en: 'Delete the lesson' },
  deleteWarning: {
    ar: 'سيُحذف درس «{{name}}» وتقدّم الطلاب فيه نهائياً.',
    en: '“{{name}}” and students’ progress in it will be deleted for good.',
  },
  deleted: { ar: 'تم حذف الدرس', en: 'The lesson was deleted' },
});
