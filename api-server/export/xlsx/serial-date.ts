import { DAY_MS } from '#schema/durations.ts'

/** 1 January 1970, in Excel's count of days. */
const EPOCH = 25_569

/** A workbook's dates have no zone: each is what a clock in this one showed, to the second. */
export function serialDate(timeZone: string): (at: number) => number {
  const clock = new Intl.DateTimeFormat('en-US', {
    ...{ timeZone, hourCycle: 'h23', year: 'numeric', month: 'numeric', day: 'numeric' },
    ...{ hour: 'numeric', minute: 'numeric', second: 'numeric' },
  })
  return (at) => {
    const [month = 1, day, year = 1970, ...time] = (clock.format(at).match(/\d+/g) ?? []).map(Number)
    return EPOCH + Date.UTC(year, month - 1, day, ...time) / DAY_MS
  }
}
