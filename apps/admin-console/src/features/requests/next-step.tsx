import type { ManagedRequestResponse } from '@mirqat/api-client';
import { useNoticeText } from '@mirqat/app-shell';
import { definePhrases, type Phrase } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('requestNextStep', {
  isNew: {
    ar: 'حدّد للطالب سعراً، أو اقبل الطلب دون مقابل، أو ارفضه.',
    en: 'Name a price, accept it for nothing, or reject it.',
  },
  unpaid: {
    ar: 'الدور على الطالب: يدفع العرض أو يرفضه.',
    en: 'It is the student’s turn, to pay the quote or decline it.',
  },
  declined: {
    ar: 'لم يقبل الطالب السعر. اعرض سعراً آخر، أو ارفض الطلب.',
    en: 'The student declined the price. Quote again, or reject the request.',
  },
  unassigned: { ar: 'أسند الطلب إلى من ينفّذه، أو سلّمه بنفسك.', en: 'Assign it to someone, or deliver it yourself.' },
  working: {
    ar: 'الدور على المدرس، ويصلك إشعار حين يسلّم.',
    en: 'It is the teacher’s turn. You are told when they deliver.',
  },
  workingUntold: { ar: 'الدور على المدرس.', en: 'It is the teacher’s turn.' },
  delivered: {
    ar: 'الدور على الطالب: يقبل العمل أو يطلب تعديله. إن لم يردّ فاختر «إكمال» من «الرد على الطلب».',
    en: 'It is the student’s turn, to accept the work or ask for a revision. If they do not, choose “Complete” under “Answer”.',
  },
  stranded: {
    ar: 'مدرس هذا الطلب موقوف أو ترك التدريس. أسنده إلى غيره، أو سلّمه بنفسك.',
    en: 'Its teacher is suspended or no longer teaches. Assign someone else, or deliver it yourself.',
  },
  strandedWithShare: {
    ar: 'مدرس هذا الطلب موقوف وقد أخذ نصيبه. أعد تفعيل حسابه، أو سلّم التعديل بنفسك.',
    en: 'Its teacher is suspended, and has their share. Restore them, or deliver the revision yourself.',
  },
});

function stepOf(request: ManagedRequestResponse): Phrase {
  const { status, quote, assignee, isDelivered, isStranded, isShareGranted } = request;
  if (isStranded && !isDelivered) return isShareGranted ? text.strandedWithShare : text.stranded;
  if (quote?.status === 'open') return text.unpaid;
  if (quote?.status === 'declined') return text.declined;
  if (isDelivered) return text.delivered;
  if (status === 'pending') return text.isNew;
  return assignee ? text.working : text.unassigned;
}

/** Whose turn it is on an open request. */
export function NextStep({ request }: { request: ManagedRequestResponse }): ReactNode {
  const { t } = useLocale();
  const noticeText = useNoticeText();
  const step = stepOf(request);
  return (
    <Alert severity={request.isStranded ? 'warning' : 'info'} icon={false} role="note">
      {step === text.working ? noticeText(step, text.workingUntold) : t(step)}
    </Alert>
  );
}
