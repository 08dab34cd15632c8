import { Violation } from "./rules.js";

function parse(text: string) {
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    throw new Violation(400, 50109, "The request body contains invalid JSON.");
  }
}

/** Reads a request's JSON. In a multipart request, each uploaded file becomes the `data` of its attachment. */
export async function readBody(bytes: Buffer, type = ""): Promise<unknown> {
  if (!type.startsWith("multipart/")) return parse(bytes.toString());
  const form = await new Response(new Uint8Array(bytes), { headers: { "content-type": type } }).formData();
  const body = parse(String(form.get("payload_json")));
  // The first response to an interaction has its message under `data`.
  for (const attachment of (body.data ?? body).attachments ?? []) {
    const file = form.get(`files[${attachment.id}]`);
    if (file instanceof Blob) attachment.data = Buffer.from(await file.arrayBuffer());
  }
  return body;
}
