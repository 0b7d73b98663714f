import { useEffect, useState } from 'react'
import { EDUCATION_TARIFF, isAtLeast, type TariffId } from '#schema/plans/tariffs.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'

const DELAY_MS = 40_000
const RETRY_MS = 5000
const FLAG = 'tariff-modal'

export const setReminding = (wanted: boolean): void => writeStored(FLAG, wanted ? null : false)

/** It must not cover a projector, a payment or another dialog, or take the keyboard in the middle of a word. */
const wouldIntrude = (): boolean =>
  /^\/(room\/|payments)/.test(location.pathname) ||
  document.querySelector('[aria-modal=true], :focus:read-write') !== null

/** Due 40 seconds after the user is known, or at the first quiet moment after that. */
export function useReminder(tariffId: TariffId) {
  const [state, setState] = useState<'waiting' | 'shown' | 'over'>('waiting')
  const isExempt = isAtLeast(tariffId, EDUCATION_TARIFF)
  useEffect(() => {
    if (isExempt || state !== 'waiting') return
    let timer = setTimeout(function remind() {
      if (wouldIntrude()) timer = setTimeout(remind, RETRY_MS)
      else setState(readStored(FLAG) === false ? 'over' : 'shown')
    }, DELAY_MS)
    return () => clearTimeout(timer)
  }, [isExempt, state])
  return { isShown: state === 'shown' && !isExempt, dismiss: () => setState('over') }
}
