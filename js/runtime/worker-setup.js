// Readies the worker, before PyScript's own code runs in it.

// The page's message from spawn.js, which PyScript must not see.
addEventListener("message", (event) => {
  const { files, lockName } = event.data;
  if (!files) return;
  event.stopImmediatePropagation();
  swapsolve.files = files;
  // Held for life. Without locks, as on plain HTTP, the page's time limit on a job has to do.
  navigator.locks?.request(lockName, () => new Promise(() => {})).catch(() => {});
});

// The page hears of errors, but not of rejections.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
