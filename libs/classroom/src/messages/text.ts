import { definePhrases } from '@mirqat/domain';

export const messageWords = definePhrases('messageWords', {
  shared: { ar: 'يقرأ هذه المحادثة فريق تدريس الدورة كله.', en: 'All of the course’s staff read this conversation.' },
  staff: { ar: 'فريق التدريس', en: 'the course’s staff' },
  title: { ar: 'الرسائل', en: 'Messages' },
  none: { ar: 'لا توجد رسائل', en: 'No messages' },
  send: { ar: 'إرسال', en: 'Send' },
  sent: { ar: 'تم إرسال الرسالة', en: 'The message was sent' },
  failed: { ar: 'فشل في الإرسال', en: 'It could not be sent' },
  failedHint: { ar: 'حدث خطأ أثناء إرسال الرسالة', en: 'Something went wrong while sending the message' },
});

export const text = definePhrases('conversations', {
  noSubject: { ar: 'بلا موضوع', en: 'No subject' },
  unread: { ar: 'جديدة', en: 'New' },
  announcement: { ar: 'إعلان', en: 'Announcement' },
  fromYou: { ar: 'أنت: {{content}}', en: 'You: {{content}}' },
  read: { ar: 'قُرئت', en: 'Read' },
  delivered: { ar: 'لم تُقرأ بعد', en: 'Not read yet' },
  conversation: { ar: 'المحادثة', en: 'Conversation' },
  earlier: { ar: 'رسائل أقدم', en: 'Earlier messages' },
  notMarked: { ar: 'بقيت الرسالة غير مقروءة', en: 'The message is still marked unread' },
  missing: { ar: 'الرسالة غير موجودة', en: 'The message was not found' },
});

export const questionText = definePhrases('lessonQuestions', {
  startQuestion: { ar: 'اكتب سؤالاً', en: 'Write a question' },
  startReply: { ar: 'اكتب رداً', en: 'Write a reply' },
  ask: { ar: 'انشر السؤال', en: 'Post the question' },
  hint: { ar: 'يراه المدرس وكل من يشاهد هذا الدرس.', en: 'The teacher and everyone in this lesson can see it.' },
  asked: { ar: 'نُشر سؤالك', en: 'Your question is posted' },
  none: { ar: 'لا أسئلة في هذا الدرس بعد.', en: 'No questions in this lesson yet.' },
  more: { ar: 'أسئلة أقدم', en: 'Earlier questions' },
  gone: { ar: 'حُذف السؤال أو الرد الذي فتحته.', en: 'The question or reply that you opened has been deleted.' },
  closed: {
    ar: 'هذا السؤال في درس لم يعد متاحاً لك.',
    en: 'That question is in a lesson that is no longer open to you.',
  },
  teacher: { ar: 'المدرس', en: 'Teacher' },
  reply: { ar: 'رد', en: 'Reply' },
  sendReply: { ar: 'انشر الرد', en: 'Post the reply' },
  replied: { ar: 'نُشر ردّك', en: 'Your reply is posted' },
  deleteQuestion: {
    ar: 'سيُحذف السؤال نهائياً، وتبقى ردود الآخرين عليه.',
    en: 'The question will be gone for good. Other people’s replies to it stay.',
  },
  removed: { ar: 'حُذف هذا السؤال، وبقيت ردوده.', en: 'This question was deleted. Its replies remain.' },
  deleteReply: { ar: 'سيُحذف الرد نهائياً.', en: 'The reply will be gone for good.' },
});
