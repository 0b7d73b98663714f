import { IconQrcode } from '@tabler/icons-react'
import { JoinCard } from '../../ui/stage/JoinCard.tsx'
import { TitleField } from '../TitleField.tsx'
import type { EditorViews } from '../views.ts'

export const qrEditor: EditorViews<'qr'> = {
  icon: IconQrcode,
  Canvas: (props) => (
    <>
      <TitleField {...props} />
      <JoinCard link={`${location.origin}/join`} code="000000" />
    </>
  ),
}
