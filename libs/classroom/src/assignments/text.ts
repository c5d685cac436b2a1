import { definePhrases, type HandInBar } from '@mirqat/domain';

export const text = definePhrases('assignment', {
  notFound: { ar: 'الواجب غير موجود', en: 'The assignment was not found' },
  notOpen: { ar: 'هذا الواجب غير مفتوح لك', en: 'This assignment is not open to you' },
  points: { ar: 'الدرجة الكاملة: {{points}}', en: 'Points: {{points}}' },
  passMark: { ar: 'النجاح من {{percent}}', en: 'Pass mark: {{percent}}' },
  due: { ar: 'موعد التسليم: {{date}}', en: 'Due {{date}}' },
  triesLeft: { ar: 'المحاولات المتبقية: {{tries}}', en: 'Tries left: {{tries}}' },
  noLateWork: { ar: 'لا يُقبل التسليم بعد الموعد', en: 'No late work is taken' },
  penalty: { ar: 'خصم التأخير: {{percent}}', en: 'Late penalty: {{percent}}' },
  willBeLate: { ar: 'سيُسجَّل تسليمك متأخراً.', en: 'Your work will be marked as late.' },
  willCost: { ar: 'ويُخصم {{percent}} من درجته.', en: 'It will lose {{percent}} of its mark.' },

  yourWork: { ar: 'تسليمك', en: 'Your work' },
  newWork: { ar: 'تسليم جديد', en: 'A new hand-in' },
  unsentDraft: { ar: 'مسودتك التي لم تُسلَّم', en: 'Your draft, which was not handed in' },
  earlier: { ar: 'تسليمات سابقة', en: 'Earlier hand-ins' },
  editLast: { ar: 'عدّل تسليمك', en: 'Edit your work' },
  tryAgain: { ar: 'ابدأ محاولة جديدة', en: 'Start a new try' },
  replaces: {
    ar: 'يحلّ هذا التسليم محل تسليمك الذي ينتظر التصحيح.',
    en: 'This takes the place of your work that is waiting for a mark.',
  },
  addFiles: { ar: 'أرفق ملفات', en: 'Attach files' },
  takePhoto: { ar: 'التقط صورة', en: 'Take a photo' },
  filesHint: {
    ar: 'مستندات أو صور أو تسجيلات صوتية، حتى {{megabytes}} ميجابايت للملف.',
    en: 'Documents, photos or recordings, up to {{megabytes}} MB each.',
  },
  handIn: { ar: 'سلّم الواجب', en: 'Hand it in' },
  handedIn: { ar: 'تم تسليم الواجب', en: 'Your work was handed in' },
  handInFailed: { ar: 'تعذّر تسليم الواجب', en: 'The work could not be handed in' },
  finishRecording: {
    ar: 'أنهِ التسجيل واعتمده أو احذفه أولاً.',
    en: 'Finish the recording first, and keep or delete it.',
  },
  finishUploads: {
    ar: 'بعض الملفات لم يُرفع بعد. انتظره، أو أعد رفعه، أو أزله.',
    en: 'Some files are not uploaded yet. Wait for them, try again, or remove them.',
  },
  discard: { ar: 'احذف المسودة', en: 'Delete the draft' },
  discardWarning: {
    ar: 'سيُحذف ما كتبته وأرفقته ولم تسلّمه. وتبقى تسليماتك السابقة.',
    en: 'What you wrote and attached without handing it in is deleted. Your earlier hand-ins stay.',
  },
  saving: { ar: 'جارٍ حفظ المسودة…', en: 'Saving the draft…' },
  saved: { ar: 'حُفظت المسودة', en: 'The draft is saved' },
  unsaved: { ar: 'لم تُحفظ المسودة بعد، وسنعيد المحاولة', en: 'The draft is not saved yet. We will keep trying.' },
  changedElsewhere: {
    ar: 'تغيّرت مسودتك أو سُلّمت من صفحة أخرى. أي النصين تريد؟',
    en: 'Your draft was changed or handed in on another page. Which text do you want?',
  },
  otherText: { ar: 'النص المحفوظ هناك', en: 'The text saved there' },
  takeOther: { ar: 'خذ المحفوظ', en: 'Take the saved one' },
  keepMine: { ar: 'أبقِ ما كتبته هنا', en: 'Keep what I wrote here' },

  uploading: { ar: 'جارٍ الرفع…', en: 'Uploading…' },
  notUploaded: { ar: 'لم يُرفع هذا التسجيل بعد.', en: 'This recording has not been uploaded yet.' },
  saveToDevice: { ar: 'احفظه على جهازك', en: 'Save it to your device' },
  remove: { ar: 'أزل', en: 'Remove' },
  removeFile: { ar: 'أزل {{name}}', en: 'Remove {{name}}' },
  removeRecording: {
    ar: 'سيُحذف هذا التسجيل، ولا يمكن استرجاعه.',
    en: 'This recording will be deleted, and cannot be brought back.',
  },
  openImage: { ar: 'افتح {{name}} بحجمها الكامل', en: 'Open {{name}} at full size' },

  submittedAt: { ar: 'سُلّم في {{date}}', en: 'Handed in {{date}}' },
  markedBy: { ar: 'صحّحه {{name}} في {{date}}', en: 'Marked by {{name}}, {{date}}' },
  outOf: { ar: '{{earned}} من {{total}}', en: '{{earned}} out of {{total}}' },
  beforePenalty: {
    ar: 'الدرجة قبل خصم التأخير ({{percent}}): {{points}}',
    en: 'Before the late penalty of {{percent}}: {{points}}',
  },
  feedback: { ar: 'ملاحظات المدرس', en: 'The teacher’s feedback' },
  spokenFeedback: { ar: 'ملاحظة المدرس الصوتية', en: 'The teacher’s spoken feedback' },
  comments: { ar: 'الملاحظات على التسجيل', en: 'Comments on the recording' },
  hearMoment: { ar: 'استمع إلى الموضع {{time}}', en: 'Listen at {{time}}' },
  spokenComment: { ar: 'ملاحظة صوتية عند {{time}}', en: 'A spoken comment at {{time}}' },
});

export const statusText = definePhrases('submissionStatus', {
  waiting: { ar: 'بانتظار التصحيح', en: 'Waiting for a mark' },
  passed: { ar: 'ناجح', en: 'Passed' },
  failed: { ar: 'دون درجة النجاح', en: 'Below the pass mark' },
  returned: { ar: 'أُعيد لمحاولة أخرى', en: 'Returned for another try' },
  replaced: { ar: 'حلّ محله تسليم أحدث', en: 'Replaced by a newer one' },
  late: { ar: 'متأخر', en: 'Late' },
});

export const barText = definePhrases<HandInBar>('handInBars', {
  closed: {
    ar: 'لم يعد هذا الواجب مفتوحاً لك. تبقى هنا تسليماتك ودرجاتها.',
    en: 'This assignment is no longer open to you. Your work and its marks stay here.',
  },
  staff: {
    ar: 'هكذا يرى الطلاب هذا الواجب، والتسليم لهم فقط.',
    en: 'This is how students see the assignment. Only they can hand it in.',
  },
  overdue: { ar: 'انتهى موعد التسليم.', en: 'The due date has passed.' },
  no_tries: { ar: 'استنفدت محاولاتك في هذا الواجب.', en: 'You have used all your tries at this assignment.' },
});
