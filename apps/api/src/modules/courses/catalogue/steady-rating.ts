/** SQL for ranking by rating. Five imagined reviews of 3.5 keep one friend's five stars from topping a hundred 4.8s. */
export const steadyRating = (rating: string, reviews: string): string =>
  `(coalesce(${rating}, 0) * ${reviews} + 3.5 * 5) / (${reviews} + 5)`;
