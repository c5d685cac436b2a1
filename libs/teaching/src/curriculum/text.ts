import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('curriculum', {
  title: { ar: 'منهج الدورة', en: 'Curriculum' },
  intro: {
    ar: 'يدرسه الطالب بهذا الترتيب. اسحب المقبض لتغيّره.',
    en: 'Students follow it in this order. Drag a handle to change it.',
  },
  noneHint: { ar: 'أفلت فيديوهات الدورة كلها دفعة واحدة لتبدأ.', en: 'Drop all the course’s videos at once to begin.' },
  addOther: { ar: 'أضف…', en: 'Add…' },
  addTo: { ar: 'أضف إلى قسم {{name}}', en: 'Add to the section {{name}}' },
  addSection: { ar: 'أضف قسماً', en: 'Add a section' },
  newSection: { ar: 'قسم جديد', en: 'New section' },
  renameSection: { ar: 'تعديل القسم', en: 'Edit the section' },
  sectionMenu: { ar: 'خيارات قسم {{name}}', en: 'Options for the section {{name}}' },
  moveUp: { ar: 'انقله إلى أعلى', en: 'Move it up' },
  moveDown: { ar: 'انقله إلى أسفل', en: 'Move it down' },
  deleteSection: { ar: 'حذف القسم', en: 'Delete the section' },
  deleteSectionWarning: {
    ar: 'سيُحذف عنوان «{{name}}» وحده، ويبقى ما فيه في مكانه.',
    en: 'Only the heading “{{name}}” is deleted. What is in it stays where it is.',
  },
  sectionDeleted: { ar: 'تم حذف القسم', en: 'The section was deleted' },
  moveNamed: { ar: 'نقل {{name}}', en: 'Move {{name}}' },
  moveFailed: { ar: 'لم يُحفظ الترتيب', en: 'The order was not saved' },
  sortable: { ar: 'عنصر قابل للنقل', en: 'movable item' },
  instructions: {
    ar: 'اضغط المسافة لالتقاط العنصر، والأسهم لتحريكه، ثم المسافة لوضعه أو Escape للتراجع.',
    en: 'Press Space to pick the item up, the arrows to move it, then Space to put it down or Escape to cancel.',
  },
  position: { ar: 'الموضع {{order}}', en: 'Position {{order}}' },
  positionInSection: { ar: 'الموضع {{order}}، في قسم {{section}}', en: 'Position {{order}}, in {{section}}' },
  dropped: { ar: 'وُضع العنصر. {{position}}', en: 'The item was put down. {{position}}' },
  cancelled: { ar: 'بقي العنصر في مكانه.', en: 'The item stays where it was.' },
  dropTitle: { ar: 'أفلت فيديوهات الدورة هنا', en: 'Drop the course’s videos here' },
  dropHint: {
    ar: 'أفلت الملفات أو مجلدها، فيصير كل فيديو أو تسجيل صوتي درساً بترتيب الأسماء.',
    en: 'Drop the files or their folder. Each video or sound becomes a lesson, in the order of their names.',
  },
  intoSection: { ar: 'القسم الذي تُضاف إليه', en: 'The section to add them to' },
  alreadyLessons: { ar: 'تخطّينا ما سبق رفعه', en: 'Videos already here were skipped' },
  alreadyLessonsDetail: { ar: 'في الدورة منها {{lessons}}.', en: 'The course already has {{lessons}} of them.' },
  previewTitle: { ar: 'معاينة الدورة', en: 'Course preview' },
  previewNote: {
    ar: 'هكذا يراها من اشتراها. الدروس غير المنشورة لا تظهر، ولا يُسجَّل لك تقدّم.',
    en: 'This is what a buyer sees. Unpublished lessons are left out, and no progress is recorded.',
  },
  salesPage: { ar: 'صفحة الدورة في الموقع', en: 'The course’s page on the site' },
});
