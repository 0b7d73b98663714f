import { fileURLToPath } from 'node:url'

/** A path inside the package. This file and the bundle that holds it are both two folders below its root. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url))
}
