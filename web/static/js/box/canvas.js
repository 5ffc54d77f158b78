// Pictures from the hub, and marks on them.

/**
 * A canvas needs no address, and so none to be given back.
 * @param {HTMLCanvasElement} canvas @param {Blob} picture
 */
export async function paintOn(canvas, picture) {
  const bitmap = await createImageBitmap(picture);
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas;
}

/**
 * Puts an element at a point of a picture, at whatever size that is shown.
 * @param {HTMLElement} element @param {Point} point @param {{width: number, height: number}} picture
 */
export function placeAt(element, { x, y }, { width, height }) {
  Object.assign(element.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  return element;
}
