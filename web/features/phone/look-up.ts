export type Fault = 'code_invalid' | 'not_found' | 'too_many_attempts' | 'unreachable'

/** Asks the API where a code leads. */
export async function lookUp<Found extends object>(call: string): Promise<Found | Fault> {
  try {
    const response = await fetch(`/api/${call}`)
    if (response.ok) return await response.json()
    return response.status === 429 ? 'too_many_attempts' : response.status < 500 ? 'not_found' : 'unreachable'
  } catch {
    return 'unreachable'
  }
}
