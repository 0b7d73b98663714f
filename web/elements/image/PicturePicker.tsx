import { useEffect } from 'react'
import { useAiSettings } from '../../features/ai/use-ai-settings.ts'
import { useWritable } from '../../features/editor/use-workbench.ts'
import { useFollowDrawings } from './picker/drawings.ts'
import { PickerDialog } from './picker/PickerDialog.tsx'
import { closePicker, PICKER_TABS, usePicker } from './picker/picker-state.ts'

/** Shows the picker when `choose-picture.ts` opens it. */
export function PicturePicker() {
  const sources = useAiSettings().data?.sources
  const wish = usePicker((state) => state.wish)
  const writable = useWritable()
  useFollowDrawings()
  useEffect(() => {
    usePicker.setState({ offered: PICKER_TABS.filter((tab) => tab === 'upload' || sources?.includes(tab)) })
  }, [sources])
  useEffect(() => {
    if (wish && !writable) closePicker()
  }, [wish, writable])
  useEffect(
    () => () => usePicker.setState({ wish: null, tab: 'upload', queries: { stock: '', web: '' } }),
    [],
  )
  return wish && <PickerDialog wish={wish} />
}
