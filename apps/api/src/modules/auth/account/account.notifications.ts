import { definePhrases, type AppName } from '@mirqat/domain';
import type { MailMessage } from '../../notifications';
import { LIFETIME_MS } from './account-tokens.service';

const text = definePhrases('accountMails', {
  verifyTitle: { ar: 'أكّد بريدك الإلكتروني', en: 'Confirm your e-mail address' },
  verifyBody: {
    ar: 'افتح الرابط خلال 24 ساعة لتأكيد أن هذا البريد لك. إن لم تطلب ذلك فتجاهل الرسالة.',
    en: 'Open the link within 24 hours to confirm that this address is yours. If you did not ask for this, ignore it.',
  },
  verifyAction: { ar: 'تأكيد البريد', en: 'Confirm the address' },
  resetTitle: { ar: 'إعادة تعيين كلمة المرور', en: 'Reset your password' },
  resetBody: {
    ar: 'طُلبت كلمة مرور جديدة للحساب {{username}}. يعمل الرابط مرة واحدة خلال 30 دقيقة. إن لم تطلبها فتجاهل الرسالة، ولن يتغير شيء.',
    en: 'A new password was asked for, for the account {{username}}. The link works once, within 30 minutes. If it was not you, ignore this and nothing changes.',
  },
  resetAction: { ar: 'اختر كلمة مرور جديدة', en: 'Choose a new password' },
  changedTitle: { ar: 'تغيّرت كلمة مرور حسابك', en: 'Your password was changed' },
  changedBody: {
    ar: 'تغيّرت كلمة المرور، وسُجّل الخروج من الأجهزة الأخرى. إن لم تكن أنت من غيّرها فأعد تعيينها الآن.',
    en: 'The password was changed and your other devices were signed out. If it was not you, reset it now.',
  },
  movedTitle: { ar: 'تغيّر البريد الإلكتروني لحسابك', en: 'Your account’s e-mail address was changed' },
  movedBody: {
    ar: 'أصبح بريد حسابك {{email}}. إن لم تكن أنت من غيّره فافتح الرابط خلال 7 أيام: يعيد بريدك هذا، وتختار به كلمة مرور جديدة.',
    en: 'Your account’s address is now {{email}}. If it was not you, open the link within 7 days: it brings this address back and lets you choose a new password.',
  },
  movedAction: { ar: 'استعد حسابك', en: 'Take your account back' },
  withheldBody: {
    ar: 'تغيّر بريد حسابك قبل أقل من 7 أيام، ولحمايته لا نرسل رابط إعادة التعيين إلى البريد الجديد قبل انقضائها. استخدم الرابط الذي وصل إلى بريدك السابق، أو تواصل مع الدعم.',
    en: 'Your account’s address changed less than 7 days ago. To protect it, no reset link goes to the new address until they have passed. Use the link that reached your earlier address, or contact support.',
  },
  supportAction: { ar: 'الدعم', en: 'Support' },
  secondFactorOn: { ar: 'فُعّل التحقق بخطوتين في حسابك', en: 'Two-step verification was switched on' },
  secondFactorOff: { ar: 'أُوقف التحقق بخطوتين في حسابك', en: 'Two-step verification was switched off' },
  secondFactorBody: {
    ar: 'إن لم تكن أنت من فعل ذلك فغيّر كلمة المرور الآن وتواصل مع الدعم.',
    en: 'If it was not you, change your password now and contact support.',
  },
  invitedTitle: { ar: 'حسابك جاهز', en: 'Your account is ready' },
  invitedBody: {
    ar: 'أنشأنا لك حساباً بالبريد {{email}}. افتح الرابط خلال 14 يوماً واختر كلمة مرورك، ثم ادخل ببريدك.',
    en: 'We made you an account for {{email}}. Open the link within 14 days, choose your password, then sign in with your address.',
  },
  invitedAction: { ar: 'اختر كلمة مرورك', en: 'Choose your password' },
  movedByAdminBody: {
    ar: 'غيّرت إدارة الموقع بريد حسابك إلى {{email}}. إن لم تطلب ذلك فتواصل مع الدعم.',
    en: 'An admin changed your account’s address to {{email}}. If you did not ask for this, contact support.',
  },
  suspendedTitle: { ar: 'أُوقف حسابك', en: 'Your account was suspended' },
  suspendedBody: {
    ar: 'أوقفت إدارة الموقع حسابك، فلا يمكنك الدخول إليه الآن. دوراتك وبياناتك محفوظة.',
    en: 'An admin suspended your account, so you cannot sign in for now. Your courses and data are kept.',
  },
  restoredTitle: { ar: 'أُعيد تفعيل حسابك', en: 'Your account was restored' },
  restoredBody: { ar: 'يمكنك الدخول إلى حسابك من جديد.', en: 'You can sign in again.' },
  signInAction: { ar: 'تسجيل الدخول', en: 'Sign in' },
  settingsAction: { ar: 'إعدادات الحساب', en: 'Account settings' },
});

export const accountMails = {
  verify: (token: string): MailMessage => ({
    lane: 'account',
    title: text.verifyTitle,
    lifetimeMs: LIFETIME_MS['verify-email'],
    body: text.verifyBody,
    link: { app: 'storefront', path: `/verify-email?token=${token}`, label: text.verifyAction },
  }),
  reset: (app: AppName, token: string, username: string): MailMessage => ({
    lane: 'account',
    title: text.resetTitle,
    body: text.resetBody,
    lifetimeMs: LIFETIME_MS['reset-password'],
    values: { username },
    link: { app, path: `/reset-password?token=${token}`, label: text.resetAction },
  }),
  passwordChanged: (): MailMessage => ({
    lane: 'account',
    title: text.changedTitle,
    body: text.changedBody,
    link: { app: 'storefront', path: '/forgot-password', label: text.resetTitle },
  }),
  secondFactorChanged: (isOn: boolean): MailMessage => ({
    lane: 'account',
    title: isOn ? text.secondFactorOn : text.secondFactorOff,
    body: text.secondFactorBody,
    link: { app: 'storefront', path: '/settings', label: text.settingsAction },
  }),
  emailChanged: (email: string, token: string): MailMessage => ({
    lane: 'account',
    title: text.movedTitle,
    body: text.movedBody,
    lifetimeMs: LIFETIME_MS['undo-email-change'],
    values: { email },
    link: { app: 'storefront', path: `/reset-password?token=${token}`, label: text.movedAction },
  }),
  invitation: (token: string, email: string): MailMessage => ({
    lane: 'account',
    title: text.invitedTitle,
    body: text.invitedBody,
    lifetimeMs: LIFETIME_MS.invitation,
    values: { email },
    link: { app: 'storefront', path: `/reset-password?token=${token}&invited=true`, label: text.invitedAction },
  }),
  importedInvitation: (token: string, email: string): MailMessage => ({
    ...accountMails.invitation(token, email),
    lane: 'bulk',
  }),
  emailChangedByAdmin: (email: string): MailMessage => ({
    lane: 'account',
    title: text.movedTitle,
    body: text.movedByAdminBody,
    values: { email },
    link: { app: 'storefront', path: '/support', label: text.supportAction },
  }),
  suspended: (): MailMessage => ({
    lane: 'account',
    title: text.suspendedTitle,
    body: text.suspendedBody,
    link: { app: 'storefront', path: '/support', label: text.supportAction },
  }),
  restored: (): MailMessage => ({
    lane: 'account',
    title: text.restoredTitle,
    body: text.restoredBody,
    link: { app: 'storefront', path: '/auth', label: text.signInAction },
  }),
  resetWithheld: (): MailMessage => ({
    lane: 'account',
    title: text.resetTitle,
    body: text.withheldBody,
    link: { app: 'storefront', path: '/support', label: text.supportAction },
  }),
};
