/** A map, tileset or template that cannot be used. The message names the file and the cause. */
export class TiledError extends Error {
  override readonly name = "TiledError";
  readonly file: string;

  constructor(file: string, reason: string, cause?: unknown) {
    super(`${file}: ${reason}`, { cause });
    this.file = file;
  }
}

/** Says where an error arose, unless it already names a file. */
export function blame(error: unknown, file: string, part?: string): TiledError {
  if (error instanceof TiledError) return error;
  const reason = error instanceof Error ? error.message : String(error);
  return new TiledError(file, part ? `${part}: ${reason}` : reason, error);
}

export async function within<T>(file: string, part: string | undefined, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw blame(error, file, part);
  }
}
