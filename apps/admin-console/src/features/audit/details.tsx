import type { AuditLogEntryResponse } from '@mirqat/api-client';
import {
  accountFields,
  definePhrases,
  paymentFields,
  settingFields,
  toDecimal,
  userStatusNames,
  type Field,
  type Phrase,
} from '@mirqat/domain';
import { requestStatusNames } from '@mirqat/service-requests';
import {
  courseStatusNames,
  Ltr,
  NO_VALUE,
  roleNames,
  TextLink,
  useLocale,
  UserText,
  type Locale,
} from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

const detailNames = definePhrases<string>('auditDetails', {
  accreditationNumber: { ar: 'رقم الاعتماد', en: 'Accreditation number' },
  amount: { ar: 'المبلغ', en: 'Amount' },
  amountOff: { ar: 'مبلغ الخصم', en: 'Amount off' },
  basePrice: { ar: 'السعر الأساسي', en: 'Base price' },
  bytes: { ar: 'المساحة', en: 'Quota' },
  code: { ar: 'الرمز', en: 'Code' },
  courseId: { ar: 'الدورة', en: 'Course' },
  created: { ar: 'حسابات جديدة', en: 'New accounts' },
  currency: { ar: 'العملة', en: 'Currency' },
  environment: { ar: 'البيئة', en: 'Environment' },
  fields: { ar: 'الحقول', en: 'Fields' },
  from: { ar: 'من', en: 'From' },
  fromIntakeId: { ar: 'رقم الدفعة السابقة', en: 'Earlier intake number' },
  hours: { ar: 'الساعات', en: 'Hours' },
  ids: { ar: 'أرقام المختارات', en: 'Numbers chosen' },
  intakeId: { ar: 'رقم الدفعة', en: 'Intake number' },
  job: { ar: 'المهمة', en: 'Job' },
  number: { ar: 'رقم المستند', en: 'Document' },
  orderId: { ar: 'الطلب', en: 'Order' },
  originalPrice: { ar: 'السعر قبل الخصم', en: 'Price before discount' },
  percentOff: { ar: 'نسبة الخصم', en: 'Percent off' },
  previousPrice: { ar: 'السعر السابق', en: 'Earlier price' },
  previousTeacherId: { ar: 'المدرس السابق', en: 'Earlier teacher' },
  price: { ar: 'السعر', en: 'Price' },
  priority: { ar: 'الأولوية', en: 'Priority' },
  reason: { ar: 'السبب', en: 'Reason' },
  refundId: { ar: 'رقم الاسترداد', en: 'Refund number' },
  request: { ar: 'الإجراء', en: 'Request' },
  role: { ar: 'الدور', en: 'Role' },
  rows: { ar: 'الصفوف', en: 'Rows' },
  signatories: { ar: 'عدد الموقّعين', en: 'Signatories' },
  slug: { ar: 'المسار', en: 'Path' },
  source: { ar: 'المصدر', en: 'Source' },
  status: { ar: 'الحالة', en: 'Status' },
  subject: { ar: 'النوع', en: 'Kind' },
  subjectId: { ar: 'الرقم', en: 'Number' },
  teacherId: { ar: 'المدرس', en: 'Teacher' },
  title: { ar: 'الاسم', en: 'Name' },
  to: { ar: 'إلى', en: 'To' },
  type: { ar: 'النوع', en: 'Type' },
  userId: { ar: 'المستخدم', en: 'User' },
});

const otherValues = definePhrases('auditValues', {
  true: { ar: 'نعم', en: 'Yes' },
  false: { ar: 'لا', en: 'No' },
  page: { ar: 'صفحة', en: 'Page' },
  media: { ar: 'مادة إعلامية', en: 'Media story' },
  course: { ar: 'دورة', en: 'A course' },
  review: { ar: 'تقييم', en: 'A review' },
  review_reply: { ar: 'رد على تقييم', en: 'A reply to a review' },
  lesson_post: { ar: 'سؤال أو رد في درس', en: 'A post under a lesson' },
  ar: { ar: 'العربية', en: 'Arabic' },
  en: { ar: 'الإنجليزية', en: 'English' },
  announcement: { ar: 'إعلان', en: 'Announcement' },
  policy: { ar: 'سياسة', en: 'Policy' },
  low: { ar: 'منخفضة', en: 'Low' },
  medium: { ar: 'متوسطة', en: 'Medium' },
  high: { ar: 'عالية', en: 'High' },
  academy: { ar: 'الأكاديمية', en: 'The academy' },
  own: { ar: 'الدورة نفسها', en: 'The course itself' },
  none: { ar: 'لا شيء', en: 'None' },
  sandbox: { ar: 'تجريبية', en: 'Sandbox' },
  simulation: { ar: 'المحاكاة', en: 'Simulation' },
  production: { ar: 'الإنتاج', en: 'Production' },
});

const valueNames = new Map<string, Phrase>(
  Object.entries({ ...userStatusNames, ...roleNames, ...requestStatusNames, ...courseStatusNames, ...otherValues }),
);

const settings: Partial<Record<string, Field>> = settingFields;

const userFields: Partial<Record<string, Field>> = { ...accountFields, phone: paymentFields.phone };

const AMOUNTS = ['amount', 'amountOff', 'basePrice', 'price', 'previousPrice', 'originalPrice'];
/** What someone typed, which is never the name of a value even when it reads like one. */
const TYPED = ['accreditationNumber', 'code', 'reason', 'slug', 'title'];
const LINKS: Partial<Record<string, string>> = {
  userId: 'users',
  teacherId: 'users',
  previousTeacherId: 'users',
  courseId: 'courses',
  orderId: 'orders',
};

function valueOf(name: string, value: string, { t, format }: Locale): ReactNode {
  if (AMOUNTS.includes(name)) return format.money(toDecimal(Number(value)));
  if (name === 'request') return <Ltr>{value}</Ltr>;
  if (name === 'bytes') return format.bytes(Number(value));
  if (name === 'fields')
    return value
      .split(', ')
      .map((field) => (userFields[field] ? t(userFields[field].label) : field))
      .join(' · ');
  const section = LINKS[name];
  if (section)
    return (
      <TextLink to={`/admin/${section}/${value}`}>
        <Ltr>{`#${value}`}</Ltr>
      </TextLink>
    );
  const known = !TYPED.includes(name) && valueNames.get(value);
  return known ? t(known) : <UserText>{value}</UserText>;
}

/** A detail that has no name here is shown as it was recorded. */
export function Details({ details }: Pick<AuditLogEntryResponse, 'details'>): ReactNode {
  const locale = useLocale();
  if (details.length === 0) return NO_VALUE;
  return details.map(({ name, value }) => {
    const label = detailNames[name] ?? settings[name]?.label;
    return (
      <Typography key={name} variant="body2" sx={{ maxWidth: 320, overflowWrap: 'anywhere' }}>
        <Typography component="span" variant="inherit" color="textSecondary">
          {label ? locale.t(label) : <Ltr>{name}</Ltr>}:
        </Typography>{' '}
        {valueOf(name, value, locale)}
      </Typography>
    );
  });
}
