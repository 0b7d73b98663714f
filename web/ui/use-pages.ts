import { useState } from 'react'

/** As `useListing`, for a list whose page is not in the address: one of several on a page, or one in a dialog. */
export function usePages(limit = 10) {
  const [page, onChange] = useState(1)
  return { query: { page, limit }, pages: { page, pageSize: limit, onChange } }
}
