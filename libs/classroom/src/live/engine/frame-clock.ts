// A worker, because a page's own timers slow to one a second while the teacher shows another window.
const FRAME_MS = 66;

setInterval(() => postMessage(null), FRAME_MS);
