// A phone's photo is far larger than teaching needs, and than a small Pi can unpack.

const LONGEST = 2400; // pixels; the hub does the rest, with a better filter
const QUALITY = 0.95;

/**
 * One that the browser cannot read is left as it is, for the hub to say what is wrong with it.
 * @param {Blob} photo @returns {Promise<Blob>}
 */
export async function shrunk(photo) {
  const bitmap = await createImageBitmap(photo).catch(() => null);
  if (!bitmap) return photo;
  const scale = LONGEST / Math.max(bitmap.width, bitmap.height);
  const canvas = document.createElement("canvas");
  const context = scale < 1 && canvas.getContext("2d");
  if (context) {
    canvas.width = Math.ceil(bitmap.width * scale);
    canvas.height = Math.ceil(bitmap.height * scale);
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  }
  bitmap.close();
  if (!context) return photo;
  return new Promise((resolve) => canvas.toBlob((small) => resolve(small ?? photo), "image/jpeg", QUALITY));
}
