import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('teacherMessages', {
  conversations: { ar: 'المحادثات', en: 'Conversations' },
  search: { ar: 'ابحث بالطالب أو بنص الرسالة', en: 'Search by student or text' },
  show: { ar: 'عرض', en: 'Show' },
  unread: { ar: 'غير المقروءة', en: 'Unread' },
  noneHint: { ar: 'تصل إلى هنا رسائل طلابك وردودهم.', en: 'Your students’ messages and replies arrive here.' },
  newMessage: { ar: 'رسالة جديدة', en: 'New message' },
  noCourse: { ar: 'بلا دورة', en: 'No course' },
  announcements: { ar: 'الإعلانات', en: 'Announcements' },
  newAnnouncement: { ar: 'إعلان لدورة', en: 'Announce to a course' },
  announceHint: {
    ar: 'يصل إلى الطلاب الحاليين في الدورة، أو في الدفعة إن اخترتها، رسالةً وإشعاراً، ولا يمكن سحبه.',
    en: 'Every current student, or the chosen intake’s, gets it as a message and a notification. It cannot be taken back.',
  },
  announceHintUntold: {
    ar: 'يصل إلى الطلاب الحاليين في الدورة، أو في الدفعة إن اخترتها، رسالةً، ولا يمكن سحبه.',
    en: 'Every current student, or the chosen intake’s, gets it as a message. It cannot be taken back.',
  },
  announce: { ar: 'أرسل الإعلان', en: 'Send the announcement' },
  announced: { ar: 'إعلانك في طريقه إلى الطلاب', en: 'Your announcement is on its way' },
  noAnnouncements: { ar: 'لم ترسل إعلانات بعد', en: 'You have sent no announcements' },
  delivering: { ar: 'جاري الإرسال...', en: 'Sending…' },
  readBy: { ar: 'قرأه {{readers}} من {{recipients}}', en: 'Read by {{readers}} of {{recipients}}' },
});
