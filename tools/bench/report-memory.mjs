// Loaded into the process being measured. Each message gets its resident memory now, and the peak since the last.
let peak = 0;
setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 5).unref();
process.on('message', () => {
  const now = process.memoryUsage.rss();
  process.send?.({ now, peak: Math.max(peak, now) });
  peak = 0;
});
