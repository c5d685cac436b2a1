export * from './enrollment.entity';
export * from './enrollments.module';
export * from './enrollments.requests';
export * from './enrollments.responses';
export * from './enrollments.service';
export * from './stored-progress.service';
export * from './wish.entity';
export * from './wishlist.service';
