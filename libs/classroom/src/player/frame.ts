/**
 * The picture's shape. On a short screen it leaves room for what stands around it, so that its controls are in view. A
 * page that needs less of that room says how much in `--around-video`.
 */
export const VIDEO_FRAME = {
  display: 'block',
  width: '100%',
  height: 'auto',
  aspectRatio: '16 / 9',
  maxHeight: 'max(270px, 100svh - var(--around-video, 310px))',
};
