// Browsers' HTTP caches refuse a file the size of the encoder, so the model is kept in Cache Storage. That is absent
// on plain HTTP and may be full or forbidden, and then the files are simply fetched each time.

const storage = () => caches.open("prodrop");

/** A host marks a tag as weak when it compresses the file, which it may not do for HEAD. */
const versionIn = (headers: Headers) => headers.get("etag")?.replace(/^W\//, "") ?? headers.get("last-modified");

/** The copy from an earlier visit, if the host still has the same file. */
export async function keptCopy(url: URL): Promise<Response | undefined> {
  try {
    const copy = await (await storage()).match(url);
    if (!copy) return undefined;
    // Not a conditional request, which another origin would have to allow.
    const { ok, headers } = await fetch(url, { method: "HEAD", cache: "no-store" });
    return ok && versionIn(headers) === versionIn(copy.headers) ? copy : undefined;
  } catch {
    return undefined;
  }
}

export async function keep(url: URL, bytes: ArrayBuffer, headers: Headers): Promise<void> {
  const etag = versionIn(headers);
  if (!etag) return;
  try {
    await (await storage()).put(
      url,
      new Response(bytes, { headers: { etag, "content-length": `${bytes.byteLength}` } }),
    );
  } catch {}
}
