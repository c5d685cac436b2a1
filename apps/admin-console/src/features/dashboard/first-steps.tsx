import {
  useGetSettingsQuery,
  useGetSystemStatusQuery,
  useListAllCoursesQuery,
  type AdminStatsResponse,
} from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { definePhrases } from '@mirqat/domain';
import { CheckList, Panel, TextLink, useLocale, useRemembered } from '@mirqat/ui-rtl';
import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('firstSteps', {
  title: { ar: 'جهّز موقعك للبيع', en: 'Get your site ready to sell' },
  hide: { ar: 'أخفِ الخطوات', en: 'Hide the steps' },
  contacts: { ar: 'أدخل اسم موقعك وبريد التواصل', en: 'Give your site’s name and a contact address' },
  seller: { ar: 'أدخل بيانات البائع', en: 'Give the seller’s details' },
  teacher: { ar: 'أضف أول مدرس', en: 'Add the first teacher' },
  course: { ar: 'انشر أول دورة', en: 'Publish the first course' },
  mail: { ar: 'فعّل إرسال البريد', en: 'Set up outgoing mail' },
  gateway: { ar: 'اربط بوابة الدفع', en: 'Connect the payment gateway' },
  starterPolicies: {
    ar: 'الشروط والسياسات نصوص أولية لم تُراجع نظامياً.',
    en: 'The terms and policies begin as starter text with no legal review.',
  },
  policies: { ar: 'راجعها قبل أول بيع', en: 'Read them before the first sale' },
});

const reasons = definePhrases('firstStepReasons', {
  contacts: {
    ar: 'دون بريد لا يجد الطلاب في صفحة الدعم من يراسلونه.',
    en: 'Without one, the support page gives students nobody to write to.',
  },
  seller: {
    ar: 'تُطبع على الإيصالات، والرقم الضريبي يجعلها فواتير ضريبية.',
    en: 'They are printed on receipts, and a VAT number makes those tax invoices.',
  },
  teacher: {
    ar: 'الدروس تُكتب من حساب مدرس. إن كنت ستدرّس فأنشئ لنفسك حساباً ثانياً.',
    en: 'Lessons are written from a teacher’s account. To teach yourself, make a second one.',
  },
  course: {
    ar: 'يكتبها المدرس في بوابته ويرسلها إليك لتعتمدها.',
    en: 'A teacher writes it in the portal and sends it for your approval.',
  },
  mail: {
    ar: 'حتى ذلك الحين لا تصل روابط تأكيد البريد واستعادة كلمة المرور.',
    en: 'Until then, links that confirm an address or reset a password reach nobody.',
  },
  gateway: { ar: 'الدفع الآن تجريبي، ولا يُخصم مال.', en: 'Payments are tests for now, and no money is taken.' },
});

function Steps({ stats, onHide }: { stats: AdminStatsResponse; onHide: () => void }): ReactNode {
  const { t } = useLocale();
  const settings = useGetSettingsQuery().data;
  const system = useGetSystemStatusQuery().data;
  const published = useListAllCoursesQuery({ status: 'published', limit: 1 }).data;
  if (!settings || !system || !published) return null;
  const steps = [
    { name: 'contacts', isMet: Boolean(settings.contactEmail ?? settings.supportEmail), to: '/admin/settings' },
    { name: 'seller', isMet: Boolean(settings.sellerName), to: '/admin/settings?tab=billing' },
    { name: 'teacher', isMet: stats.totalTeachers > 0, to: '/admin/users?add=teacher' },
    { name: 'course', isMet: published.total > 0, to: '/admin/courses' },
    { name: 'mail', isMet: system.hasSmtp, to: '/admin/system' },
    { name: 'gateway', isMet: system.gateway === 'moyasar_live', to: '/admin/system' },
  ] as const;
  if (steps.every(({ isMet }) => isMet)) return null;
  const hide = (
    <Button size="small" onClick={onHide}>
      {t(text.hide)}
    </Button>
  );
  return (
    <Panel title={t(text.title)} action={hide}>
      <CheckList
        checks={steps.map(({ name, ...step }) => ({ ...step, label: t(text[name]), detail: t(reasons[name]) }))}
      />
      <Typography variant="body2" color="textSecondary" sx={{ mt: 2 }}>
        {t(text.starterPolicies)}{' '}
        <TextLink to="/admin/content" underline="always">
          {t(text.policies)}
        </TextLink>
      </Typography>
    </Panel>
  );
}

/** What a new site still lacks, until all of it is there or this device has hidden the list. */
export function FirstSteps({ stats }: { stats: AdminStatsResponse }): ReactNode {
  const [state, setState] = useRemembered('first-steps', ['shown', 'hidden']);
  if (useSite().isDemo || state === 'hidden') return null;
  return <Steps stats={stats} onHide={() => setState('hidden')} />;
}
