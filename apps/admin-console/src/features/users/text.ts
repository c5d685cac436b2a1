import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('users', {
  title: { ar: 'المستخدمون', en: 'Users' },
  search: { ar: 'ابحث بالاسم أو البريد', en: 'Search by name or e-mail' },
  none: { ar: 'لا يوجد مستخدمون مطابقون', en: 'No users match' },
  user: { ar: 'المستخدم', en: 'User' },
  joined: { ar: 'تاريخ الانضمام', en: 'Joined' },
  add: { ar: 'إضافة مستخدم', en: 'Add a user' },
  create: { ar: 'أنشئ الحساب', en: 'Create the account' },
  created: { ar: 'تم إنشاء المستخدم', en: 'The user was created' },
});
