import { IconQrcode } from '@tabler/icons-react'
import { serverInfo } from '#schema/api/server.ts'
import { useCall } from '../../app/api.ts'
import { JoinCard } from '../../ui/stage/JoinCard.tsx'
import { TitleField } from '../TitleField.tsx'
import type { EditorProps, EditorViews } from '../views.ts'

function Canvas(props: EditorProps<'qr'>) {
  const origin = useCall(serverInfo, {}).data?.publicUrl ?? location.origin
  return (
    <>
      <TitleField {...props} />
      <JoinCard link={`${origin}/join`} code="000000" />
    </>
  )
}

export const qrEditor: EditorViews<'qr'> = { icon: IconQrcode, Canvas }
