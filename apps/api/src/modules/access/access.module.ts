import { Module } from '@nestjs/common';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { TrialsModule } from '../trials';
import { AccessController } from './access.controller';
import { AccessService } from './access.service';

@Module({
  imports: [CoursesModule, EnrollmentsModule, TrialsModule],
  controllers: [AccessController],
  providers: [AccessService],
  exports: [AccessService],
})
export class AccessModule {}
