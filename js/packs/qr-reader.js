// Finds the QR codes in a video's picture, for web/browser/camera.py.

import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

// Left to itself, the library fetches its WebAssembly from another host. These overrides replace
// that setting whole.
prepareZXingModule({ overrides: { wasmBinary: swapsolve.files["zxing_reader.wasm"] } });

const OPTIONS = { formats: ["QRCode"], tryInvert: false, maxNumberOfSymbols: 4, textMode: "Plain" };
const canvas = document.createElement("canvas");
const context = canvas.getContext("2d", { willReadFrequently: true });

/** Resolves to the text of each code. The picture goes no further than this function. */
swapsolve.readQrCodes = async (video) => {
  const { videoWidth: width, videoHeight: height } = video;
  if (!width) return [];
  Object.assign(canvas, { width, height });
  context.drawImage(video, 0, 0);
  const found = await readBarcodes(context.getImageData(0, 0, width, height), OPTIONS);
  return found.map(({ text }) => text);
};
