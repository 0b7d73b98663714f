import { useStore } from 'zustand'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { useWorkbench } from '../editor/use-workbench.ts'
import type { Workbench } from '../editor/workbench.ts'

/** A dialog's state that lasts as long as the editor is open, so that Escape loses nothing. */
export const lasting = <State extends object>(initial: State) => ({
  initial,
  stores: new WeakMap<Workbench, StoreApi<State>>(),
})

export function useLasting<State extends object>({ initial, stores }: ReturnType<typeof lasting<State>>) {
  const bench = useWorkbench()
  const store = stores.get(bench) ?? createStore(() => initial)
  stores.set(bench, store)
  const set: (changes: Partial<State>) => void = store.setState
  return [useStore(store), set] as const
}
