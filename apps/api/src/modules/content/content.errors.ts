import { defineErrors } from '../../platform';

export const contentErrors = defineErrors({
  CONTENT_NOT_FOUND: { status: 404, ar: 'الصفحة غير موجودة', en: 'The page was not found' },
  SLUG_TAKEN: { status: 409, field: 'slug', ar: 'اسم الرابط مستعمل في صفحة أخرى', en: 'Another page has this address' },
  PAGE_IS_BUILT_IN: {
    status: 409,
    ar: 'هذه صفحة أساسية يشير إليها الموقع، فلا تُحذف ولا يتغير رابطها ولا تصير إعلاناً. يمكنك تعديل نصها أو أرشفتها.',
    en: 'The site links to this page, so it cannot be deleted, moved or made an announcement. You can edit or archive it.',
  },
  NOT_SITE_MEDIA: { status: 400, ar: 'اختر صورة من وسائط الموقع', en: 'Choose a picture from the site’s media' },
  MEDIA_IN_SETTINGS: {
    status: 409,
    ar: 'هذه الصورة شعار الموقع أو صورة معاينة روابطه. استبدلها في الإعدادات أولاً.',
    en: 'This is the site’s logo or its picture for link previews. Replace it in the settings first.',
  },
  MEDIA_IN_CONTENT: {
    status: 409,
    ar: 'هذه الصورة مستعملة في «{{title}}». أزلها منه أولاً.',
    en: '“{{title}}” uses this picture. Take it out of there first.',
  },
});
