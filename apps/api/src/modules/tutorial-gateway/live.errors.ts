import { defineErrors } from '../../platform';

export const liveErrors = defineErrors({
  LIVE_SESSION_NOT_FOUND: { status: 404, ar: 'جلسة غير موجودة', en: 'The class was not found' },
  LIVE_SESSION_OVER: {
    status: 409,
    ar: 'انتهت هذه الجلسة أو أُلغيت، فلا يمكن تغييرها',
    en: 'This class is over or was cancelled, so it cannot be changed',
  },
  LIVE_SESSION_UNDER_WAY: {
    status: 409,
    ar: 'حضر طلاب هذه الجلسة، فلا يمكن نقلها أو إلغاؤها. أنهِها من القاعة، وأنشئ جلسة جديدة.',
    en: 'Students have attended, so the class cannot be moved or cancelled. End it in the room, and create another.',
  },
  LIVE_SESSION_CANNOT_MOVE: {
    status: 409,
    field: 'courseId',
    ar: 'لا يمكن نقل الجلسة إلى دورة أخرى',
    en: 'A class cannot move to another course',
  },
  LIVE_SESSION_KEEPS_INTAKE: {
    status: 409,
    field: 'intakeId',
    ar: 'لا يمكن تغيير دفعة الجلسة. ألغِها وأنشئ جلسة للدفعة الأخرى.',
    en: 'A class cannot change its intake. Cancel it, and create one for the other intake.',
  },
  NOT_IN_REGISTER: {
    status: 404,
    ar: 'ليس هذا الطالب في سجل الجلسة',
    en: 'This student is not on the class’s register',
  },
  RECORDING_OF_ONE_INTAKE: {
    status: 409,
    ar: 'هذه الجلسة لدفعة واحدة، والدرس يراه طلاب كل الدفعات. أكّد إتاحته للجميع.',
    en: 'This class was for one intake, and a lesson reaches every intake. Confirm that it is for everyone.',
  },
  ROOM_CLOSED: { status: 409, ar: 'القاعة غير مفتوحة الآن', en: 'The room is not open now' },
  ROOM_ELSEWHERE: { status: 409, ar: 'تُعقد هذه الجلسة على رابط خارجي', en: 'This class meets at an outside link' },
  REMOVED_FROM_ROOM: { status: 403, ar: 'أخرجك المدرس من هذه الجلسة', en: 'The teacher removed you from this class' },
  HOST_ONLY: { status: 403, ar: 'هذا الإجراء لمدرس الجلسة وحده', en: 'Only the teacher of the class can do this' },
  MUTED: { status: 403, ar: 'كتم المدرس صوتك', en: 'The teacher has muted you' },
  FLOOR_FULL: {
    status: 409,
    ar: 'لا يتحدث أكثر من {{max}} طلاب معاً. اسحب الكلمة من أحدهم أولاً.',
    en: 'At most {{max}} students speak at once. Take the floor from one of them first.',
  },
  NO_MEDIA_SEAT: {
    status: 409,
    ar: 'هذا الطالب خارج حد الصوت والصورة، ويشارك بالدردشة فقط',
    en: 'This student is beyond the limit for sound and picture, and has the chat only',
  },
  NOT_STARTED: { status: 409, ar: 'لم تبدأ الجلسة بعد', en: 'The class has not started' },
  ROOM_FAULT: { status: 503, ar: 'تعذّر تنفيذ ذلك الآن. أعد المحاولة.', en: 'That could not be done. Try again.' },
  NOT_RECORDED: { status: 409, ar: 'التسجيل غير مفعّل لهذه الجلسة', en: 'This class is not recorded' },
  NO_RECORDING: { status: 409, ar: 'ليس لهذه الجلسة تسجيل جاهز', en: 'This class has no recording that is ready' },
  RECORDING_PART_NOT_FOUND: { status: 404, ar: 'هذا الجزء من التسجيل غير موجود', en: 'That part was not found' },
  RECORDING_NOT_JOINED: {
    status: 503,
    ar: 'تعذّر جمع أجزاء التسجيل. أعد المحاولة.',
    en: 'The recording’s parts could not be joined. Try again.',
  },
  RECORDING_CLOSED: { status: 404, ar: 'أُغلق هذا التسجيل', en: 'This recording has been closed' },
});
