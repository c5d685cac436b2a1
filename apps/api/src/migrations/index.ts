import { InitialSchema1798182667193 } from './1798182667193-initial-schema';
import { GuardsAndSearch1798182667194 } from './1798182667194-guards-and-search';
import { StarterCategories1798182667195 } from './1798182667195-starter-categories';
import { AccountsAndNotifications1798186409478 } from './1798186409478-accounts-and-notifications';
import { StorefrontAndStudy1798190717686 } from './1798190717686-storefront-and-study';
import { StarterPagesAndServices1798190717687 } from './1798190717687-starter-pages-and-services';
import { VideoAndSections1798191024468 } from './1798191024468-video-and-sections';
import { Quizzes1798191841000 } from './1798191841000-quizzes';
import { TeacherGoals1798192893559 } from './1798192893559-teacher-goals';
import { TalkingAndCertificates1798193843214 } from './1798193843214-talking-and-certificates';
import { BillingAndPayouts1798196057352 } from './1798196057352-billing-and-payouts';
import { FileFingerprints1798196700000 } from './1798196700000-file-fingerprints';
import { People1798198364983 } from './1798198364983-people';
import { ServiceWork1798198428049 } from './1798198428049-service-work';
import { ContentAndTexts1798199500000 } from './1798199500000-content-and-texts';
import { ReportsAndFeatured1798199600000 } from './1798199600000-reports-and-featured';
import { PayoutBatches1798203200000 } from './1798203200000-payout-batches';
import { RevisionsAndAssignees1798206800000 } from './1798206800000-revisions-and-assignees';
import { AuditSearch1798210400000 } from './1798210400000-audit-search';
import { LiveClasses1798211374906 } from './1798211374906-live-classes';
import { Backups1798227525736 } from './1798227525736-backups';
import { Totals1798230000000 } from './1798230000000-totals';
import { CourseWords1798230000001 } from './1798230000001-course-words';
import { ListIndexes1798230000002 } from './1798230000002-list-indexes';
import { RefundPolicySteps1798280000000 } from './1798280000000-refund-policy-steps';
import { KeptAnswers1798600000001 } from './1798600000001-kept-answers';
import { LastingLessons1798600100001 } from './1798600100001-lasting-lessons';
import { SaleableCourses1798600100002 } from './1798600100002-saleable-courses';
import { LastingWork1798600100003 } from './1798600100003-lasting-work';
import { StrippedFiles1798600200001 } from './1798600200001-stripped-files';
import { ClassRecordings1798600200002 } from './1798600200002-class-recordings';
import { DocumentAndCouponZones1798600300000 } from './1798600300000-document-and-coupon-zones';
import { RefundPolicyWindow1798600300001 } from './1798600300001-refund-policy-window';
import { CertificateDays1798600300002 } from './1798600300002-certificate-days';
import { ServiceRateAndAcceptance1798600400001 } from './1798600400001-service-rate-and-acceptance';
import { RestoredBooks1798600500001 } from './1798600500001-restored-books';
import { MailOutcomes1798600600001 } from './1798600600001-mail-outcomes';
import { QuizMarksAndRegrades1798600700000 } from './1798600700000-quiz-marks-and-regrades';
import { NotificationFigures1798600800001 } from './1798600800001-notification-figures';
import { NotificationTargets1798600800002 } from './1798600800002-notification-targets';
import { MailSentTimes1798600900001 } from './1798600900001-mail-sent-times';
import { CaptionRewrites1798610100001 } from './1798610100001-caption-rewrites';
import { UnseenCharactersInSignInNames1798610900001 } from './1798610900001-unseen-characters-in-sign-in-names';
import { CourseSpellings1798610500001 } from './1798610500001-course-spellings';
import { Entitlements1798700100001 } from './1798700100001-entitlements';
import { PriceBands1798700200001 } from './1798700200001-price-bands';
import { CompanyBuyers1798800200001 } from './1798800200001-company-buyers';
import { Nelc1798800100001 } from './1798800100001-nelc';
import { MailAttachments1798800200002 } from './1798800200002-mail-attachments';
import { QuestionBank1798900000001 } from './1798900000001-question-bank';
import { LiteralDollars1798900100001 } from './1798900100001-literal-dollars';
import { IdlePictures1798900200001 } from './1798900200001-idle-pictures';
import { RichDescriptionsAndPosts1798900200002 } from './1798900200002-rich-descriptions-and-posts';
import { StoredPictures1798900200003 } from './1798900200003-stored-pictures';
import { Practice1798900300001 } from './1798900300001-practice';
import { OrderLines1798700000001 } from './1798700000001-order-lines';
import { JobLeases1798700300001 } from './1798700300001-job-leases';
import { Zatca1798800000001 } from './1798800000001-zatca';
import { ImportedQuestions1798900400010 } from './1798900400010-imported-questions';
import { CourseItems1799000000001 } from './1799000000001-course-items';
import { Assignments1799000400001 } from './1799000400001-assignments';
import { Sounds1799000300001 } from './1799000300001-sounds';
import { CertificateDesigns1799000700001 } from './1799000700001-certificate-designs';
import { CourseStaff1799000800001 } from './1799000800001-course-staff';
import { LessonPdfs1799000300002 } from './1799000300002-lesson-pdfs';
import { ClassRegisters1799000600001 } from './1799000600001-class-registers';
import { SeatsAndTerms1799000500001 } from './1799000500001-seats-and-terms';

/** Oldest first. A migration that has been released is never edited. */
export const migrations = [
  InitialSchema1798182667193,
  GuardsAndSearch1798182667194,
  StarterCategories1798182667195,
  AccountsAndNotifications1798186409478,
  StorefrontAndStudy1798190717686,
  StarterPagesAndServices1798190717687,
  VideoAndSections1798191024468,
  Quizzes1798191841000,
  TeacherGoals1798192893559,
  TalkingAndCertificates1798193843214,
  BillingAndPayouts1798196057352,
  FileFingerprints1798196700000,
  People1798198364983,
  ServiceWork1798198428049,
  ContentAndTexts1798199500000,
  ReportsAndFeatured1798199600000,
  PayoutBatches1798203200000,
  RevisionsAndAssignees1798206800000,
  AuditSearch1798210400000,
  LiveClasses1798211374906,
  Backups1798227525736,
  Totals1798230000000,
  CourseWords1798230000001,
  ListIndexes1798230000002,
  RefundPolicySteps1798280000000,
  KeptAnswers1798600000001,
  LastingLessons1798600100001,
  SaleableCourses1798600100002,
  LastingWork1798600100003,
  StrippedFiles1798600200001,
  ClassRecordings1798600200002,
  DocumentAndCouponZones1798600300000,
  RefundPolicyWindow1798600300001,
  CertificateDays1798600300002,
  ServiceRateAndAcceptance1798600400001,
  RestoredBooks1798600500001,
  MailOutcomes1798600600001,
  QuizMarksAndRegrades1798600700000,
  NotificationFigures1798600800001,
  NotificationTargets1798600800002,
  MailSentTimes1798600900001,
  CaptionRewrites1798610100001,
  UnseenCharactersInSignInNames1798610900001,
  CourseSpellings1798610500001,
  OrderLines1798700000001,
  JobLeases1798700300001,
  Entitlements1798700100001,
  PriceBands1798700200001,
  Zatca1798800000001,
  Nelc1798800100001,
  CompanyBuyers1798800200001,
  MailAttachments1798800200002,
  QuestionBank1798900000001,
  LiteralDollars1798900100001,
  IdlePictures1798900200001,
  RichDescriptionsAndPosts1798900200002,
  StoredPictures1798900200003,
  Practice1798900300001,
  ImportedQuestions1798900400010,
  CourseItems1799000000001,
  Sounds1799000300001,
  CertificateDesigns1799000700001,
  CourseStaff1799000800001,
  LessonPdfs1799000300002,
  ClassRegisters1799000600001,
  Assignments1799000400001,
  SeatsAndTerms1799000500001,
];
