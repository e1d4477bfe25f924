/** Sharing a picture with its text. Apart from `share.ts`, because it loads on demand. */

import { copy } from "./share";

/** Opens the share sheet, with the text alone where it takes no file. Closing the sheet is no failure. */
export function shareWithFile(text: string, file?: File): Promise<boolean> {
  const files = file && "canShare" in navigator && navigator.canShare({ files: [file] }) ? [file] : undefined;
  return navigator.share({ text, files }).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
}

/** Over plain http there is no clipboard, but the older command still copies a selection. */
export async function copyField(field: HTMLTextAreaElement): Promise<boolean> {
  if ("clipboard" in navigator && (await copy(field.value)) === "copied") return true;
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}

/** The site's content security policy allows `data:` pictures, and not `blob:` ones. */
export const dataUrlOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("unreadable file"));
    reader.readAsDataURL(file);
  });
