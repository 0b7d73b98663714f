import { useState } from 'react'
import { useSearchParams } from 'react-router-dom'
import { readStored, writeStored } from './browser-storage.ts'

const PAGE_SIZE = 10

/** A list's page and search. They are in the address, so that Back returns to the same place. */
export function useListing(limit = PAGE_SIZE) {
  const [params, setParams] = useSearchParams()
  const page = Math.min(1_000_000, Math.max(1, Math.trunc(Number(params.get('page'))) || 1))
  const search = (params.get('search') ?? '').slice(0, 255)
  function set(changes: Record<string, string>): void {
    const merged = { ...Object.fromEntries(new URLSearchParams(location.search)), page: '', ...changes }
    setParams(
      Object.entries(merged).filter(([, value]) => value !== ''),
      { replace: true },
    )
  }
  return {
    params,
    /** Any change but the page's goes back to the first page. */
    set,
    query: { page, limit, search },
    pages: { page, pageSize: limit, onChange: (next: number) => set({ page: next > 1 ? String(next) : '' }) },
    searching: { value: search, onChange: (text: string) => set({ search: text }) },
  }
}

interface Sorts<Sort> {
  /** Lists of one kind share their order. */
  kind: 'presentations' | 'reports' | 'users' | 'groups'
  /** The default comes first. */
  values: readonly [Sort, ...Sort[]]
  /** For a stored value that is none of them. */
  fallback?: Sort
}

/** As `useListing`, with an order that this browser remembers. */
export function useSortedListing<Sort extends string>({ kind, values, fallback = values[0] }: Sorts<Sort>) {
  const listing = useListing()
  const [stored, setStored] = useState(() => readStored(`sort.${kind}`))
  const sort = stored === null ? values[0] : (values.find((value) => value === stored) ?? fallback)
  function onChange(next: Sort): void {
    writeStored(`sort.${kind}`, next)
    setStored(next)
    listing.set({})
  }
  return { ...listing, query: { ...listing.query, sort }, sorting: { values, value: sort, onChange } }
}
