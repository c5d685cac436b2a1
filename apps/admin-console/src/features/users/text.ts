import { definePhrases, type UserSort } from '@mirqat/domain';

export const text = definePhrases('users', {
  title: { ar: 'المستخدمون', en: 'Users' },
  search: { ar: 'ابحث بالاسم أو البريد أو الجوال', en: 'Search by name, e-mail or mobile' },
  none: { ar: 'لا يوجد مستخدمون مطابقون', en: 'No users match' },
  user: { ar: 'المستخدم', en: 'User' },
  joined: { ar: 'تاريخ الانضمام', en: 'Joined' },
  add: { ar: 'إضافة مستخدم', en: 'Add a user' },
  create: { ar: 'أنشئ الحساب', en: 'Create the account' },
  created: { ar: 'تم إنشاء المستخدم', en: 'The user was created' },
  total: { ar: 'إجمالي المستخدمين', en: 'All users' },
  students: { ar: 'الطلاب', en: 'Students' },
  teachers: { ar: 'المدرسون', en: 'Teachers' },
  admins: { ar: 'المديرون', en: 'Admins' },
  status: { ar: 'الحالة', en: 'Status' },
  anyStatus: { ar: 'كل الحالات', en: 'Any status' },
  sort: { ar: 'الترتيب', en: 'Sort' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  import: { ar: 'استيراد طلاب', en: 'Import students' },
  edit: { ar: 'تعديل {{name}}', en: 'Edit {{name}}' },
  keepPassword: { ar: 'اتركها فارغة للإبقاء على الحالية.', en: 'Leave it blank to keep the current one.' },
  updated: { ar: 'تم تحديث المستخدم', en: 'The user was updated' },
  delete: { ar: 'حذف {{name}}', en: 'Delete {{name}}' },
  deleteDetail: {
    ar: 'سيُحذف المستخدم نهائياً، ولا يمكن التراجع عن ذلك. تُمحى بياناته الشخصية، وتبقى طلباته وفواتيره في الدفاتر.',
    en: 'The user will be deleted permanently, and this cannot be undone. Their personal data is erased; their orders and invoices stay in the books.',
  },
  deleteTeacherDetail: {
    ar: 'تُؤرشف دوراته المعتمدة وتبقى لمشتريها، وتُحذف مسوداته.',
    en: 'Their approved courses are archived and stay with their buyers, and their drafts are deleted.',
  },
  deleted: { ar: 'تم حذف المستخدم', en: 'The user was deleted' },
  course: { ar: 'الدورة', en: 'Course' },
  findCourse: { ar: 'ابحث عن دورة', en: 'Search for a course' },
  noCourse: { ar: 'لا دورات مطابقة', en: 'No courses match' },
  clearCourse: { ar: 'امسح الاختيار', en: 'Clear' },
  showCourses: { ar: 'اعرض الدورات', en: 'Show courses' },
});

export const sortNames = definePhrases<UserSort>('userSorts', {
  newest: { ar: 'الأحدث أولاً', en: 'Newest first' },
  oldest: { ar: 'الأقدم أولاً', en: 'Oldest first' },
  name: { ar: 'بالاسم', en: 'By name' },
  email: { ar: 'بالبريد', en: 'By e-mail' },
});
