import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('liveSessions', {
  newSession: { ar: 'جلسة جديدة', en: 'New class' },
  create: { ar: 'إنشاء جلسة مباشرة', en: 'Create a live class' },
  editTitle: { ar: 'تعديل الجلسة', en: 'Edit the class' },
  submit: { ar: 'أنشئ الجلسة', en: 'Create the class' },
  search: { ar: 'ابحث في الجلسات', en: 'Search the classes' },
  none: { ar: 'لا توجد جلسات', en: 'No classes' },
  noneHint: {
    ar: 'حدّد موعداً تلتقي فيه طلابك بالصوت والصورة.',
    en: 'Set a time to meet your students, with sound and picture.',
  },
  incomplete: { ar: 'بيانات ناقصة', en: 'Something is missing' },
  fillRequired: { ar: 'يرجى ملء جميع الحقول المطلوبة', en: 'Fill in all the required fields' },
  alreadyOver: { ar: 'مضى هذا الموعد. اختر وقتاً لاحقاً.', en: 'That time has passed. Choose a later one.' },
  dialogFailed: { ar: 'فشل في الإنشاء', en: 'It was not created' },
  dialogFailedDetail: { ar: 'حدث خطأ أثناء إنشاء الجلسة المباشرة', en: 'An error occurred while creating the class' },
  pageFailed: { ar: 'فشل في إنشاء الجلسة', en: 'The class was not created' },
  created: { ar: 'تم إنشاء الجلسة المباشرة', en: 'The class was created' },
  createdWithRoom: { ar: 'تم إنشاء الجلسة المباشرة ورابط قاعتها', en: 'The class and its room’s link were created' },
  updated: { ar: 'تم تحديث الجلسة', en: 'The class was updated' },
  linkHint: {
    ar: 'اتركه فارغاً لتُعقد الجلسة في قاعة المنصة، ويُنشأ رابطها تلقائياً.',
    en: 'Leave it empty to meet in the built-in room, whose link is made for you.',
  },
  outsideHint: {
    ar: 'لا يظهر الرابط إلا لطلاب الجلسة. ترصد حضورها بنفسك، ولا تسجّلها المنصة.',
    en: 'Only the class’s students see it. You take the attendance yourself, and the site records nothing.',
  },
  peerLimit: {
    ar: 'يصل الصوت والصورة إلى أول {{limit}} طلاب فقط، ويشارك الباقون بالدردشة. لصف أكبر استخدم رابطاً خارجياً، أو اطلب من الإدارة تفعيل خادم البث.',
    en: 'Sound and picture reach only the first {{limit}} students; the rest have the chat. For a larger class use an outside link, or ask the admins to set up a media server.',
  },
  recordHint: {
    ar: 'يسجّل متصفحك صورتك وصوت القاعة، فيشاهده الطلاب بعد الجلسة ويُحسب من مساحتك.',
    en: 'Your browser records your picture and the room’s sound. Students can watch it afterwards, and it counts against your storage.',
  },
  cannotRecord: {
    ar: 'التسجيل غير متاح، لأن تحويل الفيديو غير مفعّل في هذا الموقع.',
    en: 'Recording is unavailable, because this site has no video conversion.',
  },
  openRoom: { ar: 'افتح القاعة', en: 'Open the room' },
  forStudents: { ar: 'يدخل منه طلاب الجلسة وحدهم.', en: 'Only the class’s students can enter by it.' },
  outside: { ar: 'على رابط خارجي', en: 'At an outside link' },
  recorded: { ar: 'مع تسجيل', en: 'Recorded' },
  attended: {
    ar: 'دخلوا القاعة: {{attendeesCount}} · المقاعد: {{maxParticipants}}',
    en: 'Entered: {{attendeesCount}} · Seats: {{maxParticipants}}',
  },
  cancel: { ar: 'ألغِ الجلسة', en: 'Cancel the class' },
  keep: { ar: 'أبقِ الجلسة', en: 'Keep the class' },
  cancelTitle: { ar: 'إلغاء جلسة «{{title}}»؟', en: 'Cancel “{{title}}”?' },
  cancelConsequence: {
    ar: 'تخرج من المنهج ومن حساب الحضور، ويُبلَّغ طلابها ما لم يمضِ موعدها. من لم يبقَ عليه غيرها ينال شهادته فوراً، فإن أردت تأجيلها فغيّر موعدها. لا يمكن التراجع عن الإلغاء.',
    en: 'It leaves the curriculum and the count of attendance. Its students are told, unless its time has passed. Anyone who needed only this gets their certificate at once, so to put it off, change its time instead. It cannot be undone.',
  },
  cancelUntold: {
    ar: 'إشعارات الموقع متوقفة، فأخبر طلابك بنفسك. لا يمكن التراجع عن الإلغاء.',
    en: 'The site’s notifications are off, so tell your students yourself. It cannot be undone.',
  },
  cancelDeletesRecording: {
    ar: 'يُحذف ما سُجِّل منها أيضاً.',
    en: 'What was recorded is deleted too.',
  },
  cancelled: { ar: 'أُلغيت الجلسة', en: 'The class was cancelled' },
  presentCount: { ar: 'الحاضرون: {{presentCount}}', en: 'Present: {{presentCount}}' },
  intakeHint: {
    ar: 'جلسة الدفعة لا يراها غير طلابها، ولا تتغير دفعتها بعد إنشائها.',
    en: 'Only an intake’s own students see its class. The intake cannot be changed afterwards.',
  },
});

export const registerText = definePhrases('classRegister', {
  open: { ar: 'سجل الحضور', en: 'Attendance' },
  title: { ar: 'حضور «{{title}}»', en: 'Attendance at “{{title}}”' },
  presentOf: { ar: 'حضر {{presentCount}} من {{studentCount}}', en: '{{presentCount}} of {{studentCount}} attended' },
  search: { ar: 'ابحث عن طالب', en: 'Search for a student' },
  nobody: { ar: 'لا طلاب لهذه الجلسة', en: 'This class has no students' },
  noMatch: { ar: 'لا طالب يطابق بحثك', en: 'No student matches' },
  notYet: {
    ar: 'هؤلاء طلاب الجلسة. يُرصد الحضور بعد أن تبدأ.',
    en: 'These students are expected. Attendance is taken once the class begins.',
  },
  outsideRule: {
    ar: 'الجلسة على رابط خارجي، فلا يُحسب لأحد حضور حتى ترصده هنا.',
    en: 'The class is on an outside link, so nobody has attended until you mark them here.',
  },
  liveRule: {
    ar: 'حين تنتهي الجلسة يُعدّ حاضراً من شهد نصفها على الأقل. وما ترصده بنفسك يُقدَّم على ذلك.',
    en: 'When the class ends, whoever was there for at least half of it is present. Your own marks come first.',
  },
  heldRule: {
    ar: 'مدة الجلسة الفعلية: {{held}}. يُعدّ حاضراً من شهد نصفها على الأقل، وما ترصده بنفسك يُقدَّم على ذلك.',
    en: 'The class was held for {{held}}. Whoever was there for at least half of that is present. Your own marks come first.',
  },
  notMeasured: {
    ar: 'لم تدم الجلسة في القاعة دقيقة، فراجع الحضور وارصده بنفسك.',
    en: 'The class lasted under a minute in the room, so check the attendance and mark it yourself.',
  },
  notHeld: {
    ar: 'لم تُعقد هذه الجلسة في القاعة. ألغِها أو غيّر موعدها حتى لا تُحسب غياباً على الطلاب، أو ارصد حضورهم بنفسك.',
    en: 'This class was not held in the room. Cancel or move it so that it does not count against the students, or mark them yourself.',
  },
  mark: { ar: 'الحضور', en: 'Attendance' },
  present: { ar: 'حاضر', en: 'Present' },
  absent: { ar: 'غائب', en: 'Absent' },
  byHand: { ar: 'رُصد يدوياً', en: 'By hand' },
  allPresent: { ar: 'الجميع حاضرون', en: 'Mark all present' },
  allAbsent: { ar: 'الجميع غائبون', en: 'Mark all absent' },
  allPresentWarning: {
    ar: 'يُرصد كل من في السجل حاضراً، وعددهم {{studentCount}}، مكان ما رُصد لهم من قبل. من تكتمل بهذا شروطه تصدر شهادته فوراً ولا يسحبها تغيير الرصد، فإن غاب أحد فارصد الحاضرين واحداً واحداً.',
    en: 'All {{studentCount}} on the register are marked present, in place of any earlier mark. Anyone who needed only this gets their certificate at once and keeps it, so if someone was absent, mark the others one by one.',
  },
  allAbsentWarning: {
    ar: 'يُرصد كل من في السجل غائباً، وعددهم {{studentCount}}، مكان ما رُصد لهم من قبل وما تقيسه القاعة. تبقى الشهادات التي صدرت.',
    en: 'All {{studentCount}} on the register are marked absent, in place of any earlier mark and of what the room measures. Certificates that were issued stay.',
  },
  student: { ar: 'الطالب', en: 'Student' },
  joinedAt: { ar: 'وقت الدخول', en: 'Entered at' },
  timePresent: { ar: 'مدة الحضور', en: 'Time present' },
  wasRemoved: { ar: 'أُخرج من الجلسة', en: 'Removed from the class' },
  readmit: { ar: 'اسمح بالعودة', en: 'Allow back' },
  readmitted: { ar: 'يستطيع الطالب دخول القاعة من جديد', en: 'The student can enter the room again' },
});

export const partStateNames = definePhrases('recordingPartStates', {
  recording: { ar: 'يُسجَّل الآن', en: 'Recording' },
  preparing: { ar: 'قيد التجهيز', en: 'Being prepared' },
  failed: { ar: 'تعذّر تجهيزه', en: 'Could not be prepared' },
});

export const recordingText = definePhrases('classRecording', {
  open: { ar: 'التسجيل', en: 'Recording' },
  title: { ar: 'تسجيل «{{title}}»', en: 'The recording of “{{title}}”' },
  none: { ar: 'لا تسجيل لهذه الجلسة', en: 'This class has no recording' },
  afterClass: {
    ar: 'يظهر التسجيل للطلاب بعد انتهاء الجلسة.',
    en: 'Students get the recording once the class is over.',
  },
  nothingShown: { ar: 'لا يرى الطلاب شيئاً من هذا التسجيل.', en: 'Students see none of this recording.' },
  parts: { ar: 'الأجزاء', en: 'Parts' },
  partsHint: {
    ar: 'يبدأ جزء جديد كلما عدت إلى القاعة، ويشاهدها الطلاب متصلة. ما انتهى قبل موعد الجلسة يبقى مخفياً حتى تُظهره.',
    en: 'A part starts each time you return to the room, and students watch them as one. One that ended before the class’s time is hidden until you show it.',
  },
  part: { ar: 'الجزء {{number}}', en: 'Part {{number}}' },
  hidden: { ar: 'مخفي عن الطلاب', en: 'Hidden from students' },
  preview: { ar: 'معاينة', en: 'Preview' },
  show: { ar: 'إظهار', en: 'Show' },
  hide: { ar: 'إخفاء', en: 'Hide' },
  removeTitle: { ar: 'حذف الجزء {{number}}؟', en: 'Delete part {{number}}?' },
  removeConsequence: {
    ar: 'يُحذف من التسجيل ومن ملفاتك، ولا يمكن التراجع.',
    en: 'It leaves the recording and your files, and cannot be brought back.',
  },
  removeFromClassOnly: {
    ar: 'يُحذف من تسجيل الجلسة، ولا يمكن التراجع. أما الدرس الذي في الدورة فيبقى كما هو حتى تحذفه.',
    en: 'It leaves the class’s recording for good. The lesson in the course stays as it is until you delete it.',
  },
  notInCourse: {
    ar: 'يشاهده طلاب الجلسة من صفحتها، ولا يُحسب في تقدّمهم.',
    en: 'The class’s students watch it on its page. It does not count towards their progress.',
  },
  inCourse: { ar: 'أُضيف هذا التسجيل درساً إلى الدورة.', en: 'This recording was added to the course as a lesson.' },
  openLesson: { ar: 'افتح الدرس', en: 'Open the lesson' },
  add: { ar: 'أضفه إلى الدورة', en: 'Add it to the course' },
  addTitle: { ar: 'إضافة التسجيل درساً؟', en: 'Add the recording as a lesson?' },
  addConsequence: {
    ar: 'يصير آخر دروس الدورة ويُحسب في التقدّم، فتنخفض نسبة من أكملها حتى يشاهده وتبقى شهادته. وإن تعددت أجزاؤه جُمعت في ملف جديد يُحسب من مساحتك.',
    en: 'It becomes the last lesson and counts towards progress, so students who had finished drop below 100% until they watch it, and keep their certificates. Several parts are joined into a new file, which counts against your storage.',
  },
  goesToAll: {
    ar: 'هذه جلسة «{{intake}}» وحدها، أما الدرس فيراه طلاب كل الدفعات، بما فيه من أصوات طلابها.',
    en: 'This class was for “{{intake}}” alone. The lesson goes to every intake, with its students’ voices in it.',
  },
  joining: {
    ar: 'نجمع الأجزاء في درس واحد. يمكنك مغادرة هذه الصفحة.',
    en: 'The parts are being joined into one lesson. You can leave this page.',
  },
});
