import { keptTables } from './kept-tables';
import { migrations } from './migrations';
import { Entitlement, IntakeMember, ItemExemption } from './modules/access';
import { Assignment, AssignmentDraft, MarkingDraft, Submission } from './modules/assignments';
import { AuditEntry } from './modules/audit';
import { AccountToken, ActiveDay, SecondFactor, Session, SignIn } from './modules/auth';
import { Backup } from './modules/backups';
import { Certificate, CertificateDesign, CourseCertificate, Signature } from './modules/certificates';
import { ContentItem } from './modules/content';
import {
  Category,
  Course,
  CourseItem,
  Intake,
  IntakeRelease,
  Lesson,
  Section,
  StoredPriceBand,
} from './modules/courses';
import { Enrollment, Wish } from './modules/enrollments';
import { IntakeWaiter } from './modules/intakes';
import { BillingDocument, DocumentLine, DocumentSeries, LostDocument } from './modules/invoices';
import { Achievement, LessonNote, LessonProgress, StudyDay, StudyGoal } from './modules/learning';
import { LedgerEntry, LedgerPosting } from './modules/ledger';
import { FileUse, ResumableUpload, StorageAllowance, StoredFile } from './modules/media';
import { Announcement, DirectMessage, LessonPost } from './modules/messages';
import { ContentReport } from './modules/moderation';
import { NationalId, NelcJourney, NelcStatement, NelcStore } from './modules/nelc';
import { Email, Notification } from './modules/notifications';
import { Coupon, MissingRecord, Order, OrderLine, Refund, Restore, SandboxPayment } from './modules/payments';
import { BankAccount, Payout, PayoutBatch } from './modules/payouts';
import { PracticeAnswer, PracticeRound, SkillLesson } from './modules/practice';
import {
  BankQuestion,
  Quiz,
  QuizAllowance,
  QuizAnswer,
  QuizAttempt,
  QuizQuestion,
  QuizRegrade,
} from './modules/quizzes';
import { Review } from './modules/reviews';
import { RequestEvent, ServiceRequest, ServiceType } from './modules/services';
import { Setting } from './modules/settings';
import { TeacherApplication, TeacherGoal } from './modules/teacher';
import { Trial } from './modules/trials';
import { LiveAttendance, LiveMessage, LiveRecording, LiveSession, RegisterEntry } from './modules/tutorial-gateway';
import { TeacherProfile, User } from './modules/users';
import { ZatcaAttempt, ZatcaSubmission, ZatcaUnit } from './modules/zatca';
import type { Schema } from './platform/database/connection';
import type { TablesOf } from './platform/database/tables';
import { JobLease } from './platform/jobs/job-lease.entity';
import { KeptAnswer } from './platform/retries/kept-answer.entity';

/** Each table's entity, under the name that queries use for the table. */
export const entities = {
  auditEntries: AuditEntry,
  settings: Setting,
  users: User,
  teacherProfiles: TeacherProfile,
  keptAnswers: KeptAnswer,
  jobLeases: JobLease,
  ledgerPostings: LedgerPosting,
  ledgerEntries: LedgerEntry,
  files: StoredFile,
  fileUses: FileUse,
  resumableUploads: ResumableUpload,
  storageAllowances: StorageAllowance,
  notifications: Notification,
  emails: Email,
  backups: Backup,
  sessions: Session,
  signIns: SignIn,
  activeDays: ActiveDay,
  accountTokens: AccountToken,
  secondFactors: SecondFactor,
  contentItems: ContentItem,
  categories: Category,
  courses: Course,
  priceBands: StoredPriceBand,
  sections: Section,
  lessons: Lesson,
  courseItems: CourseItem,
  intakes: Intake,
  intakeReleases: IntakeRelease,
  entitlements: Entitlement,
  intakeMembers: IntakeMember,
  itemExemptions: ItemExemption,
  enrollments: Enrollment,
  wishes: Wish,
  intakeWaiters: IntakeWaiter,
  trials: Trial,
  liveSessions: LiveSession,
  liveAttendance: LiveAttendance,
  registerEntries: RegisterEntry,
  liveMessages: LiveMessage,
  liveRecordings: LiveRecording,
  reviews: Review,
  bankQuestions: BankQuestion,
  quizzes: Quiz,
  quizQuestions: QuizQuestion,
  quizAllowances: QuizAllowance,
  quizAttempts: QuizAttempt,
  quizAnswers: QuizAnswer,
  quizRegrades: QuizRegrade,
  assignments: Assignment,
  assignmentDrafts: AssignmentDraft,
  submissions: Submission,
  markingDrafts: MarkingDraft,
  practiceRounds: PracticeRound,
  practiceAnswers: PracticeAnswer,
  skillLessons: SkillLesson,
  announcements: Announcement,
  messages: DirectMessage,
  lessonPosts: LessonPost,
  contentReports: ContentReport,
  certificates: Certificate,
  certificateDesigns: CertificateDesign,
  signatures: Signature,
  courseCertificates: CourseCertificate,
  lessonNotes: LessonNote,
  coupons: Coupon,
  orders: Order,
  orderLines: OrderLine,
  refunds: Refund,
  zatcaUnits: ZatcaUnit,
  zatcaSubmissions: ZatcaSubmission,
  zatcaAttempts: ZatcaAttempt,
  documents: BillingDocument,
  documentLines: DocumentLine,
  documentSeries: DocumentSeries,
  restores: Restore,
  lostDocuments: LostDocument,
  missingRecords: MissingRecord,
  bankAccounts: BankAccount,
  payoutBatches: PayoutBatch,
  payouts: Payout,
  sandboxPayments: SandboxPayment,
  lessonProgress: LessonProgress,
  studyDays: StudyDay,
  achievements: Achievement,
  studyGoals: StudyGoal,
  serviceTypes: ServiceType,
  serviceRequests: ServiceRequest,
  requestEvents: RequestEvent,
  nationalIds: NationalId,
  nelcStores: NelcStore,
  nelcJourneys: NelcJourney,
  nelcStatements: NelcStatement,
  teacherApplications: TeacherApplication,
  teacherGoals: TeacherGoal,
  ...keptTables,
};

declare module './platform/database/tables' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface can be extended from here.
  interface Tables extends TablesOf<typeof entities> {}
}

export const schema: Schema = { migrations, entities: Object.values(entities) };
