import { Module } from '@nestjs/common';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { TrialsController } from './trials.controller';
import { TrialsService } from './trials.service';

@Module({
  imports: [CoursesModule, EnrollmentsModule],
  controllers: [TrialsController],
  providers: [TrialsService],
  exports: [TrialsService],
})
export class TrialsModule {}
