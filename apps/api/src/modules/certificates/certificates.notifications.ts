import { definePhrases } from '@mirqat/domain';
import { titleValue, type Course } from '../courses';
import type { NotificationContent } from '../notifications';

const text = definePhrases('certificateMessages', {
  issued: { ar: 'مبارك! شهادتك جاهزة', en: 'Congratulations! Your certificate is ready' },
  issuedBody: {
    ar: 'أتممت دورة «{{course}}». أكّد اسمك كما تريده على الشهادة، ثم نزّلها بالعربية أو الإنجليزية.',
    en: 'You have completed “{{course}}”. Confirm your name as you want it printed, then download it in Arabic or English.',
  },
  review: {
    ar: 'ولا تنسَ تقييم الدورة، فرأيك يساعد غيرك على الاختيار.',
    en: 'Please review the course too: it helps others to choose.',
  },
  open: { ar: 'اعرض الشهادة', en: 'See the certificate' },
});

/** It links to a page that asks for a sign-in, because only the holder can confirm the name. */
export const issuedNotification = (course: Course, hasReviewed: boolean): NotificationContent => ({
  title: text.issued,
  body: text.issuedBody,
  ...(!hasReviewed && { postscript: text.review }),
  values: { course: titleValue(course) },
  link: { app: 'storefront', path: '/student/certificates', label: text.open },
});
