import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('managedIntakes', {
  intakes: { ar: 'الدفعات', en: 'Intakes' },
  allIntakes: { ar: 'كل الدفعات', en: 'All intakes' },
  add: { ar: 'دفعة جديدة', en: 'New intake' },
  edit: { ar: 'تعديل الدفعة', en: 'Edit the intake' },
  saved: { ar: 'حُفظت الدفعة', en: 'The intake was saved' },
  manage: { ar: 'الطلاب والمواعيد', en: 'Students and dates' },
  none: { ar: 'يدرس كل طالب هذه الدورة في وقته', en: 'Each student takes this course at their own pace' },
  noneHint: {
    ar: 'أضف دفعة لتقدّمها في موعد محدد وبمقاعد محدودة. بعدها لا تُشترى الدورة إلا ضمن دفعة، ويكمل طلابها الحاليون في وقتهم.',
    en: 'Add an intake to run it on set dates with limited seats. It is then sold only by intake, and its present students go on at their own pace.',
  },
  noneOpen: {
    ar: 'لا توجد دفعة مفتوحة للتسجيل، فلا يستطيع أحد الالتحاق بالدورة الآن.',
    en: 'No intake is open for enrolment, so nobody can join the course now.',
  },
  seatsHint: { ar: 'اتركه فارغاً إن لم يكن للمقاعد حد.', en: 'Leave it empty for no limit.' },
  opensHint: { ar: 'اتركه فارغاً ليبدأ الآن.', en: 'Leave it empty to open now.' },
  closesHint: { ar: 'اتركه فارغاً ليُغلق بنهاية أول يوم.', en: 'Leave it empty to close with the first day.' },
  startMoves: {
    ar: 'تتحرك مع أول يوم مواعيدُ فتح المحتوى ومدةُ وصول الطلاب، ونخبرهم بالموعد الجديد. الجلسات المباشرة تبقى في مواعيدها.',
    en: 'Release dates and students’ terms of access move with the first day, and the students are told. Live classes keep their times.',
  },
  students: { ar: 'الطلاب', en: 'Students' },
  takenOf: { ar: '{{students}} من {{seats}}', en: '{{students}} of {{seats}}' },
  held: { ar: 'مقاعد محجوزة مؤقتاً', en: 'Seats on hold' },
  waiting: { ar: 'قائمة الانتظار', en: 'Waiting list' },
  remove: { ar: 'حذف «{{name}}»', en: 'Delete “{{name}}”' },
  removeDetail: {
    ar: 'تُحذف الدفعة ومواعيد فتح محتواها، ونخبر من في قائمة انتظارها حين تُفتح دفعة أخرى.',
    en: 'The intake and its release dates are deleted. Those on its waiting list are told when another opens.',
  },
  removeLastDetail: {
    ar: 'تُحذف الدفعة ومواعيد فتح محتواها. وهي الدفعة الوحيدة، فتعود الدورة متاحة للشراء في أي وقت وبلا حد للمقاعد.',
    en: 'The intake and its release dates are deleted. It is the only one, so the course goes on sale at any time, with no limit on seats.',
  },
  removed: { ar: 'حُذفت الدفعة', en: 'The intake was deleted' },

  student: { ar: 'الطالب', en: 'Student' },
  joined: { ar: 'انضم في', en: 'Joined' },
  turn: { ar: 'الحالة', en: 'Status' },
  inLine: { ar: 'ينتظر مقعداً', en: 'Waiting for a seat' },
  heldUntil: { ar: 'محجوز له حتى {{moment}}', en: 'Held until {{moment}}' },
  nobodyWaits: { ar: 'لا أحد في قائمة الانتظار', en: 'Nobody is waiting' },
  waitingHint: {
    ar: 'حين تكتمل المقاعد يمكن الانضمام إليها، وكل مقعد يشغر أو تضيفه يُحجز للأول فيها.',
    en: 'People can join once the intake is full. Each seat that is freed or added is held for the first in line.',
  },

  releases: { ar: 'فتح المحتوى', en: 'Release dates' },
  releasesHint: {
    ar: 'يُفتح كل عنصر مع بداية الدفعة أو في موعده في المنهج، إلا إن حددت له موعداً خاصاً بهذه الدفعة.',
    en: 'Each item opens with the intake, or when the curriculum says, unless you give it a date for this intake.',
  },
  noItems: { ar: 'ليس في المنهج ما يُحدَّد له موعد بعد', en: 'The curriculum has nothing to release yet' },
  item: { ar: 'العنصر', en: 'Item' },
  opens: { ar: 'يُفتح في', en: 'Opens' },
  ownDate: { ar: 'خاص بالدفعة', en: 'Set for this intake' },
  changeDate: { ar: 'غيّر الموعد', en: 'Change the date' },
  changeDateOf: { ar: 'غيّر موعد «{{title}}»', en: 'Change the date of “{{title}}”' },
  usualHint: { ar: 'اتركه فارغاً ليُفتح في {{moment}}.', en: 'Leave it empty to open on {{moment}}.' },
  time: { ar: 'الساعة', en: 'Time' },

  actions: { ar: 'إجراءات', en: 'Actions' },
  ownPace: { ar: 'بلا دفعة', en: 'No intake' },
  move: { ar: 'انقل', en: 'Move' },
  moveTitle: { ar: 'نقل {{name}} إلى دفعة أخرى', en: 'Move {{name}} to another intake' },
  moveDetail: {
    ar: 'يبقى تقدّمه ودرجاته، ويتبع مواعيد الدفعة الجديدة وجلساتها، ونخبره بالنقل.',
    en: 'They keep their progress and marks, follow the new intake’s dates and classes, and are told.',
  },
  nowhereToMove: {
    ar: 'لا توجد دفعة أخرى. أضف واحدة من صفحة الدفعات.',
    en: 'There is no other intake. Add one on the Intakes page.',
  },
  addsSeatHint: {
    ar: 'اكتملت مقاعد هذه الدفعة، فلا يُنقل إليها إلا بمقعد زائد.',
    en: 'This intake is full, so they need an extra seat.',
  },
  moved: { ar: 'نُقل الطالب', en: 'The student was moved' },
});
