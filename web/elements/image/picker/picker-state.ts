import { flushSync } from 'react-dom'
import { create } from 'zustand'
import type { SearchSource } from '#schema/api/ai-pictures.ts'
import type { ChosenPicture } from '../insert-pictures.ts'

export const PICKER_TABS = ['upload', 'stock', 'web', 'generated'] as const
export type PickerTab = (typeof PICKER_TABS)[number]

/** What a picture is wanted for. */
export interface Wish {
  /** Of the place that it will fill. */
  ratio: number
  multiple: boolean
  onFiles(files: File[]): void
  onPicture(picture: ChosenPicture): void
}

interface PickerState {
  /** Null while the picker is closed. */
  wish: Wish | null
  /** These two outlast the dialog: the next picture is likely to come from where the last one did. */
  tab: PickerTab
  queries: Record<SearchSource, string>
  /** The tabs that this server has, as far as is known. A click has to know at once whether to ask for a file. */
  offered: readonly PickerTab[]
}

export const usePicker = create<PickerState>(() => ({
  wish: null,
  tab: 'upload',
  queries: { stock: '', web: '' },
  offered: ['upload'],
}))

export const isPickerShown = (): boolean => usePicker.getState().wish !== null
export const closePicker = (): void => usePicker.setState({ wish: null })

/** Closes the picker and gives what was chosen, unless it was closed meanwhile. Says whether it did. */
export function grant(wish: Wish, chosen: ChosenPicture | File[]): boolean {
  if (usePicker.getState().wish !== wish) return false
  // The dialog gives the focus back first, so that a new picture can then take it.
  flushSync(closePicker)
  if (Array.isArray(chosen)) wish.onFiles(chosen)
  else wish.onPicture(chosen)
  return true
}
