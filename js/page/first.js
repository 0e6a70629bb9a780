// Runs before the first paint. Written in ES5, so that even a very old browser can say it is too old.
(function () {
  var root = document.documentElement;

  try {
    var theme = localStorage.getItem("swapsolve:theme");
    if (theme === "light" || theme === "dark") root.setAttribute("data-theme", theme);
  } catch (blocked) {
    // The game itself says that storage is blocked, once it has started.
  }

  // Only home is drawn without Python. On any other route the loader covers it.
  function markRoute() {
    root.setAttribute("data-loader", /^(#\/?)?$/.test(location.hash) ? "strip" : "cover");
  }
  markRoute();
  window.addEventListener("hashchange", markRoute);

  // The last things that the game needs to reach Safari, Firefox and Chrome: see package.json.
  var recent =
    window.DecompressionStream &&
    CSS.registerProperty &&
    CSS.supports("color", "color-mix(in srgb, red, red)");
  if (!recent) root.setAttribute("data-trouble", "old");
  else if (!window.WebAssembly) root.setAttribute("data-trouble", "blocked");
})();
