import { useState } from 'react'

const PAGE_SIZE = 10

/** For a list that shares its address with others. */
export function usePages() {
  const [page, onChange] = useState(1)
  return { query: { page, limit: PAGE_SIZE }, pages: { page, pageSize: PAGE_SIZE, onChange } }
}
