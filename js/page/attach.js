// Puts a downloaded script or stylesheet to work in the page.

function attach(tag, properties) {
  return new Promise((onload, fail) => {
    const onerror = () => fail(new Error(`The browser refused a <${tag}> of the game.`));
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

const blobUrl = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

/** By its `url` if it has one on the site, as the browser then keeps the compiled code. */
export function addScript(bytes, url) {
  const fromMemory = () => attach("script", { src: blobUrl(bytes, "text/javascript") });
  return url?.startsWith("assets/") ? attach("script", { src: url }).catch(fromMemory) : fromMemory();
}

export const addStyles = (bytes) => attach("link", { rel: "stylesheet", href: blobUrl(bytes, "text/css") });
