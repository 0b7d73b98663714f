import { hash, verify } from '@node-rs/argon2'

// The library's default algorithm is Argon2id. The costs are OWASP's: 19 MiB and two passes.
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 }

// Normalised, because "й" is one code point on one keyboard and two on another.
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'), COSTS)
export const isPassword = (password: string, stored: string): Promise<boolean> =>
  verify(stored, password.normalize('NFKC'))
