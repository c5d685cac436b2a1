import {
  api,
  useDiscardMarkingDraftMutation,
  useMarkSubmissionMutation,
  useSaveMarkingDraftMutation,
  type MarkingDraftResponse,
  type MarkSubmissionRequest,
  type StoreDispatch,
  type StudentSubmissionResponse,
} from '@mirqat/api-client';
import { useAutosave, type Autosave } from '@mirqat/classroom';
import { markFields, parseField, Problem, sumOfPoints, type Scale } from '@mirqat/domain';
import { useApiForm, useLocale, useToasts, type ApiForm } from '@mirqat/ui-rtl';
import { useEffect, useEffectEvent, useRef, useState, type SyntheticEvent } from 'react';
import { useDispatch } from 'react-redux';
import { useNavigate } from 'react-router-dom';
import { useQueueFilter } from './queue-filter';
import { text } from './text';

/** How far down the queue "next" looks for work that no colleague has begun. */
const LOOK_AHEAD = 10;

export type MarkingValues = Omit<MarkingDraftResponse, 'basis'>;

export interface Marking {
  form: ApiForm<MarkingValues>;
  autosave: Autosave;
  /** Sends it with its mark, or returns it for another try. */
  send: (event: SyntheticEvent, isReturned: boolean) => void;
  hasDraft: boolean;
  /** The submission or its scale has changed since this marking was begun. */
  isStale: boolean;
  keepMine: () => void;
  dropMine: () => Promise<void>;
}

/** Null until every mark that it needs is a valid one. A rubric whose marks are all empty leaves it to `points`. */
export function markOf(
  { rubric, points: max }: Scale,
  values: Pick<MarkingValues, 'points' | 'criteria'>,
): { points: number; criteria: number[] } | null {
  if (rubric.length === 0 || values.criteria.every((typed) => typed === '')) {
    const points = parseField(markFields.points(max), values.points);
    return points instanceof Problem ? null : { points, criteria: [] };
  }
  const criteria = rubric
    .map((criterion, index) => parseField(markFields.points(criterion.points), values.criteria[index]))
    .filter((mark) => typeof mark === 'number');
  return criteria.length === rubric.length ? { points: sumOfPoints(criteria), criteria } : null;
}

function sentValues({
  points,
  criteria,
  scale,
  feedback,
  voice,
  comments,
  waivesPenalty,
}: StudentSubmissionResponse): MarkingValues {
  return {
    points: criteria.length > 0 ? '' : String(points ?? ''),
    criteria: scale.rubric.map((_, index) => String(criteria[index] ?? '')),
    feedback: feedback ?? '',
    ...{ voice, comments, waivesPenalty },
  };
}

function openingValues(submission: StudentSubmissionResponse): MarkingValues {
  const { draft, scale } = submission;
  if (!draft) return sentValues(submission);
  return { ...draft, criteria: scale.rubric.map((_, index) => draft.criteria[index] ?? '') };
}

function remarksOf({ feedback, voice, comments, waivesPenalty }: MarkingValues): Required<
  Pick<MarkSubmissionRequest, 'voice' | 'comments' | 'waivesPenalty'>
> & {
  feedback: string;
} {
  return {
    feedback,
    waivesPenalty,
    voice: voice?.code ?? null,
    comments: comments.map((comment) => ({ ...comment, voice: comment.voice?.code })),
  };
}

/** One marker's marking of one submission. It is saved as a draft as it changes, until they send it. */
export function useMarking(submission: StudentSubmissionResponse): Marking {
  const { id, draft, revision, scale, status } = submission;
  const [{ t }, toasts, navigate] = [useLocale(), useToasts(), useNavigate()];
  const { filter, queuePath, pathOf } = useQueueFilter();
  const [saveDraft] = useSaveMarkingDraftMutation();
  const [discardDraft] = useDiscardMarkingDraftMutation();
  const [markSubmission] = useMarkSubmissionMutation();
  const dispatch = useDispatch<StoreDispatch>();
  const [basisHere, setBasis] = useState<string | null>();
  const isUntouched = basisHere === undefined;
  /** The revision that the marker's own work began from. Null while they have changed nothing. */
  const basis = isUntouched ? (draft?.basis ?? null) : basisHere;
  const isReturning = useRef(false);

  /** An essay is marked in the queue itself, so it leads back there. */
  async function nextPath(): Promise<string> {
    if (status !== 'waiting') return queuePath;
    const query = { ...filter, status: undefined, limit: LOOK_AHEAD };
    const { data } = await dispatch(
      api.endpoints.listWorkToMark.initiate(query, { subscribe: false, forceRefetch: true }),
    );
    const next = data?.items.find((work) => work.submission?.id !== id && !work.submission?.otherMarker);
    return next?.submission ? pathOf(next.submission.id) : queuePath;
  }

  async function submit(values: MarkingValues): Promise<void> {
    const isReturned = isReturning.current;
    const mark = isReturned ? null : markOf(scale, values);
    if (!isReturned && !mark) {
      const missing = scale.rubric.findIndex((_, index) => !values.criteria[index]?.trim());
      form.methods.setError(
        missing < 0 ? 'points' : `criteria.${missing}`,
        { message: t(text.giveMark) },
        { shouldFocus: true },
      );
      return;
    }
    await autosave.cancel();
    const markSubmissionRequest = { ...remarksOf(values), ...mark, isReturned, expectedRevision: basis ?? revision };
    try {
      await markSubmission({ id, markSubmissionRequest }).unwrap();
    } catch (error) {
      if (basis) autosave.touch();
      throw error;
    }
    setBasis(null);
    toasts.success(t(isReturned ? text.returned : text.sent));
    await navigate(await nextPath(), { replace: true });
  }

  const form: ApiForm<MarkingValues> = useApiForm<MarkingValues>({
    defaultValues: openingValues(submission),
    draftKey: `marking.${id}`,
    submit,
  });
  const { getValues, subscribe, reset } = form.methods;
  const autosave = useAutosave(() => {
    const { points, criteria } = getValues();
    const saveMarkingDraftRequest = { ...remarksOf(getValues()), points, criteria, basis: basis ?? revision };
    return saveDraft({ id, saveMarkingDraftRequest }).unwrap();
  });

  const onEdit = useEffectEvent(() => {
    setBasis(basis ?? revision);
    autosave.touch();
  });
  // Only an edit names a field.
  useEffect(
    () => subscribe({ formState: { values: true }, callback: ({ name }) => name !== undefined && onEdit() }),
    [subscribe],
  );

  const shown = useRef(revision);
  const follow = useEffectEvent(() => {
    if (basis === null && shown.current !== revision) reset(sentValues(submission));
    shown.current = revision;
  });
  useEffect(() => follow(), [revision]);

  // A page that was left open shows what its marker did on another, or its first edit would save over that.
  const savedDraft = JSON.stringify(draft);
  const shownDraft = useRef(savedDraft);
  const followDraft = useEffectEvent(() => {
    if (isUntouched && !form.methods.formState.isDirty && shownDraft.current !== savedDraft)
      reset(openingValues(submission));
    shownDraft.current = savedDraft;
  });
  useEffect(() => followDraft(), [savedDraft]);

  return {
    form,
    autosave,
    hasDraft: basis !== null,
    isStale: basis !== null && basis !== revision && !form.isSubmitting,
    send(event, isReturned) {
      isReturning.current = isReturned;
      form.onSubmit(event);
    },
    keepMine() {
      setBasis(revision);
      form.clearError();
      autosave.touch();
    },
    async dropMine() {
      await autosave.cancel();
      await discardDraft({ id }).unwrap();
      setBasis(null);
      form.clearError();
      reset(sentValues(submission));
    },
  };
}
