import { Module } from '@nestjs/common';
import { CoursesModule, EXPORTED_COURSE } from '../courses';
import { NotificationsModule } from '../notifications';
import { exportedMoney, PersonalDataService, UsersModule } from '../users';
import { EnrollmentsController } from './enrollments.controller';
import { EnrollmentsService } from './enrollments.service';
import { StoredProgressService } from './stored-progress.service';
import { WishlistController } from './wishlist.controller';
import { WishlistService } from './wishlist.service';

@Module({
  imports: [CoursesModule, NotificationsModule, UsersModule],
  controllers: [EnrollmentsController, WishlistController],
  providers: [EnrollmentsService, StoredProgressService, WishlistService],
  exports: [EnrollmentsService, StoredProgressService, WishlistService],
})
export class EnrollmentsModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      // An enrolment answers to an order, and says nothing of a person once their account has no name.
      {
        key: 'enrollments.user_id',
        exported: `${EXPORTED_COURSE}, progress, enrolled_at, completed_at`,
        erase: 'keep',
      },
      {
        key: 'wishes.user_id',
        exported: `${EXPORTED_COURSE}, ${exportedMoney('known_price')}, created_at`,
        erase: 'delete',
      },
    );
  }
}
