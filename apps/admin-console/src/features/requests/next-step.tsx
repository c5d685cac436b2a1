import type { ManagedRequestResponse } from '@mirqat/api-client';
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
  delivered: {
    ar: 'بقي أن تختار «إكمال» من «الرد على الطلب». لا يُضاف نصيب المدرس قبل ذلك.',
    en: 'What remains is “Complete”, under “Answer”. No teacher gets their share before that.',
  },
});

function stepOf({ status, quote, assignee, isDelivered }: ManagedRequestResponse): Phrase {
  if (quote?.status === 'open') return text.unpaid;
  if (quote?.status === 'declined') return text.declined;
  if (isDelivered) return text.delivered;
  if (status === 'pending') return text.isNew;
  return assignee ? text.working : text.unassigned;
}

/** Whose turn it is on an open request. */
export function NextStep({ request }: { request: ManagedRequestResponse }): ReactNode {
  return (
    <Alert severity="info" icon={false} role="note">
      {useLocale().t(stepOf(request))}
    </Alert>
  );
}
