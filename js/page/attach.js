// Puts a downloaded script or stylesheet to work in the page.

function attach(tag, properties) {
  return new Promise((onload, fail) => {
    const onerror = () => fail(new Error(`The browser refused a <${tag}> of the game.`));
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

const blobUrl = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));
export const addScript = (bytes) => attach("script", { src: blobUrl(bytes, "text/javascript") });
export const addStyles = (bytes) => attach("link", { rel: "stylesheet", href: blobUrl(bytes, "text/css") });
