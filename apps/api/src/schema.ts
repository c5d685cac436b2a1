import { migrations } from './migrations';
import { AuditEntry } from './modules/audit';
import { AccountToken, Session, SignIn } from './modules/auth';
import { Category, Course, Lesson, Section } from './modules/courses';
import { Enrollment } from './modules/enrollments';
import { LessonProgress } from './modules/learning';
import { LedgerEntry, LedgerPosting } from './modules/ledger';
import { FileUse, ResumableUpload, StorageAllowance, StoredFile } from './modules/media';
import { Email, Notification } from './modules/notifications';
import { Order, SandboxPayment } from './modules/payments';
import { Setting } from './modules/settings';
import { TeacherApplication } from './modules/teacher';
import { Trial } from './modules/trials';
import { TeacherProfile, User } from './modules/users';
import type { Schema } from './platform/database/connection';

export const schema: Schema = {
  migrations,
  entities: [
    AuditEntry,
    Setting,
    User,
    TeacherProfile,
    LedgerPosting,
    LedgerEntry,
    StoredFile,
    FileUse,
    ResumableUpload,
    StorageAllowance,
    Notification,
    Email,
    Session,
    SignIn,
    AccountToken,
    Category,
    Course,
    Section,
    Lesson,
    Enrollment,
    Trial,
    Order,
    SandboxPayment,
    LessonProgress,
    TeacherApplication,
  ],
};
