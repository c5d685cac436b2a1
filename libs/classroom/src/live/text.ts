import { definePhrases, type CloseReason, type HostCommand, type LiveStatus } from '@mirqat/domain';

export const liveStatusNames = definePhrases<LiveStatus>('liveStatuses', {
  scheduled: { ar: 'مجدولة', en: 'Scheduled' },
  live: { ar: 'مباشرة الآن', en: 'Live now' },
  ended: { ar: 'انتهت', en: 'Ended' },
  completed: { ar: 'مكتملة', en: 'Completed' },
  cancelled: { ar: 'ملغاة', en: 'Cancelled' },
});

export const liveWords = definePhrases('live', {
  title: { ar: 'الجلسات المباشرة', en: 'Live classes' },
  notFound: { ar: 'جلسة غير موجودة', en: 'The class was not found' },
  notEnrolled: { ar: 'غير مسجل في الدورة', en: 'You are not enrolled in this course' },
  forBuyers: { ar: 'الجلسات المباشرة لمن اشترى الدورة.', en: 'Live classes are for those who bought the course.' },
  locked: { ar: 'لم تُفتح لك هذه الجلسة بعد', en: 'This class is not open to you yet' },
  startsAt: { ar: 'تبدأ الجلسة في {{start}}', en: 'The class starts on {{start}}' },
  opensEarly: {
    ar: 'تُفتح القاعة قبل الموعد بـ{{minutes}} دقيقة، وتُحدَّث هذه الصفحة تلقائياً.',
    en: 'The room opens {{minutes}} minutes early, and this page updates by itself.',
  },
  wasCancelled: { ar: 'أُلغيت هذه الجلسة', en: 'This class was cancelled' },
  join: { ar: 'انضم إلى الجلسة', en: 'Join the class' },
  enter: { ar: 'ادخل القاعة', en: 'Enter the room' },
  openLink: { ar: 'افتح رابط الاجتماع', en: 'Open the meeting link' },
  addToCalendar: { ar: 'أضف إلى التقويم', en: 'Add to calendar' },
  watchRecording: { ar: 'شاهد التسجيل', en: 'Watch the recording' },
  preparing: {
    ar: 'تسجيل الجلسة قيد التجهيز.',
    en: 'The recording is being prepared.',
  },
  wentOutside: { ar: 'انتقلت الجلسة إلى رابط خارجي.', en: 'The class has moved to an outside link.' },
  stillSaving: {
    ar: 'ما زلنا نحفظ آخر التسجيل. لا تغلق هذه الصفحة حتى يختفي هذا التنبيه.',
    en: 'The end of the recording is still being saved. Keep this page open until this notice goes.',
  },
  deviceCheck: { ar: 'فحص الأجهزة', en: 'Device check' },
  recordedNotice: {
    ar: 'تُسجَّل هذه الجلسة: تُحفظ صورة المدرس وصوت كل من يتحدث، ثم تُنشر لطلاب الدورة.',
    en: 'This class is recorded: the teacher’s picture and every speaker’s voice are saved for the course’s students.',
  },
});

export const closeReasonText = definePhrases<CloseReason>('closeReasons', {
  full: { ar: 'القاعة ممتلئة. حاول مرة أخرى بعد قليل.', en: 'The room is full. Try again shortly.' },
  replaced: {
    ar: 'دخلت القاعة من نافذة أخرى، فأُغلقت هنا.',
    en: 'You entered the room from another window, so it closed here.',
  },
  removed: { ar: 'أخرجك المدرس من هذه الجلسة', en: 'The teacher removed you from this class' },
  over: { ar: 'انتهت الجلسة', en: 'The class has ended' },
  noAccess: { ar: 'لم يعد دخول هذه القاعة متاحاً لك.', en: 'You can no longer enter this room.' },
});

export const commandNames = definePhrases<HostCommand>('hostCommands', {
  give_floor: { ar: 'أعطِ الكلمة', en: 'Give the floor' },
  take_floor: { ar: 'اسحب الكلمة', en: 'Take the floor back' },
  mute: { ar: 'اكتم الصوت', en: 'Mute' },
  unmute: { ar: 'ألغِ الكتم', en: 'Allow to unmute' },
  lower_hand: { ar: 'أنزل اليد', en: 'Lower the hand' },
  remove: { ar: 'أخرج من الجلسة', en: 'Remove from the class' },
});

export const deviceText = definePhrases('devices', {
  microphone: { ar: 'الميكروفون', en: 'Microphone' },
  camera: { ar: 'الكاميرا', en: 'Camera' },
  screen: { ar: 'الشاشة', en: 'Screen' },
  microphoneChoice: { ar: 'اختر الميكروفون', en: 'Choose the microphone' },
  cameraChoice: { ar: 'اختر الكاميرا', en: 'Choose the camera' },
  microphoneFailed: { ar: 'تعذّر تشغيل الميكروفون', en: 'The microphone could not start' },
  cameraFailed: { ar: 'تعذّر تشغيل الكاميرا', en: 'The camera could not start' },
  screenFailed: { ar: 'تعذّرت مشاركة الشاشة', en: 'The screen could not be shared' },
  denied: {
    ar: 'المتصفح يمنع الوصول. اسمح به من الرمز المجاور لعنوان الصفحة، ثم أعد المحاولة.',
    en: 'The browser is blocking it. Allow it from the icon beside the page’s address, then try again.',
  },
  screenDenied: {
    ar: 'لم تختر شاشة، أو أن نظام جهازك يمنع المتصفح من تصويرها.',
    en: 'No screen was chosen, or your system does not let the browser capture it.',
  },
  missing: { ar: 'لم نجد الجهاز. تأكد أنه موصول.', en: 'The device was not found. Check that it is plugged in.' },
  busy: { ar: 'قد يكون برنامج آخر يستخدم الجهاز.', en: 'Another program may be using the device.' },
  unsupported: {
    ar: 'هذا المتصفح لا يدعم ذلك، أو أن الصفحة غير مفتوحة عبر HTTPS.',
    en: 'This browser cannot do that, or the page is not on HTTPS.',
  },
  canStillWatch: { ar: 'يمكنك المشاهدة والكتابة على كل حال.', en: 'You can still watch and write.' },
  tryDevices: {
    ar: 'جرّب الكاميرا والميكروفون هنا. لا يراك أحد قبل الدخول.',
    en: 'Try your camera and microphone here. Nobody sees you before you enter.',
  },
  preview: { ar: 'معاينة الكاميرا', en: 'Camera preview' },
  speakToTest: { ar: 'تكلّم ليتحرك المؤشر', en: 'Speak, and the bar should move' },
  level: { ar: 'مستوى الصوت', en: 'Sound level' },
});

export const roomText = definePhrases('room', {
  you: { ar: 'أنت', en: 'You' },
  teacher: { ar: 'المدرس', en: 'Teacher' },
  entering: { ar: 'جاري الدخول…', en: 'Entering…' },
  dropped: { ar: 'انقطع الاتصال. نحاول إعادته…', en: 'The connection dropped. Reconnecting…' },
  teacherAway: { ar: 'المدرس ليس في القاعة الآن', en: 'The teacher is not in the room' },
  chatOnly: {
    ar: 'اكتملت مقاعد الصوت والصورة. شارك بالدردشة، وسيبدأ البث عندك حين يفرغ مقعد.',
    en: 'All seats with sound and picture are taken. Use the chat; the class will start playing when one is free.',
  },
  chatOnlyChip: { ar: 'دردشة فقط', en: 'Chat only' },
  closedToStudents: {
    ar: 'القاعة مغلقة أمام الطلاب الآن؛ أنت فيها وحدك.',
    en: 'The room is closed to students now, so you are alone in it.',
  },
  mediaConnecting: { ar: 'جاري توصيل الصوت والصورة…', en: 'Connecting sound and picture…' },
  mediaLate: {
    ar: 'لم يصل البث بعد، وما زلنا نحاول. قد تكون شبكتك تحجبه؛ جرّب شبكة أخرى.',
    en: 'Nothing has arrived yet, and we are still trying. Your network may block it; try another.',
  },
  pictureOf: { ar: 'صورة {{name}}', en: 'Picture of {{name}}' },
  soundOn: { ar: 'الميكروفون يعمل', en: 'Microphone on' },
  soundOff: { ar: 'الميكروفون مغلق', en: 'Microphone off' },
  playSound: { ar: 'شغّل الصوت', en: 'Play the sound' },
  fullScreen: { ar: 'ملء الشاشة', en: 'Full screen' },
  hand: { ar: 'رفع اليد', en: 'Raise hand' },
  youAreListening: {
    ar: 'لا يراك أحد ولا يسمعك حتى يعطيك المدرس الكلمة. ارفع يدك لتطلبها.',
    en: 'Nobody sees or hears you until the teacher gives you the floor. Raise your hand to ask.',
  },
  youAreQueued: { ar: 'يدك مرفوعة، وترتيبك {{place}}.', en: 'Your hand is up, and you are number {{place}}.' },
  youHaveFloor: {
    ar: 'الكلمة لك: يسمعك الجميع ويرونك حين تشغّل الميكروفون والكاميرا.',
    en: 'You have the floor: everyone hears and sees you while your microphone and camera are on.',
  },
  youAreMuted: { ar: 'كتم المدرس صوتك.', en: 'The teacher has muted you.' },
  leave: { ar: 'غادر', en: 'Leave' },
  leaveTitle: { ar: 'مغادرة القاعة والطلاب فيها؟', en: 'Leave while students are in the room?' },
  leaveConsequence: {
    ar: 'ينقطع بثّك وتسجيلك حتى تعود.',
    en: 'Your sound, picture and recording stop until you return.',
  },
  unheard: { ar: 'الميكروفون مغلق، فلا يسمعك الطلاب.', en: 'Your microphone is off, so the students cannot hear you.' },
  end: { ar: 'أنهِ الجلسة', en: 'End the class' },
  endTitle: { ar: 'إنهاء الجلسة للجميع؟', en: 'End the class for everyone?' },
  endConsequence: {
    ar: 'يخرج الطلاب من القاعة، ولا تُفتح لهم بعد ذلك.',
    en: 'The students leave the room, and it does not open to them again.',
  },
  chat: { ar: 'الدردشة', en: 'Chat' },
  noMessages: { ar: 'لا رسائل بعد', en: 'No messages yet' },
  typeHere: { ar: 'اكتب رسالة…', en: 'Write a message…' },
  send: { ar: 'إرسال', en: 'Send' },
  sending: { ar: 'جاري الإرسال…', en: 'Sending…' },
  peopleList: { ar: 'المشاركون', en: 'People' },
  people: { ar: 'المشاركون ({{number}})', en: 'People ({{number}})' },
  peopleAndHands: { ar: 'المشاركون ({{number}}) · أيدٍ: {{hands}}', en: 'People ({{number}}) · hands: {{hands}}' },
  hasFloor: { ar: 'له الكلمة', en: 'Has the floor' },
  inQueue: { ar: 'يد مرفوعة ({{place}})', en: 'Hand up ({{place}})' },
  muted: { ar: 'مكتوم', en: 'Muted' },
  actionsFor: { ar: 'إجراءات {{name}}', en: 'Actions for {{name}}' },
  removeTitle: { ar: 'إخراج {{name}} من الجلسة؟', en: 'Remove {{name}} from the class?' },
  removeConsequence: {
    ar: 'لا عودة إلى هذه الجلسة إلا إن سمحت بها من سجل الحضور.',
    en: 'They cannot come back to this class unless you allow it from the attendance list.',
  },
  recordingIdle: {
    ar: 'يبدأ التسجيل تلقائياً حين تشغّل الميكروفون أو الصورة، بعد موعد الجلسة أو دخول أول طالب.',
    en: 'Recording starts once your microphone or picture is on, from the class’s time or the first student’s arrival.',
  },
  recordingSaving: {
    ar: 'التسجيل جارٍ ويُحفظ أولاً بأول، ويشاهده الطلاب بعد انتهاء الجلسة.',
    en: 'Recording, and saving as it goes. Students can watch it once the class is over.',
  },
  recordingBehind: {
    ar: 'التسجيل جارٍ، وحفظه ينتظر عودة الاتصال. لا تغلق هذه الصفحة.',
    en: 'Still recording, but saving is waiting for the connection. Keep this page open.',
  },
  recordingFailed: { ar: 'توقف التسجيل، وما حُفظ منه باقٍ', en: 'Recording stopped. What was saved is kept' },
  recordingUnsupported: { ar: 'هذا المتصفح لا يدعم التسجيل.', en: 'This browser cannot record.' },
});
