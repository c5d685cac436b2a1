export * from './attempts.service';
export * from './marking/grading.service';
export * from './marking/marking.service';
export * from './quiz-authoring.service';
export * from './quizzes.entities';
export * from './quizzes.module';
