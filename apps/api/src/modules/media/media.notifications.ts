import { definePhrases, type Phrase } from '@mirqat/domain';
import { say } from '../../platform';
import type { NotificationContent } from '../notifications';
import type { StoredFile } from './media.entities';

const text = definePhrases('mediaMessages', {
  failed: { ar: 'تعذّر تجهيز الفيديو', en: 'A video could not be prepared' },
  failedBody: {
    ar: '«{{name}}»: {{reason}} الملف الأصلي محفوظ في ملفاتك، ويمكنك إعادة تحويله. إن كان هو كل محتوى درسٍ فقد أُخفي الدرس عن الطلاب حتى تنشره من جديد.',
    en: '“{{name}}”: {{reason}} The original is kept in your files, where you can convert it again. A lesson that had nothing else is hidden from students until you publish it again.',
  },
  stillPlaysBody: {
    ar: '«{{name}}»: {{reason}} ما زال الفيديو يعمل كما كان، ويمكنك إعادة تحويله من ملفاتك.',
    en: '“{{name}}”: {{reason}} The video still plays as it did, and you can convert it again in your files.',
  },
  soundFailed: { ar: 'تعذّر تجهيز التسجيل الصوتي', en: 'A sound recording could not be prepared' },
  open: { ar: 'افتح ملفاتك', en: 'Open your files' },
});

export function conversionFailedNotification(file: StoredFile, reason: Phrase): NotificationContent {
  return {
    title: file.kind === 'audio' ? text.soundFailed : text.failed,
    body: file.isPlayable ? text.stillPlaysBody : text.failedBody,
    values: { name: file.originalName, reason: { ar: say('ar', reason), en: say('en', reason) } },
    link: { app: 'teacher', path: `/teacher/uploads?tab=${file.kind}`, label: text.open },
  };
}
