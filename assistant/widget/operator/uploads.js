// A file that the operator chose, as a request carries it.

import { h } from "../dom.js";
import { refuse } from "./forms.js";

const LONGEST_SIDE = 960;

/** Drawn here, so that a large photo is not sent whole. */
export async function asJpeg(file) {
  const image = await createImageBitmap(file).catch(() => refuse("content.bad_picture", { file: file.name }));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = h("canvas", { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.95).split(",")[1];
}

/** Drawn here, so that the server needs no reader for SVG, and a large photo is not sent whole. */
export async function asPng(file) {
  const image = h("img", { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 150];
    const scale = Math.min(LONGEST_SIDE / width, LONGEST_SIDE / 3 / height);
    const canvas = h("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
  } catch {
    refuse("look.bad_logo", { file: file.name });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(",")[1] ?? ""), onerror: () => reject(reader.error) });
    reader.readAsDataURL(file);
  });
