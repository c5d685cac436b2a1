import { useSaveAssignmentDraftMutation, type DraftResponse } from '@mirqat/api-client';
import { asFailure, keepUnsent, readUnsent } from '@mirqat/ui-rtl';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useAutosave, type Autosave } from './use-autosave';

type Version = Pick<DraftResponse, 'text' | 'revision'>;

export interface DraftText {
  typed: string;
  type: (text: string) => void;
  autosave: Autosave;
  /** Saves what is waiting, and gives the draft's revision. */
  settle: () => Promise<string>;
  /** Drops what was typed here for the server's text. */
  adopt: (saved: Version) => Promise<void>;
  /** The text that another page saved meanwhile. */
  rival: Version | null;
  overwrite: (rival: Version) => void;
}

const isVersion = (value: unknown): value is Version =>
  value instanceof Object && 'text' in value && 'revision' in value;

/** The text of a draft, saved as it is typed. Until the server has it, it also waits on this device. */
export function useDraftText(id: number, saved: Version): DraftText {
  const key = `assignment.${id}`;
  const [opening] = useState(() => {
    const unsent = readUnsent(key);
    return isVersion(unsent) ? unsent : saved;
  });
  const [typed, setTyped] = useState(opening.text);
  const [rival, setRival] = useState<Version | null>(null);
  /** What is typed, with the revision that it is a change to. */
  const mine = useRef(opening);
  /** Texts whose saves had no answer. Finding one on the server is no conflict. */
  const unanswered = useRef(new Set<string>());
  const [saveDraft] = useSaveAssignmentDraftMutation();

  function advance({ text, revision }: Version): void {
    mine.current = { text: mine.current.text, revision };
    unanswered.current.clear();
    keepUnsent(key, mine.current.text === text ? null : mine.current);
  }

  async function save(): Promise<void> {
    const { text, revision } = mine.current;
    unanswered.current.add(text);
    try {
      const stored = await saveDraft({ id, saveDraftRequest: { text, expectedRevision: revision } }).unwrap();
      advance({ text, revision: stored.revision });
    } catch (error) {
      const current = asFailure(error)?.current;
      if (!isVersion(current)) throw error;
      if (!unanswered.current.has(current.text)) {
        setRival(current);
        throw error;
      }
      advance(current);
      await save();
    }
  }
  const autosave = useAutosave(save);

  const resume = useEffectEvent(() => (opening.text === saved.text ? advance(saved) : autosave.touch()));
  useEffect(() => resume(), []);

  return {
    typed,
    autosave,
    rival,
    type(text) {
      mine.current = { ...mine.current, text };
      setTyped(text);
      keepUnsent(key, mine.current);
      autosave.touch();
    },
    async settle() {
      await autosave.flush();
      return mine.current.revision;
    },
    async adopt({ text, revision }) {
      await autosave.cancel();
      mine.current = { text, revision };
      keepUnsent(key, null);
      setTyped(text);
      setRival(null);
    },
    overwrite(other) {
      advance(other);
      setRival(null);
      autosave.touch();
    },
  };
}
