// The lesson as the hub holds it. Taps are sent as they are made, so that a reload loses none.
import { get, post, put, Refusal, remove } from "../api.js";
import { toast } from "../live.js";
import { BOX, pause } from "./parts.js";

const PATH = `${BOX}/lesson`;
const POLL = 500; // milliseconds
const unsent = new Set();
let sending = null;

export let lesson = null;

async function send() {
  try {
    for (const photo of unsent) {
      unsent.delete(photo);
      await put(`${PATH}/photos/${photo.id}/taps`, { taps: photo.taps }).catch((error) => {
        if (error.code !== "photo-gone") unsent.add(photo);
        throw error;
      });
    }
  } finally {
    sending = null;
  }
}

/** Taps that could not be sent go with the next change, or with the next step. */
export function tapsChanged(photo) {
  unsent.add(photo);
  lesson.state = "tapping";
  // What was said of this photo's taps no longer holds.
  const elsewhere = ({ photos, taps, ...remark }) => ({
    ...remark,
    photos: photos.filter((id) => id !== photo.id),
    taps: taps.filter(([id]) => id !== photo.id),
  });
  lesson.remarks = lesson.remarks.map(elsewhere).filter(({ photos }) => photos.length);
  sending ??= send();
  sending.catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, "bad");
  });
}

async function tapsSent() {
  if (unsent.size) sending ??= send();
  await sending;
}

async function step(request) {
  await tapsSent();
  lesson = await request();
}

export const load = () => step(() => get(PATH));
export const begin = () => step(() => post(PATH));
export const teach = () => step(() => post(`${PATH}/teach`));
export const snap = (name) => step(() => post(`${PATH}/snapshots?step=${name}`));
export const upload = (name, file) => step(() => post(`${PATH}/photos?step=${name}`, file));
export const removePhoto = (photo) => step(() => remove(`${PATH}/photos/${photo.id}`));
export const pictureOf = (photo) => get(`${PATH}/photos/${photo.id}`);
export const finish = (keep_photos) => post(`${PATH}/finish`, { keep_photos });

/** For teaching that was begun before this page was loaded. */
export async function taught() {
  while (lesson.state === "teaching") {
    await pause(POLL);
    await load();
  }
}
