// Answers after the pause that it is given. It is a worker because a page's own timers slow to one a second while the
// teacher shows another window.
addEventListener('message', ({ data: pauseMs }: MessageEvent<number>) => {
  setTimeout(() => postMessage(null), pauseMs);
});
