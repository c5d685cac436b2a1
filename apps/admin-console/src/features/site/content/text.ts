import { definePhrases, type ContentStatus, type ContentType } from '@mirqat/domain';

export const text = definePhrases('content', {
  title: { ar: 'المحتوى', en: 'Content' },
  intro: {
    ar: 'صفحات الموقع وسياساته. نصوصها الأولى نقطة بداية؛ راجعها مع مستشارك النظامي.',
    en: 'The site’s pages and policies. Their first text is a starting point; go over it with your legal adviser.',
  },
  page: { ar: 'الصفحة', en: 'Page' },
  path: { ar: 'الرابط', en: 'Address' },
  updated: { ar: 'آخر تحديث', en: 'Updated' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  refundMark: { ar: 'تحلّ مهلة الاسترداد محل {{mark}}.', en: 'The refund window takes the place of {{mark}}.' },
  saved: { ar: 'تم تحديث المحتوى', en: 'The content was updated' },
  created: { ar: 'تم إنشاء المحتوى', en: 'The content was created' },
  deleted: { ar: 'تم حذف المحتوى', en: 'The content was deleted' },
  createFailed: { ar: 'فشل في إنشاء المحتوى', en: 'The content could not be created' },
  updateFailed: { ar: 'فشل في تحديث المحتوى', en: 'The content could not be updated' },
  deleteFailed: { ar: 'فشل في حذف المحتوى', en: 'The content could not be deleted' },
  createdBy: { ar: 'أنشأه {{name}}', en: 'Created by {{name}}' },
  media: { ar: 'الوسائط', en: 'Media' },
  pages: { ar: 'الصفحات', en: 'Pages' },
  settings: { ar: 'الإعدادات', en: 'Settings' },
  add: { ar: 'إضافة محتوى', en: 'Add content' },
  editTitle: { ar: 'تعديل المحتوى', en: 'Edit the content' },
  deleteTitle: { ar: 'حذف المحتوى', en: 'Delete the content' },
  deleteConsequence: {
    ar: 'سيُحذف «{{title}}» نهائياً ويتعطل رابطه، ولا يمكن التراجع عن ذلك.',
    en: '“{{title}}” will be deleted for good and its address will stop working. This cannot be undone.',
  },
  search: { ar: 'ابحث في المحتوى', en: 'Search the content' },
  allTypes: { ar: 'كل الأنواع', en: 'All types' },
  allStatuses: { ar: 'كل الحالات', en: 'All statuses' },
  noMatch: { ar: 'لا يوجد محتوى مطابق', en: 'No content matches' },
  slugHint: {
    ar: 'آخر جزء من رابط الصفحة. اتركه فارغاً ليُنشأ تلقائياً.',
    en: 'The last part of the page’s address. Leave it empty to have one made.',
  },
  slugChangeHint: { ar: 'تغييره يعطّل الرابط القديم.', en: 'Changing it breaks the old address.' },
  builtInHint: {
    ar: 'يشير الموقع إلى هذه الصفحة، فتتعطل روابطها ما لم تكن منشورة.',
    en: 'The site links to this page, and those links break unless it is published.',
  },
  bannerHint: {
    ar: 'يظهر عنوانه وأول نصه في شريط أعلى الموقع.',
    en: 'Its title and first words show in a banner above the site.',
  },
  insertPicture: { ar: 'أضف صورة إلى النص', en: 'Add a picture to the text' },
  preview: { ar: 'معاينة', en: 'Preview' },
  searchMedia: { ar: 'ابحث باسم الصورة', en: 'Search by file name' },
  noMedia: { ar: 'لا توجد صور', en: 'There are no pictures' },
  mediaUse: {
    ar: 'ارفع صوراً للشعار والصفحات. يراها كل من لديه رابطها.',
    en: 'Upload pictures for the logo and for pages. Anyone with the address can see them.',
  },
  uploaded: { ar: 'تم رفع الملف', en: 'The file was uploaded' },
  deleteMedia: { ar: 'حذف الصورة', en: 'Delete the picture' },
  mediaDeleted: { ar: 'تم حذف الملف', en: 'The file was deleted' },
  display: { ar: 'عرض المحتوى', en: 'How content is shown' },
  announcementsHint: {
    ar: 'أحدث ثلاثة إعلانات منشورة، وللزائر أن يخفيها.',
    en: 'The three newest published announcements. A visitor can dismiss them.',
  },
  shareHint: {
    ar: 'تظهر عند مشاركة صفحة لا صورة لها، ويحل الشعار محلها إن غابت. أنسب مقاس بعرض 1200 وارتفاع 630.',
    en: 'Shown when a page with no picture of its own is shared; without it, the logo is. 1200×630 suits best.',
  },
  footerHint: {
    ar: 'مثل حقوق النشر أو رقم السجل التجاري.',
    en: 'Such as a copyright line or a commercial registration number.',
  },
  settingsSaved: { ar: 'تم حفظ الإعدادات', en: 'The settings were saved' },
  settingsFailed: { ar: 'فشل في حفظ الإعدادات', en: 'The settings could not be saved' },
});

export const typeNames = definePhrases<ContentType>('contentTypes', {
  page: { ar: 'صفحة', en: 'Page' },
  media: { ar: 'مادة إعلامية', en: 'Media story' },
  announcement: { ar: 'إعلان', en: 'Announcement' },
  policy: { ar: 'سياسة', en: 'Policy' },
});

export const statusNames = definePhrases<ContentStatus>('contentStatuses', {
  draft: { ar: 'مسودة', en: 'Draft' },
  published: { ar: 'منشور', en: 'Published' },
  archived: { ar: 'مؤرشف', en: 'Archived' },
});
