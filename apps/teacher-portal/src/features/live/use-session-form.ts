import {
  useCreateLiveSessionMutation,
  useUpdateLiveSessionMutation,
  type LiveSessionResponse,
} from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { dayIn, DEFAULT_CLASS_SIZE, DEFAULT_LIVE_MINUTES, foldText, timeIn } from '@mirqat/domain';
import { useGuardedForm, useLocale, useToasts, words, type GuardedForm } from '@mirqat/ui-rtl';
import { text } from './text';

export type SessionValues = Record<
  | 'title'
  | 'description'
  | 'courseId'
  | 'scheduledDate'
  | 'scheduledTime'
  | 'duration'
  | 'meetingLink'
  | 'maxParticipants',
  string
> & { isRecorded: boolean };

interface Options {
  /** Leave it out to create one. */
  session?: LiveSessionResponse;
  courseId?: number;
  onSaved: () => unknown;
}

/** The one form behind the dialog and the creation page. Its date and time are in the site's zone. */
export function useSessionForm({ session, courseId, onSaved }: Options): GuardedForm<SessionValues> {
  const { t } = useLocale();
  const [toasts, { timezone }] = [useToasts(), useSite()];
  const [[create], [update]] = [useCreateLiveSessionMutation(), useUpdateLiveSessionMutation()];
  const start = session && new Date(session.scheduledTime);
  const defaultValues: SessionValues = {
    title: session?.title ?? '',
    description: session?.description ?? '',
    courseId: String(session?.courseId ?? courseId ?? ''),
    scheduledDate: start ? dayIn(timezone, start) : '',
    scheduledTime: start ? timeIn(timezone, start) : '',
    duration: String(session?.duration ?? DEFAULT_LIVE_MINUTES),
    meetingLink: session?.isBuiltIn === false ? session.meetingLink : '',
    maxParticipants: String(session?.maxParticipants ?? DEFAULT_CLASS_SIZE),
    isRecorded: session?.isRecorded ?? true,
  };

  return useGuardedForm<SessionValues, LiveSessionResponse>({
    draftKey: `live.${session?.id ?? 'new'}`,
    defaultValues,
    save({ scheduledDate, scheduledTime, ...values }) {
      // An edit that leaves the start alone must not be refused because that day has passed.
      const isMoved = scheduledDate !== defaultValues.scheduledDate || scheduledTime !== defaultValues.scheduledTime;
      const request = {
        ...values,
        ...(isMoved && { scheduledDate, scheduledTime }),
        courseId: Number(values.courseId),
        duration: Number(foldText(values.duration)),
        maxParticipants: Number(foldText(values.maxParticipants)),
      };
      return session
        ? update({ id: session.id, updateLiveSessionRequest: request }).unwrap()
        : create({ createLiveSessionRequest: request }).unwrap();
    },
    onSaved({ isBuiltIn }) {
      const created = isBuiltIn ? text.createdWithRoom : text.created;
      toasts.success(t(words.succeeded), t(session ? text.updated : created));
      return onSaved();
    },
  });
}
