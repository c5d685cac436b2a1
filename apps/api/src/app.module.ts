import { Module, type DynamicModule } from '@nestjs/common';
import { AccessModule } from './modules/access';
import { AdminModule } from './modules/admin';
import { AssignmentsModule } from './modules/assignments';
import { AuthModule } from './modules/auth';
import { BackupsModule } from './modules/backups';
import { CertificatesModule } from './modules/certificates';
import { ContentModule } from './modules/content';
import { CoursesModule } from './modules/courses';
import { EnrollmentsModule } from './modules/enrollments';
import { IntakesModule } from './modules/intakes';
import { InvoicesModule } from './modules/invoices';
import { LearningModule } from './modules/learning';
import { MediaModule } from './modules/media';
import { MessagesModule } from './modules/messages';
import { ModerationModule } from './modules/moderation';
import { NelcModule } from './modules/nelc';
import { NotificationsModule } from './modules/notifications';
import { PaymentsModule } from './modules/payments';
import { ReviewsModule } from './modules/reviews';
import { ServicesModule } from './modules/services';
import { PayoutsModule } from './modules/payouts';
import { PeopleModule } from './modules/people';
import { PracticeModule } from './modules/practice';
import { QuizzesModule } from './modules/quizzes';
import { SettingsModule } from './modules/settings';
import { TeacherModule } from './modules/teacher';
import { TrialsModule } from './modules/trials';
import { TutorialGatewayModule } from './modules/tutorial-gateway';
import { ZatcaModule } from './modules/zatca';

/** The modules that have routes, lowest first, so that a fixed path is matched before a higher module's `:id`. */
@Module({
  imports: [
    SettingsModule,
    NotificationsModule,
    BackupsModule,
    MediaModule,
    AuthModule,
    ContentModule,
    CoursesModule,
    AccessModule,
    EnrollmentsModule,
    IntakesModule,
    TrialsModule,
    TutorialGatewayModule,
    ReviewsModule,
    MessagesModule,
    QuizzesModule,
    AssignmentsModule,
    PracticeModule,
    CertificatesModule,
    PayoutsModule,
    ZatcaModule,
    InvoicesModule,
    PaymentsModule,
    LearningModule,
    ServicesModule,
    ModerationModule,
    NelcModule,
    TeacherModule,
    PeopleModule,
    AdminModule,
  ],
})
export class AppModule {
  static on(platform: DynamicModule): DynamicModule {
    return { module: AppModule, imports: [platform] };
  }
}
