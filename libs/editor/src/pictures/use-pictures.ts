import { useUploadPictureMutation } from '@mirqat/api-client';
import { definePhrases } from '@mirqat/domain';
import { failureMessage, isolate, oversizeMessage, useLocale } from '@mirqat/ui-rtl';
import { useRef } from 'react';
import type { Services } from '../view/services';
import { track } from './uploads';

const text = definePhrases('editorPictures', {
  refused: { ar: 'لم يُدرج الملف «{{name}}»: {{reason}}', en: '“{{name}}” was not inserted: {{reason}}' },
  notAPicture: { ar: 'ليس صورة. اختر ملف JPEG أو PNG مثلاً.', en: 'It is not a picture. Choose a JPEG or a PNG, say.' },
});

/** Uploads pictures one after another, and tells the writer of each that is refused. */
export function usePictures(notify: Services['notify']): Services['upload'] {
  const { t } = useLocale();
  const [uploadPicture] = useUploadPictureMutation();
  const queue = useRef<Promise<string | null>>(Promise.resolve(null));

  function refuse({ name }: File, reason: string): null {
    notify(t(text.refused, { name: isolate(name), reason }));
    return null;
  }

  async function send(file: File): Promise<string | null> {
    const { data, error } = await uploadPicture({ body: { file } });
    return data ? data.url : refuse(file, failureMessage(error, t));
  }

  return (file) => {
    // Windows knows no type for a HEIC, so a file without one is left for the server to judge.
    if (file.type && !file.type.startsWith('image/')) return refuse(file, t(text.notAPicture));
    const oversize = oversizeMessage(file, 'image', t);
    if (oversize) return refuse(file, oversize);
    queue.current = queue.current.then(() => send(file));
    return track(queue.current);
  };
}
