// Puts home and the loader into the player's language, from the table that site/loader.py made.
// Written in ES5, like first.js.
(function () {
  var table = JSON.parse(document.getElementById("languages").textContent);
  var codes = Object.keys(table.languages);

  /** Python calls it too, when the player picks a language. */
  window.swapsolveLanguage = function (code) {
    document.documentElement.lang = code;
    document.documentElement.dir = (table.languages[code] || table.languages.en).direction;
  };

  function offered(tag) {
    return codes.filter(function (code) {
      return tag && code.split("-")[0] === tag.toLowerCase().split("-")[0];
    })[0];
  }

  function html(numbers) {
    return numbers.map(function (number) { return table.parts[number]; }).join("");
  }

  var chosen;
  try {
    chosen = localStorage.getItem("swapsolve:language");
  } catch (blocked) {}
  var wishes = [].concat(navigator.languages || navigator.language);
  swapsolveLanguage.ofBrowser = wishes.map(offered).filter(Boolean)[0] || "en";
  var code = offered(chosen) || swapsolveLanguage.ofBrowser;
  swapsolveLanguage(code);
  if (code !== "en") {
    document.getElementById("app").innerHTML = html(table.languages[code].home);
    document.getElementById("loader").outerHTML = html(table.languages[code].loader);
  }
})();
