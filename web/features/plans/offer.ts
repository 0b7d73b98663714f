// The plan that a link proposed. It is stored, so that it waits through signing in or up.

import { create } from 'zustand'
import { SOLD_TARIFFS, type SoldTariffId } from '#schema/plans/tariffs.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'

export const useOffer = create<{ tariffId?: SoldTariffId }>(() => ({
  tariffId: SOLD_TARIFFS.find((id) => id === readStored('offer')),
}))

export function setOffer(tariffId: SoldTariffId | undefined): void {
  writeStored('offer', tariffId ?? null)
  useOffer.setState({ tariffId })
}

/** It stays open on this page, and does not come back on the next, such as after paying. */
export const markOfferSeen = (): void => writeStored('offer', null)
