import { Module } from '@nestjs/common';
import { CoursesModule } from '../courses';
import { TeacherIntakesController } from './teacher-intakes.controller';

@Module({ imports: [CoursesModule], controllers: [TeacherIntakesController] })
export class IntakesModule {}
