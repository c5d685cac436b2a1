/** The picture's shape. On a short screen it leaves room for what stands above it, so that its controls are in view. */
export const VIDEO_FRAME = {
  display: 'block',
  width: '100%',
  height: 'auto',
  aspectRatio: '16 / 9',
  maxHeight: 'max(270px, 100svh - 310px)',
};
