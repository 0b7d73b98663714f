import { picking } from '../choice/phone.tsx'
import type { PhoneViews } from '../views.ts'
import { PollChart } from './PollChart.tsx'

export const pollPhone: PhoneViews<'poll'> = { ...picking, Tally: PollChart }
