export type Shared = "shared" | "copied" | "failed";

/** The share sheet where there is one, else the clipboard. */
export async function share(text: string): Promise<Shared> {
  if (!("share" in navigator)) return copy(text);
  return navigator.share({ text }).then(
    () => "shared",
    (error: Error) => (error.name === "AbortError" ? "shared" : copy(text)),
  );
}

export async function copy(text: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed"; // Over plain http there is no clipboard.
  }
}

export function download(name: string, type: string, text: string) {
  saveFile(new File([text], name, { type: `${type};charset=utf-8` }));
}

export function saveFile(file: File) {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
