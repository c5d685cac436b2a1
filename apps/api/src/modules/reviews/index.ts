export * from './review-lists.service';
export * from './review.entity';
export * from './reviews.module';
export * from './reviews.service';
