import {
  api,
  useAddDraftFileMutation,
  useDiscardAssignmentDraftMutation,
  useDraftFromLastSubmissionMutation,
  useHandInDraftMutation,
  useRemoveDraftFileMutation,
  type AssignmentResponse,
  type DraftResponse,
  type StoreDispatch,
} from '@mirqat/api-client';
import { useCurrentUser, useSite } from '@mirqat/app-shell';
import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { asFailure, isUnanswered } from '@mirqat/ui-rtl';
import { useDispatch } from 'react-redux';
import { useDraftText, type DraftText } from './use-draft-text';
import { useUploads, type Uploads } from './use-uploads';

export interface Work {
  answer: DraftText;
  uploads: Uploads;
  /** The largest file that this person may attach. */
  megabytes: number;
  isEmpty: boolean;
  removeFile: (code: string) => Promise<void>;
  startFromLast: () => Promise<void>;
  discard: () => Promise<void>;
  handIn: () => Promise<void>;
}

/** A student's draft of an assignment, and all that they can do with it. */
export function useWork({ id, draft, submissions }: AssignmentResponse): Work {
  const [{ user }, { maxUploadSize }] = [useCurrentUser(), useSite()];
  const dispatch = useDispatch<StoreDispatch>();
  const [addFile] = useAddDraftFileMutation();
  const [removeFile] = useRemoveDraftFileMutation();
  const [startFromLast] = useDraftFromLastSubmissionMutation();
  const [discard] = useDiscardAssignmentDraftMutation();
  const [handIn] = useHandInDraftMutation();
  const megabytes = Math.min(UPLOAD_LIMIT_MB.attachment, user?.role === 'student' ? maxUploadSize : Infinity);

  function showFiles({ files }: DraftResponse): void {
    dispatch(
      api.util.updateQueryData('getAssignment', { id }, (shown) => ({ ...shown, draft: { ...shown.draft, files } })),
    );
  }
  const answer = useDraftText(id, draft);
  const uploads = useUploads({
    send: (file) => addFile({ id, body: { file } }).unwrap().then(showFiles),
    megabytes,
    shelf: `${user?.id ?? 0}-${id}`,
  });

  async function show(saved: DraftResponse): Promise<void> {
    showFiles(saved);
    await answer.adopt(saved);
  }

  /** Shows the assignment as the server has it, and says whether more has been handed in. */
  async function catchUp(): Promise<boolean> {
    const { data, error } = await dispatch(
      api.endpoints.getAssignment.initiate({ id }, { subscribe: false, forceRefetch: true }),
    );
    if (error || !data) return false;
    await answer.adopt(data.draft);
    return data.submissions[0]?.id !== submissions[0]?.id;
  }

  return {
    answer,
    uploads,
    megabytes,
    isEmpty: answer.typed === '' && draft.files.length === 0 && uploads.pending.length === 0,
    removeFile: (code) => removeFile({ id, code }).unwrap().then(showFiles),
    startFromLast: () => startFromLast({ id }).unwrap().then(show),
    async discard() {
      await answer.autosave.cancel();
      await show(await discard({ id }).unwrap());
    },
    async handIn() {
      const handInDraftRequest = { revision: await answer.settle(), files: draft.files.map(({ code }) => code) };
      try {
        await handIn({ id, handInDraftRequest }).unwrap();
        await catchUp();
      } catch (error) {
        const isUnsure = isUnanswered(error) || asFailure(error)?.code === 'DRAFT_CHANGED';
        if (!isUnsure || !(await catchUp())) throw error;
      }
    },
  };
}
