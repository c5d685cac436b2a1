import { migrations } from './migrations';
import { AuditEntry } from './modules/audit';
import { AccountToken, ActiveDay, SecondFactor, Session, SignIn } from './modules/auth';
import { Backup } from './modules/backups';
import { Certificate } from './modules/certificates';
import { ContentItem } from './modules/content';
import { Category, Course, Lesson, Section } from './modules/courses';
import { Enrollment, Wish } from './modules/enrollments';
import { Achievement, LessonNote, LessonProgress, StudyDay, StudyGoal } from './modules/learning';
import { BankAccount, LedgerEntry, LedgerPosting, Payout, PayoutBatch } from './modules/ledger';
import { FileUse, ResumableUpload, StorageAllowance, StoredFile } from './modules/media';
import { Announcement, DirectMessage, LessonPost } from './modules/messages';
import { ContentReport } from './modules/moderation';
import { Email, Notification } from './modules/notifications';
import {
  BillingDocument,
  Coupon,
  LostDocument,
  MissingRecord,
  Order,
  Refund,
  Restore,
  SandboxPayment,
} from './modules/payments';
import { Quiz, QuizAnswer, QuizAttempt, QuizRegrade } from './modules/quizzes';
import { Review } from './modules/reviews';
import { RequestEvent, ServiceRequest, ServiceType } from './modules/services';
import { Setting } from './modules/settings';
import { TeacherApplication, TeacherGoal } from './modules/teacher';
import { Trial } from './modules/trials';
import { LiveAttendance, LiveMessage, LiveRecording, LiveSession } from './modules/tutorial-gateway';
import { TeacherProfile, User } from './modules/users';
import type { Schema } from './platform/database/connection';
import { KeptAnswer } from './platform/retries/kept-answer.entity';

export const schema: Schema = {
  migrations,
  entities: [
    AuditEntry,
    Setting,
    User,
    TeacherProfile,
    KeptAnswer,
    LedgerPosting,
    LedgerEntry,
    StoredFile,
    FileUse,
    ResumableUpload,
    StorageAllowance,
    Notification,
    Email,
    Backup,
    Session,
    SignIn,
    ActiveDay,
    AccountToken,
    SecondFactor,
    ContentItem,
    Category,
    Course,
    Section,
    Lesson,
    Enrollment,
    Wish,
    Trial,
    LiveSession,
    LiveAttendance,
    LiveMessage,
    LiveRecording,
    Review,
    Quiz,
    QuizAttempt,
    QuizAnswer,
    QuizRegrade,
    Announcement,
    DirectMessage,
    LessonPost,
    ContentReport,
    Certificate,
    LessonNote,
    Coupon,
    Order,
    Refund,
    BillingDocument,
    Restore,
    LostDocument,
    MissingRecord,
    BankAccount,
    PayoutBatch,
    Payout,
    SandboxPayment,
    LessonProgress,
    StudyDay,
    Achievement,
    StudyGoal,
    ServiceType,
    ServiceRequest,
    RequestEvent,
    TeacherApplication,
    TeacherGoal,
  ],
};
