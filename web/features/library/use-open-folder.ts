import { useMatch } from 'react-router-dom'

/** The id of the folder whose page is open. A new presentation goes into it. */
export const useOpenFolder = (): number | undefined => Number(useMatch('/folder/:id')?.params.id) || undefined
