// A date field's value is a day in this browser's time zone, and that day is included.

export const dayOf = (time: string | number): string => new Date(time).toLocaleDateString('sv')

/** What is not a date is passed on as it is, for the contract to refuse. */
export function endOf(day: string): string {
  const end = new Date(`${day}T23:59:59`)
  return Number.isNaN(end.getTime()) ? day : end.toISOString()
}
