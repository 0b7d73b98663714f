import { IconQrcode } from '@tabler/icons-react'
import { JoinCard } from '../../ui/stage/JoinCard.tsx'
import { TitleField } from '../TitleField.tsx'
import type { EditorProps, EditorViews } from '../views.ts'
import { useSampleJoin } from './use-sample-join.ts'

function Canvas(props: EditorProps<'qr'>) {
  const sample = useSampleJoin()
  return (
    <>
      <TitleField {...props} />
      <JoinCard {...sample} />
    </>
  )
}

export const qrEditor: EditorViews<'qr'> = { icon: IconQrcode, Canvas }
