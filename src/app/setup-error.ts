/** A fault that the host can mend. Its message is one line that names the setting and the fix. */
export class SetupError extends Error {}

export const errorCode = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined;

export async function withPort<T>(
  setting: string,
  port: number,
  listen: () => Promise<T>,
): Promise<T> {
  try {
    return await listen();
  } catch (error) {
    const code = errorCode(error);
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    const fault = code === 'EADDRINUSE' ? 'is taken' : 'is not open to this user';
    throw new SetupError(`${setting}: port ${port} ${fault}. Set ${setting} to another one.`);
  }
}
