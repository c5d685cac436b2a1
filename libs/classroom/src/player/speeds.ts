/** The first is the usual one. */
export const SPEEDS = ['1', '0.5', '0.75', '1.25', '1.5', '1.75', '2'] as const;
