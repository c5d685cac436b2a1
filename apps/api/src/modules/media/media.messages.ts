import { definePhrases, type Phrase } from '@mirqat/domain';
import { say } from '../../platform';
import type { Message } from '../notifications';
import type { StoredFile } from './media.entities';

const text = definePhrases('mediaMessages', {
  failed: { ar: 'تعذّر تجهيز الفيديو', en: 'A video could not be prepared' },
  failedBody: { ar: '«{{name}}»: {{reason}}', en: '“{{name}}”: {{reason}}' },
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
