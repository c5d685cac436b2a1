import { definePhrases, type Phrase } from '@mirqat/domain';
import { say } from '../../platform';
import type { Message } from '../notifications';
import type { StoredFile } from './media.entities';

const text = definePhrases('mediaMessages', {
  failed: { ar: 'تعذّر تجهيز الفيديو', en: 'A video could not be prepared' },
  failedBody: {
    ar: '«{{name}}»: {{reason}} إن كان هو كل محتوى درسٍ فقد أُخفي الدرس عن الطلاب حتى تنشره من جديد.',
    en: '“{{name}}”: {{reason}} A lesson that had nothing else is hidden from students until you publish it again.',
  },
  open: { ar: 'افتح ملفاتك', en: 'Open your files' },
});

export function conversionFailedMessage(file: StoredFile, reason: Phrase): Message {
  return {
    title: text.failed,
    body: text.failedBody,
    values: { name: file.originalName, reason: { ar: say('ar', reason), en: say('en', reason) } },
    link: { app: 'teacher', path: '/teacher/uploads?tab=video', label: text.open },
  };
}
