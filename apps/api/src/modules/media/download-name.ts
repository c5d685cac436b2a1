import { extname } from 'node:path';

/** The name's ending for each type that is stored, then any other that it may have. */
const EXTENSIONS: Record<string, string[] | undefined> = {
  'application/msword': ['.doc'],
  'application/pdf': ['.pdf'],
  'application/vnd.ms-powerpoint': ['.ppt'],
  'application/vnd.openxmlformats-officedocument.presentationml.presentation': ['.pptx'],
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': ['.xlsx'],
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document': ['.docx'],
  'application/zip': ['.zip', '.docx', '.pptx', '.xlsx'],
  'image/gif': ['.gif'],
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/png': ['.png'],
  'image/webp': ['.webp'],
  'text/vtt': ['.vtt'],
  'video/matroska': ['.mkv', '.webm'],
  'video/mp4': ['.mp4', '.m4v', '.mov'],
  'video/quicktime': ['.mov', '.mp4'],
  'video/vnd.avi': ['.avi'],
  'video/webm': ['.webm', '.mkv'],
  'video/x-m4v': ['.m4v', '.mp4'],
};

/** A saved file is opened by its name, so a PDF that was sent as `notes.html` must not be saved as a page. */
export function downloadName(name: string, mimeType: string): string {
  const extensions = EXTENSIONS[mimeType] ?? [];
  return extensions.includes(extname(name).toLowerCase()) ? name : name + (extensions[0] ?? '.bin');
}
