import { failureMessage, oversizeMessage, useLocale, useWorkAtRisk } from '@mirqat/ui-rtl';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { forgetRecording, keepRecording, keptRecordings } from './kept-recordings';
import { text } from './text';

export interface Upload {
  file: File;
  /** It was recorded in the page, so there is no other copy of it. */
  isRecording: boolean;
  /** Null while it is on its way. */
  failure: string | null;
}

export interface Uploads {
  /** Those on their way, and those that failed. */
  pending: Upload[];
  add: (files: File[]) => void;
  addRecording: (file: File) => void;
  retry: (upload: Upload) => void;
  drop: (upload: Upload) => void;
}

interface Options {
  send: (file: File) => Promise<unknown>;
  megabytes?: number;
  /** Keeps recordings on the device under this name until they are sent. */
  shelf?: string;
}

/** Sends files one after another. One that fails stays, to be tried again. */
export function useUploads({ send, megabytes, shelf }: Options): Uploads {
  const { t } = useLocale();
  const [pending, setPending] = useState<Upload[]>([]);
  const line = useRef(Promise.resolve());
  useWorkAtRisk(pending.length > 0);

  function show(upload: Upload): void {
    const isIt = ({ file }: Upload): boolean => file === upload.file;
    setPending((all) => (all.some(isIt) ? all.map((other) => (isIt(other) ? upload : other)) : [...all, upload]));
  }

  function drop({ file, isRecording }: Upload): void {
    setPending((all) => all.filter((other) => other.file !== file));
    if (shelf && isRecording) void forgetRecording(shelf, file);
  }

  function start(file: File, isRecording: boolean): void {
    const upload = { file, isRecording, failure: oversizeMessage(file, 'attachment', t, megabytes) };
    const kept = shelf && isRecording ? keepRecording(shelf, file) : null;
    show(upload);
    if (upload.failure) return;
    line.current = Promise.all([line.current, kept])
      .then(() => send(file))
      .then(
        () => drop(upload),
        (error: unknown) => show({ ...upload, failure: failureMessage(error, t) }),
      );
  }

  const restore = useEffectEvent((file: File) => show({ file, isRecording: true, failure: t(text.notUploaded) }));
  useEffect(() => {
    const showing = new AbortController();
    if (shelf)
      void keptRecordings(shelf).then((files) => {
        if (!showing.signal.aborted) for (const file of files) restore(file);
      });
    return () => showing.abort();
  }, [shelf]);

  return {
    pending,
    add: (files) => files.forEach((file) => start(file, false)),
    addRecording: (file) => start(file, true),
    retry: ({ file, isRecording }) => start(file, isRecording),
    drop,
  };
}
